//! Makes a step panic at a chosen point. It exists only in the unit tests.

use std::cell::Cell;

thread_local! {
    static POINTS_PASSED: Cell<usize> = const { Cell::new(0) };
    static FATAL_POINT: Cell<Option<usize>> = const { Cell::new(None) };
}

/// A point: there is one before each event that a step writes, and before each evaluation of Molang.
pub(crate) fn pass() {
    if Some(POINTS_PASSED.replace(POINTS_PASSED.get() + 1)) == FATAL_POINT.get() {
        // Unlike `panic!`, this prints nothing.
        std::panic::resume_unwind(Box::new("forced"));
    }
}

/// Runs `body` with a panic at the point of that number, and returns how many points it reached.
pub(crate) fn run(fatal_point: Option<usize>, body: impl FnOnce()) -> usize {
    POINTS_PASSED.set(0);
    FATAL_POINT.set(fatal_point);
    body();
    FATAL_POINT.set(None);
    POINTS_PASSED.get()
}
