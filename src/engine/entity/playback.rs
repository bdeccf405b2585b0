//! One commanded playback.

use std::sync::Arc;

use crate::event::{PlaybackRef, RawEvent, Sink, StopReason};
use crate::handle::{OwnerId, Serial};
use crate::machine::{ClipSink, ClipStatus, CompiledMachine, Memory};
use crate::model::Environment;
use crate::text::Text;
use crate::timeline::{Animation, Cursor, Displacement, LoopMode, Speed, Time};

/// The `keep` of a playback that has none.
pub(crate) const UNLIMITED_TICKS: u32 = u32::MAX;

/// Issues serials, and remembers which of the latest 64 finished.
#[derive(Debug, Clone, Copy)]
#[repr(Rust, packed(4))]
pub(crate) struct PlaybackHistory {
    /// Bit n is the playback that was issued n before the last.
    finished: u64,
    last: Serial,
}

impl PlaybackHistory {
    pub(crate) const NEW: Self = Self { finished: 0, last: Serial::BEFORE_FIRST_COMMAND };

    pub(crate) fn issue(&mut self) -> Serial {
        *self = Self { finished: self.finished << 1, last: self.last.next() };
        self.last
    }

    pub(super) fn has_issued_since(&self, earlier: Self, serial: Serial) -> bool {
        self.last.since(serial) < self.last.since(earlier.last)
    }

    pub(super) fn note_finished(&mut self, serial: Serial) {
        self.finished |= self.bit(serial).unwrap_or(0);
    }

    /// `None` if the playback has been forgotten.
    pub(super) fn has_finished(&self, serial: Serial) -> Option<bool> {
        Some(self.finished & self.bit(serial)? != 0)
    }

    fn bit(&self, serial: Serial) -> Option<u64> {
        1_u64.checked_shl(self.last.since(serial)).filter(|_| serial.is_commanded())
    }
}

/// The overrides of a request to play, once they are known to be in range.
pub(crate) struct CheckedOptions<'a> {
    pub(crate) side_channel: Option<&'a str>,
    pub(crate) speed: Speed,
    pub(crate) loop_mode: Option<LoopMode>,
    pub(crate) blend_ticks: f32,
    pub(crate) keep_ticks: u32,
    pub(crate) from: Time,
}

/// The parts of an entity that its commanded playbacks touch.
pub(crate) struct PlaybackScope<'a, S> {
    pub(crate) sink: &'a mut S,
    pub(crate) memory: Option<&'a mut Memory>,
    pub(crate) compiled: Option<&'a CompiledMachine>,
    pub(crate) life_ticks: u32,
}

