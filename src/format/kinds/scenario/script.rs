//! A scenario that has been read: its entities, and which calls are made when.

use std::path::PathBuf;

use super::Call;
use crate::format::diagnostics::SourceLocation;

pub(crate) struct Scenario {
    /// What `load` names, and then the scenario itself if it has definitions.
    pub(crate) paths: Vec<PathBuf>,
    pub(crate) ticks: u32,
    /// Whether the run applies the actions that only change the engine.
    pub(crate) applies_actions: bool,
    pub(super) location: SourceLocation,
    pub(crate) groups: Vec<EntityGroup>,
    pub(crate) dummies: Vec<Dummy>,
    /// The calls that give the entities their controllers and models.
    pub(crate) setup: Vec<Line>,
    /// The script's calls, in the order they are applied.
    pub(crate) lines: Vec<Line>,
}

/// One entry of `entities`.
pub(crate) struct EntityGroup {
    pub(crate) name: String,
    pub(crate) count: u32,
    pub(crate) seed: Option<u64>,
    pub(crate) age_ticks: u32,
    pub(crate) feet: [f64; 3],
    pub(crate) yaw_degrees: f32,
}

/// One entry of `dummies`.
pub(crate) struct Dummy {
    pub(crate) name: String,
    pub(crate) feet: [f64; 3],
    pub(crate) width_blocks: f64,
    pub(crate) height_blocks: f64,
}

pub(crate) struct Line {
    pub(crate) at: u32,
    /// An index into the groups.
    pub(crate) group: usize,
    pub(crate) call: Call,
    pub(crate) location: SourceLocation,
}

/// The reverse of [`hashed_name`](super::hashed_name).
pub(crate) fn parse_hashed_name(name: &str) -> Option<u64> {
    u64::from_str_radix(name.strip_prefix('#').filter(|digits| digits.len() == 16)?, 16).ok()
}
