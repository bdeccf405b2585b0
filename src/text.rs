//! Shared immutable strings, as events carry them to hosts.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use crate::molang::Value;

/// A string that is cheap to clone, knows its Molang hash, and ends in a NUL for C hosts.
#[derive(Clone)]
pub(crate) struct Text(Arc<Content>);

struct Content {
    value: Value,
    terminated: Box<str>,
}

impl Text {
    pub(crate) fn new(text: &str) -> Self {
        Self(Arc::new(Content { value: Value::text(text), terminated: [text, "\0"].concat().into() }))
    }

    /// The byte after the returned slice is a NUL.
    pub(crate) fn as_str(&self) -> &str {
        let terminated = &self.0.terminated;
        &terminated[..terminated.len() - 1]
    }

    pub(crate) fn value(&self) -> Value {
        self.0.value
    }

    /// Tells this allocation from every other that is alive.
    pub(crate) fn address(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for Text {}

impl fmt::Debug for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(formatter)
    }
}

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(formatter)
    }
}
