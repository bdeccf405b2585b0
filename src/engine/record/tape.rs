//! The calls that have reached one entity since its recording began, and the hooks that put them there.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::spelling::Dictionary;
use crate::engine::binding::{Binding, Choice};
use crate::engine::playback::UNLIMITED_TICKS;
use crate::engine::playing::CheckedOptions;
use crate::engine::{Entity, Registry};
use crate::event::Track;
use crate::format::scenario::{Call, PlayCall, Target};
use crate::handle::{OwnerId, Serial};
use crate::limits::MAX_RECORDING_CALLS;
use crate::machine::MemoryFull;
use crate::molang::{Key, Value};
use crate::text::Text;
use crate::timeline::{Animation, Time, normalize_id};

pub(super) enum Entry {
    /// A fact or a variable. Names are looked for when the recording ends.
    Value(Key, Value),
    Call(Box<Call>),
}

pub(in crate::engine) struct Tape {
    pub(super) start_age_ticks: u32,
    pub(super) seed: u64,
    pub(super) start_choice: Choice,
    /// Each with the number of steps before it, counted from the start.
    pub(super) entries: Vec<(u32, Entry)>,
    /// The first tick that is not recorded, and why not.
    pub(super) end: (u32, String),
    pub(super) dictionary: Dictionary,
    /// Every binding that the entity has had.
    pub(super) bindings: Vec<Arc<Binding>>,
    /// Each keyframe of a definition counts as one.
    call_count: usize,
    /// The origin of the animation that the script last defined under each id.
    defined: FxHashMap<String, u64>,
}

impl Tape {
    pub(super) fn new(start_age_ticks: u32, seed: u64, start_choice: Choice, max_ticks: u32) -> Self {
        let end = (max_ticks, format!("it reached its limit of {max_ticks} ticks"));
        let (entries, dictionary, bindings, defined) = Default::default();
        Self {
            start_age_ticks,
            seed,
            start_choice,
            entries,
            end,
            dictionary,
            bindings,
            call_count: 0,
            defined,
        }
    }

    pub(super) fn tick_at(&self, age_ticks: u32) -> u32 {
        age_ticks.wrapping_sub(self.start_age_ticks)
    }

    /// Leaves out the tick in hand and all later ones.
    fn cut(&mut self, age_ticks: u32, cause: String) {
        self.end = (self.tick_at(age_ticks), cause);
    }

    pub(super) fn push(&mut self, age_ticks: u32, entry: Entry) {
        self.call_count += 1;
        if self.call_count > MAX_RECORDING_CALLS {
            self.cut(age_ticks, format!("it reached the limit of {MAX_RECORDING_CALLS} calls"));
        } else {
            self.entries.push((self.tick_at(age_ticks), entry));
        }
    }

    pub(super) fn push_call(&mut self, age_ticks: u32, call: Call) {
        if let Call::Define { definition: Some(outline), .. } = &call {
            self.call_count += outline.keyframes.len();
        }
        self.push(age_ticks, Entry::Call(Box::new(call)));
    }
}

pub(in crate::engine) fn on_channel(channel: Option<&Text>) -> Target {
    Target { animation: None, channel: Some(channel.map_or(Track::MAIN_CHANNEL, |name| name).to_owned()) }
}

impl Entity {
    #[inline]
    pub(in crate::engine) fn has_tape(&self) -> bool {
        self.seldom().is_some_and(|seldom| seldom.tape.is_some())
    }

    pub(in crate::engine) fn take_tape(&mut self) -> Option<Box<Tape>> {
        self.extension.as_mut()?.seldom.as_mut()?.tape.take()
    }

    /// The tape and the entity's age, unless nothing is being recorded.
    fn running_tape(&mut self, slept_steps: u32) -> Option<(&mut Tape, u32)> {
        let age_ticks = self.steps_taken.wrapping_add(slept_steps);
        let tape = self.extension.as_mut()?.seldom.as_mut()?.tape.as_deref_mut()?;
        (tape.tick_at(age_ticks) < tape.end.0).then_some((tape, age_ticks))
    }

