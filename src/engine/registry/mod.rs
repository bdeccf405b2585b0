//! Who has defined what, and the controllers that have been linked from it.

mod linking;
mod owners;
mod sequence;

pub(super) use linking::{ControllerChoice, LinkCache, LinkedController, ScopedName};
pub(super) use owners::Registry;
pub(super) use sequence::{Follower, Names};
