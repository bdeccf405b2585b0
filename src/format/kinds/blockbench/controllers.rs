//! Animation controllers stored in a model, where states and clips refer to each other by uuid.

use rustc_hash::FxHashMap;

use crate::format::kinds::bedrock::controllers::{
    Controller, NamedController, Part, State, blend, effects, transition,
};
use crate::format::kinds::bedrock::lines::{EffectEntry, Written, actions};
use crate::format::lint::{Exit, Outline};
use crate::format::read::{Entries, Located, Molang, Name, NonNegative, Reader, Seconds, record};
use crate::machine::spec::StateSpec;
use crate::timeline::Time;

record! {
    pub(super) struct ControllerEntry {
        "name" name: Located<Name>,
        "uuid" uuid: Option<Name>,
        "initial_state" initial: Option<Name>,
        "states" states: Vec<StateEntry>,
        ..
    }
}

record! {
    pub(super) struct StateEntry {
        "name" name: Located<Name>,
        "uuid" uuid: Option<Name>,
        "animations" parts: Vec<PartEntry>,
        "transitions" transitions: Vec<Located<TransitionEntry>>,
        "on_entry" on_entry: Vec<Located<String>>,
        "on_exit" on_exit: Vec<Located<String>>,
        "sounds" sounds: Vec<EffectEntry>,
        "particles" particles: Vec<EffectEntry>,
        "blend_transition" blend: Seconds = Seconds(Time::ZERO),
        /// The blend's weight at each fraction of its time.
        "blend_transition_curve" curve: Entries<f32, NonNegative>,
        ..
    }
}

record! {
    pub(super) struct PartEntry {
        "key" short_name: Option<Located<Name>>,
        "animation" uuid: Option<Located<Name>>,
        "blend_value" weight: Option<Molang>,
        ..
    }
}

record! {
    pub(super) struct TransitionEntry {
        "target" target: Option<Name>,
        "condition" condition: Option<Molang>,
        ..
    }
}

/// The full names of a model's clips and controllers, by uuid.
type Names = FxHashMap<Name, String>;

impl ControllerEntry {
    pub(super) fn define(self, names: &Names, reader: &mut Reader) -> NamedController {
        let indexes: FxHashMap<_, _> = self
            .states
            .iter()
            .enumerate()
            .filter_map(|(index, state)| Some((state.uuid.clone()?, index)))
            .collect();
        let initial = self.initial.and_then(|uuid| indexes.get(&uuid).copied());
        let mut outline = Outline::default();
        let states = self
            .states
            .into_iter()
            .map(|state| state.define(&indexes, names, &mut outline, reader))
            .collect();
        Controller::define(
            self.name,
            states,
            &outline,
            initial,
            Some(reader.file_stem().to_owned()),
            &mut reader.report,
        )
    }
}

impl StateEntry {
    fn define(
        self,
        indexes: &FxHashMap<Name, usize>,
        names: &Names,
        outline: &mut Outline,
        reader: &mut Reader,
    ) -> State {
        let index = outline.add_state(&self.name);
        let transitions = self.transitions.into_iter().filter_map(|Located { value: entry, location }| {
            let complete = entry.target.and_then(|uuid| indexes.get(&uuid)).zip(entry.condition);
            if complete.is_none() {
                let message = format!(
                    "a transition of `{}` lacks a target or a condition, so it is never taken",
                    *self.name
                );
                reader.report.warning(&location, "incomplete-transition", message);
            }
            outline.has_lost_exit |= complete.is_none();
            let (&to, condition) = complete?;
            outline.add_exit(Exit::written(to, &condition), [index]);
            Some(transition(to, condition.expression))
        });
        let transitions = transitions.collect();
        let mut lines = |texts: &[Located<String>]| {
            actions(&texts.iter().flat_map(Located::lines).collect::<Vec<_>>(), Written::InBlockbench, reader)
        };
        let ticks = self.blend.0.ticks() as f32;
        let points = self.curve.into_iter().map(|(fraction, weight)| (fraction.0.min(1.0) * ticks, weight));
        let spec = StateSpec {
            transitions,
            on_entry: lines(&self.on_entry),
            on_exit: lines(&self.on_exit),
            blend_out: blend(self.blend.0, points.collect()),
            ..StateSpec::new(&self.name)
        };
        let parts = self.parts.into_iter().filter_map(|part| part.define(names)).collect();
        State { spec, parts, effects: effects(self.sounds, self.particles, &mut reader.report) }
    }
}

impl PartEntry {
    /// `None` for a row that was never filled in.
    fn define(self, names: &Names) -> Option<Part> {
        let linked = self.uuid.and_then(|uuid| {
            Some(Located { value: Name(names.get(&uuid.value)?.clone()), location: uuid.location })
        });
        let mut part = Part::new(self.short_name.or_else(|| linked.clone())?, self.weight);
        part.linked_to = linked.map(|name| name.value.0);
        Some(part)
    }
}
