//! Scenarios: entities and a script of calls, for the command line to run.
//!
//! A library takes only the `animations` and `models` of a scenario, and only of one that is named directly, so
//! that stand-in models lying in a server's folder never replace real ones.

mod calls;
#[cfg(feature = "cli")]
mod entries;
#[cfg(feature = "cli")]
mod reading;
#[cfg(feature = "cli")]
mod script;
mod writing;

pub(crate) use calls::{Call, Datum, PlayCall, StateCall, Target, hashed_name};
#[cfg(feature = "cli")]
pub(crate) use reading::{Faults, find_scenarios, parse_expression, read_scenario};
#[cfg(feature = "cli")]
pub(crate) use script::{Cast, Line, Scenario, parse_hashed_name};
pub(crate) use writing::{Transcript, call_line};

use super::animations::{AnimationEntry, AnimationsFile, ClipEntry};
use super::document::Node;
use super::file::Content;
use super::read::{Entries, Reader, record};

record! {
    struct Definitions {
        "animations" animations: Entries<AnimationEntry>,
        "models" models: Entries<Entries<ClipEntry>>,
        ..
    }
}

pub(super) fn is_scenario(root: &Node<'_>) -> bool {
    let own_keys =
        root.entries().iter().filter(|entry| ["load", "ticks", "entities", "script"].contains(&&*entry.key));
    own_keys.filter(|entry| !entry.value.has_any(&["states"])).count() >= 2
}

#[cfg(feature = "cli")]
pub(super) fn schema() -> super::read::Schema {
    <entries::ScenarioFile as super::read::Read>::schema()
}

pub(super) fn read_definitions(root: &Node<'_>, reader: &mut Reader) -> Option<Content> {
    let Definitions { animations, models } = reader.read(root)?;
    Some(AnimationsFile { animations, models }.compile(&mut reader.report))
}
