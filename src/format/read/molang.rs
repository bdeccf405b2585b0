//! Molang in a file, with its errors placed inside the string.

use super::{Located, Name, Read, Reader, Schema, check_molang, json};
use crate::format::diagnostics::Reported;
use crate::format::document::Node;
use crate::molang::{Dialect, Expression, SyntaxError};

/// An expression. One that does not compile is reported, and is the constant 0.
#[derive(Debug, Clone)]
pub(in crate::format) struct Molang {
    pub(in crate::format) expression: Expression,
    pub(in crate::format) source: Located<String>,
    pub(in crate::format) is_valid: bool,
}

impl Molang {
    pub(in crate::format) fn compile(source: Located<String>, dialect: Dialect, reader: &mut Reader) -> Self {
        let parsed = Expression::parse(&source, dialect);
        let is_valid = parsed.is_ok();
        let expression = parsed.unwrap_or_else(|error| {
            reader.molang_error(&source, &error);
            Expression::constant(0.0)
        });
        check_molang(&expression, |range| source.location.inside(&source, range), &mut reader.report);
        Self { expression: expression.written_at(source.start()), source, is_valid }
    }
}

impl Reader {
    pub(in crate::format) fn molang_error(
        &mut self,
        source: &Located<String>,
        error: &SyntaxError,
    ) -> Reported<'_> {
        self.report.contained_error(
            &source.location.inside(source, error.range.clone()),
            "molang",
            error.message.clone(),
        )
    }
}

impl Read for Molang {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        // Bedrock also writes `{"expression": "...", "version": 12}`.
        let version = node.get("version").and_then(|version| reader.read(version));
        let node = node.get("expression").unwrap_or(node);
        if node.text().is_none() {
            return reader.mismatch(node, "a Molang expression");
        }
        Some(Self::compile(
            reader.read(node)?,
            version.map_or(reader.dialect, Dialect::for_molang_version),
            reader,
        ))
    }

    fn schema() -> Schema {
        json!({ "type": ["string", "number", "boolean"] })
    }

    fn is_blank(node: &Node<'_>) -> bool {
        Name::is_blank(node)
    }
}
