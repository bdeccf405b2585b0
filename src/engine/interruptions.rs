//! Tells a batch whether any call may have stopped a playback since its step. If none has, no keyframe needs a check.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// Only ever grows, and is odd while a batch remembers it. So of many calls between two steps, only the first writes.
#[derive(Default)]
pub(super) struct Interruptions(AtomicU64);

impl Interruptions {
    /// Returns a mark for [`any_since`](Self::any_since).
    pub(super) fn watch(&self) -> u64 {
        let count = self.0.load(Relaxed);
        if count % 2 == 1 { count } else { self.0.fetch_or(1, Relaxed) | 1 }
    }

    #[inline]
    pub(super) fn note(&self) {
        let count = self.0.load(Relaxed);
        if count % 2 == 1 {
            self.0.fetch_max(count + 1, Relaxed);
        }
    }

    #[inline]
    pub(super) fn any_since(&self, mark: u64) -> bool {
        self.0.load(Relaxed) != mark
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mark_sees_the_calls_after_it_and_none_before() {
        let interruptions = Interruptions::default();
        interruptions.note();
        let (first, second) = (interruptions.watch(), interruptions.watch());
        assert!(!interruptions.any_since(first) && !interruptions.any_since(second));
        interruptions.note();
        interruptions.note();
        let third = interruptions.watch();
        assert_eq!([first, second, third].map(|mark| interruptions.any_since(mark)), [true, true, false]);
        interruptions.note();
        assert!(interruptions.any_since(third));
    }
}
