//! The calls that give an entity a controller and a model, and steer its states.

use std::sync::Arc;

use crate::engine::entity::Entity;
use crate::engine::error::{Error, check_name};
use crate::engine::registry::{ControllerChoice, LinkedController, ScopedName};
use crate::engine::report::Report;
use crate::engine::shared::Engine;
use crate::event::StopReason;
use crate::format::Remap;
use crate::format::scenario::{Call, StateCall};
use crate::handle::{EntityId, OwnerId};
use crate::machine::{MoveBreak, StateError};
use crate::timeline::Speed;

/// What a request for a state may add.
#[derive(Debug, Clone, Copy)]
#[must_use]
pub struct StateOptions {
    speed: f64,
    move_break: Option<MoveBreak>,
}

impl Default for StateOptions {
    fn default() -> Self {
        Self { speed: 1.0, move_break: None }
    }
}

impl StateOptions {
    /// A factor on the state's own speed; 1 by default.
    pub fn speed(self, speed: f64) -> Self {
        Self { speed, ..self }
    }

    /// In a player controller, lets `is_moving` end the state from this tick of it on, even if it is exclusive.
    ///
    /// With `needs_fresh_move`, movement that began before the state does not count.
    pub fn cancel_on_move(self, after_ticks: u16, needs_fresh_move: bool) -> Self {
        Self { move_break: Some(MoveBreak { after_ticks, waits_for_standstill: needs_fresh_move }), ..self }
    }
}

/// A layer of a controller, and where it is.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct LayerState {
    /// The layer's name.
    pub layer: String,
    /// `None` while the layer rests, and before its first step.
    pub state: Option<String>,
}

fn scoped_name(what: &str, owner: OwnerId, name: &str) -> Result<ScopedName, Error> {
    check_name(what, name)?;
    Ok(ScopedName { owner, name: name.trim().into() })
}

fn no_controller() -> Error {
    Error::NotFound("the entity has no controller".into())
}

impl Engine {
    /// Gives an entity a controller, in place of any other. It enters its first states in the next step.
    ///
    /// `controller` is a preset, a player controller, a graph, a Bedrock entity's identifier or a Bedrock
    /// controller's id. Without `model` the entity keeps the one it has. Facts and variables stay.
    /// The report warns of clips that the model lacks.
    pub fn attach(
        &self,
        owner: OwnerId,
        entity: EntityId,
        controller: &str,
        model: Option<&str>,
    ) -> Result<Report, Error> {
        let controller = scoped_name("a controller", owner, controller)?;
        let model = model.map(|name| scoped_name("a model", owner, name)).transpose()?;
        let choose = |old: ControllerChoice| {
            Ok(ControllerChoice {
                controller: Some(controller.clone()),
                model: model.clone().or(old.model),
                remaps: Vec::new(),
            })
        };
        let call = || Call::Attach {
            controller: controller.name.to_string(),
            model: model.as_ref().map(|model| model.name.to_string()),
        };
        self.choose(Some(owner), entity, choose, Entity::attach, call)
    }

    /// Takes the controller away and cancels its clips. Returns false if there was none.
    pub fn detach(&self, entity: EntityId) -> Result<bool, Error> {
        self.edit(entity, |entity| {
            entity.record(|| Call::Detach);
            Ok(entity.detach(StopReason::Cancelled))
        })
    }

    /// Makes the controller new again: clips cancelled, variables cleared, no exit effects. Facts stay.
    pub fn reset(&self, entity: EntityId) -> Result<(), Error> {
        self.edit_extended(entity, |entity| {
            entity.check_outbox()?;
            entity.reset();
            entity.record(|| Call::Reset);
            Ok(())
        })
    }

    /// Gives an entity a model. Its layers keep their states, and start that model's clips.
    ///
    /// A controller with an outro, such as `first_person`, plays that on the old model first.
    pub fn set_model(&self, owner: OwnerId, entity: EntityId, model: &str) -> Result<Report, Error> {
        let model = scoped_name("a model", owner, model)?;
        self.choose(
            Some(owner),
            entity,
            |old| Ok(ControllerChoice { model: Some(model.clone()), ..old }),
            Entity::relink,
            || Call::SetModel(model.name.to_string()),
        )
    }

