//! JSON as the game reads it: with comments, trailing commas and raw control characters in strings.
//!
//! The tree is built from jsonc-parser's tokens. Its own parser recurses, and on a 256 KB stack an unoptimised
//! build overflows at a depth that the outliner of a real model can have.

use std::borrow::Cow;
use std::sync::Arc;

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use super::{Entry, Node, Value, is_model_file};
use crate::format::diagnostics::{Report, SourceFile, SourceLocation, Span};
use crate::limits::{MAX_JSON_DEPTH, MAX_JSON_VALUES};

const OPTIONS: ScannerOptions = ScannerOptions {
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

pub(super) fn parse<'a>(file: &'a Arc<SourceFile>, report: &mut Report) -> Option<Node<'a>> {
    let is_model = is_model_file(&file.name);
    let read = |builds_tree| Parser { is_model, builds_tree, ..Parser::new(&file.text, 0) }.document();
    // Every value but the first follows one of these. A file that may have too many is counted before it is built.
    let may_be_too_large = file.text.len() > MAX_JSON_VALUES
        && file.text.bytes().filter(|byte| matches!(byte, b',' | b'[' | b'{')).count() >= MAX_JSON_VALUES;
    let counted = if may_be_too_large { read(false).map(drop) } else { Ok(()) };
    let Fault { span, code, message } = match counted.and_then(|()| read(true)) {
        Ok(root) => return Some(root),
        Err(fault) => fault,
    };
    report.error(&SourceLocation::new(file, span), code, message);
    None
}

/// `text` is that of a packed node, which starts at `offset` in its file.
pub(super) fn unpack(text: &str, offset: usize) -> Node<'_> {
    Parser::new(text, offset).document().unwrap_or_else(|fault| Node { span: fault.span, value: Value::Null })
}

/// A list or a map whose content is checked, and stays out of the tree.
#[derive(Clone, Copy)]
struct Hollow {
    /// How many lists and maps are open around it.
    depth: usize,
    /// Where its text starts, if it is packed. Textures, and the faces that they are drawn on, are simply left empty.
    packed_from: Option<usize>,
    values: usize,
}

struct Fault {
    span: Span,
    code: &'static str,
    message: String,
}

impl Fault {
    fn syntax(span: Span, cause: &str) -> Self {
        Self { span, code: "syntax", message: format!("this is not valid JSON: {cause}") }
    }
}

