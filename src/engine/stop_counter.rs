//! Tells a batch whether any call may have stopped a playback since its step. If none has, no keyframe needs a check.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// A count that only ever grows, and is odd while a batch remembers it. So of many calls between two steps, only the first writes.
#[derive(Default)]
pub(super) struct StopCounter(AtomicU64);

impl StopCounter {
    /// Returns a mark for [`any_since`](Self::any_since).
    pub(super) fn watch(&self) -> u64 {
        let count = self.0.load(Relaxed);
        if count % 2 == 1 { count } else { self.0.fetch_or(1, Relaxed) | 1 }
    }

    #[inline]
    pub(super) fn count(&self) {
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
        let stop_counter = StopCounter::default();
        stop_counter.count();
        let (first, second) = (stop_counter.watch(), stop_counter.watch());
        assert!(!stop_counter.any_since(first) && !stop_counter.any_since(second));
        stop_counter.count();
        stop_counter.count();
        let third = stop_counter.watch();
        assert_eq!([first, second, third].map(|mark| stop_counter.any_since(mark)), [true, true, false]);
        stop_counter.count();
        assert!(stop_counter.any_since(third));
    }
}
