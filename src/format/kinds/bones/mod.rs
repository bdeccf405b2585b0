//! What the readers of bones share.
//!
//! Timing needs no bones, so no fault in them keeps a file from loading or is reported at once. A bad value counts
//! as 0, and its warning stays with the skeleton or the clip until something asks for a pose.

mod clip_builder;
mod faults;
mod placeholders;

pub(in crate::format) use clip_builder::ClipBuilder;
pub(in crate::format) use faults::Faults;
pub(in crate::format) use placeholders::Placeholders;
