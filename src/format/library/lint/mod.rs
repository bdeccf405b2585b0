//! The lints that hold one file against all that is loaded.

mod bones;
mod clips;
mod names;
mod variables;

pub(super) use bones::check_bones;
pub(super) use clips::check_clips;
pub(super) use names::check_names;
pub(super) use variables::check_variables;
