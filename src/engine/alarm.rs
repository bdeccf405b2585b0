//! How a quiet entity is stepped without its lock.
//!
//! A full step works out how many steps can pass before anything happens, and sets the entity's alarm.
//! Until then a step only counts down. Any call that changes the entity wakes it, and the next full
//! step makes up for the counted steps in one go.
//!
//! Only the stepping thread writes `steps_left`, and the rest is written only under the entity's lock.
//! A call never makes up for counted steps itself, so a quiet step that races with it simply comes first.

use std::sync::atomic::Ordering::Relaxed;

// From the parent, so that a test can compile this file with the atomics of loom.
use super::{AtomicU16, AtomicU32};

/// Generations of live entities are odd, so this is none of them.
const AWAKE: u32 = 0;

#[derive(Clone, Copy)]
pub(super) struct Alarm<'a> {
    /// The generation of the entity, unless it has been woken or a metronome has it.
    pub(super) sleeper: &'a AtomicU32,
    pub(super) steps_left: &'a AtomicU16,
    /// What `steps_left` was set to, or the count at which a metronome took over.
    pub(super) planned_steps: &'a AtomicU32,
}

impl Alarm<'_> {
    /// The only method that is called without the lock.
    #[inline]
    pub(super) fn try_quiet_step(self, generation: u32) -> bool {
        if self.sleeper.load(Relaxed) != generation || generation == AWAKE {
            return false;
        }
        // Which entities are due cannot be predicted, so this takes no branch.
        let steps_left = self.steps_left.load(Relaxed);
        self.steps_left.store(steps_left.saturating_sub(1), Relaxed);
        steps_left > 0
    }

    #[inline]
    pub(super) fn slept_steps(self) -> u32 {
        self.planned_steps.load(Relaxed).saturating_sub(self.steps_left.load(Relaxed).into())
    }

    #[inline]
    pub(super) fn is_awake(self) -> bool {
        self.sleeper.load(Relaxed) == AWAKE
    }

    pub(super) fn wake(self) {
        self.set_sleeper(AWAKE);
    }

    /// For a new entity, or one that a metronome had.
    pub(super) fn clear(self) {
        self.sleep_for(AWAKE, 0);
    }

    /// Ends a full step.
    #[inline]
    pub(super) fn sleep_for(self, generation: u32, steps: u32) {
        let steps = u16::try_from(steps).unwrap_or(u16::MAX);
        self.planned_steps.store(steps.into(), Relaxed);
        self.steps_left.store(steps, Relaxed);
        self.set_sleeper(generation);
    }

    /// Ends a full step in another way: a metronome, whose count is `steps`, takes over. `ticket` is even and above 0.
    pub(super) fn hand_over(self, ticket: u32, steps: u32) {
        self.steps_left.store(0, Relaxed);
        self.planned_steps.store(steps, Relaxed);
        self.set_sleeper(ticket);
    }

    /// What `hand_over` was given, if it still holds.
    #[inline]
    pub(super) fn handed_over(self) -> Option<(u32, u32)> {
        let sleeper = self.sleeper.load(Relaxed);
        (sleeper != AWAKE && sleeper.is_multiple_of(2)).then(|| (sleeper, self.planned_steps.load(Relaxed)))
    }

    /// Other threads read this word's cache line in every step, so it is written only when it changes.
    #[inline]
    fn set_sleeper(self, sleeper: u32) {
        if self.sleeper.load(Relaxed) != sleeper {
            self.sleeper.store(sleeper, Relaxed);
        }
    }
}
