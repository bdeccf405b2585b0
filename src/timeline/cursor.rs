//! A position on a timeline, and which marks lie between it and the next one.

use serde::{Deserialize, Serialize};

use super::{Animation, LoopMode, Speed, Time};
use crate::limits::MAX_MARKS_PER_STEP;

/// Hears what a cursor passes.
pub(super) trait Observer {
    fn mark(&mut self, index: usize, position: Time);

    /// How long to wait at the seam of a loop.
    fn loop_delay(&mut self) -> Time;
}

/// For a stretch that is known to have no mark and no loop delay.
struct NoMarks;

impl Observer for NoMarks {
    fn mark(&mut self, _: usize, _: Time) {
        debug_assert!(false, "a quiet step has passed a mark");
    }

    fn loop_delay(&mut self) -> Time {
        Time::ZERO
    }
}

/// Saved by position, so add only at the end.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Heading {
    Unstarted,
    /// Forward, and the end has not been reached yet.
    FirstPass,
    Forward,
    Backward,
}

/// The whole per-playback state of a timeline. The marks stay in the shared [`Animation`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Cursor {
    /// Below zero while a delay runs. A zero-length loop lets it grow for ever.
    position: Time,
    /// How often a loop or pingpong has reached its end. The count wraps, so only differences have meaning.
    passes: u32,
    /// Going forward the next mark to fire; going backward the number still to fire.
    next_mark: u16,
    mode: LoopMode,
    heading: Heading,
}

/// A cursor in times alone, so that it fits an animation whose marks have been edited.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct SavedCursor {
    position: Time,
    /// How far past the position lies the time that parts the marks already fired from those to come.
    fired_beyond: Time,
    passes: u32,
    heading: Heading,
}

/// Where a driving time lies, as seen from a cursor. A cycle is one pass of a loop, or both ways of a pingpong.
struct Lag {
    total: Time,
    within_cycle: Time,
    period: Time,
    own_cycle: u32,
    target_cycle: i64,
    /// How far into its cycle the driving time is.
    target_along: Time,
}

impl Lag {
    fn length(&self) -> Time {
        self.total.max(Time::ZERO - self.total)
    }
}

impl Cursor {
    pub(crate) const fn new(mode: LoopMode) -> Self {
        Self { position: Time::ZERO, passes: 0, next_mark: 0, mode, heading: Heading::Unstarted }
    }

    /// At position 0, as after a first step.
    #[cfg(feature = "cli")]
    pub(crate) fn started(mode: LoopMode) -> Self {
        Self { heading: Heading::FirstPass, ..Self::new(mode) }
    }

    pub(crate) fn position(&self) -> Time {
        self.position
    }

    /// How often a loop has reached its end since it was at `earlier`.
    pub(crate) fn passes_since(&self, earlier: &Self) -> u32 {
        self.passes.wrapping_sub(earlier.passes)
    }

    /// Like `passes_since`, for the way that the cursor has come. Passes that a driven clip has leapt over are no part of it.
    pub(crate) fn seams_since(&self, earlier: &Self, animation: &Animation) -> u32 {
        let passes = self.passes_since(earlier);
        if animation.has_time_update() {
            u32::from(passes != 0 && self.position < earlier.position)
        } else {
            passes
        }
    }

    pub(crate) fn mode(&self) -> LoopMode {
        self.mode
    }

    pub(crate) fn has_started(&self) -> bool {
        self.heading != Heading::Unstarted
    }

    pub(crate) fn is_reversed(&self) -> bool {
        self.heading == Heading::Backward
    }

    pub(crate) fn has_played_through(&self) -> bool {
        matches!(self.heading, Heading::Forward | Heading::Backward)
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.mode == LoopMode::Once && self.has_played_through()
    }

    /// Counts the passes of a loop, and each way of a pingpong.
    pub(crate) fn leg(&self) -> u32 {
        self.passes.wrapping_mul(2).wrapping_sub(self.is_reversed().into())
    }

    /// The position that a pose shows: a loop's end at its seam and through its delay, and none before a start delay is over.
    pub(crate) fn shown_position(&self, animation: &Animation) -> Option<Time> {
        let is_at_seam =
            self.mode == LoopMode::Loop && self.has_played_through() && self.position <= animation.loop_from;
        if is_at_seam { Some(animation.duration) } else { Some(self.position).filter(|it| *it >= Time::ZERO) }
    }

