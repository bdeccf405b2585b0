//! The calls that a scenario makes, and that a recording notes.

use crate::timeline::{LoopMode, Outline, Priority};

/// One call of the engine.
pub(crate) enum Call {
    Attach {
        controller: String,
        model: Option<String>,
    },
    Detach,
    SetModel(String),
    Remap {
        state: String,
        clip: Option<String>,
    },
    Reset,
    SetSeed(u64),
    SetFact {
        name: String,
        value: Datum,
    },
    SetVariable {
        name: String,
        value: Datum,
    },
    Define {
        id: String,
        definition: Option<Outline>,
    },
    Play(PlayCall),
    Queue(PlayCall),
    Stop(Target),
    PreemptBelow {
        priority: Priority,
        channel: Option<String>,
    },
    SetPaused(Target, bool),
    SetSpeed(Target, f64),
    Seek(Target, f64),
    SetState(StateCall),
    /// Saves the entity, removes it, and restores it into a new one.
    #[cfg(feature = "cli")]
    Restart,
    Remove,
}

pub(crate) struct PlayCall {
    pub(crate) animation: String,
    pub(crate) channel: Option<String>,
    pub(crate) speed: f64,
    pub(crate) loop_mode: Option<LoopMode>,
    pub(crate) blend_ticks: f64,
    pub(crate) keep_ticks: Option<u32>,
    pub(crate) from_ticks: f64,
}

/// Commanded playbacks. `None` matches any.
pub(crate) struct Target {
    pub(crate) animation: Option<String>,
    pub(crate) channel: Option<String>,
    /// Names a playback that waits, by its place in its channel's queue, counted from 1.
    pub(crate) queue_place: Option<usize>,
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
    /// A value as the engine holds it: the hash of a string, or a number that has no spelling.
    Bits(u64),
}

/// How a name or a string is written when only its hash is known.
pub(crate) fn hashed_name(bits: u64) -> String {
    format!("#{bits:016x}")
}
