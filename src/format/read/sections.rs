//! Files whose top-level keys are the author's own names: a player controller's layers, or graph ids.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::{Located, Name, Read, Reader, is_annotation};
use crate::format::document::{Node, Value};

/// Reads each top-level entry, passing over those that only hold YAML anchors or an editor's hint.
///
/// Two names with the same `identity` are an error.
pub(in crate::format) fn read_sections<T: Read>(
    root: &Node<'_>,
    identity: fn(&str) -> Cow<'_, str>,
    reader: &mut Reader,
) -> Vec<(Located<Name>, T)> {
    let mut seen = FxHashSet::default();
    let sections =
        root.entries().iter().filter(|entry| !is_annotation(&entry.key) || entry.value.has_any(&["states"]));
    sections
        .filter_map(|entry| {
            if !seen.insert(identity(&entry.key)) {
                reader.error(
                    entry.key_span,
                    "duplicate-key",
                    format!("`{}` is already defined above", entry.key),
                );
            }
            let key = Value::Scalar { text: entry.key.as_ref().into(), is_string: true };
            let name = reader.read(&Node { span: entry.key_span, value: key });
            name.zip(reader.read(&entry.value))
        })
        .collect()
}
