//! Linked expressions, and what is known about each without running it.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::formula::Formula;
use crate::molang::tree::{Expression, engine_query};
use crate::molang::values::{FLAG_NAMES, Key, Value};

/// The bit of [`Programs::reads`] for the two `*_finished` queries. The flags lie below it.
pub(crate) const FINISHED_BIT: u64 = 1 << FLAG_NAMES.len();

/// The bit of [`Programs::reads`] for a slot. Slots share bits once there are more than 42.
#[inline]
pub(crate) fn slot_bit(slot: usize) -> u64 {
    const FIRST: usize = FLAG_NAMES.len() + 1;
    1 << (FIRST + slot % (64 - FIRST))
}

/// Names an expression within the [`Programs`] of the linker that it was added to.
#[derive(Copy, Clone, Debug, Eq, PartialEq)]
pub(crate) struct ProgramId(pub(super) u32);

/// A variable, a context value, or a query with constant arguments that is not a flag.
#[derive(Clone, Debug)]
pub(crate) struct SlotInfo {
    pub(crate) key: Key,
    /// The canonical name, such as `v.speed` or `q.property('a:b')`.
    pub(crate) name: Box<str>,
    /// Whether some expression assigns to the slot.
    pub(crate) is_written: bool,
}

/// What the flags alone say about a condition.
///
/// `flags & mask != want` proves it false, and evaluating it would have had no effect.
#[derive(Copy, Clone, Debug, Default, Eq, PartialEq)]
pub(crate) struct FlagTest {
    /// The flags that are tested: none if they can never prove the condition false.
    pub(crate) mask: u32,
    pub(crate) want: u32,
    /// Whether `flags & mask == want` proves the condition true.
    pub(crate) is_exact: bool,
}

/// The expressions of one controller, ready to run over any entity's slots.
#[derive(Debug, Default)]
pub(crate) struct Programs {
    pub(in crate::molang) programs: Vec<Program>,
    pub(super) slots: Vec<SlotInfo>,
    pub(super) slots_by_key: FxHashMap<Key, usize>,
}

impl Programs {
    pub(crate) fn slots(&self) -> &[SlotInfo] {
        &self.slots
    }

    #[inline]
    pub(crate) fn slot_of(&self, key: Key) -> Option<usize> {
        self.slots_by_key.get(&key).copied()
    }

    /// The string literal that has this value.
    pub(crate) fn text_of(&self, value: Value) -> Option<&str> {
        let mut trees = self.programs.iter().map(|program| program.expression.tree());
        trees.find_map(|tree| tree.texts.get(&value.to_bits())).map(|text| &**text)
    }

    /// Every string literal.
    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        self.programs.iter().flat_map(|program| program.expression.tree().texts.values()).map(|text| &**text)
    }

    /// Every fact that a host could supply, sorted, in the form that [`Key::parse_query`] takes.
    /// Context values keep their `c.`.
    pub(crate) fn query_names(&self) -> Vec<String> {
        let mentions = self.programs.iter().flat_map(|program| program.expression.mentions());
        let mentioned = mentions.map(|mention| (mention.key, &*mention.name));
        let facts = mentioned
            .chain(self.slots.iter().map(|slot| (slot.key, &*slot.name)))
            .filter(|(key, name)| !key.is_variable() && engine_query(name).is_none());
        let names: BTreeSet<_> = facts.map(|(_, name)| name.strip_prefix("q.").unwrap_or(name)).collect();
        names.into_iter().map(str::to_owned).collect()
    }

    /// For each mention of a variable, whether it assigns to it.
    pub(crate) fn writes_of(&self, variable: Key) -> impl Iterator<Item = bool> {
        let mentions = self.programs.iter().flat_map(|program| program.expression.mentions());
        mentions.filter(move |mention| mention.key == variable).map(|mention| mention.is_write)
    }

    pub(crate) fn expression(&self, id: ProgramId) -> &Expression {
        &self.program(id).expression
    }

    /// A program's inputs: a bit for each flag, [`FINISHED_BIT`], and the [`slot_bit`] of each slot.
    #[inline]
    pub(crate) fn reads(&self, id: ProgramId) -> u64 {
        self.program(id).reads
    }

    /// Whether a program must be evaluated even when nothing in [`Programs::reads`] has changed.
    #[inline]
    pub(crate) fn is_volatile(&self, id: ProgramId) -> bool {
        self.program(id).is_erratic || self.program(id).reads_time
    }

    /// Whether a program is volatile for a reason other than the entity's or the state's time.
    pub(crate) fn is_erratic(&self, id: ProgramId) -> bool {
        self.program(id).is_erratic || self.program(id).reads_anim_time
    }

    pub(crate) fn reads_anim_time(&self, id: ProgramId) -> bool {
        self.program(id).reads_anim_time
    }

    #[inline]
    pub(crate) fn flag_test(&self, id: ProgramId) -> FlagTest {
        self.program(id).flag_test
    }

    #[inline]
    pub(super) fn program(&self, id: ProgramId) -> &Program {
        &self.programs[id.0 as usize]
    }
}

/// An expression's shared tree, and where its symbols live in this controller.
#[derive(Debug)]
pub(in crate::molang) struct Program {
    pub(super) expression: Expression,
    pub(in crate::molang) formula: Option<Formula>,
    /// One entry for each symbol of the tree.
    pub(super) symbols: Box<[LinkedSymbol]>,
    /// One entry for each assignment of the tree.
    pub(super) stores: Box<[Store]>,
    pub(super) temporary_count: usize,
    pub(super) reads: u64,
    /// Whether the program assigns, draws a random number or computes which fact to read.
    pub(super) is_erratic: bool,
    pub(super) reads_time: bool,
    pub(super) reads_anim_time: bool,
    pub(super) flag_test: FlagTest,
}

/// Where a value is kept during an evaluation.
#[derive(Copy, Clone, Debug)]
pub(super) enum Address {
    /// The slot of a variable or a context value.
    Variable(usize),
    /// The slot of a query, which `??` never sees as unset.
    Fact(usize),
    Temporary(usize),
}

impl Address {
    pub(super) fn slot(self) -> Option<usize> {
        match self {
            Self::Variable(slot) | Self::Fact(slot) => Some(slot),
            Self::Temporary(_) => None,
        }
    }
}

/// Where the value of a symbol is kept, and those of its members.
#[derive(Debug)]
pub(super) struct LinkedSymbol {
    pub(super) address: Address,
    /// A struct counts as set when any of these is.
    pub(super) members: Box<[Address]>,
}

/// What one assignment writes.
#[derive(Debug)]
pub(super) struct Store {
    pub(super) target: Address,
    /// Destinations and origins, in a safe order. Without an origin the destination becomes unset.
    pub(super) moves: Box<[(Address, Option<Address>)]>,
}
