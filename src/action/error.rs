//! Faults in an action line, and where they are.

use std::ops::Range;

/// Why an action line, or a value filled into one, was refused.
#[derive(Clone, Debug, Eq, PartialEq, thiserror::Error)]
#[error("column {column}: {message}")]
pub struct ActionError {
    column: usize,
    range: Range<usize>,
    message: String,
}

impl ActionError {
    /// Where the fault begins, in characters, counting from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The cause, without the column.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Bytes in the line.
    pub(crate) fn range(&self) -> Range<usize> {
        self.range.clone()
    }
}

/// A part of a line.
#[derive(Clone, Debug, Eq, PartialEq)]
pub(super) struct Span {
    /// In characters, counting from 1.
    pub(super) column: usize,
    pub(super) bytes: Range<usize>,
}

impl Span {
    pub(super) fn new(line: &str, bytes: Range<usize>) -> Self {
        Self { column: line[..bytes.start].chars().count() + 1, bytes }
    }

    pub(super) fn error(&self, message: impl Into<String>) -> ActionError {
        ActionError { column: self.column, range: self.bytes.clone(), message: message.into() }
    }
}
