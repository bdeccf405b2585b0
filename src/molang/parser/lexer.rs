//! Source text to tokens.

use std::ops::Range;

use super::SyntaxError;
use crate::molang::tree::Operator;

#[derive(Copy, Clone, Debug, PartialEq)]
pub(super) enum Token {
    Number(f32),
    /// A string with its quotes.
    Text,
    /// Words joined by dots: `loop`, `v.pos.x`.
    Name,
    /// Words that each follow a dot, as after a query's arguments: `.min.x`.
    Members,
    Operator(Operator),
    /// `=`, or with an operator `+=` and the like.
    Assign(Option<Operator>),
    Not,
    And,
    Or,
    Question,
    Colon,
    Coalesce,
    Arrow,
    Comma,
    Semicolon,
    OpenParenthesis,
    CloseParenthesis,
    OpenBrace,
    CloseBrace,
    Bracket,
    End,
}

/// Longer signs come before those that they begin with.
const SIGNS: [(&str, Token); 30] = [
    ("&&", Token::And),
    ("||", Token::Or),
    ("??", Token::Coalesce),
    ("->", Token::Arrow),
    ("==", Token::Operator(Operator::Equal)),
    ("!=", Token::Operator(Operator::NotEqual)),
    ("<=", Token::Operator(Operator::LessOrEqual)),
    (">=", Token::Operator(Operator::GreaterOrEqual)),
    ("+=", Token::Assign(Some(Operator::Add))),
    ("-=", Token::Assign(Some(Operator::Subtract))),
    ("*=", Token::Assign(Some(Operator::Multiply))),
    ("/=", Token::Assign(Some(Operator::Divide))),
    ("=", Token::Assign(None)),
    ("<", Token::Operator(Operator::Less)),
    (">", Token::Operator(Operator::Greater)),
    ("+", Token::Operator(Operator::Add)),
    ("-", Token::Operator(Operator::Subtract)),
    ("*", Token::Operator(Operator::Multiply)),
    ("/", Token::Operator(Operator::Divide)),
    ("!", Token::Not),
    ("?", Token::Question),
    (":", Token::Colon),
    (",", Token::Comma),
    (";", Token::Semicolon),
    ("(", Token::OpenParenthesis),
    (")", Token::CloseParenthesis),
    ("{", Token::OpenBrace),
    ("}", Token::CloseBrace),
    ("[", Token::Bracket),
    ("]", Token::Bracket),
];

/// The tokens of `source` with their byte ranges. The last is always [`Token::End`].
pub(super) fn tokenize(source: &str) -> Result<Vec<(Token, Range<usize>)>, SyntaxError> {
    let mut tokens = Vec::new();
    let mut end = 0;
    loop {
        let rest = source[end..].trim_start();
        let start = source.len() - rest.len();
        let Some(first) = rest.chars().next() else {
            tokens.push((Token::End, end..end));
            return Ok(tokens);
        };
        let (token, length) = next_token(rest, first)
            .map_err(|(length, message)| SyntaxError::new(start..start + length, message))?;
        end = start + length;
        tokens.push((token, start..end));
    }
}

/// A token and its length, or the length of a fault and its cause.
type Lexed = Result<(Token, usize), (usize, String)>;

fn next_token(rest: &str, first: char) -> Lexed {
    let after_dot = rest.strip_prefix('.').unwrap_or(rest);
    if after_dot.starts_with(|c: char| c.is_ascii_digit()) {
        return number(rest);
    }
    if after_dot.starts_with(starts_word) {
        let length = word_length(rest);
        if !rest[..length].split('.').skip(1).all(|word| word.starts_with(starts_word)) {
            return Err((length, "a name must follow each `.`, starting with a letter or `_`".into()));
        }
        return Ok((if first == '.' { Token::Members } else { Token::Name }, length));
    }
    if let Some(inside) = rest.strip_prefix('\'') {
        let close = inside.find('\'').ok_or_else(|| (rest.len(), "this string has no closing `'`".into()))?;
        return Ok((Token::Text, close + 2));
    }
    let sign = SIGNS.iter().find(|(sign, _)| rest.starts_with(sign));
    sign.map(|&(sign, token)| (token, sign.len())).ok_or_else(|| {
        let hint = match first {
            '"' | '‘' | '’' | '“' | '”' => "; strings go between straight single quotes",
            '%' => "; use `math.mod(a, b)`",
            '^' => "; use `math.pow(a, b)`",
            '&' => "; use `&&`",
            '|' => "; use `||`",
            _ => "",
        };
        (first.len_utf8(), format!("{first:?} is not part of Molang{hint}"))
    })
}

fn number(rest: &str) -> Lexed {
    let mut length = word_length(rest);
    if rest[..length].ends_with(['e', 'E']) && rest[length..].starts_with(['+', '-']) {
        length += 1 + word_length(&rest[length + 1..]);
    }
    let written = &rest[..length];
    match written.strip_suffix(['f', 'F']).unwrap_or(written).parse() {
        Ok(number) => Ok((Token::Number(number), length)),
        Err(_) => Err((length, format!("`{written}` is not a number"))),
    }
}

fn starts_word(c: char) -> bool {
    c.is_ascii_alphabetic() || c == '_'
}

fn word_length(rest: &str) -> usize {
    rest.find(|c: char| !(c.is_ascii_alphanumeric() || c == '_' || c == '.')).unwrap_or(rest.len())
}
