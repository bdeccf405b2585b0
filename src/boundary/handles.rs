//! Turns the integers that foreign hosts hold back into objects, so that no host ever holds a pointer.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::RwLock;

use super::Failure;
use crate::Engine;

pub(crate) static ENGINES: Handles<Engine> = Handles::new("engine");

/// Shared by all tables and never reused, so a freed handle, 0, or one of another kind finds nothing.
static NEXT_HANDLE: AtomicU64 = AtomicU64::new(1);

/// A call works on its own clone of the object, which a concurrent `remove` therefore cannot free.
pub(crate) struct Handles<T> {
    kind: &'static str,
    live: RwLock<BTreeMap<u64, T>>,
}

impl<T: Clone> Handles<T> {
    pub(crate) const fn new(kind: &'static str) -> Self {
        Self { kind, live: RwLock::new(BTreeMap::new()) }
    }

    pub(crate) fn insert(&self, object: T) -> u64 {
        let handle = NEXT_HANDLE.fetch_add(1, Ordering::Relaxed);
        self.live.write().insert(handle, object);
        handle
    }

    pub(crate) fn get(&self, handle: u64) -> Result<T, Failure> {
        self.live.read().get(&handle).cloned().ok_or(Failure::Stale(self.kind))
    }

    #[cfg(feature = "jni")]
    pub(crate) fn count(&self) -> usize {
        self.live.read().len()
    }

    pub(crate) fn remove(&self, handle: u64) -> Result<T, Failure> {
        let mut live = self.live.write();
        let removed = live.remove(&handle);
        if live.is_empty() {
            // An emptied map keeps its root, which a leak checker would report.
            *live = BTreeMap::new();
        }
        removed.ok_or(Failure::Stale(self.kind))
    }
}
