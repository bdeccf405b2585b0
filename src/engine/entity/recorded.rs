//! The hooks by which an entity's calls and facts reach its recorder.

use std::sync::Arc;

use super::Entity;
use super::channels::Command;
use super::playback::{Playback, UNLIMITED_TICKS};
use crate::engine::recording::{Entry, Recorder, on_channel};
use crate::engine::registry::{Follower, LinkedController, Registry};
use crate::event::StopReason;
use crate::format::scenario::{Call, PlayCall, Target};
use crate::handle::Serial;
use crate::machine::MemoryFull;
use crate::molang::{Key, Value};
use crate::text::Text;
use crate::timeline::{Time, normalize_id};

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

    /// Notes a call on a commanded playback, which its channel and its place in the queue name.
    pub(crate) fn record_steering(&mut self, serial: Serial, call: impl FnOnce(Target) -> Call) {
        let target = self.playbacks().filter(|_| self.is_recording()).find_map(|(channel, playback)| {
            let mut line = [playback].into_iter().chain(self.waiting_on(channel.map(Text::as_str)));
            Some(on_channel(channel, line.position(|it| it.serial == serial)?))
        });
        if let Some(target) = target {
            self.record(|| call(target));
        }
    }

    /// Notes that playbacks are about to be cancelled.
    pub(super) fn record_stops(&mut self, is_wanted: impl Fn(&Playback) -> bool) {
        let mut targets = Vec::new();
        for (channel, playback) in self.playbacks().filter(|_| self.is_recording()) {
            if is_wanted(playback) {
                targets.push(on_channel(channel, 0));
                continue;
            }
            let waiting = (1..).zip(self.waiting_on(channel.map(Text::as_str)));
            // Each stop moves those behind it up by one.
            let places =
                waiting.filter(|(_, it)| is_wanted(it)).enumerate().map(|(gone, (place, _))| place - gone);
            targets.extend(places.map(|place| on_channel(channel, place)));
        }
        targets.into_iter().for_each(|target| self.record(|| Call::Stop(target)));
    }

    /// Notes a call that has given the entity `linked`.
    pub(crate) fn record_linked(&mut self, linked: &Arc<LinkedController>, call: impl FnOnce() -> Call) {
        if let Some((recorder, age_ticks)) = self.running_recorder() {
            recorder.push_link(age_ticks, linked);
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

    /// Notes a play or a queueing, as `make` words it.
    pub(crate) fn record_command(
        &mut self,
        registry: &Registry,
        name: &str,
        Command { owner, animation, follower, options }: &Command<'_>,
        make: fn(PlayCall) -> Call,
    ) {
        let Some((recorder, age_ticks)) = self.running_recorder() else { return };
        let sequence = follower.as_ref().map_or(std::slice::from_ref(animation), Follower::sequence);
        let names = [name].into_iter().chain(sequence.iter().filter_map(|leader| leader.then.as_deref()));
        for (name, animation) in names.zip(sequence) {
            let id = normalize_id(name);
            recorder.define(age_ticks, &id, registry.needs_inlining(*owner, &id).then_some(animation));
            recorder.dictionary.learn_animation(animation);
        }
        let blend = Time::from_ticks(options.blend_ticks.into()).unwrap_or_default();
        let call = PlayCall {
            animation: name.trim().to_owned(),
            channel: options.side_channel.map(str::to_owned),
            speed: options.speed.ticks_per_step(),
            loop_mode: options.loop_mode,
            blend_ticks: blend.ticks(),
            keep_ticks: Some(options.keep_ticks).filter(|ticks| *ticks != UNLIMITED_TICKS),
            from_ticks: options.from.ticks(),
        };
        recorder.push_call(age_ticks, make(call));
    }

    /// Restarts the entity from a point at which a replay can begin, and records from there.
    pub(crate) fn start_recording(&mut self, max_ticks: u32) {
        // Playing them again would repeat their keyframes, under handles that nobody holds.
        self.stop_where(StopReason::Cancelled, |_, _| true);
        let linked = self.latest_linked().cloned();
        self.detach(StopReason::Cancelled);

        let age_ticks = self.steps_taken;
        let choice = linked.as_ref().map(|linked| linked.choice.clone()).unwrap_or_default();
        let memory = &mut self.extended().memory;
        memory.take_has_met_runaway_molang();
        let mut recorder = Recorder::new(age_ticks, memory.seed(), choice.clone(), max_ticks);
        linked.iter().for_each(|linked| recorder.push_link(age_ticks, linked));
        for remap in choice.remaps {
            recorder.push_call(age_ticks, Call::Remap { state: remap.state, clip: Some(remap.clip) });
        }
        memory.values().for_each(|(key, value)| recorder.push(age_ticks, Entry::Value(key, value)));
        self.extended().rare().texts.iter().for_each(|(_, text)| recorder.dictionary.learn_text(text));
        if let Some(linked) = linked {
            self.attach(linked);
        }
        self.extended().rare().recorder = Some(Box::new(recorder));
    }
}
