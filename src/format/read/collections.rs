//! Lists, and maps whose keys the author chooses.

use indexmap::IndexMap;

use super::{Located, Name, Read, Reader, Schema, json};
use crate::format::document::{Entry, Node, Value};

/// A list, or one item standing for a list of one. Empty items are passed over.
impl<T: Read> Read for Vec<T> {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        let items = if let Value::List(items) = &node.value { items } else { std::slice::from_ref(node) };
        Some(items.iter().filter(|item| !T::is_blank(item)).filter_map(|item| reader.read(item)).collect())
    }

    fn schema() -> Schema {
        json!({ "anyOf": [{ "type": "array", "items": T::schema() }, T::schema()] })
    }

    fn absent() -> Option<Self> {
        Some(Self::new())
    }
}

/// A map in written order. Keys are read as `K`, so they may be times or numbers.
#[derive(Debug, Clone)]
pub(in crate::format) struct Entries<T, K = Name>(pub(in crate::format) Vec<(Located<K>, T)>);

impl<T: Read, K: Read> Read for Entries<T, K> {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        if !node.is_map() && !node.is_null() {
            return reader.mismatch(node, "a map");
        }
        let mut latest = IndexMap::with_capacity(node.entries().len());
        for entry in node.entries() {
            if latest.insert(entry.key.trim(), entry).is_some() {
                warn_of_repeat(entry, reader);
            }
        }
        let pairs = latest.values().filter_map(|entry| {
            let text = Value::Scalar { text: entry.key.as_ref().into(), is_string: true };
            let (key, value) =
                (reader.read(&Node { span: entry.key_span, value: text }), reader.read(&entry.value));
            key.zip(value)
        });
        Some(Self(pairs.collect()))
    }

    fn schema() -> Schema {
        json!({ "type": ["object", "null"], "additionalProperties": T::schema() })
    }

    fn absent() -> Option<Self> {
        Some(Self::default())
    }
}

pub(super) fn warn_of_repeat(entry: &Entry<'_>, reader: &mut Reader) {
    reader.warning(
        entry.key_span,
        "duplicate-key",
        format!("`{}` is written twice; this one counts", entry.key),
    );
}

impl<T, K> Default for Entries<T, K> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T, K> IntoIterator for Entries<T, K> {
    type Item = (Located<K>, T);
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

/// Any value, for a key that is allowed and means nothing to timing.
#[derive(Debug, Clone, Copy, Default)]
pub(in crate::format) struct Ignored;

impl Read for Ignored {
    fn read(_: &Node<'_>, _: &mut Reader) -> Option<Self> {
        Some(Self)
    }

    fn schema() -> Schema {
        json!({})
    }

    fn absent() -> Option<Self> {
        Some(Self)
    }
}
