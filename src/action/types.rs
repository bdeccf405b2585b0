//! What parameters accept, and the one spelling in which hosts receive it.

use std::ops::Range;

use super::builtin::Parameter;
use crate::limits::MAX_TICKS;
use crate::molang::{Dialect, Expression};

#[derive(Copy, Clone, Debug, PartialEq)]
pub(super) enum Type {
    Text,
    /// A sound, an entity type, an animation: whether it exists is for the host to say.
    Name,
    Integer(Bounds),
    Double(Bounds),
    Boolean,
    Duration,
    Chance,
    /// Red, green and blue, spelt `#rrggbb`.
    Color,
    Molang,
    OneOf(&'static [&'static str]),
}

/// A number outside these is brought within them, since a slip of the keyboard must not stall a server or its clients.
#[derive(Copy, Clone, Debug, PartialEq)]
pub(super) struct Bounds {
    pub(super) least: f64,
    pub(super) most: f64,
}

impl Bounds {
    fn spell_within(self, number: impl Into<f64>) -> String {
        spell(number.into().clamp(self.least, self.most))
    }
}

pub(super) struct Fault {
    pub(super) message: String,
    /// Bytes in the value, if the fault is in one part of it.
    pub(super) range: Option<Range<usize>>,
}

impl Parameter {
    pub(super) fn normalise(&self, written: &str) -> Result<String, Fault> {
        let word = written.trim().to_ascii_lowercase();
        let one_of = |choices: &[&str]| {
            let choice = choices.contains(&word.as_str()).then(|| word.clone());
            (choice, alternatives(choices))
        };
        let (value, expected) = match self.accepts {
            Type::Text => return Ok(written.to_owned()),
            Type::Molang => return condition(written),
            Type::Name => ((!word.is_empty()).then(|| written.trim().to_owned()), "a name".into()),
            Type::Integer(bounds) => (
                word.parse::<i32>().ok().map(|whole| bounds.spell_within(whole)),
                "a whole number of 32 bits".into(),
            ),
            Type::Double(bounds) => (number(&word).map(|it| bounds.spell_within(it)), "a number".into()),
            Type::Boolean => one_of(&["true", "false"]),
            Type::OneOf(choices) => one_of(choices),
            Type::Duration => (
                ticks(&word).map(spell),
                format!("a duration such as `10t`, `1.5s` or `250ms`, of at most {MAX_TICKS} ticks"),
            ),
            Type::Color => (color(&word), "a colour of six hexadecimal digits, such as `#ff8800`".into()),
            Type::Chance => {
                (chance(&word).map(spell), "a chance from 0 to 1, such as `25%`, `0.25` or `1/4`".into())
            }
        };
        value.ok_or_else(|| Fault {
            message: format!("`{}` must be {expected}, not {written:?}", self.name),
            range: None,
        })
    }
}

/// Whether the host has something like `%var.amount%` to fill in. `5% or 10%` holds nothing.
pub(super) fn has_placeholder(text: &str) -> bool {
    let enclosed = text.rsplit_once('%').map_or("", |(before_last, _)| before_last);
    enclosed.split('%').skip(1).any(|name| {
        name.starts_with(|c: char| c.is_alphabetic() || c == '_') && !name.contains(char::is_whitespace)
    })
}

fn condition(source: &str) -> Result<String, Fault> {
    match Expression::parse(source, Dialect::LATEST) {
        Ok(_) => Ok(source.to_owned()),
        Err(error) => {
            Err(Fault { message: format!("the condition is not Molang: {error}"), range: Some(error.range) })
        }
    }
}

fn alternatives(choices: &[&str]) -> String {
    match choices {
        [others @ .., last] if !others.is_empty() => format!("`{}` or `{last}`", others.join("`, `")),
        _ => format!("`{}`", choices.concat()),
    }
}

fn color(text: &str) -> Option<String> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    (digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())).then(|| format!("#{digits}"))
}

fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

fn spell(number: f64) -> String {
    // Adding 0 turns -0 into 0.
    (number + 0.0).to_string()
}

fn ticks(text: &str) -> Option<f64> {
    let ticks = if let Some(milliseconds) = text.strip_suffix("ms") {
        number(milliseconds)? / 50.0
    } else if let Some(seconds) = text.strip_suffix('s') {
        number(seconds)? * 20.0
    } else {
        number(text.strip_suffix('t').unwrap_or(text))?
    };
    Some(ticks.round().max(0.0)).filter(|ticks| *ticks <= MAX_TICKS)
}

fn chance(text: &str) -> Option<f64> {
    let percent = text.strip_suffix('%').map(|percent| (percent, "100"));
    let (part, whole) = percent.or(text.split_once('/')).unwrap_or((text, "1"));
    Some(number(part)? / number(whole)?).filter(|chance| (0.0..=1.0).contains(chance))
}
