//! Every bound on what files and hosts may ask for. `docs/limits.md` lists them for users.

/// The fastest a playback may run, in ticks per step.
pub(crate) const MAX_SPEED: f64 = 100.0;
/// The longest duration, delay, blend or `keep`: thirty days.
pub(crate) const MAX_TICKS: f64 = 51_840_000.0;
/// Keyframes, effects and Molang lines on one timeline.
pub(crate) const MAX_MARKS: usize = 16_384;
/// Marks that one cursor may fire in one step before it leaves the rest for the next.
pub(crate) const MAX_MARKS_PER_STEP: usize = 2 * MAX_MARKS;
/// The longest id, channel or variable name.
pub(crate) const MAX_NAME_BYTES: usize = 1024;