    /// Where the cursor would be after `distance`, with nothing fired on the way.
    pub(crate) fn projected(mut self, animation: &Animation, distance: Time) -> Self {
        if self.has_started() {
            self.glide(animation, distance);
        }
        self
    }

    /// Moves on by the `distance` that quiet steps have covered, within which no mark lies.
    pub(crate) fn catch_up(&mut self, animation: &Animation, distance: Time) {
        if distance > Time::ZERO {
            self.travel(animation, distance, &mut NoMarks);
        }
    }

    /// Goes to an earlier position. Marks already fired in this pass do not fire again.
    pub(super) fn rewind_to(&mut self, position: Time) {
        self.position = position;
    }

    /// Goes to a position, or to the end if that is nearer. The next `travel` fires the marks that lie exactly there.
    pub(crate) fn jump_to(&mut self, animation: &Animation, position: Time) {
        self.position = position.min(animation.duration);
        self.next_mark = animation.marks_before(self.position + self.past_position(true));
        if self.has_played_through() && matches!(self.mode, LoopMode::Once | LoopMode::Hold) {
            self.heading = Heading::FirstPass;
        }
    }

    /// What to add to the position so that `marks_before` gives the next mark.
    fn past_position(&self, fires_at_position: bool) -> Time {
        if self.is_reversed() == fires_at_position { Time::INSTANT } else { Time::ZERO }
    }

    /// `has_jumped` says that no step has followed a `jump_to`.
    pub(crate) fn save(&self, animation: &Animation, has_jumped: bool) -> SavedCursor {
        let mut boundary = self.position + self.past_position(has_jumped || !self.has_started());
        // A driven clip can run back behind marks that have fired, and so does the delay of a loop.
        if let Some(mark) = animation.marks.iter().take(self.next_mark.into()).next_back() {
            boundary = boundary.max(mark.time + Time::INSTANT);
        }
        let Self { position, passes, heading, .. } = *self;
        SavedCursor { position, fired_beyond: boundary - position, passes, heading }
    }

    pub(crate) fn restore(saved: &SavedCursor, animation: &Animation, mode: LoopMode) -> Self {
        let goes_back = mode == LoopMode::PingPong && animation.duration > Time::ZERO;
        let heading =
            if saved.heading == Heading::Backward && !goes_back { Heading::Forward } else { saved.heading };
        let earliest = if heading == Heading::Backward { Time::ZERO } else { Time::ZERO - Time::LONGEST };
        let is_endless =
            animation.duration == Time::ZERO && matches!(mode, LoopMode::Loop | LoopMode::PingPong);
        let position = saved.position.max(earliest);
        Self {
            position: if is_endless { position } else { position.min(animation.duration) },
            passes: saved.passes,
            next_mark: animation.marks_before(saved.position + saved.fired_beyond),
            mode,
            heading,
        }
    }

    /// How far a loop or pingpong lags behind `elapsed`, a time that counts over all passes. Negative if it is ahead.
    ///
    /// The cursor joins that time without replaying the passes before it: at its own start, as when a walk is driven
    /// by distance, after a leap that is too long to play or to wait out, and after a fall of more than two passes.
    pub(super) fn lag_behind(&mut self, animation: &Animation, elapsed: Time) -> Time {
        let lag = self.lag(animation, elapsed);
        if self.is_at_start() || lag.length() > Time::LONGEST {
            self.passes = self.passes.wrapping_sub(lag.own_cycle);
            self.count_passes(lag.target_cycle);
            lag.within_cycle
        } else if lag.total + lag.period + lag.period < Time::ZERO {
            self.leap(animation, &lag);
            Time::ZERO
        } else {
            lag.total
        }
    }

    /// After a time in which the cursor did not follow `elapsed`: goes there with nothing fired, if a whole pass lies between.
    pub(super) fn rejoin_at(&mut self, animation: &Animation, elapsed: Time) {
        let lag = self.lag(animation, elapsed);
        if !self.is_at_start() && lag.length() >= lag.period {
            self.leap(animation, &lag);
        }
    }