impl CheckedOptions<'_> {
    /// Those of a playback that a `then` queues.
    pub(crate) const PLAIN: Self = Self {
        side_channel: None,
        speed: Speed::NORMAL,
        loop_mode: None,
        blend_ticks: 0.0,
        keep_ticks: UNLIMITED_TICKS,
        from: Time::ZERO,
    };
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
    /// Whether a seek has already put it where it is in its next step.
    pub(crate) has_jumped: bool,
    /// Whether it has been paused or given a new speed since it last moved, so that a time which drives it may have run away.
    pub(crate) must_rejoin: bool,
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
    pub(crate) fn new(
        serial: Serial,
        owner: OwnerId,
        animation: Arc<Animation>,
        options: &CheckedOptions<'_>,
    ) -> Self {
        let mut cursor = Cursor::new(options.loop_mode.unwrap_or(animation.loop_mode));
        if options.from > Time::ZERO {
            cursor.jump_to(&animation, options.from);
        }
        let &CheckedOptions { speed, blend_ticks, keep_ticks, .. } = options;
        let (is_paused, has_jumped, age_ticks) = (false, false, 0);
        Self {
            is_paused,
            has_jumped,
            must_rejoin: options.from > Time::ZERO,
            serial,
            animation,
            cursor,
            owner,
            blend_ticks,
            keep_ticks,
            age_ticks,
            speed,
        }
    }

    /// Takes up the animation's start delay, unless the playback starts further in, and reports `play`.
    pub(crate) fn begin(&mut self, channel: Option<&Text>, scope: &mut PlaybackScope<'_, impl Sink>) {
        if self.cursor.position() == Time::ZERO {
            let mut cue_sink = scope.cue_sink(self.subject(channel));
            self.cursor = self.animation.cue_up(self.cursor.mode(), &mut cue_sink);
        }
        self.report_play(channel, scope);
    }

    pub(crate) fn report_play(&self, channel: Option<&Text>, scope: &mut PlaybackScope<'_, impl Sink>) {
        let mut cue_sink = scope.cue_sink(self.subject(channel));
        let weight = self.animation.weight(self.cursor.position(), &mut cue_sink);
        let blend_ticks = (self.blend_ticks - self.age_ticks as f32).max(0.0);
        cue_sink.report_play(&self.cursor, blend_ticks, weight, self.speed);
    }

    pub(crate) fn report_change(&self, channel: Option<&Text>, sink: &mut impl Sink) {
        let (subject, position_ticks) = (self.subject(channel), self.cursor.position().ticks() as f32);
        sink.emit(RawEvent::Change { subject, position_ticks, speed: self.speed, is_paused: self.is_paused });
    }

    pub(crate) fn subject<'a>(
        &'a self,
        channel: Option<&'a Text>,
    ) -> PlaybackRef<&'a Arc<Animation>, &'a Text> {
        PlaybackRef { animation: &self.animation, channel, serial: self.serial }
    }

    pub(crate) fn report_stop(&self, channel: Option<&Text>, reason: StopReason, sink: &mut impl Sink) {
        sink.emit(RawEvent::Stop {
            subject: self.subject(channel),
            reason,
            is_cut_short: reason != StopReason::Finished,
        });
    }

    /// Takes a full step. Returns the number of quiet steps to come, or `None` if the playback has finished.
    ///
    /// `is_awaited` says that another waits for the channel, so that this pass is the last unless there is a `keep`.
    #[inline]
    pub(crate) fn step(
        &mut self,
        channel: Option<&Text>,
        is_awaited: bool,
        scope: &mut PlaybackScope<'_, impl Sink>,
    ) -> Option<u32> {
        let speed = if self.is_paused { Speed::STILL } else { self.speed };
        let has_started = self.cursor.has_started();
        let moves = !std::mem::take(&mut self.has_jumped) && has_started;
        let gain = if moves { speed } else { Speed::STILL };
        self.age_ticks = self.age_ticks.saturating_add(u32::from(has_started && !self.is_paused));
        let mut cue_sink =
            scope.cue_sink(PlaybackRef { animation: &self.animation, channel, serial: self.serial });

        if gain != Speed::STILL && std::mem::take(&mut self.must_rejoin) {
            self.cursor.rejoin(&self.animation, gain, &mut cue_sink);
        }
        if is_awaited && self.keep_ticks == UNLIMITED_TICKS {
            let has_ended = self.cursor.advance_last_pass(&self.animation, gain, &mut cue_sink);
            let to_end = speed.steps_short_of(self.cursor.distance_to_end_of_pass(&self.animation));
            return (!has_ended).then(|| self.cursor.quiet_steps(&self.animation, speed, false).min(to_end));
        }
        self.cursor.advance(&self.animation, gain, &mut cue_sink);
        let quiet_steps = self.cursor.quiet_steps(&self.animation, speed, false);
        if self.keep_ticks == UNLIMITED_TICKS {
            return (!self.cursor.has_ended()).then_some(quiet_steps);
        }
        let steps_left = self.keep_ticks.saturating_sub(self.age_ticks).checked_sub(1)?;
        Some(if self.is_paused { quiet_steps } else { quiet_steps.min(steps_left) })
    }

    /// Adds the root motion of the step that began at `before`.
    pub(super) fn add_motion(&self, before: &Cursor, total: &mut Displacement) {
        let Some(curve) = &self.animation.motion else { return };
        let moved = curve.between(
            before,
            &self.cursor,
            self.cursor.seams_since(before, &self.animation),
            &self.animation,
        );
        total.iter_mut().zip(moved).for_each(|(sum, moved)| *sum += moved * f64::from(self.fade_in()));
    }

    /// Whether it stays where it is until it is steered.
    pub(super) fn is_still(&self) -> bool {
        let stops_at_end = matches!(self.cursor.mode(), LoopMode::Once | LoopMode::Hold);
        self.is_paused || self.speed == Speed::STILL || stops_at_end && self.cursor.has_played_through()
    }

    pub(super) fn fade_in(&self) -> f32 {
        let age_ticks = self.age_ticks as f32;
        if age_ticks < self.blend_ticks { age_ticks / self.blend_ticks } else { 1.0 }
    }

    pub(crate) fn catch_up(&mut self, steps: u32) {
        if !self.is_paused {
            self.cursor.catch_up(&self.animation, self.speed.over(steps));
            self.age_ticks = self.age_ticks.saturating_add(steps);
        }
    }

    pub(crate) fn status<'a>(
        &'a self,
        channel: Option<&'a Text>,
        environment: &Environment<'_>,
    ) -> ClipStatus<'a> {
        ClipStatus {
            animation: &self.animation,
            channel,
            serial: self.serial,
            cursor: self.cursor,
            speed: self.speed,
            weight: self.animation.weight_in(environment, self.cursor.position()),
            fade_in: self.fade_in(),
            is_paused: self.is_paused,
        }
    }
}
