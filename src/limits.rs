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

/// The longest Molang expression.
pub(crate) const MAX_MOLANG_BYTES: usize = 256 * 1024;
/// Brackets, calls and right-hand operands inside one another. A run of operators is one level.
pub(crate) const MAX_MOLANG_NESTING: usize = 96;
/// The work of one evaluation: a loop's pass costs a step for each of the loop's tokens, and a
/// random draw or a member of a struct costs one.
pub(crate) const MAX_MOLANG_STEPS: u32 = 1 << 18;
/// The `temp.` names of one expression.
pub(crate) const MAX_MOLANG_TEMPORARIES: usize = 256;
/// The names in a path such as `v.a.b.c`.
pub(crate) const MAX_MOLANG_STRUCT_DEPTH: usize = 32;
/// The variables and queries of one controller.
pub(crate) const MAX_MOLANG_SLOTS: usize = 8192;
/// The names and members of structs that linking one controller may visit.
pub(crate) const MAX_MOLANG_LINK_STEPS: usize = 1 << 19;

/// The longest action line.
pub(crate) const MAX_ACTION_LINE_BYTES: usize = 8192;
/// The stages of one action line.
pub(crate) const MAX_ACTION_STAGES: usize = 64;
