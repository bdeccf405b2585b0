//! The saved form of a machine. The order and types of these fields are version 1 of a stored format.

use serde::{Deserialize, Serialize};

use crate::machine::run::Corpse;
use crate::machine::run::runs::{MoveBreak, Phase, Progress, Segment};
use crate::timeline::{SavedCursor, Speed};

/// A number that is known to be neither infinite nor NaN, even when it comes from a host's bytes.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "f32")]
pub(crate) struct Finite(f32);

impl Finite {
    pub(crate) fn new(number: f32) -> Self {
        Self::try_from(number).unwrap_or(Self(0.0))
    }

    pub(crate) fn get(self) -> f32 {
        self.0
    }
}

impl TryFrom<f32> for Finite {
    type Error = &'static str;

    fn try_from(number: f32) -> Result<Self, Self::Error> {
        if number.is_finite() { Ok(Self(number)) } else { Err("the number is not finite") }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct SavedMachine {
    pub(super) is_initialized: bool,
    pub(super) corpse: Corpse,
    /// The nested layers that are in use, in one list so that reading them needs no recursion.
    pub(super) nested: Vec<SavedLayer>,
    pub(super) roots: Vec<SavedLayer>,
    pub(super) combos: Vec<SavedCombo>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SavedLayer {
    pub(super) name: String,
    pub(super) state: Option<String>,
    pub(super) previous: Option<String>,
    pub(super) entry_cause: SavedCause,
    pub(super) request: Option<(String, Speed, Option<MoveBreak>)>,
    pub(super) state_ticks: u32,
    pub(super) blend_ticks: Finite,
    pub(super) weight: Finite,
    pub(super) speed: Speed,
    pub(super) phase: Phase,
    pub(super) segment: Segment,
    /// The parts of the state, or the one clip of a bridge.
    pub(super) parts: Vec<SavedPart>,
    /// Each state that is cooling down, with its ticks left.
    pub(super) cooldowns: Vec<(String, u32)>,
    /// Each clip that is fading out, with its state, its share and its speed.
    pub(super) fades: Vec<(String, SavedPart, Finite, Speed)>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum SavedCause {
    Selected,
    Pulsed { is_pulsed_again: bool },
    Requested { over: Option<String>, move_break: Option<MoveBreak> },
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SavedPart {
    /// Of the clip, or of the nested layer.
    pub(super) name: String,
    pub(super) gate: Finite,
    pub(super) content: SavedContent,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum SavedContent {
    Clip {
        cursor: SavedCursor,
        own_weight: Finite,
        progress: Progress,
    },
    /// An index into [`SavedMachine::nested`].
    Layer(u32),
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SavedCombo {
    pub(super) layer: String,
    pub(super) state: String,
    /// Tells apart the combos of states that share those names.
    pub(super) counter: u32,
    pub(super) next: u16,
    pub(super) ended_at_life_ticks: u32,
}