    fn is_at_start(&self) -> bool {
        !self.has_played_through() && self.position == Time::ZERO
    }

    fn lag(&self, animation: &Animation, elapsed: Time) -> Lag {
        let (start, period) = match self.mode {
            LoopMode::PingPong => (Time::ZERO, animation.duration + animation.duration),
            _ => (animation.loop_from, animation.duration - animation.loop_from),
        };
        let (target_cycle, in_period) = (elapsed - start).max(Time::ZERO).split(period);
        let target_along = elapsed.min(start) + in_period;
        let (own_cycle, along) = match self.is_reversed() {
            true => (self.passes.wrapping_sub(1), period - self.position),
            false => (self.passes, self.position),
        };
        let (cycles_behind, within_cycle) =
            ((target_cycle as u32).wrapping_sub(own_cycle), target_along - along);
        let total = period.times(cycles_behind.cast_signed()) + within_cycle;
        Lag { total, within_cycle, period, own_cycle, target_cycle, target_along }
    }

    /// Makes up a lag at once. No mark fires, not even one at the new position.
    fn leap(&mut self, animation: &Animation, lag: &Lag) {
        let is_on_way_back = self.mode == LoopMode::PingPong && lag.target_along >= animation.duration;
        self.passes = 0;
        if self.is_reversed() {
            self.heading = Heading::Forward;
        }
        self.count_passes(lag.target_cycle + i64::from(is_on_way_back));
        self.position = lag.target_along.max(Time::ZERO);
        if is_on_way_back {
            (self.heading, self.position) = (Heading::Backward, lag.period - lag.target_along);
        }
        self.next_mark = animation.marks_before(self.position + self.past_position(false));
    }

    fn count_passes(&mut self, passes: i64) {
        self.passes = self.passes.wrapping_add(passes as u32);
        if passes > 0 && self.heading == Heading::FirstPass {
            self.heading = Heading::Forward;
        }
    }

    /// Moves on by `distance` and reports each mark reached, once per pass.
    pub(super) fn travel(&mut self, animation: &Animation, distance: Time, observer: &mut impl Observer) {
        if !self.has_started() {
            self.heading = Heading::FirstPass;
        }
        if animation.marks.is_empty() && animation.scripts.is_none() {
            return self.glide(animation, distance);
        }
        let turns =
            animation.duration > Time::ZERO && matches!(self.mode, LoopMode::Loop | LoopMode::PingPong);
        if !turns {
            self.glide(animation, distance);
            return self.fire_forward(animation, observer);
        }

        let mut left = distance;
        // A very short loop at a high speed loses time rather than stalling the server.
        let mut allowance = MAX_MARKS_PER_STEP;
        loop {
            let to_turn = self.distance_to_turn(animation.duration);
            let leg = left.min(to_turn);
            left -= leg;
            if self.is_reversed() {
                self.position -= leg;
                self.fire_backward(animation, observer);
            } else {
                self.position += leg;
                self.fire_forward(animation, observer);
            }
            if leg < to_turn {
                return;
            }
            self.turn(animation, observer);
            allowance = allowance.saturating_sub(animation.marks.len() + 1);
            if allowance == 0 {
                left = Time::ZERO;
            }
        }
    }

    /// Like `travel`, but halts at the end of the pass, which for a pingpong is back at its start. Says if it is there.
    pub(super) fn travel_last_pass(
        &mut self,
        animation: &Animation,
        distance: Time,
        observer: &mut impl Observer,
    ) -> bool {
        if distance < self.distance_to_end_of_pass(animation) {
            self.travel(animation, distance, observer);
            return false;
        }
        if !self.is_reversed() {
            self.position = animation.duration;
            self.fire_forward(animation, observer);
            if self.mode != LoopMode::PingPong {
                return true;
            }
            self.turn(animation, observer);
        }
        self.position = Time::ZERO;
        self.fire_backward(animation, observer);
        true
    }

    pub(crate) fn distance_to_end_of_pass(&self, animation: &Animation) -> Time {
        let has_way_back = self.mode == LoopMode::PingPong && !self.is_reversed();
        self.distance_to_turn(animation.duration) + if has_way_back { animation.duration } else { Time::ZERO }
    }

    fn distance_to_turn(&self, duration: Time) -> Time {
        if self.is_reversed() { self.position } else { duration - self.position }
    }

