//! Names as integers, so that a step never compares strings.

use super::node::{Node, engine_query};
use super::parser::Namespace;
use super::random::scramble;
use super::{Dialect, Expression, SyntaxError, Value};

/// The facts that are bits of `Scope::flags`, by bit: fifteen flags, then three pulses.
pub(crate) const FLAG_NAMES: [&str; 18] = [
    "is_alive",
    "is_on_ground",
    "is_player",
    "is_moving",
    "is_sprinting",
    "is_sneaking",
    "is_jumping",
    "is_sleeping",
    "is_in_water",
    "is_swimming",
    "is_gliding",
    "is_flying",
    "is_crawling",
    "is_on_ladder",
    "is_riding",
    "swing_main_hand",
    "swing_off_hand",
    "hurt",
];

const HASHED_BIT: u64 = 1 << 63;
const VARIABLE_BIT: u64 = 1 << 62;
const HASH_MASK: u64 = VARIABLE_BIT - 1;
const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0100_0000_01b3;

/// A stable, case-insensitive name of a variable, a context value, or a query with its arguments.
///
/// A flag's key is its bit plus one. Any other key is a hash that can be extended piece by piece.
#[derive(Copy, Clone, Eq, PartialEq, Ord, PartialOrd, Hash, Debug)]
pub(crate) struct Key(u64);

impl Key {
    /// The key of a variable such as `pos.x`, with or without a leading `v.` or `variable.`.
    pub(crate) fn variable(path: &str) -> Self {
        Self::named(Namespace::Variable, without_variable_prefix(path))
    }

    /// The key of a fact as a host names it: `is_baby`, `q.property('a:b')` or `c.item_slot`.
    pub(crate) fn parse_query(text: &str) -> Result<Self, SyntaxError> {
        let has_namespace =
            text.split_once('.').is_some_and(|(first, _)| Namespace::parse(first.trim_start()).is_some());
        let prefix = if has_namespace { "" } else { "q." };
        let expression = Expression::parse(&format!("{prefix}{text}"), Dialect::LATEST).map_err(
            |SyntaxError { range, message }| {
                let unshifted = |offset: usize| offset.saturating_sub(prefix.len());
                SyntaxError::new(unshifted(range.start)..unshifted(range.end), message)
            },
        )?;
        let tree = expression.tree();
        let refuse = |cause| Err(SyntaxError::new(0..text.len(), format!("`{text}` {cause}")));
        match (&tree.root, expression.mentions()) {
            (_, [only]) if engine_query(&only.name).is_some() => {
                refuse("is answered by the engine and cannot be set")
            }
            (Node::Read(_) | Node::Flags { .. }, [only])
                if !only.key.is_variable() && only.range.len() == expression.source().trim().len() =>
            {
                Ok(only.key)
            }
            _ => refuse("is not a fact; write a query such as `is_baby` or `property('a:b')`"),
        }
    }

    pub(crate) fn is_variable(self) -> bool {
        self.0 & VARIABLE_BIT != 0
    }

    /// The index in [`FLAG_NAMES`], if this is a flag or a pulse.
    #[inline]
    pub(crate) fn flag_bit(self) -> Option<u32> {
        let bit = self.0.wrapping_sub(1);
        (bit < FLAG_NAMES.len() as u64).then_some(bit as u32)
    }

    pub(crate) fn is_pulse(self) -> bool {
        self.flag_bit().is_some_and(|bit| bit as usize >= FLAG_NAMES.len() - 3)
    }

    pub(crate) const fn to_bits(self) -> u64 {
        self.0
    }

    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    pub(crate) fn flag(bit: usize) -> Self {
        Self(bit as u64 + 1)
    }

    pub(super) fn named(namespace: Namespace, path: &str) -> Self {
        let tag = if namespace == Namespace::Variable { VARIABLE_BIT } else { 0 };
        Self(HASHED_BIT | tag).with_hash(FNV_OFFSET).extended(namespace.prefix()).extended(path)
    }

    /// The key of this name followed by `suffix`, such as `.x`.
    pub(super) fn extended(self, suffix: &str) -> Self {
        self.with_hash(
            suffix.bytes().fold(self.0, |hash, byte| {
                (hash ^ u64::from(byte.to_ascii_lowercase())).wrapping_mul(FNV_PRIME)
            }),
        )
    }

    pub(super) fn with_argument(self, argument: Value) -> Self {
        // -0 and 0 are the same argument.
        let bits = if argument.is_true() { argument.to_bits() } else { 0 };
        self.with_hash(scramble(scramble(self.0) ^ bits))
    }

    fn with_hash(self, hash: u64) -> Self {
        Self(self.0 & !HASH_MASK | hash & HASH_MASK)
    }
}

pub(super) fn without_variable_prefix(path: &str) -> &str {
    match path.split_once('.') {
        Some((first, rest)) if Namespace::parse(first) == Some(Namespace::Variable) => rest,
        _ => path,
    }
}
