//! The least that a plain loop needs to fire its marks on time.

use super::{Animation, Cue, Cursor, LoopMode, Speed, Time};

/// With one more step at the highest speed, this still fits 32 bits.
const LONGEST_LOOP: Time = Time::whole_ticks(750);

/// Fires the same marks in the same steps as the [`Cursor`] that it was made from, and knows no position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(Rust, packed(2))]
pub(crate) struct Beat {
    /// From the end of the last wait to the next mark. That mark is due at 0 or less.
    ahead_units: i32,
    speed: Speed,
    next_mark: u16,
}

impl Beat {
    /// `None` unless the cursor, which has started, will pass the same marks for ever, at most once in a step.
    pub(crate) fn of(cursor: &Cursor, animation: &Animation, speed: Speed) -> Option<Self> {
        let is_plain_loop = cursor.mode() == LoopMode::Loop
            && animation.scripts.is_none()
            && speed != Speed::STILL
            && (speed.over(1)..=LONGEST_LOOP).contains(&animation.duration);
        let ahead = is_plain_loop.then(|| cursor.distance_to_next_event(animation, false))??;
        let next_mark = if cursor.next_mark() < animation.marks.len() { cursor.next_mark() } else { 0 };
        Some(Self { ahead_units: ahead.units() as i32, speed, next_mark: next_mark as u16 })
    }

    #[inline]
    pub(crate) fn next_mark(&self) -> usize {
        self.next_mark.into()
    }

    /// Moves on to the step of the next mark, or by `most_steps` if that comes first. Returns the steps.
    #[inline]
    pub(crate) fn wait(&mut self, most_steps: u32) -> u32 {
        let speed = self.speed;
        let steps = speed.steps_short_of(Time::from_units(self.ahead_units.into())).min(most_steps - 1) + 1;
        self.ahead_units -= speed.over(steps).units() as i32;
        steps
    }

    /// Gives `reach` the index and cue of each mark that the last wait reached.
    #[inline]
    pub(crate) fn fire(&mut self, animation: &Animation, mut reach: impl FnMut(u16, &Cue)) {
        let marks = &*animation.marks;
        while self.ahead_units <= 0 {
            let index = usize::from(self.next_mark);
            let time = marks[index].time;
            reach(self.next_mark, &marks[index].cue);
            // Which mark comes last cannot be predicted, so this takes no branch.
            let (next, seam_units) = std::hint::select_unpredictable(
                index + 1 == marks.len(),
                (0, animation.duration.units()),
                (index + 1, 0),
            );
            self.ahead_units += (seam_units + marks[next].time.units() - time.units()) as i32;
            self.next_mark = next as u16;
        }
    }
}
