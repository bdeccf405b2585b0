//! Connects a moving cursor to its entity, for commanded playbacks and state clips alike.

use std::sync::Arc;

use crate::event::{PlaybackRef, RawEvent, Sink, StopReason};
use crate::machine::build::CompiledMachine;
use crate::machine::memory::Memory;
use crate::molang::{Clock, ProgramId, Programs};
use crate::text::Text;
use crate::timeline::{Animation, CueSink, Cursor, Effect, Speed, Time};

pub(crate) struct ClipSink<'a, S> {
    pub(crate) subject: PlaybackRef<&'a Arc<Animation>, &'a Text>,
    pub(crate) sink: &'a mut S,
    /// An entity is given a memory before it plays an animation that has Molang.
    pub(crate) memory: Option<&'a mut Memory>,
    pub(crate) compiled: Option<&'a CompiledMachine>,
    pub(crate) life_ticks: u32,
    pub(crate) state_ticks: u32,
}

/// A division, not a product with 0.05, so that 20 ticks are exactly one second.
pub(crate) fn seconds(ticks: u32) -> f32 {
    ticks as f32 / 20.0
}

/// Molang's NaN and infinities never reach a host.
pub(super) fn finite(number: f32) -> f32 {
    if number.is_finite() { number } else { 0.0 }
}

impl<S: Sink> ClipSink<'_, S> {
    pub(crate) fn report_play(&mut self, cursor: &Cursor, blend_ticks: f32, weight: f32, speed: Speed) {
        self.sink.emit(RawEvent::play(self.subject, cursor, blend_ticks, weight, speed));
    }

    pub(crate) fn report_stop(&mut self, cursor: &Cursor, reason: StopReason) {
        self.sink.emit(RawEvent::clip_stop(self.subject, cursor, reason));
    }
}

impl<S: Sink> CueSink for ClipSink<'_, S> {
    fn evaluate(&mut self, programs: &Programs, program: ProgramId, position: Time) -> f32 {
        #[cfg(test)]
        crate::tripwire::pass();
        let Some(memory) = &mut self.memory else { return 0.0 };
        let clock = Clock {
            anim_time_seconds: position.seconds(),
            life_time_seconds: seconds(self.life_ticks),
            state_time_seconds: seconds(self.state_ticks),
            ..Clock::default()
        };
        finite(memory.evaluate_standalone(self.compiled, (programs, program), clock, self.sink).as_number())
    }

    #[inline]
    fn keyframe(&mut self, mark: usize) {
        self.sink.emit(RawEvent::Keyframe { subject: self.subject, mark: mark as u16 });
    }

    fn effect(&mut self, effect: &Effect) {
        self.sink.emit(RawEvent::effect(self.subject.serial, effect));
    }
}
