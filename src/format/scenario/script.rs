//! A scenario that has been read: who takes part, and which calls are made when.

use std::path::PathBuf;

use crate::format::place::Place;
use crate::timeline::LoopMode;

pub(crate) struct Scenario {
    /// What `load` names, and then the scenario itself if it has definitions.
    pub(crate) paths: Vec<PathBuf>,
    pub(crate) ticks: u32,
    pub(crate) cast: Vec<Cast>,
    /// In the order they are applied.
    pub(crate) lines: Vec<Line>,
}

/// One entry of `entities`. Its controller and model are the first calls of the script.
pub(crate) struct Cast {
    pub(crate) name: String,
    pub(crate) count: u32,
    pub(crate) seed: Option<u64>,
}

pub(crate) struct Line {
    pub(crate) at: u32,
    /// An index into the cast.
    pub(crate) cast: usize,
    pub(crate) call: Call,
    pub(crate) place: Place,
}

/// One call of the engine.
pub(crate) enum Call {
    Attach { controller: String, model: Option<String> },
    Detach,
    SetModel(String),
    Remap { state: String, clip: Option<String> },
    Reset,
    SetFact { name: String, value: Datum },
    SetVariable { name: String, value: Datum },
    Play(PlayCall),
    Stop(Target),
    SetPaused(Target, bool),
    SetSpeed(Target, f64),
    SetState(StateCall),
    Remove,
}

pub(crate) struct PlayCall {
    pub(crate) animation: String,
    pub(crate) channel: Option<String>,
    pub(crate) speed: f64,
    pub(crate) loop_mode: Option<LoopMode>,
    pub(crate) blend_ticks: f64,
    pub(crate) keep_ticks: Option<u32>,
}

/// Commanded playbacks. `None` matches any.
pub(crate) struct Target {
    pub(crate) animation: Option<String>,
    pub(crate) channel: Option<String>,
}

pub(crate) struct StateCall {
    pub(crate) layer: String,
    pub(crate) state: String,
    pub(crate) speed: f64,
    pub(crate) move_break_ticks: Option<u16>,
    pub(crate) needs_fresh_move: bool,
}

pub(crate) enum Datum {
    Unset,
    Number(f32),
    Text(String),
}
