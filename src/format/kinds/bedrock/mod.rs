//! Bedrock packs: animations (GeckoLib's too), animation controllers, and the entities that name them.

mod channels;
pub(in crate::format) mod clips;
pub(in crate::format) mod controllers;
pub(in crate::format) mod entities;
pub(in crate::format) mod geometry;
pub(in crate::format) mod lines;
pub(in crate::format) mod manifest;

use crate::format::document::{Node, version};
use crate::format::read::{Molang, Read, Reader, Schema, json};
use crate::molang::Expression;

/// A file's `format_version`. One that is missing or unreadable counts as the latest.
#[derive(Clone, Copy)]
pub(in crate::format) struct FormatVersion(pub(in crate::format) Option<[u32; 3]>);

impl Read for FormatVersion {
    fn read(node: &Node<'_>, _: &mut Reader) -> Option<Self> {
        Some(Self(version(node)))
    }

    fn schema() -> Schema {
        json!({ "type": "string" })
    }

    fn absent() -> Option<Self> {
        Some(Self(None))
    }
}

impl FormatVersion {
    /// In files older than `fixed_in`, the game puts some expressions in lower case, strings and all.
    fn with_case_rule(self, fixed_in: [u32; 3], molang: Molang, reader: &mut Reader) -> Expression {
        let Molang { expression, source, .. } = molang;
        let has_capitals = |text: &str| text.bytes().any(|byte| byte.is_ascii_uppercase());
        if self.0.is_none_or(|version| version >= fixed_in)
            || !source.split('\'').skip(1).step_by(2).any(has_capitals)
        {
            return expression;
        }
        let [major, minor, patch] = fixed_in;
        reader
            .report
            .warning(
                &source.location,
                "lower-case-text",
                "this old `format_version` puts the strings here in lower case",
            )
            .suggest(format!("use {major}.{minor}.{patch} or later to keep their case"));
        Expression::parse(&source, reader.dialect.with_lower_case_text())
            .map_or(expression, |lowered| lowered.written_at(source.start()))
    }
}
