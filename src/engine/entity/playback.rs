//! One commanded playback.

use std::sync::Arc;

use crate::event::{PlaybackRef, RawEvent, Sink, StopReason};
use crate::handle::{OwnerId, Serial};
use crate::machine::{ClipSink, ClipStatus, CompiledMachine, Memory};
use crate::text::Text;
use crate::timeline::{Animation, Cursor, LoopMode, Speed};

/// The `keep` of a playback that has none.
pub(crate) const UNLIMITED_TICKS: u32 = u32::MAX;

/// The overrides of a request to play, once they are known to be in range.
pub(crate) struct CheckedOptions<'a> {
    pub(crate) side_channel: Option<&'a str>,
    pub(crate) speed: Speed,
    pub(crate) loop_mode: Option<LoopMode>,
    pub(crate) blend_ticks: f32,
    pub(crate) keep_ticks: u32,
}

/// The parts of an entity that its commanded playbacks touch.
pub(crate) struct PlaybackScope<'a, S> {
    pub(crate) sink: &'a mut S,
    pub(crate) memory: Option<&'a mut Memory>,
    pub(crate) compiled: Option<&'a CompiledMachine>,
    pub(crate) life_ticks: u32,
}

impl<S> PlaybackScope<'_, S> {
    #[inline]
    pub(crate) fn cue_sink<'a>(
        &'a mut self,
        subject: PlaybackRef<&'a Arc<Animation>, &'a Text>,
    ) -> ClipSink<'a, S> {
        let (memory, compiled, life_ticks) = (self.memory.as_deref_mut(), self.compiled, self.life_ticks);
        ClipSink { subject, sink: self.sink, memory, compiled, life_ticks, state_ticks: 0 }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Playback {
    pub(crate) is_paused: bool,
    pub(crate) serial: Serial,
    pub(crate) animation: Arc<Animation>,
    pub(crate) cursor: Cursor,
    pub(crate) owner: OwnerId,
    pub(crate) blend_ticks: f32,
    pub(crate) keep_ticks: u32,
    /// The steps in which the playback has advanced.
    pub(crate) age_ticks: u32,
    pub(crate) speed: Speed,
}

impl Playback {
    pub(crate) fn subject<'a>(
        &'a self,
        channel: Option<&'a Text>,
    ) -> PlaybackRef<&'a Arc<Animation>, &'a Text> {
        PlaybackRef { animation: &self.animation, channel, serial: self.serial }
    }

    pub(crate) fn report_stop(&self, channel: Option<&Text>, reason: StopReason, sink: &mut impl Sink) {
        sink.emit(RawEvent::Stop { subject: self.subject(channel), reason });
    }

    /// Takes a full step. Returns the number of quiet steps to come, or `None` if the playback has finished.
    #[inline]
    pub(crate) fn step(
        &mut self,
        channel: Option<&Text>,
        scope: &mut PlaybackScope<'_, impl Sink>,
    ) -> Option<u32> {
        let speed = if self.is_paused { Speed::STILL } else { self.speed };
        let mut cue_sink =
            scope.cue_sink(PlaybackRef { animation: &self.animation, channel, serial: self.serial });
        if self.cursor.has_started() {
            self.cursor.advance(&self.animation, speed, &mut cue_sink);
            self.age_ticks = self.age_ticks.saturating_add(u32::from(!self.is_paused));
        } else {
            self.cursor.start(&self.animation, &mut cue_sink);
        }

        let quiet_steps = self.cursor.quiet_steps(&self.animation, speed, false);
        if self.keep_ticks == UNLIMITED_TICKS {
            return (!self.cursor.has_ended()).then_some(quiet_steps);
        }
        let steps_left = self.keep_ticks.saturating_sub(self.age_ticks).checked_sub(1)?;
        Some(if self.is_paused { quiet_steps } else { quiet_steps.min(steps_left) })
    }

    pub(crate) fn catch_up(&mut self, steps: u32) {
        if !self.is_paused {
            self.cursor.catch_up(&self.animation, self.speed.over(steps));
            self.age_ticks = self.age_ticks.saturating_add(steps);
        }
    }

    /// `scope` holds a copy of the entity's memory, since a weight's Molang may assign.
    pub(crate) fn status<'a>(
        &'a self,
        channel: Option<&'a Text>,
        scope: &mut PlaybackScope<'_, impl Sink>,
    ) -> ClipStatus<'a> {
        let (cursor, age_ticks) = (self.cursor, self.age_ticks as f32);
        ClipStatus {
            animation: &self.animation,
            channel,
            serial: self.serial,
            cursor,
            speed: self.speed,
            weight: self.animation.weight(cursor.position(), &mut scope.cue_sink(self.subject(channel))),
            fade_in: if age_ticks < self.blend_ticks { age_ticks / self.blend_ticks } else { 1.0 },
            is_paused: self.is_paused,
        }
    }
}
