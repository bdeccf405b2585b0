//! What loads and runs, but is probably not what its author meant. No lint keeps a file from loading.
//!
//! These lints need only the one file, and every format shares them. Those that need other files are in `library`.

mod outline;
mod stages;

pub(super) use outline::{Exit, ExitKind, Outline};
pub(super) use stages::check_stages;
