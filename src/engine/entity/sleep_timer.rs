//! How a quiet entity is stepped without its lock.
//!
//! A full step works out how many steps can pass before anything happens, and sets the entity's timer. Until it
//! runs out, a step only counts down. Whoever next takes the entity's lock collects the steps that were counted.
//!
//! The timer is one word, changed only by atomic operations. So of a quiet step and a call exactly one comes
//! first: either the call collects that step, or the step finds the entity awake and is a full one.

use std::sync::atomic::Ordering::Relaxed;

// From the parent, so that a test can compile this file with the atomics of loom.
use super::AtomicU64;

#[derive(Clone, Copy)]
struct State {
    generation: u32,
    /// The quiet steps that may still be taken.
    steps_left: u16,
    /// The quiet steps that have been taken and not yet collected.
    slept_steps: u16,
}

impl State {
    fn from_bits(bits: u64) -> Self {
        Self { generation: (bits >> 32) as u32, steps_left: (bits >> 16) as u16, slept_steps: bits as u16 }
    }

    fn to_bits(self) -> u64 {
        u64::from(self.generation) << 32 | u64::from(self.steps_left) << 16 | u64::from(self.slept_steps)
    }
}

/// The generation of a slot, and the countdown of its entity. Every change but a quiet step needs the slot's lock.
pub(super) struct SleepTimer(AtomicU64);

impl SleepTimer {
    pub(super) fn new(generation: u32) -> Self {
        Self(AtomicU64::new(State { generation, steps_left: 0, slept_steps: 0 }.to_bits()))
    }

    #[inline]
    pub(super) fn generation(&self) -> u32 {
        State::from_bits(self.0.load(Relaxed)).generation
    }

    /// Counts a step, unless the entity of that generation is gone or needs a full one.
    #[inline]
    pub(super) fn try_quiet_step(&self, generation: u32) -> bool {
        let count = |now: State| {
            let steps_left = now.steps_left.checked_sub(1).filter(|_| now.generation == generation)?;
            Some(State { steps_left, slept_steps: now.slept_steps + 1, ..now })
        };
        self.update(count).is_some()
    }

    /// Returns the steps that have been counted, and lets the entity sleep on.
    pub(super) fn collect(&self) -> u32 {
        let before = self.update(|now| (now.slept_steps > 0).then_some(State { slept_steps: 0, ..now }));
        before.map_or(0, |before| before.slept_steps.into())
    }

    /// Returns the steps that have been counted, and makes the next one full.
    #[inline]
    pub(super) fn wake(&self) -> u32 {
        let before = self.update(|now| Some(State { steps_left: 0, slept_steps: 0, ..now }));
        before.map_or(0, |before| before.slept_steps.into())
    }

    /// Sets the timer of a slot that is awake, and so cannot be counting.
    #[inline]
    pub(super) fn set(&self, generation: u32, quiet_steps: u32) {
        let steps_left = u16::try_from(quiet_steps).unwrap_or(u16::MAX);
        self.0.store(State { generation, steps_left, slept_steps: 0 }.to_bits(), Relaxed);
    }

    /// Returns the state before the change, if there was one.
    #[inline]
    fn update(&self, change: impl Fn(State) -> Option<State>) -> Option<State> {
        let change = |bits| change(State::from_bits(bits)).map(State::to_bits);
        self.0.fetch_update(Relaxed, Relaxed, change).ok().map(State::from_bits)
    }
}
