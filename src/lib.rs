//! The animation timing engine for Minecraft servers.

#[allow(dead_code, unused_imports)]
mod action;
#[allow(dead_code)]
mod limits;
#[allow(dead_code, unused_imports)]
mod molang;

pub use action::{ActionError, ActionLine, Argument, Stage, StageKind};
