//! Who has defined what, and the controllers that have been linked from it.

mod linking;
mod owners;

pub(super) use linking::{ControllerChoice, LinkCache, LinkedController, ScopedName};
pub(super) use owners::Registry;
