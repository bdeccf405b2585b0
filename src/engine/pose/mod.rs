//! What an entity remembers so that it can be asked for its pose. Only entities that are asked have any of it.

mod history;
mod shown;

pub(super) use history::{Elapsed, PoseHistory};
pub(super) use shown::{LiveClip, Source};
