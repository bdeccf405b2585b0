//! One tree for YAML and JSON, in which every node knows where it was written.

mod json;
mod yaml;
mod yaml_faults;

use std::borrow::Cow;
use std::sync::Arc;

use crate::format::diagnostics::{Report, SourceFile, SourceLocation, Span};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::format) enum Syntax {
    Json,
    Yaml,
}

#[derive(Debug, Clone)]
pub(in crate::format) struct Node<'a> {
    pub(in crate::format) span: Span,
    pub(in crate::format) value: Value<'a>,
}

#[derive(Debug, Clone)]
pub(in crate::format) enum Value<'a> {
    Null,
    /// Numbers and booleans keep their text too, so that `1.10` or `true` can be a name.
    Scalar {
        text: Cow<'a, str>,
        is_string: bool,
    },
    List(Vec<Node<'a>>),
    /// In written order, with merge keys applied. Only JSON may repeat a key.
    Map(Vec<Entry<'a>>),
    /// A keyframe or a channel as its JSON text, which has been checked. A model's tree would be many times its file.
    Packed(&'a str),
}

#[derive(Debug, Clone)]
pub(in crate::format) struct Entry<'a> {
    pub(in crate::format) key: Cow<'a, str>,
    pub(in crate::format) key_span: Span,
    pub(in crate::format) value: Node<'a>,
}

impl<'a> Node<'a> {
    /// The node with all that is inside it. To every other method, a packed node is empty.
    pub(in crate::format) fn unpacked(&self) -> Cow<'_, Self> {
        match (&self.value, self.span) {
            (Value::Packed(text), Span::Bytes { start, .. }) => {
                Cow::Owned(json::unpack(text, start as usize))
            }
            _ => Cow::Borrowed(self),
        }
    }

    pub(in crate::format) fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    pub(in crate::format) fn is_map(&self) -> bool {
        matches!(self.value, Value::Map(_))
    }

    pub(in crate::format) fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Scalar { text, .. } => Some(text),
            _ => None,
        }
    }

    /// Whether this map has `key` set to true.
    pub(in crate::format) fn is_on(&self, key: &str) -> bool {
        self.get(key).and_then(Node::text) == Some("true")
    }

    /// The items of the list at `key`, if there is one.
    pub(in crate::format) fn items_at(&self, key: &str) -> &[Node<'a>] {
        self.get(key).map_or(&[], Node::items)
    }

    pub(in crate::format) fn text_at(&self, key: &str) -> Option<&str> {
        self.get(key)?.text()
    }

    /// Empty unless this is a list.
    pub(in crate::format) fn items(&self) -> &[Node<'a>] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    /// Empty unless this is a map.
    pub(in crate::format) fn entries(&self) -> &[Entry<'a>] {
        if let Value::Map(entries) = &self.value { entries } else { &[] }
    }

    /// The last value of `key`, which may be null.
    pub(in crate::format) fn get(&self, key: &str) -> Option<&Node<'a>> {
        self.entries().iter().rfind(|entry| entry.key == key).map(|entry| &entry.value)
    }

    pub(in crate::format) fn has_any(&self, keys: &[&str]) -> bool {
        self.entries().iter().any(|entry| keys.contains(&&*entry.key))
    }

    pub(in crate::format) fn values(&self) -> impl Iterator<Item = &Node<'a>> {
        self.entries().iter().map(|entry| &entry.value)
    }
}

/// Turns bytes into text, by their byte-order mark or else as UTF-8. Text that is reported is still returned.
pub(in crate::format) fn decode(name: &Arc<str>, bytes: &[u8], report: &mut Report) -> Arc<SourceFile> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let file = SourceFile::new(name.clone(), text.into_owned());
    let malformed = if is_malformed { file.text.find(char::REPLACEMENT_CHARACTER) } else { None };
    if let Some(offset) = malformed.or_else(|| file.text.find('\0')) {
        report
            .error(
                &SourceLocation::new(&file, Span::of(offset..offset)),
                "encoding",
                "this file is not UTF-8 text",
            )
            .suggest("save it as UTF-8; it may now be in GBK, ANSI or another legacy encoding");
    }
    file
}

/// `None` once the cause is reported. A file with nothing in it is a null.
pub(in crate::format) fn parse<'a>(
    file: &'a Arc<SourceFile>,
    syntax: Syntax,
    report: &mut Report,
) -> Option<Node<'a>> {
    const FENCE: &str = "```";
    if file.text.trim_start().starts_with(FENCE) {
        let start = file.text.len() - file.text.trim_start().len();
        report
            .error(
                &SourceLocation::new(file, Span::of(start..start + FENCE.len())),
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

pub(in crate::format) fn syntax_of(file: &SourceFile) -> Syntax {
    let looks_like_json = || ["{", "//", "/*"].iter().any(|start| file.text.trim_start().starts_with(start));
    if has_extension(&file.name, &["json", "jsonc"])
        || is_model_file(&file.name)
        || (!has_extension(&file.name, &["yml", "yaml"]) && looks_like_json())
    {
        Syntax::Json
    } else {
        Syntax::Yaml
    }
}

/// A project of Blockbench, or of its plugin Animated Java.
pub(in crate::format) fn is_model_file(name: &str) -> bool {
    has_extension(name, &["bbmodel", "ajblueprint", "ajmodel"])
}

pub(in crate::format) fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, ending)| extensions.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

/// Reads `[1, 20, 0]` or `"1.20.0"`.
pub(in crate::format) fn version(node: &Node<'_>) -> Option<[u32; 3]> {
    let parts: Vec<&str> = match node.text() {
        Some(text) => text.split('.').collect(),
        None => node.items().iter().filter_map(Node::text).collect(),
    };
    let number = |index: usize| parts.get(index).and_then(|part| part.trim().parse().ok());
    Some([number(0)?, number(1).unwrap_or(0), number(2).unwrap_or(0)])
}
