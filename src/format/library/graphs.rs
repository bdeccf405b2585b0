//! The graphs of a library, as JSON for clients.

use serde_json::json;

use super::Library;
use crate::format::kinds::Controller;
use crate::timeline::normalize_id;

/// `None` unless `id` means a graph. `libraries` are in lookup order.
pub(crate) fn export_graph(id: &str, libraries: &[&Library]) -> Option<String> {
    let id = normalize_id(id);
    let entry = libraries.iter().find_map(|library| library.index.controller(&id))?;
    let Controller::Graph(graph) = entry.controller() else { return None };
    Some(format!("{:#}", json!({ entry.id().as_str(): graph.to_json() })))
}

#[cfg(feature = "cli")]
pub(crate) fn graph_ids(library: &Library) -> Vec<String> {
    let graphs =
        library.index.controllers().filter(|entry| matches!(entry.controller(), Controller::Graph(_)));
    graphs.map(|entry| entry.id().value.clone()).collect()
}
