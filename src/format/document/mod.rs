//! One tree for YAML and JSON, in which every node knows where it was written.

mod json;
mod yaml;
mod yaml_faults;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::place::{Place, SourceFile};
use super::report::Report;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Syntax {
    Json,
    Yaml,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Span {
    Bytes {
        start: u32,
        end: u32,
    },
    /// The n-th node of a YAML document, whose offset takes another parse to find.
    YamlNode(u32),
}

#[derive(Debug)]
pub(super) struct Node<'a> {
    pub(super) span: Span,
    pub(super) value: Value<'a>,
}

#[derive(Debug)]
pub(super) enum Value<'a> {
    Null,
    /// Numbers and booleans keep their text too, so that `1.10` or `true` can be a name.
    Scalar {
        text: Cow<'a, str>,
        #[cfg_attr(not(any(test, feature = "cli")), expect(dead_code, reason = "only scenarios ask"))]
        is_string: bool,
    },
    List(Vec<Node<'a>>),
    /// In written order, with merge keys applied. Only JSON may repeat a key.
    Map(Vec<Entry<'a>>),
}

#[derive(Debug)]
pub(super) struct Entry<'a> {
    pub(super) key: Cow<'a, str>,
    pub(super) key_span: Span,
    pub(super) value: Node<'a>,
}

impl Span {
    /// Files are limited to far less than 4 GB.
    pub(super) fn of(range: Range<usize>) -> Self {
        Self::Bytes { start: range.start as u32, end: range.end as u32 }
    }
}

impl<'a> Node<'a> {
    pub(super) fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    pub(super) fn is_map(&self) -> bool {
        matches!(self.value, Value::Map(_))
    }

    pub(super) fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Scalar { text, .. } => Some(text),
            _ => None,
        }
    }

    /// Empty unless this is a list.
    pub(super) fn items(&self) -> &[Node<'a>] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    /// Empty unless this is a map.
    pub(super) fn entries(&self) -> &[Entry<'a>] {
        if let Value::Map(entries) = &self.value { entries } else { &[] }
    }

    /// The last value of `key`, which may be null.
    pub(super) fn get(&self, key: &str) -> Option<&Node<'a>> {
        self.entries().iter().rfind(|entry| entry.key == key).map(|entry| &entry.value)
    }

    pub(super) fn has_any(&self, keys: &[&str]) -> bool {
        self.entries().iter().any(|entry| keys.contains(&&*entry.key))
    }

    pub(super) fn values(&self) -> impl Iterator<Item = &Node<'a>> {
        self.entries().iter().map(|entry| &entry.value)
    }
}

/// Turns bytes into text, by their byte-order mark or else as UTF-8. Text that is reported is still returned.
pub(super) fn decode(name: &Arc<str>, bytes: &[u8], report: &mut Report) -> Arc<SourceFile> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let file = SourceFile::new(name.clone(), text.into_owned());
    let malformed = if is_malformed { file.text.find(char::REPLACEMENT_CHARACTER) } else { None };
    if let Some(offset) = malformed.or_else(|| file.text.find('\0')) {
        report
            .error(&Place::new(&file, Span::of(offset..offset)), "encoding", "this file is not UTF-8 text")
            .suggest("save it as UTF-8; it may now be in GBK, ANSI or another legacy encoding");
    }
    file
}

/// `None` once the cause is reported. A file with nothing in it is a null.
pub(super) fn parse<'a>(file: &'a Arc<SourceFile>, syntax: Syntax, report: &mut Report) -> Option<Node<'a>> {
    const FENCE: &str = "```";
    if file.text.trim_start().starts_with(FENCE) {
        let start = file.text.len() - file.text.trim_start().len();
        report
            .error(
                &Place::new(file, Span::of(start..start + FENCE.len())),
                "syntax",
                "this is a Markdown code fence",
            )
            .suggest("delete this line and the closing one; they were copied along with the text");
        return None;
    }
    match syntax {
        Syntax::Json => json::parse(file, report),
        Syntax::Yaml => yaml::parse(file, report),
    }
}

pub(super) fn locate(text: &str, span: Span) -> Option<Range<usize>> {
    match span {
        Span::Bytes { start, end } => Some(start as usize..end as usize),
        Span::YamlNode(number) => yaml::offset_of(text, number).map(|start| start..start + 1),
    }
}
