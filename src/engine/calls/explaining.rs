//! The call that says why an entity plays what it plays.

use serde_json::Value as Json;

use crate::engine::entity::Entity;
use crate::engine::error::Error;
use crate::engine::shared::Engine;
use crate::engine::value::Value;
use crate::event::Track;
use crate::handle::EntityId;
use crate::machine::{ChannelStatus, ExplainSink, Explanation};
use crate::molang;

impl Engine {
    /// What each layer will decide in the entity's next step if nothing else changes, and why.
    ///
    /// The step is rehearsed on a copy, so asking changes no later event. Facts that still wait in a
    /// [`Batch`](crate::Batch) are not seen.
    pub fn explain(&self, entity: EntityId) -> Result<Explanation, Error> {
        self.explain_knowing(entity, &|_| None)
    }

    /// Like `explain`. `spell` knows strings that the entity has only as hashes.
    pub(crate) fn explain_knowing(
        &self,
        entity: EntityId,
        spell: &dyn Fn(molang::Value) -> Option<String>,
    ) -> Result<Explanation, Error> {
        // Only the copying holds the entity's lock, so that its step does not wait for the rest.
        let entity = self.inspect(entity, Entity::rehearsal_copy)?;
        Ok(entity.explain(&|value| entity.describe_as_json(value, spell)))
    }

    /// A value as an explanation has it.
    #[cfg(feature = "cli")]
    pub(crate) fn describe_knowing(
        &self,
        entity: EntityId,
        value: molang::Value,
        spell: &dyn Fn(molang::Value) -> Option<String>,
    ) -> Result<Json, Error> {
        self.inspect(entity, |entity| entity.describe_as_json(value, spell))
    }
}

fn owned_text(text: String) -> Value<'static> {
    Value::Text(text.into())
}

impl Entity {
    fn describe_as_json(
        &self,
        value: molang::Value,
        spell: &dyn Fn(molang::Value) -> Option<String>,
    ) -> Json {
        match spell(value).map_or_else(|| self.describe(value), owned_text) {
            Value::Unset => Json::Null,
            // By way of its shortest text, so that 0.1 stays 0.1. JSON has no number for NaN.
            Value::Number(number) => number.to_string().parse().unwrap_or_else(|_| number.to_string().into()),
            Value::Text(text) => text.into(),
        }
    }

    fn explain(&self, describe: &dyn Fn(molang::Value) -> Json) -> Explanation {
        let (mut copy, mut sink) = (self.rehearsal_copy(), ExplainSink::default());
        copy.step(&mut sink);

        let channels = copy.playbacks().map(|(channel, playback)| ChannelStatus {
            channel: channel.map_or(Track::MAIN_CHANNEL, |name| name).to_owned(),
            animation: playback.animation.id().to_owned(),
            priority: playback.animation.priority.name(),
            paused: playback.is_paused,
            queue: copy
                .waiting_on(channel.map(|name| name.as_str()))
                .map(|it| it.animation.id().to_owned())
                .collect(),
        });
        let channels = channels.collect();
        let awaits_model = copy.rare().is_some_and(|rare| rare.next_compiled().is_some());
        let machines = self.machine().zip(copy.machine());
        let layers = machines.map(|machines| sink.decisions(machines, awaits_model, describe));
        let controller = self.linked().and_then(|linked| linked.choice.controller.as_ref());
        Explanation {
            controller: controller.map(|controller| controller.name.to_string()),
            model: self.linked().and_then(|linked| linked.model_name()).map(|name| name.to_string()),
            channels,
            layers: layers.unwrap_or_default(),
        }
    }
}
