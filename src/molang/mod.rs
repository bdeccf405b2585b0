//! Molang, Bedrock's expression language: from source text to a value.
//!
//! 1. [`Expression::parse`] turns text into a folded tree that names its variables and facts.
//! 2. A [`Linker`] gives all expressions of one controller a common layout of slots.
//! 3. [`Programs::evaluate`] runs one of them over an entity's slots, without allocating.
//!
//! `parser` and `program` import `tree`, and all three import `values`.

mod parser;
mod program;
#[cfg(test)]
mod tests;
mod tree;
mod values;

pub(crate) use parser::{Dialect, SyntaxError};
pub(crate) use program::{
    Clock, FINISHED_BIT, FlagTest, Linker, MaskTable, ProgramId, Programs, Scope, slot_bit,
};
pub(crate) use tree::{Cases, Expression, Mention, Origin};
pub(crate) use values::{
    CLOSED_TEXT_FACTS, FLAG_NAMES, ID_FACTS, KNOWN_QUERIES, Key, Random, SUPPLIED_QUERIES, Value,
};
