//! The lints that hold one file against all that is loaded.

mod clips;
mod variables;

pub(super) use clips::{check_clips, check_followers};
pub(super) use variables::check_variables;
