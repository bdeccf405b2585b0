//! A batch that a C host may call again from inside its callbacks.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::{Mutex, MutexGuard};

use super::arguments::invalid;
use super::event::cue_event;
use crate::boundary::{Failure, Handles};
use crate::engine::FactUpdate;
use crate::{Batch, Engine, Event};

pub(in crate::ffi) static HOST_BATCHES: Handles<Arc<HostBatch>> = Handles::new("batch");

/// No lock is held during a callback. Its strings are safe because the dispatcher's `Arc` outlasts a
/// free, and a step, the only call that drops strings, is refused meanwhile.
pub(in crate::ffi) struct HostBatch {
    state: Mutex<State>,
    is_freed: AtomicBool,
}

pub(in crate::ffi) struct State {
    pub(in crate::ffi) batch: Batch,
    /// Kept for its capacity.
    pub(in crate::ffi) updates: Vec<FactUpdate>,
    is_dispatching: bool,
}

impl State {
    /// The next unread event that has not been withdrawn.
    #[inline]
    pub(in crate::ffi) fn next_event(&mut self) -> Option<cue_event> {
        loop {
            let index = self.batch.take_records(1).next()?;
            if !self.batch.is_withdrawn(index) {
                let log = self.batch.log();
                return Some(cue_event::new(&log.view(&log.records()[index]), index));
            }
        }
    }

    pub(in crate::ffi) fn event(&self, index: u32) -> Result<Event<'_>, Failure> {
        let log = self.batch.log();
        let record = log.records().get(index as usize);
        Ok(log.view(record.ok_or_else(|| invalid(format!("the batch has no event with index {index}")))?))
    }
}

impl HostBatch {
    pub(in crate::ffi) fn new(engine: &Engine) -> Self {
        let state = State { batch: Batch::new(engine), updates: Vec::new(), is_dispatching: false };
        Self { state: Mutex::new(state), is_freed: AtomicBool::new(false) }
    }

    pub(in crate::ffi) fn mark_freed(&self) {
        self.is_freed.store(true, Ordering::Relaxed);
    }

    pub(in crate::ffi) fn lock(&self) -> Result<MutexGuard<'_, State>, Failure> {
        self.state.try_lock().ok_or(Failure::Busy)
    }

    pub(in crate::ffi) fn lock_outside_dispatch(&self) -> Result<MutexGuard<'_, State>, Failure> {
        Some(self.lock()?).filter(|state| !state.is_dispatching).ok_or(Failure::Busy)
    }

    /// Does nothing inside another dispatch, which will come to the events in their order.
    pub(in crate::ffi) fn dispatch(&self, deliver: impl Fn(&cue_event)) -> Result<(), Failure> {
        if std::mem::replace(&mut self.lock()?.is_dispatching, true) {
            return Ok(());
        }
        let _ends_even_in_a_panic = Dispatch(self);
        while !self.is_freed.load(Ordering::Relaxed) {
            let Some(event) = self.state.lock().next_event() else { break };
            deliver(&event);
        }
        Ok(())
    }
}

struct Dispatch<'a>(&'a HostBatch);

impl Drop for Dispatch<'_> {
    fn drop(&mut self) {
        self.0.state.lock().is_dispatching = false;
    }
}
