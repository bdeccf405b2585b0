//! Keyframe action lines, such as `self | play_sound sound=entity.wither.shoot volume=2`.
//!
//! Lines are parsed and checked here, once. Running them is up to the host.

mod builtin;
mod cache;
mod error;
mod lexer;
mod line;
mod parser;
#[cfg(test)]
mod tests;
mod types;

pub(crate) use builtin::{ALLOW_LISTED_ACTIONS, nearest_builtin_stage};
pub use error::ActionError;
pub use line::{ActionLine, Argument, Stage, StageKind};