struct Parser<'a> {
    text: &'a str,
    /// Where `text` starts in its file.
    offset: usize,
    scanner: Scanner<'a>,
    /// `None` at the end of the text.
    token: Option<Token<'a>>,
    /// The lists and maps that are not closed yet, outermost first. A map's last entry waits for its value.
    open: Vec<Node<'a>>,
    hollow: Option<Hollow>,
    is_model: bool,
    /// Without it, the values are only checked and counted.
    builds_tree: bool,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, offset: usize) -> Self {
        let scanner = Scanner::new(text, &OPTIONS);
        Self {
            text,
            offset,
            scanner,
            token: None,
            open: Vec::new(),
            hollow: None,
            is_model: false,
            builds_tree: true,
        }
    }

    fn document(&mut self) -> Result<Node<'a>, Fault> {
        self.advance()?;
        if self.token.is_none() {
            return Ok(Node { span: Span::of(0..0), value: Value::Null });
        }
        let mut values = 0;
        loop {
            let count = self.hollow.as_mut().map_or(&mut values, |hollow| &mut hollow.values);
            *count += 1;
            if *count > MAX_JSON_VALUES {
                return Err(self.past_limit(format!("this file has more than {MAX_JSON_VALUES} values")));
            }
            let mut finished = self.begin_value()?;
            while let Some(node) = finished.take().or_else(|| self.close()) {
                self.advance()?;
                let is_kept = self.builds_tree && self.hollow.is_none();
                match self.open.last_mut().map(|parent| &mut parent.value) {
                    Some(Value::List(_)) if !is_kept => {}
                    Some(Value::Map(entries)) if !is_kept => entries.clear(),
                    Some(Value::List(items)) => items.push(node),
                    Some(Value::Map(entries)) => {
                        let waiting = entries.len() - 1;
                        entries[waiting].value = node;
                    }
                    _ if self.token.is_none() => return Ok(node),
                    _ => return Err(self.expected("the end of the file")),
                }
                if self.token == Some(Token::Comma) {
                    self.advance()?;
                } else if !self.is_closing() {
                    return Err(self.expected("a comma or a closing bracket"));
                }
            }
            self.key()?;
        }
    }

    /// Gives a scalar, whose token is still the current one. A list or a map is opened instead.
    fn begin_value(&mut self) -> Result<Option<Node<'a>>, Fault> {
        let bare = |text| Value::Scalar { text: Cow::Borrowed(text), is_string: false };
        let value = match &mut self.token {
            Some(Token::Null) => Value::Null,
            Some(Token::String(text)) => Value::Scalar { text: std::mem::take(text), is_string: true },
            Some(Token::Number(text)) => bare(*text),
            Some(Token::Boolean(flag)) => bare(if *flag { "true" } else { "false" }),
            Some(Token::OpenBracket) => Value::List(Vec::new()),
            Some(Token::OpenBrace) => Value::Map(Vec::new()),
            _ => return Err(self.expected("a value")),
        };
        let node = Node { span: self.span(), value };
        if !matches!(node.value, Value::List(_) | Value::Map(_)) {
            return Ok(Some(node));
        }
        if self.open.len() == MAX_JSON_DEPTH {
            return Err(self.past_limit(format!("this is nested more than {MAX_JSON_DEPTH} levels deep")));
        }
        self.hollow = self.hollow.or_else(|| self.hollow_here());
        self.open.push(node);
        self.advance().map(|()| None)
    }

    /// In a map, reads up to the next value.
    fn key(&mut self) -> Result<(), Fault> {
        let key_span = self.span();
        let Some(Node { value: Value::Map(entries), .. }) = self.open.last_mut() else { return Ok(()) };
        let Some(Token::String(key)) = &mut self.token else {
            return Err(self.expected("a key in double quotes"));
        };
        entries.push(Entry {
            key: std::mem::take(key),
            key_span,
            value: Node { span: key_span, value: Value::Null },
        });
        self.advance()?;
        if self.token != Some(Token::Colon) {
            return Err(self.expected("a colon"));
        }
        self.advance()
    }

    /// What becomes of a list or a map that opens at the current token. Nothing in a packed node is packed again.
    fn hollow_here(&self) -> Option<Hollow> {
        let is_at =
            |node: &Node<'_>, keys: &[&str]| node.entries().last().is_some_and(|it| keys.contains(&&*it.key));
        let is_packed = match &self.open[..] {
            [root] if self.is_model && is_at(root, &["textures"]) => false,
            [root, _, element]
                if self.is_model
                    && is_at(root, &["elements", "cubes"])
                    && is_at(element, &["faces", "vertices"]) =>
            {
                false
            }
            [root, _, clip, _, .., parent]
                if self.offset == 0
                    && is_at(root, &["animations"])
                    && is_at(clip, &["animators", "bones"])
                    && !is_at(parent, &["keyframes"]) =>
            {
                true
            }
            _ => return None,
        };
        Some(Hollow {
            depth: self.open.len(),
            packed_from: is_packed.then(|| self.scanner.token_start()),
            values: 0,
        })
    }

    fn is_closing(&self) -> bool {
        let closer =
            if self.open.last().is_some_and(Node::is_map) { Token::CloseBrace } else { Token::CloseBracket };
        self.token == Some(closer)
    }

    fn close(&mut self) -> Option<Node<'a>> {
        let mut node = if self.is_closing() { self.open.pop()? } else { return None };
        if let Some(start) =
            self.hollow.take_if(|it| it.depth == self.open.len()).and_then(|it| it.packed_from)
        {
            node.value = Value::Packed(&self.text[start..self.scanner.token_end()]);
        }
        // A model has hundreds of thousands of small lists and maps, whose spare room would double the memory.
        match &mut node.value {
            Value::List(items) => items.shrink_to_fit(),
            Value::Map(entries) => entries.shrink_to_fit(),
            Value::Null | Value::Scalar { .. } | Value::Packed(_) => {}
        }
        Some(node)
    }

    fn advance(&mut self) -> Result<(), Fault> {
        loop {
            self.token = self.scanner.scan().map_err(|error| {
                let mut cause = error.kind().to_string();
                cause.get_mut(..1).map(str::make_ascii_lowercase);
                Fault::syntax(Span::of(error.range().start..error.range().end), &cause)
            })?;
            if !matches!(self.token, Some(Token::CommentLine(_) | Token::CommentBlock(_))) {
                return Ok(());
            }
        }
    }

    fn span(&self) -> Span {
        Span::of(self.offset + self.scanner.token_start()..self.offset + self.scanner.token_end())
    }

    fn expected(&self, what: &str) -> Fault {
        match self.open.last().filter(|_| self.token.is_none()) {
            Some(unclosed) => Fault::syntax(unclosed.span, "the file ends before this bracket is closed"),
            None => Fault::syntax(self.span(), &format!("expected {what}")),
        }
    }

    fn past_limit(&self, message: String) -> Fault {
        Fault { span: self.span(), code: "limit", message }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn plain(node: &Node<'_>) -> serde_json::Value {
        match &node.value {
            Value::Null => serde_json::Value::Null,
            Value::Scalar { text, is_string: true } => text.as_ref().into(),
            Value::Scalar { text, .. } => text.parse().unwrap(),
            Value::Packed(_) => plain(&node.unpacked()),
            Value::List(items) => items.iter().map(plain).collect(),
            Value::Map(entries) => entries.iter().map(|entry| (&*entry.key, plain(&entry.value))).collect(),
        }
    }

    fn parsed(text: &str) -> Option<serde_json::Value> {
        parse(&SourceFile::new("a.json".into(), text.into()), &mut Report::default()).as_ref().map(plain)
    }

    /// Without the one thing here that only we accept.
    fn strict(tokens: &[&str]) -> Option<serde_json::Value> {
        let is_trailing = |index: usize| matches!(tokens[index.saturating_sub(1)..], [before, ",", "]" | "}", ..] if !"[{,:".contains(before));
        let kept: Vec<_> = (0..tokens.len())
            .filter(|&index| index == 0 || !is_trailing(index))
            .map(|index| tokens[index])
            .collect();
        serde_json::from_str(&kept.join(" ")).ok()
    }

    #[test]
    fn every_short_run_of_tokens_is_judged_as_serde_json_judges_it() {
        const TOKENS: [&str; 7] = ["{", "}", "[", "]", ",", ":", "\"a\""];
        for length in 1..=6 {
            for number in 0..TOKENS.len().pow(length) {
                let digit = |location| TOKENS[number / TOKENS.len().pow(location) % TOKENS.len()];
                let tokens: Vec<_> = (0..length).map(digit).collect();
                assert_eq!(parsed(&tokens.join(" ")), strict(&tokens), "{tokens:?}");
            }
        }
    }

    fn any_json() -> impl Strategy<Value = serde_json::Value> {
        let leaf = prop_oneof![
            Just(serde_json::Value::Null),
            any::<bool>().prop_map_into(),
            any::<i32>().prop_map_into(),
            any::<String>().prop_map_into(),
        ];
        leaf.prop_recursive(5, 40, 4, |inner| {
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..4).prop_map_into(),
                prop::collection::vec((any::<String>(), inner), 0..4).prop_map(serde_json::Value::from_iter),
            ]
        })
    }

    proptest! {
        #[test]
        fn what_serde_json_writes_is_read_back(value in any_json()) {
            prop_assert_eq!(parsed(&format!("{value:#}")), Some(value));
        }
    }
}
