//! Why a text is not Molang.

use std::ops::Range;

/// A fault in the source of an expression.
#[derive(Clone, Debug, Eq, PartialEq, thiserror::Error)]
#[error("{message}")]
pub(crate) struct SyntaxError {
    /// The faulty bytes of the source. The range is empty where something is missing.
    pub(crate) range: Range<usize>,
    pub(crate) message: String,
}

impl SyntaxError {
    pub(super) fn new(range: Range<usize>, message: impl Into<String>) -> Self {
        Self { range, message: message.into() }
    }
}
