//! Names as integers, so that a step never compares strings.

use super::random::scramble;
use super::{Namespace, Value};

/// The facts that are bits of `Scope::flags`, by bit: fifteen flags, then the pulses.
///
/// A pulse that came after the first release has a name that Molang cannot write, so that it takes no name from
/// a host's own fact. The query of that name reads the pulse while it is on, and the host's fact otherwise.
pub(crate) const FLAG_NAMES: [&str; 21] = [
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
    "pulse:right_click",
    "pulse:drop_item",
    "pulse:swap_hands",
];
pub(in crate::molang) const PULSE_PREFIX: &str = "pulse:";
const FIRST_PULSE_BIT: u32 = 15;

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
        self.flag_bit().is_some_and(|bit| bit >= FIRST_PULSE_BIT)
    }

    /// Whether it is a pulse whose query can be nothing else.
    pub(crate) fn is_only_a_pulse(self) -> bool {
        self.is_pulse()
            && self.flag_bit().is_some_and(|bit| !FLAG_NAMES[bit as usize].starts_with(PULSE_PREFIX))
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

    pub(in crate::molang) fn named(namespace: Namespace, path: &str) -> Self {
        let tag = if namespace == Namespace::Variable { VARIABLE_BIT } else { 0 };
        Self(HASHED_BIT | tag).with_hash(FNV_OFFSET).extended(namespace.prefix()).extended(path)
    }

    /// The key of this name followed by `suffix`, such as `.x`.
    pub(in crate::molang) fn extended(self, suffix: &str) -> Self {
        self.with_hash(
            suffix.bytes().fold(self.0, |hash, byte| {
                (hash ^ u64::from(byte.to_ascii_lowercase())).wrapping_mul(FNV_PRIME)
            }),
        )
    }

    pub(in crate::molang) fn with_argument(self, argument: Value) -> Self {
        // -0 and 0 are the same argument.
        let bits = if argument.is_true() { argument.to_bits() } else { 0 };
        self.with_hash(scramble(scramble(self.0) ^ bits))
    }

    fn with_hash(self, hash: u64) -> Self {
        Self(self.0 & !HASH_MASK | hash & HASH_MASK)
    }
}

pub(in crate::molang) fn without_variable_prefix(path: &str) -> &str {
    match path.split_once('.') {
        Some((first, rest)) if Namespace::parse(first) == Some(Namespace::Variable) => rest,
        _ => path,
    }
}
