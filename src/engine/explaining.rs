//! The call that says why an entity plays what it plays.

use serde_json::Value as Json;

use super::entity::{Extension, Seldom};
use super::{Engine, Entity, Error, Value};
use crate::event::{Outbox, Track};
use crate::handle::EntityId;
use crate::machine::{Explanation, Moment, Occupant};
use crate::molang;

impl Engine {
    /// What each layer will decide in the entity's next step if nothing else changes, and why.
    ///
    /// The step is rehearsed on a copy, so asking changes no later event. Facts that still wait in a
    /// [`Batch`](super::Batch) are not seen.
    pub fn explain(&self, entity: EntityId) -> Result<Explanation, Error> {
        self.explain_knowing(entity, &|_| None)
    }

    /// `spell` knows strings that the entity has only as hashes.
    pub(crate) fn explain_knowing(
        &self,
        entity: EntityId,
        spell: &dyn Fn(molang::Value) -> Option<String>,
    ) -> Result<Explanation, Error> {
        self.inspect(entity, |entity, slept_steps| {
            let describe = |value| match spell(value).map_or_else(|| entity.describe(value), owned_text) {
                Value::Unset => Json::Null,
                // By way of its shortest text, so that 0.1 stays 0.1. JSON has no number for NaN.
                Value::Number(number) => {
                    number.to_string().parse().unwrap_or_else(|_| number.to_string().into())
                }
                Value::Text(text) => text.into(),
            };
            entity.explain(slept_steps, &describe)
        })
    }
}

fn owned_text(text: String) -> Value<'static> {
    Value::Text(text.into())
}

impl Entity {
    fn explain(&self, slept_steps: u32, describe: &dyn Fn(molang::Value) -> Json) -> Explanation {
        let life_ticks = self.steps_taken.wrapping_add(slept_steps);
        let mut copy = self.understudy();
        copy.step_playbacks(slept_steps, life_ticks, &mut Outbox::default());
        let channels = copy.playbacks().map(|(channel, playback)| Occupant {
            channel: channel.map_or(Track::MAIN_CHANNEL, |name| name).to_owned(),
            animation: playback.animation.id().to_owned(),
            priority: playback.animation.priority.name(),
            paused: playback.is_paused,
        });
        let channels = channels.collect();

        let moment = Moment { life_ticks, slept_steps, is_commanded: copy.main.is_some() };
        let next_rig = self.seldom().and_then(Seldom::next_rig);
        let layers = self
            .machine()
            .zip(copy.extension)
            .map(|(machine, extension)| machine.explain(next_rig, extension.memory, moment, describe));
        let controller = self.binding().and_then(|binding| binding.choice.controller.as_ref());
        Explanation {
            controller: controller.map(|controller| controller.name.to_string()),
            model: self.binding().and_then(|binding| binding.model_name()).map(|name| name.to_string()),
            channels,
            layers: layers.unwrap_or_default(),
        }
    }

    /// A copy of all that commanded playbacks touch.
    fn understudy(&self) -> Self {
        let seldom = |it: &Seldom| Seldom { side_channels: it.side_channels.clone(), ..Seldom::default() };
        let extension = self.extension.as_deref().map(|it| Extension {
            memory: it.memory.clone(),
            machine: it.machine.clone(),
            binding: None,
            seldom: it.seldom.as_deref().map(seldom).map(Box::new),
        });
        Self { main: self.main.clone(), extension: extension.map(Box::new), ..Self::new(self.tag) }
    }
}
