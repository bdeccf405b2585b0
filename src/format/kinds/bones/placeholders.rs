//! The bare names in a bone's Molang: `this`, and Blockbench's variable placeholders.
//!
//! Each is rewritten to a context value, so that the parser and the evaluator need know nothing of them.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::molang::{Dialect, Expression, Key, SyntaxError};

const BARE_PREFIX: &str = "c.bare_";
const THIS: &str = "this";

/// What stands in for a name that the entity has no value for.
#[derive(Default)]
pub(in crate::format) struct Placeholders {
    /// In lower case.
    bare_names: FxHashSet<String>,
    values: FxHashMap<Key, Expression>,
}

impl Placeholders {
    /// Takes lines such as `degrees=180` or `v.speed = 2`. One that is not Molang, such as a slider, gives 0.
    pub(in crate::format) fn parse(text: &str) -> Self {
        let lines =
            || text.lines().filter_map(|line| line.split_once('=')).map(|(name, value)| (name.trim(), value));
        let bare_names = lines().map(|line| line.0).filter(|name| !name.contains('.')).map(str::to_lowercase);
        let mut placeholders = Self { bare_names: bare_names.collect(), values: FxHashMap::default() };
        for (name, value) in lines() {
            let value = placeholders.compile(value.trim().trim_end_matches(';'), Dialect::LATEST).ok();
            if let Some((key, value)) = placeholders.key_of(name).zip(value) {
                placeholders.values.entry(key).or_insert(value);
            }
        }
        placeholders
    }

    pub(super) fn value_of(&self, key: Key) -> Option<&Expression> {
        self.values.get(&key)
    }

    pub(super) fn key_of_this(&self) -> Option<Key> {
        self.key_of(THIS)
    }

    fn key_of(&self, name: &str) -> Option<Key> {
        Some(self.compile(name, Dialect::LATEST).ok()?.mentions().first()?.key)
    }

    pub(super) fn compile(&self, source: &str, dialect: Dialect) -> Result<Expression, SyntaxError> {
        let is_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '.');
        // A sweep runs each expression hundreds of times, so none may take longer than its length.
        let is_loop = |word: &str| word.eq_ignore_ascii_case("loop") || word.eq_ignore_ascii_case("for_each");
        if source.split('\'').step_by(2).flat_map(|code| code.split(|letter| !is_word(letter))).any(is_loop) {
            return Err(SyntaxError {
                range: 0..source.len(),
                message: "a bone's value may not have a loop".into(),
            });
        }
        let mut is_quoted = false;
        let pieces = source.split_inclusive(|letter| !is_word(letter)).map(|piece| {
            let word = piece.trim_end_matches(|letter| !is_word(letter));
            let is_bare = word.eq_ignore_ascii_case(THIS)
                || !self.bare_names.is_empty() && self.bare_names.contains(&word.to_lowercase());
            let was_quoted = is_quoted;
            is_quoted ^= piece.ends_with('\'');
            if is_bare && !word.is_empty() && !was_quoted {
                Cow::Owned(format!("{BARE_PREFIX}{piece}"))
            } else {
                piece.into()
            }
        });
        Expression::parse(&pieces.collect::<String>(), dialect)
    }
}
