//! A running machine in names and times, from which it can go on after its files have been edited.

mod restore;
mod save;
mod saved;

pub(crate) use saved::{Finite, SavedMachine};
