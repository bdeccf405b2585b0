//! Expressions linked to a layout of slots, and their evaluation.

mod evaluator;
mod formula;
mod linker;
mod mask_table;
mod programs;
mod scope;
mod structs;

pub(crate) use linker::{Linker, TooLarge};
pub(crate) use mask_table::MaskTable;
pub(crate) use programs::{FINISHED_BIT, FlagTest, ProgramId, Programs, SlotInfo, slot_bit};
pub(crate) use scope::{Clock, Scope};
