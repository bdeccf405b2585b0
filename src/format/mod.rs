//! Everything that users write in files: reading it, reporting its faults, and linking it into machines.
//!
//! Each folder imports only those above it in this list.
//!
//! - `diagnostics`: locations in files, and the problems found there
//! - `document`: one tree for YAML and JSON
//! - `sources`: the bytes of the files in folders and archives
//! - `read`: typed values from a document, and their schemas
//! - `lint`: the checks that formats share
//! - `link`: models, and what linking takes and gives
//! - `kinds`: one reader for each kind of file
//! - `library`: one owner's loaded files, and all that needs more than one of them

mod diagnostics;
mod document;
mod kinds;
mod library;
mod link;
mod lint;
mod read;
mod sources;

pub use diagnostics::{Diagnostic, Severity};
pub(crate) use kinds::config::{Config, GameIds};
pub(crate) use kinds::presets::preset_names;
pub use kinds::presets::preset_source;
pub(crate) use kinds::scenario;
#[cfg(feature = "cli")]
pub(crate) use kinds::schema::YamlFormat;
#[cfg(feature = "cli")]
pub(crate) use library::graph_ids;
pub(crate) use library::{
    Library, Server, check_config, export_graph, link, skeleton_of_entity, skeleton_of_model,
};
pub(crate) use link::{EffectNames, LinkError, LinkRequest, Model, Remap, follow_clip_path};
pub(crate) use sources::Source;