    /// Notes a call that has succeeded.
    pub(in crate::engine) fn record(&mut self, call: impl FnOnce() -> Call) {
        if let Some((tape, age_ticks)) = self.running_tape(0) {
            tape.push_call(age_ticks, call());
        }
    }

    /// Notes a call on a commanded playback, which its channel names.
    pub(in crate::engine) fn record_steering(&mut self, serial: Serial, call: impl FnOnce(Target) -> Call) {
        let playback = self.playbacks().find(|(_, playback)| self.has_tape() && playback.serial == serial);
        if let Some(target) = playback.map(|(channel, _)| on_channel(channel)) {
            self.record(|| call(target));
        }
    }

    /// Notes a call that has given the entity `binding`.
    pub(in crate::engine) fn record_binding(&mut self, binding: &Arc<Binding>, call: impl FnOnce() -> Call) {
        if let Some((tape, age_ticks)) = self.running_tape(0) {
            tape.bindings.push(binding.clone());
            tape.push_call(age_ticks, call());
        }
    }

    /// For what a scenario cannot do.
    pub(in crate::engine) fn cut_recording(&mut self, cause: &str) {
        if let Some((tape, age_ticks)) = self.running_tape(0) {
            tape.cut(age_ticks, cause.to_owned());
        }
    }

    /// Like `set_value`, for what the host sets. `slept_steps` are those that the entity's age still lacks.
    #[inline]
    pub(in crate::engine) fn supply(
        &mut self,
        key: Key,
        value: Value,
        slept_steps: u32,
    ) -> Result<(), MemoryFull> {
        if self.has_tape() {
            self.supply_on_tape(key, value, slept_steps)
        } else {
            self.set_value(key, value)
        }
    }

    /// Hosts repeat their facts every tick, so only a change is noted.
    #[cold]
    fn supply_on_tape(&mut self, key: Key, value: Value, slept_steps: u32) -> Result<(), MemoryFull> {
        let read = |entity: &mut Self| {
            let (memory, rig) = entity.extended().memory_and_rig();
            memory.get(rig, key)
        };
        let before = read(self);
        self.set_value(key, value)?;
        let after = read(self);
        if let Some((tape, age_ticks)) = self.running_tape(slept_steps).filter(|_| after != before) {
            tape.push(age_ticks, Entry::Value(key, after));
        }
        Ok(())
    }

    /// Keeps a variable's name, or a string, that the host has spelt out.
    pub(in crate::engine) fn record_spelling(&mut self, name: Option<&str>, value: &crate::Value<'_>) {
        if let Some((tape, _)) = self.running_tape(0) {
            name.into_iter().for_each(|name| tape.dictionary.learn_variable(name));
            if let crate::Value::Text(text) = value {
                tape.dictionary.learn_text(text);
            }
        }
    }

    /// A replay has one owner and no code, so the script defines whatever its files would not give it.
    pub(in crate::engine) fn record_play(
        &mut self,
        registry: &Registry,
        (owner, name): (OwnerId, &str),
        animation: &Animation,
        options: &CheckedOptions<'_>,
    ) {
        let Some((tape, age_ticks)) = self.running_tape(0) else { return };
        let id = normalize_id(name).into_owned();
        let wanted = registry.needs_inlining(owner, &id).then_some(animation.origin);
        if tape.defined.get(&id).copied() != wanted {
            match wanted {
                Some(origin) => tape.defined.insert(id.clone(), origin),
                None => tape.defined.remove(&id),
            };
            tape.push_call(age_ticks, Call::Define { id, definition: wanted.map(|_| animation.outline()) });
        }
        tape.dictionary.learn_animation(animation);
        let blend = Time::from_ticks(options.blend_ticks.into()).unwrap_or_default();
        let call = PlayCall {
            animation: name.trim().to_owned(),
            channel: options.side_channel.map(str::to_owned),
            speed: options.speed.ticks_per_step(),
            loop_mode: options.loop_mode,
            blend_ticks: blend.ticks(),
            keep_ticks: Some(options.keep_ticks).filter(|ticks| *ticks != UNLIMITED_TICKS),
        };
        tape.push_call(age_ticks, Call::Play(call));
    }
}