    /// Has this entity play `clip` in the states of that name, or their own clip again if it is `None`.
    pub fn remap_clip(&self, entity: EntityId, state: &str, clip: Option<&str>) -> Result<Report, Error> {
        check_name("a state", state)?;
        check_name("a clip", clip.unwrap_or_default())?;
        let choose = |mut choice: ControllerChoice| {
            choice.controller.as_ref().ok_or_else(no_controller)?;
            choice.remaps.retain(|remap| remap.state != state);
            choice.remaps.extend(clip.map(|clip| Remap { state: state.to_owned(), clip: clip.to_owned() }));
            choice.remaps.sort_by(|left, right| left.state.cmp(&right.state));
            Ok(choice)
        };
        let call = || Call::Remap { state: state.to_owned(), clip: clip.map(str::to_owned) };
        self.choose(None, entity, choose, Entity::relink, call)
    }

    /// Changes an entity's choice of controller and model. It links outside the entity's lock, so that its owner thread never waits for that.
    fn choose(
        &self,
        caller: Option<OwnerId>,
        id: EntityId,
        choose: impl Fn(ControllerChoice) -> Result<ControllerChoice, Error>,
        apply: impl Fn(&mut Entity, Arc<LinkedController>),
        call: impl Fn() -> Call,
    ) -> Result<Report, Error> {
        let registry = self.0.registry.read();
        caller.map(|owner| registry.owner(owner)).transpose()?;
        loop {
            let old = self.inspect(id, |entity| entity.latest_linked().cloned())?;
            let choice = choose(old.as_ref().map(|old| old.choice.clone()).unwrap_or_default())?;
            let new = self.0.links.get(&registry, choice, old.as_deref())?;
            let address = |linked: Option<&Arc<LinkedController>>| linked.map(Arc::as_ptr);
            let is_applied = self.edit_extended(id, |entity| {
                entity.check_outbox()?;
                let is_unchanged = address(entity.latest_linked()) == address(old.as_ref());
                if is_unchanged {
                    apply(entity, new.clone());
                    entity.record_linked(&new, &call);
                }
                Ok(is_unchanged)
            })?;
            if is_applied {
                return Ok(new.report(&registry));
            }
        }
    }

    /// Enters a state in the entity's next step, or as soon as an exclusive state or a command has ended.
    pub fn set_state(
        &self,
        entity: EntityId,
        layer: &str,
        state: &str,
        options: &StateOptions,
    ) -> Result<(), Error> {
        check_name("a layer", layer)?;
        check_name("a state", state)?;
        let speed = Speed::new(options.speed)?;
        self.edit(entity, |entity| {
            let machine =
                entity.extension.as_mut().and_then(|it| it.machine.as_mut()).ok_or_else(no_controller)?;
            machine.request((layer, state), speed, options.move_break).map_err(|error| match error {
                StateError::UnknownLayer(known) => Error::not_found("layer", layer, known),
                StateError::UnknownState(known) => Error::not_found("playable state", state, known),
            })?;
            entity.record(|| {
                Call::SetState(StateCall {
                    layer: layer.to_owned(),
                    state: state.to_owned(),
                    speed: speed.ticks_per_step(),
                    move_break_ticks: options.move_break.map(|it| it.after_ticks),
                    needs_fresh_move: options.move_break.is_some_and(|it| it.waits_for_standstill),
                })
            });
            Ok(())
        })
    }

    /// The state of each layer after the entity's latest step. Empty without a controller.
    pub fn states(&self, entity: EntityId) -> Result<Vec<LayerState>, Error> {
        self.inspect(entity, |entity| {
            let states = entity.machine().into_iter().flat_map(|machine| machine.states());
            states
                .map(|(layer, state)| LayerState {
                    layer: layer.to_string(),
                    state: state.map(|it| it.to_string()),
                })
                .collect()
        })
    }

    /// The states that [`set_state`](Self::set_state) accepts for a layer. Empty if the entity has no such layer.
    pub fn state_names(&self, entity: EntityId, layer: &str) -> Result<Vec<String>, Error> {
        self.inspect(entity, |entity| {
            entity.machine().into_iter().flat_map(|it| it.state_names(layer)).map(str::to_owned).collect()
        })
    }
}
