//! YAML, with the checks that serde_yaml lacks. No other file names that crate.
//!
//! serde_yaml gives either a node's kind or its text, so a document is walked twice: for its `Shape`, then for
//! its text. A scalar borrowed from the input shows its own offset. Any other node is found, when a diagnostic
//! needs it, by failing on purpose at that node, since errors do carry a position.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, Visitor};

use super::yaml_faults::{QUOTE_IT, Refusal, TAG, explain, too_deep};
use super::{Entry, Node, Value};
use crate::format::diagnostics::{Report, SourceFile, SourceLocation, Span};
use crate::limits::{MAX_YAML_BYTES, MAX_YAML_DEPTH, MAX_YAML_NODES};

pub(super) fn parse<'a>(file: &'a Arc<SourceFile>, report: &mut Report) -> Option<Node<'a>> {
    let text = file.text.as_str();
    if text.len() > MAX_YAML_BYTES {
        report.error(
            &SourceLocation::of_file(&file.name),
            "limit",
            format!("a YAML file may have at most {MAX_YAML_BYTES} bytes"),
        );
        return None;
    }
    if let Some(offset) = runaway_bracket(text) {
        report.error(&SourceLocation::new(file, Span::of(offset..offset + 1)), "limit", too_deep());
        return None;
    }
    let mut survey = Survey::default();
    let tree = (&mut survey).deserialize(serde_yaml::Deserializer::from_str(text)).and_then(|()| {
        let mut builder = Builder { file, shapes: &survey.shapes, next: 0, report };
        (&mut builder).deserialize(serde_yaml::Deserializer::from_str(text))
    });
    match tree {
        Ok(_) if report.is_fatal() => None,
        Ok(tree) => Some(tree),
        Err(error) => {
            explain(
                file,
                &error.to_string(),
                error.location().map(|location| location.index()),
                survey.refusal,
                report,
            );
            None
        }
    }
}

fn offset_of(text: &str, node: u32) -> Option<usize> {
    let mut survey = Survey { stop_at: Some(node as usize), ..Survey::default() };
    let error = (&mut survey).deserialize(serde_yaml::Deserializer::from_str(text)).err()?;
    error.location().map(|location| location.index())
}

/// The scanner takes quadratic time over open brackets, before any node can be refused.
fn runaway_bracket(text: &str) -> Option<usize> {
    let mut open = 0_usize;
    text.bytes().position(|byte| {
        match byte {
            b'[' | b'{' => open += 1,
            b']' | b'}' => open = open.saturating_sub(1),
            _ => {}
        }
        open > MAX_YAML_DEPTH * MAX_YAML_DEPTH
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// A document with nothing in it.
    Void,
    Null,
    String,
    NumberOrFlag,
    List,
    Map,
}

/// The first walk, which lists the shapes of the nodes in order.
#[derive(Default)]
struct Survey {
    shapes: Vec<Shape>,
    depth: usize,
    string_bytes: usize,
    stop_at: Option<usize>,
    refusal: Option<Refusal>,
}

impl Survey {
    fn note<E: de::Error>(&mut self, shape: Shape) -> Result<(), E> {
        if self.stop_at == Some(self.shapes.len()) {
            return Err(E::custom("found"));
        }
        self.shapes.push(shape);
        if self.shapes.len() > MAX_YAML_NODES || self.string_bytes > 4 * MAX_YAML_BYTES {
            return self.refuse(Refusal::Size);
        }
        if self.depth > MAX_YAML_DEPTH { self.refuse(Refusal::Depth) } else { Ok(()) }
    }

    fn refuse<E: de::Error>(&mut self, refusal: Refusal) -> Result<(), E> {
        self.refusal = Some(refusal);
        Err(E::custom("refused"))
    }
}

impl<'de> DeserializeSeed<'de> for &mut Survey {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! visit_numbers_and_flags {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<E: de::Error>(self, _: $type) -> Result<(), E> {
            self.note(Shape::NumberOrFlag)
        }
    )*};
}

impl<'de> Visitor<'de> for &mut Survey {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("any value")
    }

    visit_numbers_and_flags!(
        visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128, visit_f64: f64
    );

    fn visit_none<E: de::Error>(self) -> Result<(), E> {
        self.note(Shape::Void)
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.note(Shape::Null)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.string_bytes += text.len();
        self.note(Shape::String)
    }

    fn visit_enum<A: EnumAccess<'de>>(self, _: A) -> Result<(), A::Error> {
        self.refuse(Refusal::Tag)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.note(Shape::List)?;
        self.depth += 1;
        while items.next_element_seed(&mut *self)?.is_some() {}
        self.depth -= 1;
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        self.note(Shape::Map)?;
        self.depth += 1;
        while entries.next_key_seed(&mut *self)?.is_some() {
            entries.next_value_seed(&mut *self)?;
        }
        self.depth -= 1;
        Ok(())
    }
}

