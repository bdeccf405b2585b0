//! JSON as the game reads it: with comments, trailing commas and raw control characters in strings.

use std::sync::Arc;

use jsonc_parser::ast::{self, ObjectPropName};
use jsonc_parser::common::{Range, Ranged};
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, ParseOptions, Scanner, ScannerOptions, parse_to_ast};

use super::{Entry, Node, Span, Value};
use crate::format::place::{Place, SourceFile};
use crate::format::report::Report;
use crate::limits::{MAX_JSON_DEPTH, MAX_JSON_VALUES};

const OPTIONS: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

pub(super) fn parse<'a>(file: &'a Arc<SourceFile>, report: &mut Report) -> Option<Node<'a>> {
    if let Some((at, cause)) = excess(&file.text) {
        report.error(&Place::new(file, at), "limit", cause);
        return None;
    }
    match parse_to_ast(&file.text, &CollectOptions::default(), &OPTIONS) {
        Ok(parsed) => Some(parsed.value.map_or(Node { span: Span::of(0..0), value: Value::Null }, convert)),
        Err(error) => {
            let mut cause = error.kind().to_string();
            cause.get_mut(..1).map(str::make_ascii_lowercase);
            report.error(
                &Place::new(file, span(error.range())),
                "syntax",
                format!("this is not valid JSON: {cause}"),
            );
            None
        }
    }
}

/// The parser recurses, and keeps every value, so both are bounded first. Syntax errors are left to it.
fn excess(text: &str) -> Option<(Span, String)> {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    let (mut depth, mut values) = (0_usize, 0_usize);
    while let Ok(Some(token)) = scanner.scan() {
        match token {
            Token::OpenBrace | Token::OpenBracket => (depth, values) = (depth + 1, values + 1),
            Token::CloseBrace | Token::CloseBracket => depth = depth.saturating_sub(1),
            Token::Comma => values += 1,
            _ => continue,
        }
        let cause = if depth > MAX_JSON_DEPTH {
            format!("this is nested more than {MAX_JSON_DEPTH} levels deep")
        } else if values > MAX_JSON_VALUES {
            format!("this file has more than {MAX_JSON_VALUES} values")
        } else {
            continue;
        };
        return Some((Span::of(scanner.token_start()..scanner.token_end()), cause));
    }
    None
}

fn span(range: Range) -> Span {
    Span::of(range.start..range.end)
}

fn convert(value: ast::Value<'_>) -> Node<'_> {
    let span = span(value.range());
    let value = match value {
        ast::Value::NullKeyword(_) => Value::Null,
        ast::Value::StringLit(string) => Value::Scalar { text: string.value, is_string: true },
        ast::Value::NumberLit(number) => Value::Scalar { text: number.value.into(), is_string: false },
        ast::Value::BooleanLit(flag) => {
            Value::Scalar { text: if flag.value { "true" } else { "false" }.into(), is_string: false }
        }
        ast::Value::Array(array) => Value::List(convert_items(array)),
        ast::Value::Object(object) => Value::Map(convert_entries(object)),
    };
    Node { span, value }
}

// Plain loops: in an unoptimised build, iterator adapters would add several stack frames to each level.
fn convert_items(array: ast::Array<'_>) -> Vec<Node<'_>> {
    let mut items = Vec::with_capacity(array.elements.len());
    for element in array.elements {
        items.push(convert(element));
    }
    items
}

fn convert_entries(object: ast::Object<'_>) -> Vec<Entry<'_>> {
    let mut entries = Vec::with_capacity(object.properties.len());
    for property in object.properties {
        let key_span = span(property.name.range());
        let key = match property.name {
            ObjectPropName::String(name) => name.value,
            ObjectPropName::Word(name) => name.value.into(),
        };
        entries.push(Entry { key, key_span, value: convert(property.value) });
    }
    entries
}
