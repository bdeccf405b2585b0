//! A scenario that has been read: who takes part, and which calls are made when.

use std::path::PathBuf;

use super::Call;
use crate::format::place::Place;

pub(crate) struct Scenario {
    /// What `load` names, and then the scenario itself if it has definitions.
    pub(crate) paths: Vec<PathBuf>,
    pub(crate) ticks: u32,
    pub(crate) cast: Vec<Cast>,
    /// The calls that give the cast its controllers and models.
    pub(crate) dressing: Vec<Line>,
    /// In the order they are applied.
    pub(crate) lines: Vec<Line>,
}

/// One entry of `entities`.
pub(crate) struct Cast {
    pub(crate) name: String,
    pub(crate) count: u32,
    pub(crate) seed: Option<u64>,
    pub(crate) age_ticks: u32,
}

pub(crate) struct Line {
    pub(crate) at: u32,
    /// An index into the cast.
    pub(crate) cast: usize,
    pub(crate) call: Call,
    pub(crate) place: Place,
}

/// The reverse of [`hashed_name`](super::hashed_name).
pub(crate) fn parse_hashed_name(name: &str) -> Option<u64> {
    u64::from_str_radix(name.strip_prefix('#').filter(|digits| digits.len() == 16)?, 16).ok()
}
