//! `cueline schema`

use super::{Console, Failure};
use crate::format::YamlFormat;

/// Prints the JSON Schema of a YAML format, for completion and checking in an editor.
#[derive(clap::Args)]
#[command(after_help = "Example:
  cueline schema graph > graph.schema.json

Then begin each graph file with:
  # yaml-language-server: $schema=graph.schema.json")]
pub(super) struct Schema {
    /// The kind of file.
    format: YamlFormat,
}

impl Schema {
    pub(super) fn execute(self, console: &mut Console) -> Result<(), Failure> {
        Ok(console.print(&format!("{:#}", self.format.schema()))?)
    }
}
