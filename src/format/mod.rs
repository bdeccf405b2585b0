//! Everything that users write in files: reading it, reporting its faults, and linking it into machines.
//!
//! Bytes (`sources`) become a positioned tree (`document`), which `file` recognises and hands to one format's
//! reader. Readers declare their shape with `read`, and say what is wrong through a `Report`. A `Library` keeps
//! the results, and `link` turns a controller and a model into what the machine runs.

mod animations;
mod archive;
mod bedrock;
mod blockbench;
mod clip_finder;
mod diagnostic;
mod document;
mod file;
mod graph;
mod index;
mod library;
mod link;
mod lint;
mod model;
mod place;
mod player;
mod presets;
mod read;
mod report;
pub(crate) mod scenario;
#[cfg(feature = "cli")]
mod schema;
mod sections;
mod sources;

pub use diagnostic::{Diagnostic, Severity};
pub(crate) use graph::export_graph;
#[cfg(feature = "cli")]
pub(crate) use graph::graph_ids;
pub(crate) use library::Library;
pub(crate) use link::{EffectNames, LinkError, LinkRequest, Linked, Remap, link};
pub(crate) use model::Model;
pub(crate) use presets::preset_names;
pub use presets::preset_source;
#[cfg(feature = "cli")]
pub(crate) use schema::YamlFormat;
pub(crate) use sources::Source;
