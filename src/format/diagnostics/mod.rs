//! The problems found in files: where they are, how they are collected, and how they are shown.

mod bones;
mod diagnostic;
mod location;
mod report;
mod variables;

pub(in crate::format) use bones::BoneUse;
pub use diagnostic::{Diagnostic, Severity};
pub(super) use location::{SourceFile, SourceLocation, Span};
pub(super) use report::{Report, Reported};
pub(super) use variables::VariableUses;
