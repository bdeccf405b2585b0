//! What loads and runs, but is probably not what its author meant. No lint keeps a file from loading.
//!
//! Each is written once. A format describes its controller to it, as an [`Outline`] or a list of [`ClipUse`]s.

mod clips;
mod names;
mod outline;
mod variables;

use std::ops::Range;

pub(super) use clips::{ClipUse, check_clips};
pub(super) use names::check_stages;
pub(super) use outline::{Exit, Manner, Outline};
pub(super) use variables::VariableUses;

use super::place::Place;
use super::report::Report;
use crate::molang::Expression;

/// For every expression that is read. `place_of` finds bytes of its source in its file.
pub(super) fn check_molang(
    expression: &Expression,
    place_of: impl Fn(Range<usize>) -> Place,
    report: &mut Report,
) {
    names::check_queries(expression, &place_of, report);
    report.variables.add(expression, &place_of);
}
