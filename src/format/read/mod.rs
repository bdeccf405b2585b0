//! Typed reading of a document. A type reads itself and describes itself, so a schema cannot drift from its reader.
//!
//! Reading never stops at a problem: it is reported, the value is `None`, and its neighbours are still read.

mod collections;
mod molang;
mod molang_lints;
mod record;
mod scalars;
mod sections;

use std::ops::Deref;
use std::sync::Arc;

pub(in crate::format) use collections::{Entries, Ignored};
pub(in crate::format) use molang::Molang;
pub(in crate::format) use molang_lints::{check_molang, check_queries, report_unsensed_queries};
#[cfg(feature = "cli")]
pub(in crate::format) use record::ANNOTATION_PATTERN;
pub(in crate::format) use record::{
    Field, Fields, choice, choices, choices_schema, is_annotation, record, record_schema,
};
pub(in crate::format) use scalars::{Name, NonNegative, Seconds, Ticks};
pub(in crate::format) use sections::read_sections;
pub(in crate::format) use serde_json::{Value as Schema, json};

use crate::format::diagnostics::{Report, Reported, SourceFile, SourceLocation, Span};
use crate::format::document::{Node, Value};
use crate::molang::Dialect;

pub(in crate::format) trait Read: Sized {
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
pub(in crate::format) struct Reader {
    pub(in crate::format) file: Arc<SourceFile>,
    pub(in crate::format) dialect: Dialect,
    pub(in crate::format) report: Report,
}

impl Reader {
    pub(in crate::format) fn read<T: Read>(&mut self, node: &Node<'_>) -> Option<T> {
        T::read(node, self)
    }

    pub(in crate::format) fn location(&self, span: Span) -> SourceLocation {
        SourceLocation::new(&self.file, span)
    }

    pub(in crate::format) fn error(
        &mut self,
        span: Span,
        code: &'static str,
        message: impl Into<String>,
    ) -> Reported<'_> {
        let location = self.location(span);
        self.report.error(&location, code, message)
    }

    pub(in crate::format) fn warning(
        &mut self,
        span: Span,
        code: &'static str,
        message: impl Into<String>,
    ) -> Reported<'_> {
        let location = self.location(span);
        self.report.warning(&location, code, message)
    }

    /// Reports that `node` is not `expected`, which is a phrase such as "a number".
    pub(in crate::format) fn mismatch<T>(&mut self, node: &Node<'_>, expected: &str) -> Option<T> {
        let found = match &node.value {
            Value::Null => "nothing".to_owned(),
            Value::Scalar { text, .. } if text.is_empty() => "an empty string".to_owned(),
            Value::Scalar { text, .. } => format!("`{text}`"),
            Value::Packed(_) => return self.mismatch(&node.unpacked(), expected),
            Value::List(_) => "a list".to_owned(),
            Value::Map(_) => "a map".to_owned(),
        };
        self.error(node.span, "wrong-type", format!("expected {expected}, found {found}"));
        None
    }

    /// The file's name up to its first dot, which names a model or a player controller.
    pub(in crate::format) fn file_stem(&self) -> &str {
        stem_of(&self.file.name)
    }
}

pub(in crate::format) fn stem_of(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
    name.split('.').next().unwrap_or_default()
}

/// A value and where it was written.
#[derive(Debug, Clone)]
pub(in crate::format) struct Located<T> {
    pub(in crate::format) value: T,
    pub(in crate::format) location: SourceLocation,
}

impl<T> Located<T> {
    pub(in crate::format) fn detached(self) -> Self {
        Self { location: self.location.detached(), ..self }
    }
}

impl Located<String> {
    /// The place of the string's first visible character, fit to be kept for as long as the file is loaded.
    pub(in crate::format) fn start(&self) -> SourceLocation {
        let first = self.len() - self.trim_start().len();
        self.location.inside(self, first..self.ceil_char_boundary(first + 1)).detached()
    }

    pub(in crate::format) fn lines(&self) -> impl Iterator<Item = Self> {
        self.location.lines(self).map(|(line, location)| Self { value: line.to_owned(), location })
    }
}

impl<T> Deref for Located<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Read> Read for Located<T> {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        Some(Self { value: reader.read(node)?, location: reader.location(node.span) })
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

    fn is_blank(node: &Node<'_>) -> bool {
        node.is_null() && T::is_blank(node)
    }
}

/// A value that was written, though perhaps wrongly, so that one fault is not also reported as a missing key.
pub(in crate::format) struct Salvaged<T>(pub(in crate::format) Option<T>);

impl<T: Read> Read for Salvaged<T> {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        Some(Self(reader.read(node)))
    }

    fn schema() -> Schema {
        T::schema()
    }
}

/// A value that is left out, with an error, if it is wrong. The rest of the file still loads.
///
/// It is for keys that a format gained after its first version, where any value once loaded with a warning.
pub(in crate::format) struct Contained<T>(pub(in crate::format) Option<T>);

impl<T: Read> Read for Contained<T> {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        let was_fatal = reader.report.is_fatal();
        let value = reader.read(node);
        reader.report.set_fatal(was_fatal);
        Some(Self(value))
    }

    fn schema() -> Schema {
        T::schema()
    }

    fn absent() -> Option<Self> {
        Some(Self(None))
    }

    fn is_blank(node: &Node<'_>) -> bool {
        T::is_blank(node)
    }
}
