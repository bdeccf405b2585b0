//! What a metronome shares with other threads: how many steps it has played, and which entities were taken back.
//!
//! Both lie in one word. So of a step and a recall, exactly one comes first and both sides learn which: either
//! the step plays the entity and the recall counts that step, or neither does.

use std::sync::atomic::Ordering::Relaxed;

// From the parent, so that a test can compile this file with the atomics of loom.
use super::AtomicU64;

const SEATS_PER_WORD: usize = 32;

/// For 64 seats. Each word has the count of steps in its high half, and a bit for each recalled seat in its low one.
#[derive(Debug, Default)]
#[repr(align(64))]
pub(super) struct Beacon([AtomicU64; 2]);

impl Beacon {
    /// The steps so far. For the metronome's own thread.
    pub(super) fn steps(&self) -> u32 {
        (self.0[0].load(Relaxed) >> SEATS_PER_WORD) as u32
    }

    /// Counts a step, and returns a bit for each seat that was recalled since the last.
    #[inline]
    pub(super) fn step(&self) -> u64 {
        let [low, high] = self.0.each_ref().map(|word| {
            let recalled = u64::from(word.fetch_add(1 << SEATS_PER_WORD, Relaxed) as u32);
            if recalled != 0 {
                word.fetch_and(!recalled, Relaxed);
            }
            recalled
        });
        low | high << SEATS_PER_WORD
    }

    /// Has no further step play this seat, and returns the count of steps so far.
    pub(super) fn recall(&self, seat: usize) -> u32 {
        let word = self.0[seat / SEATS_PER_WORD].fetch_or(1 << (seat % SEATS_PER_WORD), Relaxed);
        (word >> SEATS_PER_WORD) as u32
    }
}
