//! `cueline export`

use std::path::PathBuf;

use super::{Console, Failure};
use crate::format::{Library, Source, export_graph, graph_ids};

/// Prints a graph as JSON, for clients.
///
/// The JSON is itself a graph file, and behaves the same.
#[derive(clap::Args)]
pub(super) struct Export {
    /// The file or folder that defines the graph.
    path: PathBuf,
    /// The graph's id. Needed when there are several.
    id: Option<String>,
}

impl Export {
    pub(super) fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let (library, diagnostics) = Library::default().load(&[Source::Path(self.path.clone())], &[]);
        console.report(&diagnostics);
        if console.errors > 0 {
            return Ok(());
        }
        let ids = graph_ids(&library);
        let id = self.id.as_ref().or(ids.first().filter(|_| ids.len() == 1));
        if let Some(json) = id.and_then(|id| export_graph(id, &[&library])) {
            return Ok(console.print(&json)?);
        }
        let (path, choice) = (self.path.display(), ids.join("`, `"));
        Err(Failure::Input(match id {
            _ if ids.is_empty() => format!("{path} defines no graph"),
            Some(id) => format!("{path} has no graph `{id}`, only `{choice}`"),
            None => format!("{path} has several graphs; name one of `{choice}`"),
        }))
    }
}
