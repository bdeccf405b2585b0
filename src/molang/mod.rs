//! Molang, Bedrock's expression language: from source text to a value.
//!
//! 1. [`Expression::parse`] turns text into a folded tree that names its variables and facts.
//! 2. A [`Linker`] gives all expressions of one controller a common layout of slots.
//! 3. [`Programs::evaluate`] runs one of them over an entity's slots, without allocating.

mod condition;
mod dialect;
mod easing;
mod evaluator;
mod expression;
mod fold;
mod formula;
mod key;
mod lexer;
mod linker;
mod mask_table;
mod math;
mod node;
mod parser;
mod programs;
mod queries;
mod random;
mod structs;
#[cfg(test)]
mod tests;
mod value;

pub(crate) use condition::Cases;
pub(crate) use dialect::Dialect;
pub(crate) use evaluator::{Clock, Scope};
pub(crate) use expression::{Expression, Mention, SyntaxError};
pub(crate) use key::{FLAG_NAMES, Key};
pub(crate) use linker::{Linker, TooLarge};
pub(crate) use mask_table::MaskTable;
pub(crate) use programs::{FINISHED_BIT, FlagTest, ProgramId, Programs, SlotInfo, slot_bit};
pub(crate) use queries::{KNOWN_QUERIES, KNOWN_TEXTS};
pub(crate) use random::Random;
pub(crate) use value::Value;
