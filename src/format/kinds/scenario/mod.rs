//! Scenarios: entities and a script of calls, for the command line to run.
//!
//! A library takes only the `animations` and `models` of a scenario, and only of one that is named directly, so
//! that stand-in models lying in a server's folder never replace real ones.

mod calls;
#[cfg(feature = "cli")]
mod entries;
#[cfg(feature = "cli")]
mod places;
#[cfg(feature = "cli")]
mod reading;
#[cfg(feature = "cli")]
mod script;
mod writing;

pub(crate) use calls::{Call, Datum, PlayCall, StateCall, Target, hashed_name};
#[cfg(feature = "cli")]
pub(crate) use reading::{Faults, find_scenarios, parse_expression, read_scenario};
#[cfg(feature = "cli")]
pub(crate) use script::{Dummy, EntityGroup, Line, Scenario, parse_hashed_name};
pub(crate) use writing::{Transcript, call_line};

use super::animations::{AnimationEntry, Animations, AnimationsFile, ClipEntry};
use crate::format::document::Node;
use crate::format::read::{Entries, Reader, record};

record! {
    struct Definitions {
        "animations" animations: Entries<AnimationEntry>,
        "models" models: Entries<Entries<ClipEntry>>,
        ..
    }
}

pub(in crate::format) fn is_scenario(root: &Node<'_>) -> bool {
    let own_keys =
        root.entries().iter().filter(|entry| ["load", "ticks", "entities", "script"].contains(&&*entry.key));
    own_keys.filter(|entry| !entry.value.has_any(&["states"])).count() >= 2
}

#[cfg(feature = "cli")]
pub(in crate::format) fn schema() -> crate::format::read::Schema {
    <entries::ScenarioFile as crate::format::read::Read>::schema()
}

pub(in crate::format) fn read_definitions(root: &Node<'_>, reader: &mut Reader) -> Option<Animations> {
    let Definitions { animations, models } = reader.read(root)?;
    Some(AnimationsFile { animations, models }.compile(&mut reader.report))
}
