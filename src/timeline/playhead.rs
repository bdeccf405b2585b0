//! Moves a cursor as its animation's Molang asks, and fires the marks it passes.

use super::animation::Scripts;
use super::cursor::Observer;
use super::{Animation, Cue, Cursor, Effect, LoopMode, Speed, Time};
use crate::model::Environment;
use crate::molang::{ProgramId, Programs};

/// Evaluates an animation's Molang and receives its cues, for the entity on which it plays.
pub(crate) trait CueSink {
    fn evaluate(&mut self, programs: &Programs, program: ProgramId, position: Time) -> f32;

    /// `mark` is an index into the animation's marks.
    fn keyframe(&mut self, mark: usize);

    fn effect(&mut self, effect: &Effect);
}

struct CueFiring<'a, P> {
    animation: &'a Animation,
    cue_sink: &'a mut P,
}

impl<P: CueSink> Observer for CueFiring<'_, P> {
    #[inline]
    fn mark(&mut self, index: usize, position: Time) {
        match &self.animation.marks[index].cue {
            Cue::Keyframe(_) => self.cue_sink.keyframe(index),
            Cue::Effect(effect) => self.cue_sink.effect(effect),
            Cue::Molang(program) => {
                self.animation.evaluate(|_| Some(*program), position, self.cue_sink);
            }
        }
    }

    fn loop_delay(&mut self) -> Time {
        let seconds = self.animation.evaluate(|scripts| scripts.loop_delay, Time::ZERO, self.cue_sink);
        seconds.map_or(Time::ZERO, Time::clamped_seconds)
    }
}

impl Animation {
    #[inline]
    fn evaluate(
        &self,
        pick: impl FnOnce(&Scripts) -> Option<ProgramId>,
        position: Time,
        cue_sink: &mut impl CueSink,
    ) -> Option<f32> {
        let scripts = self.scripts.as_deref()?;
        Some(cue_sink.evaluate(&scripts.programs, pick(scripts)?, position.max(Time::ZERO)))
    }

    /// A cursor at the start, or before it by the start delay.
    #[inline]
    pub(crate) fn cue_up(&self, mode: LoopMode, cue_sink: &mut impl CueSink) -> Cursor {
        let mut cursor = Cursor::new(mode);
        if let Some(seconds) = self.evaluate(|scripts| scripts.start_delay, Time::ZERO, cue_sink) {
            cursor.rewind_to(Time::ZERO - Time::clamped_seconds(seconds));
        }
        cursor
    }

    /// The animation's own `blend_weight`.
    #[inline]
    pub(crate) fn weight(&self, position: Time, cue_sink: &mut impl CueSink) -> f32 {
        self.evaluate(|scripts| scripts.blend_weight, position, cue_sink).unwrap_or(1.0)
    }

    /// Like `weight`, for a question that must change nothing.
    pub(crate) fn weight_in(&self, environment: &Environment<'_>, position: Time) -> f32 {
        let Some(Scripts { programs, blend_weight: Some(program), .. }) = self.scripts.as_deref() else {
            return 1.0;
        };
        environment.evaluate(programs, *program, position.max(Time::ZERO).seconds())
    }

    pub(super) fn has_time_update(&self) -> bool {
        self.scripts.as_ref().is_some_and(|scripts| scripts.time_update.is_some())
    }

    /// Whether Molang must be consulted in every step.
    pub(crate) fn is_driven(&self) -> bool {
        self.scripts
            .as_ref()
            .is_some_and(|scripts| scripts.time_update.is_some() || scripts.blend_weight.is_some())
    }
}

impl Cursor {
    /// The first step of a playback: fires the marks at position 0.
    pub(crate) fn start(&mut self, animation: &Animation, cue_sink: &mut impl CueSink) {
        self.travel(animation, Time::ZERO, &mut CueFiring { animation, cue_sink });
    }

    /// Any step of a playback after its first. Returns how often it reached the end of a loop.
    #[inline(always)]
    pub(crate) fn advance(
        &mut self,
        animation: &Animation,
        speed: Speed,
        cue_sink: &mut impl CueSink,
    ) -> u32 {
        let distance = self.distance_of_step(animation, speed, cue_sink);
        // Taken only now, so that passes skipped on joining a driving time do not count.
        let before = *self;
        self.travel(animation, distance, &mut CueFiring { animation, cue_sink });
        let passes = self.passes_since(&before);
        if before.position() < Time::ZERO {
            self.rejoin(animation, speed, cue_sink);
        }
        passes
    }

    /// Takes up a loop's driving time again after a delay, a pause or a new speed, without the passes that went by.
    #[cold]
    pub(crate) fn rejoin(&mut self, animation: &Animation, speed: Speed, cue_sink: &mut impl CueSink) {
        if let Some(Scripts { programs, time_update: Some(program), .. }) = animation.scripts.as_deref()
            && !programs.reads_anim_time(*program)
            && self.repeats(animation)
            && self.position() >= Time::ZERO
            && speed != Speed::STILL
        {
            let seconds = cue_sink.evaluate(programs, *program, self.position());
            self.rejoin_at(animation, speed.scale(Time::elapsed_seconds(seconds)));
        }
    }

    fn repeats(&self, animation: &Animation) -> bool {
        matches!(self.mode(), LoopMode::Loop | LoopMode::PingPong) && animation.duration > Time::ZERO
    }

    /// Like `advance`, for a playback that another waits for. Says whether its pass has ended.
    pub(crate) fn advance_last_pass(
        &mut self,
        animation: &Animation,
        speed: Speed,
        cue_sink: &mut impl CueSink,
    ) -> bool {
        let distance = self.distance_of_step(animation, speed, cue_sink);
        self.travel_last_pass(animation, distance, &mut CueFiring { animation, cue_sink })
    }

    #[inline(always)]
    fn distance_of_step(&mut self, animation: &Animation, speed: Speed, cue_sink: &mut impl CueSink) -> Time {
        match animation.scripts.as_deref() {
            Some(Scripts { programs, time_update: Some(program), .. })
                if self.position() >= Time::ZERO && speed != Speed::STILL =>
            {
                let seconds = cue_sink.evaluate(programs, *program, self.position());
                self.distance_to(animation, seconds, programs.reads_anim_time(*program), speed)
            }
            _ => speed.over(1),
        }
    }

    /// An expression that reads `anim_time` gives a time in this pass; any other counts from the first pass.
    fn distance_to(&mut self, animation: &Animation, seconds: f32, is_relative: bool, speed: Speed) -> Time {
        let distance = if is_relative {
            speed.scale(Time::clamped_seconds(seconds) - self.position())
        } else if self.repeats(animation) {
            self.lag_behind(animation, speed.scale(Time::elapsed_seconds(seconds)))
        } else {
            speed.scale(Time::clamped_seconds(seconds)) - self.position()
        };
        if distance < Time::ZERO && !self.is_reversed() {
            self.rewind_to((self.position() + distance).max(Time::ZERO));
        }
        distance.max(Time::ZERO)
    }

    /// How many steps may be skipped and made up for in one `catch_up`.
    ///
    /// `awaits_end` says that something depends on the first pass of a loop or hold being over.
    #[inline(always)]
    pub(crate) fn quiet_steps(&self, animation: &Animation, speed: Speed, awaits_end: bool) -> u32 {
        if animation.is_driven() { 0 } else { self.steps_before_next_event(animation, speed, awaits_end) }
    }
}
