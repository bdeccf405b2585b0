//! Text, names, flags, numbers and times.

use std::fmt;
use std::ops::Deref;

use super::{Read, Reader, Schema, choices, json};
use crate::format::document::Node;
use crate::limits::{MAX_NAME_BYTES, MAX_SPEED};
use crate::timeline::{ConflictPolicy, LoopMode, Priority, RangeError, Speed, Time};

/// Any scalar, as it was written.
impl Read for String {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        node.text().map(str::to_owned).or_else(|| reader.mismatch(node, "text"))
    }

    fn schema() -> Schema {
        json!({ "type": ["string", "number", "boolean"] })
    }
}

/// Trimmed text that is neither empty nor very long. An empty string counts as leaving the key out.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(in crate::format) struct Name(pub(in crate::format) String);

impl Read for Name {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        match node.text().map(str::trim) {
            None | Some("") => reader.mismatch(node, "a name"),
            Some(name) if name.len() > MAX_NAME_BYTES => {
                reader.error(node.span, "limit", format!("a name may have at most {MAX_NAME_BYTES} bytes"));
                None
            }
            Some(name) => Some(Self(name.to_owned())),
        }
    }

    fn schema() -> Schema {
        String::schema()
    }

    fn is_blank(node: &Node<'_>) -> bool {
        node.is_null() || node.text().is_some_and(|text| text.trim().is_empty())
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Read for bool {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        match node.text().map(|text| text.trim().to_ascii_lowercase()).as_deref() {
            Some("true" | "yes" | "on" | "1") => Some(true),
            Some("false" | "no" | "off" | "0") => Some(false),
            _ => reader.mismatch(node, "`true` or `false`"),
        }
    }

    fn schema() -> Schema {
        json!({ "type": "boolean" })
    }
}

/// Finite, and perhaps in quotes.
impl Read for f64 {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        let number = node.text().and_then(|text| text.trim().parse::<f64>().ok());
        number.filter(|number| number.is_finite()).or_else(|| reader.mismatch(node, "a number"))
    }

    fn schema() -> Schema {
        json!({ "type": "number" })
    }
}

impl Read for f32 {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        let number = Some(reader.read::<f64>(node)? as f32);
        number.filter(|number| number.is_finite()).or_else(|| reader.mismatch(node, "a smaller number"))
    }

    fn schema() -> Schema {
        f64::schema()
    }
}

impl Read for u32 {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        let number = reader.read::<f64>(node)?;
        let whole = Some(number as u32).filter(|&whole| f64::from(whole) == number);
        whole.or_else(|| reader.mismatch(node, &format!("a whole number from 0 to {}", u32::MAX)))
    }

    fn schema() -> Schema {
        json!({ "type": "integer", "minimum": 0 })
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::format) struct NonNegative(pub(in crate::format) f32);

impl Read for NonNegative {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        let number = reader.read::<f32>(node)?;
        if number < 0.0 {
            reader.error(node.span, "out-of-range", format!("this must be 0 or more, not {number}"));
            return None;
        }
        Some(Self(number))
    }

    fn schema() -> Schema {
        json!({ "type": "number", "minimum": 0 })
    }
}

fn in_range<T>(node: &Node<'_>, reader: &mut Reader, convert: fn(f64) -> Result<T, RangeError>) -> Option<T> {
    convert(reader.read(node)?)
        .inspect_err(|fault| {
            reader.error(node.span, "out-of-range", fault.to_string());
        })
        .ok()
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::format) struct Ticks(pub(in crate::format) Time);

impl Read for Ticks {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        in_range(node, reader, Time::from_ticks).map(Self)
    }

    fn schema() -> Schema {
        NonNegative::schema()
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::format) struct Seconds(pub(in crate::format) Time);

impl Read for Seconds {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        in_range(node, reader, Time::from_seconds).map(Self)
    }

    fn schema() -> Schema {
        NonNegative::schema()
    }
}

impl Read for Speed {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        in_range(node, reader, Self::new)
    }

    fn schema() -> Schema {
        json!({ "type": "number", "minimum": 0, "maximum": MAX_SPEED })
    }
}

choices!(LoopMode {
    "once" | "false" | "play_once" => LoopMode::Once,
    "loop" | "repeat" | "true" => LoopMode::Loop,
    "hold" | "hold_on_last_frame" => LoopMode::Hold,
    "pingpong" | "ping_pong" => LoopMode::PingPong,
});

choices!(Priority {
    "ambient" => Priority::Ambient,
    "utility" => Priority::Utility,
    "action" => Priority::Action,
    "reactive" => Priority::Reactive,
    "terminal" => Priority::Terminal,
});

choices!(ConflictPolicy { "replace" => ConflictPolicy::Replace, "reject" => ConflictPolicy::Reject });
