//! What one entity remembers about each layer, clip and combo of its rig.

use super::Rig;
use super::rig::{Clip, Content, Layer, StateId, Transition};
use super::root_motion::Fades;
use crate::handle::Serial;
use crate::timeline::{Cursor, LoopMode, Speed};

#[derive(Debug, Clone)]
pub(super) struct Runs {
    pub(super) layers: Box<[LayerRun]>,
    pub(super) clips: Box<[ClipRun]>,
    pub(super) combos: Box<[ComboRun]>,
    pub(super) fades: Fades,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    /// It enters its first state when it is next stepped.
    Unentered,
    Running,
    /// A command has stopped its clips.
    Suspended,
    /// Its clips were swapped, and start over when it is next stepped.
    Reclipped,
    /// It has a new model to introduce.
    Remodelled,
}

/// Which of a state change's clips is playing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Leg {
    BridgeOut,
    BridgeIn,
    Own,
}

/// Why a layer that selects is in its state.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Tenure {
    Selected,
    Pulsed { is_pulsed_again: bool },
    Requested { over: Option<StateId>, move_break: Option<MoveBreak> },
}

/// Lets movement cancel a requested state.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct MoveBreak {
    pub(crate) after_ticks: u16,
    /// Cleared once the entity has stood still.
    pub(crate) waits_for_standstill: bool,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Request {
    pub(super) state: StateId,
    pub(super) speed: Speed,
    pub(super) move_break: Option<MoveBreak>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct LayerRun {
    pub(super) state: Option<StateId>,
    pub(super) previous: Option<StateId>,
    /// The last answer of the ranking.
    pub(super) selection: Option<StateId>,
    pub(super) tenure: Tenure,
    pub(super) request: Option<Request>,
    pub(super) state_ticks: u32,
    pub(super) blend_ticks: f32,
    /// Its own gate times those above it. At 0 the layer is paused.
    pub(super) weight: f32,
    /// The request's factor on the speed of the state's clips.
    pub(super) speed: Speed,
    pub(super) phase: Phase,
    pub(super) leg: Leg,
    /// Its conditions must be evaluated, whether or not their inputs have changed.
    pub(super) is_stale: bool,
    pub(super) is_forced: bool,
}

impl LayerRun {
    pub(super) const NEW: Self = Self {
        state: None,
        previous: None,
        selection: None,
        tenure: Tenure::Selected,
        request: None,
        state_ticks: 0,
        blend_ticks: 0.0,
        weight: 0.0,
        speed: Speed::NORMAL,
        phase: Phase::Unentered,
        leg: Leg::Own,
        is_stale: true,
        is_forced: false,
    };

    /// How far the state has blended in, from 0 to 1.
    pub(super) fn fade_in(&self, layer: &Layer, extra_ticks: u32) -> f32 {
        let ticks = self.state_ticks.saturating_add(extra_ticks) as f32;
        if ticks >= self.blend_ticks {
            return 1.0;
        }
        let curve =
            self.previous.and_then(|previous| layer.state(previous).blend_out.as_ref()?.curve.as_ref());
        curve.map_or(ticks / self.blend_ticks, |curve| 1.0 - curve.at(ticks))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Progress {
    /// Unused, or stopped for good.
    Idle,
    /// Not yet started, or paused at weight 0.
    Waiting,
    Playing,
    /// It has just reached its end. It finishes if its state is left now, and otherwise holds.
    Ending,
    Holding,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct ClipRun {
    pub(super) cursor: Cursor,
    pub(super) serial: Serial,
    pub(super) speed: Speed,
    /// The part's gate, which is all that a nested layer's run uses.
    pub(super) gate: f32,
    /// The animation's `blend_weight`.
    pub(super) own_weight: f32,
    /// The state whose clip table `clip` indexes.
    pub(super) state: StateId,
    pub(super) clip: u16,
    pub(super) progress: Progress,
}

impl ClipRun {
    pub(super) fn idle() -> Self {
        Self {
            cursor: Cursor::new(LoopMode::Once),
            serial: Serial::NONE,
            speed: Speed::NORMAL,
            gate: 1.0,
            own_weight: 1.0,
            state: StateId::new(0),
            clip: 0,
            progress: Progress::Idle,
        }
    }

    /// Whether it has reported `play` and owes a `stop`.
    pub(super) fn is_live(&self) -> bool {
        matches!(self.progress, Progress::Playing | Progress::Ending | Progress::Holding)
    }

    pub(super) fn clip<'a>(&self, layer: &'a Layer) -> &'a Clip {
        &layer.state(self.state).clips[usize::from(self.clip)]
    }

    /// `None` at weight 0, where the two `*_finished` queries ignore it.
    pub(super) fn has_finished(&self) -> Option<bool> {
        (self.gate * self.own_weight != 0.0).then(|| self.cursor.has_played_through())
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct ComboRun {
    pub(super) next: u16,
    pub(super) ended_at_life_ticks: u32,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Finished {
    pub(super) all: bool,
    pub(super) any: bool,
}

impl Runs {
    pub(super) fn new(rig: &Rig) -> Self {
        Self {
            layers: vec![LayerRun::NEW; rig.layers.len()].into(),
            clips: vec![ClipRun::idle(); rig.clip_run_count].into(),
            combos: vec![ComboRun::default(); rig.combo_count].into(),
            fades: Fades::default(),
        }
    }

    pub(super) fn clips_of(&self, layer: &Layer) -> &[ClipRun] {
        &self.clips[layer.first_run..][..layer.run_count]
    }

    /// Whether the other layer is in the state that a transition waits for, if it waits for one.
    #[inline]
    pub(super) fn allow(&self, transition: &Transition) -> bool {
        transition.while_in.is_none_or(|(layer, state)| self.layers[layer].state == Some(state))
    }

    /// The parts of a layer's state with their runs; none while a bridge plays.
    pub(super) fn parts_of<'a>(
        &'a self,
        rig: &'a Rig,
        index: usize,
    ) -> impl Iterator<Item = (Content, &'a ClipRun)> {
        let (layer, run) = (&rig.layers[index], &self.layers[index]);
        let parts =
            run.state.filter(|_| run.leg == Leg::Own).map_or(&[][..], |state| &layer.state(state).parts);
        parts.iter().map(|part| part.content).zip(self.clips_of(layer))
    }

    /// Whether the clips of a layer's state, and of the layers nested in it, have played through.
    pub(super) fn finished(&self, rig: &Rig, index: usize) -> Finished {
        let mut finished = Finished { all: self.layers[index].leg == Leg::Own, any: false };
        for (content, run) in self.parts_of(rig, index) {
            let part = match (content, run.has_finished()) {
                (_, None) => continue,
                (Content::Layer(nested), _) => self.finished(rig, nested),
                (_, Some(has_finished)) => Finished { all: has_finished, any: has_finished },
            };
            finished = Finished { all: finished.all && part.all, any: finished.any || part.any };
        }
        finished
    }
}
