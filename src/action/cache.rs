//! Parsed lines by their text, for as long as someone holds them.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Weak};

use parking_lot::{Mutex, MutexGuard};

use super::ActionLine;

const FEWEST_ENTRIES_TO_PRUNE: usize = 64;

pub(super) fn shared() -> MutexGuard<'static, Cache> {
    static SHARED: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);
    SHARED.lock()
}

#[derive(Default)]
pub(super) struct Cache {
    lines: HashMap<Box<str>, Weak<ActionLine>>,
    /// Pruning only once the map has doubled keeps its cost constant for each line.
    entries_after_pruning: usize,
}

impl Cache {
    pub(super) fn get(&self, text: &str) -> Option<Arc<ActionLine>> {
        self.lines.get(text)?.upgrade()
    }

    /// Shares `line`, unless another thread has shared the same text meanwhile.
    pub(super) fn insert(&mut self, line: ActionLine) -> Arc<ActionLine> {
        if let Some(earlier) = self.get(line.text()) {
            return earlier;
        }
        if self.lines.len() >= FEWEST_ENTRIES_TO_PRUNE.max(2 * self.entries_after_pruning) {
            self.lines.retain(|_, line| line.strong_count() > 0);
            self.entries_after_pruning = self.lines.len();
            self.lines.shrink_to(2 * self.entries_after_pruning);
        }
        let line = Arc::new(line);
        self.lines.insert(line.text().into(), Arc::downgrade(&line));
        line
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ever_new_lines_leave_the_cache_small_and_held_ones_in_it() {
        let held = ActionLine::parse("heal amount=123").unwrap();
        for amount in 0..20_000 {
            ActionLine::parse(&format!("damage amount={amount}")).unwrap();
        }
        // Other tests hold lines in the same cache.
        assert!(shared().lines.len() < 5_000);
        assert!(Arc::ptr_eq(&held, &ActionLine::parse("heal amount=123").unwrap()));
    }
}
