//! One commanded playback.

use std::sync::Arc;

use crate::event::{Note, Outbox, Sink, StopReason, Subject};
use crate::handle::{OwnerId, Serial};
use crate::machine::{ClipPerformer, ClipStatus, Memory, Rig};
use crate::text::Text;
use crate::timeline::{Animation, Beat, Cursor, Speed};

/// Stands for "no `keep`".
pub(super) const UNLIMITED_TICKS: u32 = u32::MAX;

/// The parts of an entity that its commanded playbacks touch.
pub(super) struct Stage<'a, S> {
    pub(super) sink: &'a mut S,
    pub(super) memory: Option<&'a mut Memory>,
    pub(super) rig: Option<&'a Rig>,
    pub(super) life_ticks: u32,
}

impl<S> Stage<'_, S> {
    #[inline]
    pub(super) fn performer<'a>(
        &'a mut self,
        subject: Subject<&'a Arc<Animation>, &'a Text>,
    ) -> ClipPerformer<'a, S> {
        let (memory, rig, life_ticks) = (self.memory.as_deref_mut(), self.rig, self.life_ticks);
        ClipPerformer { subject, sink: self.sink, memory, rig, life_ticks, state_ticks: 0 }
    }
}

#[derive(Debug, Clone)]
#[repr(C)] // The flags come first, since they also tell whether an entity has a playback at all.
pub(super) struct Playback {
    pub(super) is_paused: bool,
    /// As of the last full step.
    pub(super) slept_paused: bool,
    pub(super) serial: Serial,
    pub(super) animation: Arc<Animation>,
    pub(super) cursor: Cursor,
    pub(super) owner: OwnerId,
    pub(super) blend_ticks: f32,
    pub(super) keep_ticks: u32,
    /// The steps in which it has advanced.
    pub(super) age_ticks: u32,
    pub(super) speed: Speed,
    /// As of the last full step, and so in force for the quiet steps after it.
    pub(super) slept_speed: Speed,
}

impl Playback {
    pub(super) fn subject<'a>(&'a self, channel: Option<&'a Text>) -> Subject<&'a Arc<Animation>, &'a Text> {
        Subject { animation: &self.animation, channel, serial: self.serial }
    }

    #[inline(always)]
    pub(super) fn report_stop(self, channel: Option<Text>, reason: StopReason, outbox: &mut Outbox) {
        let Self { animation, serial, .. } = self;
        outbox
            .push(|| Note::Stop { subject: Subject { animation: Some(animation), channel, serial }, reason });
    }

    /// Returns the number of quiet steps to come, or `None` if it has finished.
    #[inline]
    pub(super) fn step(
        &mut self,
        channel: Option<&Text>,
        slept_steps: u32,
        stage: &mut Stage<'_, impl Sink>,
    ) -> Option<u32> {
        let speed = if self.is_paused { Speed::STILL } else { self.speed };
        let mut performer =
            stage.performer(Subject { animation: &self.animation, channel, serial: self.serial });
        if self.cursor.has_started() {
            let slept_steps = self.steps_advanced(slept_steps);
            self.cursor.advance(&self.animation, self.slept_speed.over(slept_steps), speed, &mut performer);
            self.age_ticks = self.age_ticks.saturating_add(slept_steps + u32::from(!self.is_paused));
        } else {
            self.cursor.start(&self.animation, &mut performer);
        }
        (self.slept_speed, self.slept_paused) = (self.speed, self.is_paused);

        let quiet_steps = self.cursor.quiet_steps(&self.animation, speed, false);
        if self.keep_ticks == UNLIMITED_TICKS {
            return (!self.cursor.has_ended()).then_some(quiet_steps);
        }
        let steps_left = self.keep_ticks.saturating_sub(self.age_ticks).checked_sub(1)?;
        Some(if self.is_paused { quiet_steps } else { quiet_steps.min(steps_left) })
    }

    #[inline]
    pub(super) fn beat(&self) -> Option<Beat> {
        let goes_on = !self.is_paused && self.keep_ticks == UNLIMITED_TICKS;
        goes_on.then(|| Beat::of(&self.cursor, &self.animation, self.speed))?
    }

    pub(super) fn catch_up(&mut self, steps: u32) {
        self.cursor.catch_up(&self.animation, self.speed.over(steps));
        self.age_ticks = self.age_ticks.saturating_add(steps);
    }

    fn steps_advanced(&self, slept_steps: u32) -> u32 {
        if self.slept_paused || !self.cursor.has_started() { 0 } else { slept_steps }
    }

    /// `stage` holds a copy of the entity's memory, since a weight's Molang may assign.
    pub(super) fn status<'a>(
        &'a self,
        channel: Option<&'a Text>,
        slept_steps: u32,
        stage: &mut Stage<'_, impl Sink>,
    ) -> ClipStatus<'a> {
        let steps = self.steps_advanced(slept_steps);
        let cursor = self.cursor.projected(&self.animation, self.slept_speed.over(steps));
        let age_ticks = self.age_ticks.saturating_add(steps) as f32;
        ClipStatus {
            animation: &self.animation,
            channel,
            serial: self.serial,
            cursor,
            speed: self.speed,
            weight: self.animation.weight(cursor.position(), &mut stage.performer(self.subject(channel))),
            fade_in: if age_ticks < self.blend_ticks { age_ticks / self.blend_ticks } else { 1.0 },
            is_paused: self.is_paused,
        }
    }
}