/// The second walk, which builds the tree.
struct Builder<'a> {
    file: &'a Arc<SourceFile>,
    shapes: &'a [Shape],
    next: usize,
    report: &'a mut Report,
}

impl Builder<'_> {
    /// The span of the node being visited, before any of its children are.
    fn numbered(&self) -> Span {
        Span::Node { number: self.next as u32 - 1, offset_of }
    }

    fn scalar<'de>(&self, text: Cow<'de, str>, span: Span) -> Node<'de> {
        let value = match self.shapes[self.next - 1] {
            Shape::Null => Value::Null,
            shape => Value::Scalar { text, is_string: shape == Shape::String },
        };
        Node { span, value }
    }

    fn error(&mut self, span: Span, code: &'static str, message: impl Into<String>, suggestion: &str) {
        self.report.error(&SourceLocation::new(self.file, span), code, message).suggest(suggestion);
    }

    /// Refuses repeated keys, and puts what each `<<` brings in its place, unless the map has that key itself.
    fn merge<'de>(&mut self, written: Vec<Entry<'de>>) -> Vec<Entry<'de>> {
        let mut keys = FxHashSet::default();
        for entry in written.iter().filter(|entry| !is_merge(entry)) {
            if !keys.insert(entry.key.clone()) {
                let message = format!("`{}` is written twice", entry.key);
                self.error(entry.key_span, "duplicate-key", message, "remove or rename one of them");
            }
        }
        let mut entries = Vec::with_capacity(written.len());
        for entry in written {
            if !is_merge(&entry) {
                entries.push(entry);
                continue;
            }
            let sources = if let Value::List(items) = entry.value.value { items } else { vec![entry.value] };
            for source in sources {
                match source.value {
                    Value::Map(merged) => {
                        entries.extend(merged.into_iter().filter(|new| keys.insert(new.key.clone())))
                    }
                    _ => self.error(
                        entry.key_span,
                        "wrong-type",
                        "`<<` merges only maps",
                        "write `<<: *anchor`",
                    ),
                }
            }
        }
        entries
    }
}

/// In quotes, which its span takes in, `<<` is an ordinary key.
fn is_merge(entry: &Entry<'_>) -> bool {
    entry.key == "<<" && matches!(entry.key_span, Span::Bytes { start, end } if end - start == 2)
}

impl<'de> DeserializeSeed<'de> for &mut Builder<'_> {
    type Value = Node<'de>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node<'de>, D::Error> {
        self.next += 1;
        match self.shapes[self.next - 1] {
            Shape::Void => Ok(Node { span: Span::of(0..0), value: Value::Null }),
            Shape::List | Shape::Map => deserializer.deserialize_any(self),
            Shape::Null | Shape::String | Shape::NumberOrFlag => deserializer.deserialize_str(self),
        }
    }
}

impl<'de> Visitor<'de> for &mut Builder<'_> {
    type Value = Node<'de>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node<'de>, E> {
        Ok(self.scalar(text.to_owned().into(), self.numbered()))
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Node<'de>, E> {
        let source = &self.file.text;
        let start = text.as_ptr().addr().wrapping_sub(source.as_ptr().addr());
        let Some(before) = source.get(..start) else { return self.visit_str(text) };
        let quote = usize::from(before.ends_with(['"', '\'']));
        if text.is_empty() && quote == 0 && self.shapes[self.next - 1] == Shape::String {
            // Only a tag of YAML's own kind, such as `!!q.x`, makes a string out of nothing.
            self.error(self.numbered(), "yaml-tag", TAG, QUOTE_IT);
        }
        Ok(self.scalar(text.into(), Span::of(start - quote..start + text.len() + quote)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Node<'de>, A::Error> {
        let (own_span, mut items) = (self.numbered(), Vec::new());
        while let Some(item) = access.next_element_seed(&mut *self)? {
            items.push(item);
        }
        Ok(Node { span: items.first().map_or(own_span, |first| first.span), value: Value::List(items) })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Node<'de>, A::Error> {
        let (own_span, mut entries) = (self.numbered(), Vec::new());
        while let Some(key) = access.next_key_seed(&mut *self)? {
            let mut value = access.next_value_seed(&mut *self)?;
            if value.is_null() {
                value.span = key.span;
            }
            match key.value {
                Value::Scalar { text, .. } => entries.push(Entry { key: text, key_span: key.span, value }),
                _ => self.error(key.span, "wrong-type", "this key is not a name", "put it in quotes"),
            }
        }
        let span = entries.first().map_or(own_span, |first| first.key_span);
        Ok(Node { span, value: Value::Map(self.merge(entries)) })
    }
}