    fn turn(&mut self, animation: &Animation, observer: &mut impl Observer) {
        if self.is_reversed() {
            self.heading = Heading::Forward;
            self.next_mark = animation.marks_before(Time::INSTANT);
            return;
        }
        self.count_passes(1);
        if self.mode == LoopMode::PingPong {
            self.heading = Heading::Backward;
            self.next_mark = animation.marks_before(animation.duration);
        } else {
            self.position = animation.loop_from - observer.loop_delay();
            self.next_mark = animation.marks_before(animation.loop_from);
        }
    }

    fn fire_forward(&mut self, animation: &Animation, observer: &mut impl Observer) {
        while animation.marks.get(usize::from(self.next_mark)).is_some_and(|mark| mark.time <= self.position)
        {
            self.next_mark += 1;
            observer.mark(usize::from(self.next_mark) - 1, self.position);
        }
    }

    fn fire_backward(&mut self, animation: &Animation, observer: &mut impl Observer) {
        loop {
            let ahead = &animation.marks[..usize::from(self.next_mark)];
            let Some(nearest) = ahead.last().filter(|mark| mark.time >= self.position) else { return };
            // Marks on one tick keep their written order in both directions.
            let first = ahead.partition_point(|mark| mark.time < nearest.time);
            self.next_mark = first as u16;
            (first..ahead.len()).for_each(|index| observer.mark(index, self.position));
        }
    }

    /// Moves in constant time, whatever the distance, and leaves the marks alone.
    #[inline]
    fn glide(&mut self, animation: &Animation, distance: Time) {
        let Animation { duration, loop_from, .. } = *animation;
        let to_turn = self.distance_to_turn(duration);
        if distance < to_turn {
            self.position =
                if self.is_reversed() { self.position - distance } else { self.position + distance };
            return;
        }
        match self.mode {
            LoopMode::Once | LoopMode::Hold => (self.position, self.heading) = (duration, Heading::Forward),
            _ if duration == Time::ZERO => {
                (self.position, self.heading) = (self.position + distance, Heading::Forward)
            }
            LoopMode::Loop => {
                let (passes, along) = (self.position + distance - loop_from).split(duration - loop_from);
                self.count_passes(passes);
                self.position = loop_from + along;
            }
            LoopMode::PingPong => {
                let (legs, along) = (distance - to_turn).split(duration);
                let was_reversed = self.is_reversed();
                self.count_passes((legs + if was_reversed { 1 } else { 2 }) / 2);
                let is_reversed = was_reversed == (legs % 2 == 1);
                self.heading = if is_reversed { Heading::Backward } else { Heading::Forward };
                self.position = if is_reversed { duration - along } else { along };
            }
        }
    }

    /// How many steps can pass before a mark fires or, if that matters, the end is first reached.
    #[inline]
    pub(super) fn steps_before_next_event(
        &self,
        animation: &Animation,
        speed: Speed,
        awaits_end: bool,
    ) -> u32 {
        self.distance_to_next_event(animation, awaits_end)
            .map_or(u32::MAX, |distance| speed.steps_short_of(distance))
    }

    #[inline]
    fn distance_to_next_event(&self, animation: &Animation, awaits_end: bool) -> Option<Time> {
        let (marks, next) = (&animation.marks, usize::from(self.next_mark));
        if self.is_reversed() && !marks.is_empty() {
            return Some(self.position - marks[..next].last().map_or(Time::ZERO, |mark| mark.time));
        }
        if let Some(mark) = marks.get(next) {
            return Some(mark.time - self.position);
        }
        let to_end = animation.duration - self.position;
        if !self.has_played_through() && (awaits_end || self.mode == LoopMode::Once) {
            return Some(to_end);
        }
        match self.mode {
            LoopMode::Once | LoopMode::Hold => None,
            _ if animation.duration == Time::ZERO => None,
            _ if animation.scripts.is_some() => Some(self.distance_to_turn(animation.duration)),
            LoopMode::Loop => {
                let first = marks.get(usize::from(animation.marks_before(animation.loop_from)))?;
                Some(to_end + first.time - animation.loop_from)
            }
            LoopMode::PingPong => marks.first().map(|_| to_end),
        }
    }
}
