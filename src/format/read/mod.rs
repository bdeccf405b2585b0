//! Typed reading of a document. A type reads itself and describes itself, so a schema cannot drift from its reader.
//!
//! Reading never stops at a problem: it is reported, the value is `None`, and its neighbours are still read.

mod collections;
mod molang;
mod record;
mod scalars;

use std::ops::Deref;
use std::sync::Arc;

pub(super) use collections::{Entries, Ignored};
pub(super) use molang::Molang;
#[cfg(feature = "cli")]
pub(super) use record::ANNOTATION_PATTERN;
pub(super) use record::{
    Field, Fields, choice, choices, choices_schema, is_annotation, record, record_schema,
};
pub(super) use scalars::{Name, NonNegative, Seconds, Ticks};
pub(super) use serde_json::{Value as Schema, json};

use super::document::{Node, Span, Value};
use super::place::{Place, SourceFile};
use super::report::{Report, Reported};
use crate::molang::Dialect;

pub(super) trait Read: Sized {
    /// `None` once the cause is reported.
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self>;

    /// The JSON Schema of what `read` takes.
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command line prints schemas"))]
    fn schema() -> Schema;

    /// What a record's field holds when its key is left out. With `None` the key is required.
    fn absent() -> Option<Self> {
        None
    }

    /// Whether a key with this value counts as left out.
    fn is_blank(node: &Node<'_>) -> bool {
        node.is_null()
    }
}

/// The file being read, and what has been found wrong with it.
pub(super) struct Reader {
    pub(super) file: Arc<SourceFile>,
    pub(super) dialect: Dialect,
    pub(super) report: Report,
}

impl Reader {
    pub(super) fn read<T: Read>(&mut self, node: &Node<'_>) -> Option<T> {
        T::read(node, self)
    }

    pub(super) fn place(&self, span: Span) -> Place {
        Place::new(&self.file, span)
    }

    pub(super) fn error(
        &mut self,
        span: Span,
        code: &'static str,
        message: impl Into<String>,
    ) -> Reported<'_> {
        let place = self.place(span);
        self.report.error(&place, code, message)
    }

    pub(super) fn warning(
        &mut self,
        span: Span,
        code: &'static str,
        message: impl Into<String>,
    ) -> Reported<'_> {
        let place = self.place(span);
        self.report.warning(&place, code, message)
    }

    /// Reports that `node` is not `expected`, which is a phrase such as "a number".
    pub(super) fn mismatch<T>(&mut self, node: &Node<'_>, expected: &str) -> Option<T> {
        let found = match &node.value {
            Value::Null => "nothing".to_owned(),
            Value::Scalar { text, .. } if text.is_empty() => "an empty string".to_owned(),
            Value::Scalar { text, .. } => format!("`{text}`"),
            Value::List(_) => "a list".to_owned(),
            Value::Map(_) => "a map".to_owned(),
        };
        self.error(node.span, "wrong-type", format!("expected {expected}, found {found}"));
        None
    }

    /// The file's name up to its first dot, which names a model or a player controller.
    pub(super) fn file_stem(&self) -> &str {
        let name = self.file.name.rsplit(['/', '\\']).next().unwrap_or_default();
        name.split('.').next().unwrap_or_default()
    }
}

/// A value and where it was written.
#[derive(Debug, Clone)]
pub(super) struct Placed<T> {
    pub(super) value: T,
    pub(super) place: Place,
}

impl<T> Placed<T> {
    pub(super) fn detached(self) -> Self {
        Self { place: self.place.detached(), ..self }
    }
}

impl Placed<String> {
    pub(super) fn lines(&self) -> impl Iterator<Item = Self> {
        self.place.lines(self).map(|(line, place)| Self { value: line.to_owned(), place })
    }
}

impl<T> Deref for Placed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Read> Read for Placed<T> {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        Some(Self { value: reader.read(node)?, place: reader.place(node.span) })
    }

    fn schema() -> Schema {
        T::schema()
    }

    fn is_blank(node: &Node<'_>) -> bool {
        T::is_blank(node)
    }
}

impl<T: Read> Read for Option<T> {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        if T::is_blank(node) { Some(None) } else { reader.read(node).map(Some) }
    }

    fn schema() -> Schema {
        T::schema()
    }

    fn absent() -> Option<Self> {
        Some(None)
    }
}

/// A value that was written, though perhaps wrongly, so that one fault is not also reported as a missing key.
pub(super) struct Salvaged<T>(pub(super) Option<T>);

impl<T: Read> Read for Salvaged<T> {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        Some(Self(reader.read(node)))
    }

    fn schema() -> Schema {
        T::schema()
    }
}
