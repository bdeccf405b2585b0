//! The problems found in files: where they are, how they are collected, and how they are shown.

mod diagnostic;
mod location;
mod report;
mod tally;
mod uses;
mod variables;

pub use diagnostic::{Diagnostic, Severity};
pub(super) use location::{SourceFile, SourceLocation, Span};
pub(super) use report::{Report, Reported};
pub(in crate::format) use tally::Tally;
pub(in crate::format) use uses::{BoneUse, EffectUse, NameUse, Used};
pub(super) use variables::VariableUses;
