//! What the C and Java boundaries share: handles, numbered enums, and the guard that stops a panic.

mod codes;
mod failure;
mod handles;

pub(crate) use codes::Coded;
pub(crate) use failure::{Failure, guarded};
pub(crate) use handles::{ENGINES, Handles};
