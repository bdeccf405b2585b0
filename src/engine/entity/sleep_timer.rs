//! How a quiet entity is stepped without its lock.
//!
//! A full step works out how many steps can pass before anything happens, and sets the entity's timer. Until it
//! runs out, a step only counts down. Whoever next locks the entity sees how far it has counted.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// The generation of a slot in the high half, and the quiet steps that its entity may still take in the low half.
///
/// It has one writer at a time: the thread that steps the entity, or a call that keeps all sweeps out meanwhile.
pub(super) struct SleepTimer(AtomicU64);

impl SleepTimer {
    pub(super) fn new(generation: u32) -> Self {
        Self(AtomicU64::new(u64::from(generation) << 32))
    }

    #[inline]
    pub(super) fn generation(&self) -> u32 {
        (self.0.load(Relaxed) >> 32) as u32
    }

    #[inline]
    pub(super) fn steps_left(&self) -> u32 {
        self.0.load(Relaxed) as u32
    }

    #[inline]
    pub(super) fn set(&self, generation: u32, quiet_steps: u32) {
        self.0.store(u64::from(generation) << 32 | u64::from(quiet_steps), Relaxed);
    }

    /// Counts a step, unless the entity of that generation is gone or needs a full one.
    #[inline]
    pub(super) fn try_count(&self, generation: u32) -> bool {
        let bits = self.0.load(Relaxed);
        let is_quiet = (bits >> 32) as u32 == generation && bits as u32 > 0;
        if is_quiet {
            self.0.store(bits - 1, Relaxed);
        }
        is_quiet
    }
}
