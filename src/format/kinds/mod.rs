//! One reader for each kind of file. A reader sees one file, and knows nothing of what else is loaded.

pub(super) mod animations;
pub(super) mod bedrock;
mod blockbench;
mod bones;
pub(super) mod config;
mod content;
pub(super) mod file;
mod graph;
mod player;
pub(super) mod presets;
pub(crate) mod scenario;
#[cfg(feature = "cli")]
pub(super) mod schema;

pub(super) use content::{Content, Controller};
