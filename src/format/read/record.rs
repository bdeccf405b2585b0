//! Maps with fixed keys, and words from a fixed set, each declared once for both reading and the schema.

use super::collections::warn_of_repeat;
use super::{Read, Reader, Schema, json};
use crate::format::document::Node;

/// Declares a struct and reads it from a map.
///
/// ```text
/// record! {
///     /// Doc comments become the schema's descriptions.
///     struct State {
///         "clip" clip: Name,                         // required
///         "inTick" | "in_tick" blend: Option<Ticks>, // `Option`, `Vec` and `Entries` may be left out
///         "exclusive" is_exclusive: bool = false,    // so may a key with a default
///         ..                                         // other keys are passed over without a warning
///     }
/// }
/// ```
macro_rules! record {
    (@open) => { false };
    (@open ..) => { true };
    (@default $type:ty) => { <$type as $crate::format::read::Read>::absent() };
    (@default $type:ty, $default:expr) => { Some::<$type>($default) };
    (
        $(#[doc = $about:literal])*
        $(#[derive($($derive:path),*)])?
        $visibility:vis struct $name:ident {
            $(
                $(#[doc = $doc:literal])*
                $($key:literal)|+ $field:ident: $type:ty $(= $default:expr)?,
            )*
            $(.. $($open:lifetime)?)?
        }
    ) => {
        $(#[doc = $about])*
        $(#[derive($($derive),*)])?
        $visibility struct $name {
            $($(#[doc = $doc])* $visibility $field: $type,)*
        }

        const _: () = {
            use $crate::format::read::{Field, Fields, Read, Reader, Schema, record, record_schema};

            const IS_OPEN: bool = record!(@open $(.. $($open)?)?);

            impl Read for $name {
                fn read(node: &$crate::format::document::Node<'_>, reader: &mut Reader) -> Option<Self> {
                    let mut fields = Fields::of(node, &[$(&[$($key),+]),*], IS_OPEN, reader)?;
                    $(let $field = fields.next(record!(@default $type $(, $default)?), reader);)*
                    Some(Self { $($field: $field?),* })
                }

                fn schema() -> Schema {
                    let fields = vec![$(Field {
                        keys: &[$($key),+],
                        about: &[$($doc),*],
                        is_required: record!(@default $type $(, $default)?).is_none(),
                        schema: <$type as Read>::schema(),
                    }),*];
                    record_schema(&[$($about),*], fields, IS_OPEN)
                }
            }
        };
    };
}
pub(in crate::format) use record;

/// Reads a type from one of some words, in any letter case. Messages offer the first spelling of each.
macro_rules! choices {
    ($type:ty { $($($word:literal)|+ => $value:expr),+ $(,)? }) => {
        impl $crate::format::read::Read for $type {
            fn read(
                node: &$crate::format::document::Node<'_>,
                reader: &mut $crate::format::read::Reader,
            ) -> Option<Self> {
                let index = $crate::format::read::choice(node, &[$(&[$($word),+]),+], reader)?;
                [$($value),+].into_iter().nth(index)
            }

            fn schema() -> $crate::format::read::Schema {
                $crate::format::read::choices_schema(&[$(&[$($word),+]),+])
            }
        }
    };
}
pub(in crate::format) use choices;

/// For each field or choice, the ways to write it.
type Spellings = &'static [&'static [&'static str]];

/// The values of a map, sorted into a record's fields.
pub(in crate::format) struct Fields<'a> {
    map: &'a Node<'a>,
    slots: std::vec::IntoIter<(&'static str, Option<&'a Node<'a>>)>,
}

impl<'a> Fields<'a> {
    pub(in crate::format) fn of(
        map: &'a Node<'a>,
        keys: Spellings,
        is_open: bool,
        reader: &mut Reader,
    ) -> Option<Self> {
        if !map.is_map() && !map.is_null() {
            return reader.mismatch(map, &format!("a map with keys such as `{}`", keys[0][0]));
        }
        let mut slots: Vec<_> = keys.iter().map(|spellings| (spellings[0], None)).collect();
        for entry in map.entries() {
            match keys.iter().position(|spellings| spellings.contains(&&*entry.key)) {
                Some(index) if slots[index].1.replace(&entry.value).is_some() => {
                    warn_of_repeat(entry, reader)
                }
                None if !is_open && !is_annotation(&entry.key) => {
                    let message = format!("the key `{}` means nothing here", entry.key);
                    let reported = match reader.report.refuses_unknown_keys {
                        true => reader.error(entry.key_span, "unknown-key", message),
                        false => reader.warning(entry.key_span, "unknown-key", message),
                    };
                    reported
                        .suggest(format!("the keys are {}", listed(keys)))
                        .nearest(&entry.key, keys.iter().map(|spellings| spellings[0]));
                }
                _ => {}
            }
        }
        Some(Self { map, slots: slots.into_iter() })
    }

    /// Reads the next field. `default` also stands in for a bad value, so that later checks still run.
    pub(in crate::format) fn next<T: Read>(&mut self, default: Option<T>, reader: &mut Reader) -> Option<T> {
        let (key, node) = self.slots.next()?;
        match node.filter(|node| !T::is_blank(node)) {
            Some(node) => reader.read(node).or(default),
            None if default.is_some() => default,
            None => {
                reader.error(
                    node.unwrap_or(self.map).span,
                    "missing-key",
                    format!("this needs a value for `{key}`"),
                );
                None
            }
        }
    }
}

/// The keys of `is_annotation`, for a schema.
pub(in crate::format) const ANNOTATION_PATTERN: &str = "^([$_.]|x-|//)";

/// Keys that by convention hold a comment, an editor's hint or YAML anchors.
pub(in crate::format) fn is_annotation(key: &str) -> bool {
    ["$", "_", ".", "x-", "//"].iter().any(|prefix| key.starts_with(prefix))
}

fn listed(words: Spellings) -> String {
    words.iter().map(|spellings| format!("`{}`", spellings[0])).collect::<Vec<_>>().join(", ")
}

pub(in crate::format) fn choice(node: &Node<'_>, words: Spellings, reader: &mut Reader) -> Option<usize> {
    let Some(text) = node.text().map(str::trim) else {
        return reader.mismatch(node, &format!("one of {}", listed(words)));
    };
    let index =
        words.iter().position(|spellings| spellings.iter().any(|word| word.eq_ignore_ascii_case(text)));
    if index.is_none() {
        reader
            .error(node.span, "unknown-value", format!("`{text}` is not one of {}", listed(words)))
            .nearest(text, words.iter().map(|spellings| spellings[0]));
    }
    index
}

pub(in crate::format) fn choices_schema(words: Spellings) -> Schema {
    let in_any_case = |word: &&str| -> String {
        word.chars()
            .map(|letter| format!("[{}{}]", letter.to_ascii_lowercase(), letter.to_ascii_uppercase()))
            .collect()
    };
    let patterns: Vec<_> = words.iter().copied().flatten().map(in_any_case).collect();
    let mut offered: Vec<Schema> = words.iter().map(|spellings| spellings[0].into()).collect();
    offered.extend(
        words.iter().copied().flatten().filter_map(|word| word.parse::<bool>().ok()).map(Schema::from),
    );
    json!({ "anyOf": [{ "enum": offered }, { "type": "string", "pattern": format!("^({})$", patterns.join("|")) }] })
}

pub(in crate::format) struct Field {
    pub(in crate::format) keys: &'static [&'static str],
    pub(in crate::format) about: &'static [&'static str],
    pub(in crate::format) is_required: bool,
    pub(in crate::format) schema: Schema,
}

pub(in crate::format) fn record_schema(about: &[&str], fields: Vec<Field>, is_open: bool) -> Schema {
    let described = |mut schema: Schema, lines: &[&str]| {
        if !lines.is_empty() {
            schema["description"] = lines.concat().trim().into();
        }
        schema
    };
    let is_required = |field: &&Field| field.is_required && field.keys.len() == 1;
    let required: Vec<_> = fields.iter().filter(is_required).map(|field| field.keys[0]).collect();
    let mut properties = serde_json::Map::new();
    for field in fields {
        let schema = described(field.schema, field.about);
        properties.extend(field.keys.iter().map(|&key| (key.to_owned(), schema.clone())));
    }
    let schema = json!({
        "type": if required.is_empty() { json!(["object", "null"]) } else { json!("object") },
        "properties": properties,
        "required": required,
        "patternProperties": { ANNOTATION_PATTERN: {} },
        "additionalProperties": is_open,
    });
    described(schema, about)
}
