//! A line to words and pipes.

use std::ops::Range;

use super::ActionError;
use super::error::Span;

pub(super) enum Token {
    Word(Word),
    Pipe(Span),
    Bracket(Span),
}

pub(super) struct Word {
    /// In lower case: what stands before the first `=` that is neither quoted nor a comparison.
    pub(super) key: Option<String>,
    pub(super) value: Text,
    pub(super) span: Span,
    /// Whether the value is one quoted piece and nothing else.
    pub(super) is_quoted: bool,
}

/// Text that remembers where in the line it came from.
#[derive(Clone)]
pub(super) struct Text {
    pub(super) string: String,
    /// For each byte of `string`, the byte of the line at which its character was written.
    origins: Vec<usize>,
    /// Bytes in the line, with any quotes.
    pub(super) written: Range<usize>,
}

impl Text {
    fn starting_at(offset: usize) -> Self {
        Self { string: String::new(), origins: Vec::new(), written: offset..offset }
    }

    /// A part of the line with its quotes left in.
    pub(super) fn verbatim(line: &str, written: Range<usize>) -> Self {
        Self { string: line[written.clone()].to_owned(), origins: written.clone().collect(), written }
    }

    fn push(&mut self, character: char, origin: usize) {
        self.string.push(character);
        self.origins.resize(self.string.len(), origin);
    }

    pub(super) fn append_word(&mut self, word: &Self) {
        self.push(' ', self.written.end);
        self.string += &word.string;
        self.origins.extend(&word.origins);
        self.written.end = word.written.end;
    }

    /// The bytes of the line that gave these bytes of `string`.
    pub(super) fn locate(&self, range: Range<usize>) -> Range<usize> {
        let origin = |index: usize| self.origins.get(index).copied().unwrap_or(self.written.end);
        origin(range.start)..origin(range.end)
    }
}

pub(super) fn tokenize(line: &str) -> Result<Vec<Token>, ActionError> {
    let mut tokens = Vec::new();
    let mut rest = line.trim_start();
    while !rest.is_empty() {
        let start = line.len() - rest.len();
        let mut end = start + 1;
        tokens.push(if !ends_word(rest) {
            let word = word(line, start)?;
            end = word.span.bytes.end;
            Token::Word(word)
        } else if rest.starts_with('|') {
            Token::Pipe(Span::new(line, start..end))
        } else {
            Token::Bracket(Span::new(line, start..end))
        });
        rest = line[end..].trim_start();
    }
    Ok(tokens)
}

fn ends_word(rest: &str) -> bool {
    rest.starts_with(|c: char| c.is_whitespace() || matches!(c, '|' | '[' | ']')) && !rest.starts_with("||")
}

fn word(line: &str, start: usize) -> Result<Word, ActionError> {
    let (mut key, mut value, mut first_quoted) = (None, Text::starting_at(start), None);
    let mut at = start;
    while let Some(character) = line[at..].chars().next().filter(|_| !ends_word(&line[at..])) {
        if let Some(sign) =
            ["||", "==", "!=", ">=", "<="].into_iter().find(|sign| line[at..].starts_with(sign))
        {
            sign.char_indices().for_each(|(index, half)| value.push(half, at + index));
            at += sign.len();
        } else if character == '=' && key.is_none() {
            at += 1;
            key = Some(std::mem::replace(&mut value, Text::starting_at(at)).string.to_lowercase());
            first_quoted = None;
        } else if matches!(character, '"' | '\'') {
            let end = quoted(line, at, character, &mut value)?;
            first_quoted.get_or_insert(at..end);
            at = end;
        } else {
            value.push(character, at);
            at += character.len_utf8();
        }
    }
    value.written.end = at;
    let is_quoted = first_quoted.as_ref() == Some(&value.written);
    Ok(Word { key, value, span: Span::new(line, start..at), is_quoted })
}

/// Appends what the quote at byte `open` encloses, and returns the byte after its end.
fn quoted(line: &str, open: usize, quote: char, value: &mut Text) -> Result<usize, ActionError> {
    let mut characters = line[open..].char_indices().skip(1);
    while let Some((index, character)) = characters.next() {
        let meant = match character {
            _ if character == quote => return Ok(open + index + 1),
            '\\' => match characters.next() {
                Some((_, 'n')) => '\n',
                Some((_, 't')) => '\t',
                Some((_, other)) => other,
                None => break,
            },
            _ => character,
        };
        value.push(meant, open + index);
    }
    Err(Span::new(line, open..line.len()).error(format!("this `{quote}` is never closed")))
}
