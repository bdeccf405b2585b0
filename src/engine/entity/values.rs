//! An entity's facts and variables: what setting one does, and how one is spelt for the host.

use super::Entity;
use crate::engine::value::Value;
use crate::event::StopReason;
use crate::machine::{Machine, MemoryFull};
use crate::molang::{self, CLOSED_TEXT_FACTS, Key, Programs};
use crate::text::Text;
use crate::timeline::Priority;

impl Entity {
    #[inline]
    pub(crate) fn set_value(&mut self, key: Key, value: molang::Value) -> Result<(), MemoryFull> {
        let (memory, compiled) = self.extended().memory_and_compiled();
        let was_alive = memory.is_alive();
        memory.set(compiled, key, value)?;
        let has_died = was_alive && !memory.is_alive();
        if has_died && self.machine().is_some_and(Machine::plays_death) {
            self.stop_where(StopReason::Preempted, |channel, playback| {
                channel.is_none() && playback.animation.priority < Priority::Terminal
            });
        }
        Ok(())
    }

    pub(crate) fn all_programs(&self) -> impl Iterator<Item = &Programs> {
        let waiting = self.waiting().iter().flat_map(|waiting| {
            waiting
                .follower
                .iter()
                .flat_map(|follower| follower.sequence())
                .chain([&waiting.playback.animation])
        });
        let animations = self.playbacks().map(|(_, playback)| &playback.animation).chain(waiting);
        let commanded = animations.filter_map(|animation| animation.scripts.as_deref());
        self.machine()
            .into_iter()
            .flat_map(|machine| machine.compiled().all_programs())
            .chain(commanded.map(|scripts| &scripts.programs))
    }

    /// Turns a string's hash back into the string, if the entity has seen it spelt out.
    pub(crate) fn describe(&self, value: molang::Value) -> Value<'static> {
        if value == molang::Value::UNSET {
            return Value::Unset;
        }
        if !value.is_text() {
            return Value::Number(value.as_number());
        }
        let mut given = self.rare().into_iter().flat_map(|rare| &rare.texts).map(|(_, text)| text);
        let known = given.find(|text| text.value() == value).map(Text::as_str);
        let known = known.or_else(|| self.all_programs().find_map(|programs| programs.text_of(value)));
        let known = known.or_else(|| {
            CLOSED_TEXT_FACTS
                .iter()
                .flat_map(|fact| fact.1)
                .copied()
                .find(|it| molang::Value::text(it) == value)
        });
        Value::Text(known.map_or_else(|| format!("#{:016x}", value.to_bits()), str::to_owned).into())
    }
}
