//! The hooks by which an entity's calls and facts reach its recorder.

use std::sync::Arc;

use super::Entity;
use super::playback::{CheckedOptions, UNLIMITED_TICKS};
use crate::engine::recording::{Entry, Recorder, on_channel};
use crate::engine::registry::{LinkedController, Registry};
use crate::event::StopReason;
use crate::format::scenario::{Call, PlayCall, Target};
use crate::handle::{OwnerId, Serial};
use crate::machine::MemoryFull;
use crate::molang::{Key, Value};
use crate::timeline::{Animation, Time, normalize_id};

impl Entity {
    #[inline]
    pub(crate) fn is_recording(&self) -> bool {
        self.rare().is_some_and(|rare| rare.recorder.is_some())
    }

    pub(crate) fn take_recorder(&mut self) -> Option<Box<Recorder>> {
        let extension = self.extension.as_mut()?;
        let mut recorder = extension.rare.as_mut()?.recorder.take()?;
        recorder.has_met_runaway_molang = extension.memory.take_has_met_runaway_molang();
        Some(recorder)
    }

    /// The recorder and the entity's age, unless nothing is being recorded.
    fn running_recorder(&mut self) -> Option<(&mut Recorder, u32)> {
        let age_ticks = self.steps_taken;
        let recorder = self.extension.as_mut()?.rare.as_mut()?.recorder.as_deref_mut()?;
        (recorder.tick_at(age_ticks) < recorder.end.0).then_some((recorder, age_ticks))
    }

    /// Notes a call that has succeeded.
    pub(crate) fn record(&mut self, call: impl FnOnce() -> Call) {
        if let Some((recorder, age_ticks)) = self.running_recorder() {
            recorder.push_call(age_ticks, call());
        }
    }

    /// Notes a call on a commanded playback, which its channel names.
    pub(crate) fn record_steering(&mut self, serial: Serial, call: impl FnOnce(Target) -> Call) {
        let playback =
            self.playbacks().find(|(_, playback)| self.is_recording() && playback.serial == serial);
        if let Some(target) = playback.map(|(channel, _)| on_channel(channel)) {
            self.record(|| call(target));
        }
    }

    /// Notes a call that has given the entity `linked`.
    pub(crate) fn record_linked(&mut self, linked: &Arc<LinkedController>, call: impl FnOnce() -> Call) {
        if let Some((recorder, age_ticks)) = self.running_recorder() {
            recorder.links.push(linked.clone());
            recorder.push_call(age_ticks, call());
        }
    }

    /// Ends the recording at something that a scenario cannot do.
    pub(crate) fn cut_recording(&mut self, cause: &str) {
        if let Some((recorder, age_ticks)) = self.running_recorder() {
            recorder.cut(age_ticks, cause.to_owned());
        }
    }

    /// Like `set_value`, for what the host sets.
    #[inline]
    pub(crate) fn set_host_value(&mut self, key: Key, value: Value) -> Result<(), MemoryFull> {
        if self.is_recording() { self.set_recorded_value(key, value) } else { self.set_value(key, value) }
    }

    /// Hosts repeat their facts every tick, so only a change is noted.
    #[cold]
    fn set_recorded_value(&mut self, key: Key, value: Value) -> Result<(), MemoryFull> {
        let read = |entity: &mut Self| {
            let (memory, compiled) = entity.extended().memory_and_compiled();
            memory.get(compiled, key)
        };
        let before = read(self);
        self.set_value(key, value)?;
        let after = read(self);
        if let Some((recorder, age_ticks)) = self.running_recorder().filter(|_| after != before) {
            recorder.push(age_ticks, Entry::Value(key, after));
        }
        Ok(())
    }

    /// Keeps a variable's name, or a string, that the host has spelt out.
    pub(crate) fn record_spelling(&mut self, name: Option<&str>, value: &crate::engine::value::Value<'_>) {
        if let Some((recorder, _)) = self.running_recorder() {
            name.into_iter().for_each(|name| recorder.dictionary.learn_variable(name));
            if let crate::engine::value::Value::Text(text) = value {
                recorder.dictionary.learn_text(text);
            }
        }
    }

    /// A replay has one owner and no code, so the script defines whatever its files would not give it.
    pub(crate) fn record_play(
        &mut self,
        registry: &Registry,
        (owner, name): (OwnerId, &str),
        animation: &Animation,
        options: &CheckedOptions<'_>,
    ) {
        let Some((recorder, age_ticks)) = self.running_recorder() else { return };
        let id = normalize_id(name).into_owned();
        let wanted = registry.needs_inlining(owner, &id).then_some(animation.origin);
        if recorder.defined.get(&id).copied() != wanted {
            match wanted {
                Some(origin) => recorder.defined.insert(id.clone(), origin),
                None => recorder.defined.remove(&id),
            };
            recorder
                .push_call(age_ticks, Call::Define { id, definition: wanted.map(|_| animation.outline()) });
        }
        recorder.dictionary.learn_animation(animation);
        let blend = Time::from_ticks(options.blend_ticks.into()).unwrap_or_default();
        let call = PlayCall {
            animation: name.trim().to_owned(),
            channel: options.side_channel.map(str::to_owned),
            speed: options.speed.ticks_per_step(),
            loop_mode: options.loop_mode,
            blend_ticks: blend.ticks(),
            keep_ticks: Some(options.keep_ticks).filter(|ticks| *ticks != UNLIMITED_TICKS),
        };
        recorder.push_call(age_ticks, Call::Play(call));
    }

    /// Restarts the entity from a point at which a replay can begin, and records from there.
    pub(crate) fn start_recording(&mut self, max_ticks: u32) {
        // Playing them again would repeat their keyframes, under handles that nobody holds.
        self.stop_where(StopReason::Cancelled, |_| true);
        let linked = self.latest_linked().cloned();
        self.detach(StopReason::Cancelled);

        let age_ticks = self.steps_taken;
        let choice = linked.as_ref().map(|linked| linked.choice.clone()).unwrap_or_default();
        let memory = &mut self.extended().memory;
        memory.take_has_met_runaway_molang();
        let mut recorder = Recorder::new(age_ticks, memory.seed(), choice.clone(), max_ticks);
        for remap in choice.remaps {
            recorder.push_call(age_ticks, Call::Remap { state: remap.state, clip: Some(remap.clip) });
        }
        memory.values().for_each(|(key, value)| recorder.push(age_ticks, Entry::Value(key, value)));
        self.extended().rare().texts.iter().for_each(|(_, text)| recorder.dictionary.learn_text(text));
        if let Some(linked) = linked {
            recorder.links.push(linked.clone());
            self.attach(linked);
        }
        self.extended().rare().recorder = Some(Box::new(recorder));
    }
}
