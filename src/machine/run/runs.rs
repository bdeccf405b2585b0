//! What one entity remembers about each layer, clip and combo of its compiled machine.

use serde::{Deserialize, Serialize};

use crate::handle::Serial;
use crate::machine::build::compiled::{Clip, CompiledMachine, Content, Layer, StateId, Transition};
use crate::timeline::{Cursor, LoopMode, Speed};

#[derive(Debug, Clone)]
pub(in crate::machine) struct Runs {
    pub(in crate::machine) layers: Box<[LayerRun]>,
    pub(in crate::machine) clips: Box<[ClipRun]>,
    pub(in crate::machine) combos: Box<[ComboRun]>,
    pub(in crate::machine) aftermath: Option<Box<Aftermath>>,
}

/// What lingers of states that have been left. Most machines never have any.
#[derive(Debug, Clone, Default)]
pub(in crate::machine) struct Aftermath {
    pub(in crate::machine) fades: Vec<Fade>,
    pub(super) cooldowns: Vec<Cooldown>,
}

/// A clip whose state was left. It fires nothing, but still moves the entity while it fades.
#[derive(Debug, Clone, Copy)]
pub(in crate::machine) struct Fade {
    pub(in crate::machine) layer: usize,
    pub(in crate::machine) run: ClipRun,
    /// The clip's weight when the layer's current blend began.
    pub(in crate::machine) share: f32,
}

/// A state that is not selected for now.
#[derive(Debug, Clone, Copy)]
pub(in crate::machine) struct Cooldown {
    pub(in crate::machine) layer: usize,
    pub(in crate::machine) state: StateId,
    /// Counted from the latest step, and above 0.
    pub(in crate::machine) ticks_left: u32,
}

/// Saved by position, so add only at the end.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::machine) enum Phase {
    /// The layer enters its first state when it is next stepped.
    Unentered,
    Running,
    /// A command has stopped its clips.
    Suspended,
    /// The layer's clips were swapped, and start over when it is next stepped.
    Reclipped,
    /// The layer has a new model to introduce.
    Remodelled,
}

/// Which of a state change's clips is playing. Saved by position, so add only at the end.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::machine) enum Segment {
    BridgeOut,
    BridgeIn,
    Own,
}

/// Why a layer that selects is in its state.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::machine) enum EntryCause {
    Selected,
    Pulsed { is_pulsed_again: bool },
    Requested { over: Option<StateId>, move_break: Option<MoveBreak> },
}

/// Lets movement cancel a requested state.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct MoveBreak {
    pub(crate) after_ticks: u16,
    /// Cleared once the entity has stood still.
    pub(crate) waits_for_standstill: bool,
}

#[derive(Debug, Clone, Copy)]
pub(in crate::machine) struct Request {
    pub(in crate::machine) state: StateId,
    pub(in crate::machine) speed: Speed,
    pub(in crate::machine) move_break: Option<MoveBreak>,
}

#[derive(Debug, Clone, Copy)]
pub(in crate::machine) struct LayerRun {
    pub(in crate::machine) state: Option<StateId>,
    pub(in crate::machine) previous: Option<StateId>,
    /// The last answer of the ranking.
    pub(in crate::machine) selection: Option<StateId>,
    pub(in crate::machine) entry_cause: EntryCause,
    pub(in crate::machine) request: Option<Request>,
    pub(in crate::machine) state_ticks: u32,
    pub(in crate::machine) blend_ticks: f32,
    /// The layer's own gate times those above it. At 0 the layer is paused.
    pub(in crate::machine) weight: f32,
    /// The request's factor on the speed of the state's clips.
    pub(in crate::machine) speed: Speed,
    pub(in crate::machine) phase: Phase,
    pub(in crate::machine) segment: Segment,
    /// The layer's conditions must be evaluated, whether or not their inputs have changed.
    pub(in crate::machine) is_stale: bool,
    pub(in crate::machine) is_forced: bool,
}

impl LayerRun {
    pub(in crate::machine) const NEW: Self = Self {
        state: None,
        previous: None,
        selection: None,
        entry_cause: EntryCause::Selected,
        request: None,
        state_ticks: 0,
        blend_ticks: 0.0,
        weight: 0.0,
        speed: Speed::NORMAL,
        phase: Phase::Unentered,
        segment: Segment::Own,
        is_stale: true,
        is_forced: false,
    };

    /// How far the state has blended in, from 0 to 1.
    pub(in crate::machine) fn fade_in(&self, layer: &Layer) -> f32 {
        let ticks = self.state_ticks as f32;
        if ticks >= self.blend_ticks {
            return 1.0;
        }
        let curve =
            self.previous.and_then(|previous| layer.state(previous).blend_out.as_ref()?.curve.as_ref());
        curve.map_or(ticks / self.blend_ticks, |curve| 1.0 - curve.at(ticks))
    }
}

/// Saved by position, so add only at the end.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::machine) enum Progress {
    /// Unused, or stopped for good.
    Idle,
    /// Not yet started, or paused at weight 0.
    Waiting,
    Playing,
    /// The clip has just reached its end. It finishes if its state is left now, and otherwise holds.
    Ending,
    Holding,
}

#[derive(Debug, Clone, Copy)]
pub(in crate::machine) struct ClipRun {
    pub(in crate::machine) cursor: Cursor,
    pub(in crate::machine) serial: Serial,
    pub(in crate::machine) speed: Speed,
    /// The part's gate, which is all that a nested layer's run uses.
    pub(in crate::machine) gate: f32,
    /// The animation's `blend_weight`.
    pub(in crate::machine) own_weight: f32,
    /// The state whose clip table `clip` indexes.
    pub(in crate::machine) state: StateId,
    pub(in crate::machine) clip: u16,
    pub(in crate::machine) progress: Progress,
}

impl ClipRun {
    pub(in crate::machine) fn idle() -> Self {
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

    /// Whether the clip has reported `play` and owes a `stop`.
    pub(in crate::machine) fn is_live(&self) -> bool {
        matches!(self.progress, Progress::Playing | Progress::Ending | Progress::Holding)
    }

    pub(in crate::machine) fn clip<'a>(&self, layer: &'a Layer) -> &'a Clip {
        &layer.state(self.state).clips[usize::from(self.clip)]
    }

    /// Its share of the pose, once it has blended in.
    pub(in crate::machine) fn weight(&self, layer: &Layer, layer_run: &LayerRun) -> f32 {
        layer_run.weight * self.gate * self.own_weight * self.clip(layer).weight * layer.weight
    }

    /// `None` at weight 0, where the two `*_finished` queries ignore it.
    pub(in crate::machine) fn has_finished(&self) -> Option<bool> {
        (self.gate * self.own_weight != 0.0).then(|| self.cursor.has_played_through())
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub(in crate::machine) struct ComboRun {
    pub(in crate::machine) next: u16,
    pub(in crate::machine) ended_at_life_ticks: u32,
}

#[derive(Debug, Clone, Copy)]
pub(in crate::machine) struct Finished {
    pub(in crate::machine) all: bool,
    pub(in crate::machine) any: bool,
}

impl Runs {
    pub(in crate::machine) fn new(compiled: &CompiledMachine) -> Self {
        Self {
            layers: vec![LayerRun::NEW; compiled.layers.len()].into(),
            clips: vec![ClipRun::idle(); compiled.clip_run_count].into(),
            combos: vec![ComboRun::default(); compiled.combo_count].into(),
            aftermath: None,
        }
    }

    pub(in crate::machine) fn fades(&self) -> &[Fade] {
        self.aftermath.as_ref().map_or(&[], |aftermath| &aftermath.fades)
    }

    #[inline]
    pub(in crate::machine) fn cooldowns(&self) -> &[Cooldown] {
        self.aftermath.as_ref().map_or(&[], |aftermath| &aftermath.cooldowns)
    }

    #[inline]
    pub(super) fn is_cooling_down(&self, layer: usize, state: StateId) -> bool {
        self.cooldowns().iter().any(|cooldown| cooldown.layer == layer && cooldown.state == state)
    }

    /// Replaces a state's cooldown. With 0 ticks it has none.
    pub(in crate::machine) fn set_cooldown(&mut self, layer: usize, state: StateId, ticks_left: u32) {
        let cooldowns = &mut self.aftermath.get_or_insert_default().cooldowns;
        cooldowns.retain(|cooldown| cooldown.layer != layer || cooldown.state != state);
        cooldowns.extend((ticks_left > 0).then_some(Cooldown { layer, state, ticks_left }));
    }

    /// Counts the cooldowns down, and has a layer select again when one of its own has run out.
    #[inline]
    pub(super) fn cool_down(&mut self, steps: u32) {
        let Some(aftermath) = &mut self.aftermath else { return };
        aftermath.cooldowns.retain_mut(|cooldown| {
            cooldown.ticks_left = cooldown.ticks_left.saturating_sub(steps);
            self.layers[cooldown.layer].is_stale |= cooldown.ticks_left == 0;
            cooldown.ticks_left > 0
        });
    }

    /// Has a slot of the layer with this index start a state's clip when it is next stepped.
    pub(in crate::machine) fn load_clip(
        &mut self,
        layer: &Layer,
        index: usize,
        slot: usize,
        (state, clip): (StateId, u16),
    ) {
        let loaded = &layer.state(state).clips[usize::from(clip)];
        self.clips[slot] = ClipRun {
            cursor: Cursor::new(loaded.animation.loop_mode),
            speed: loaded.speed.scaled_by(self.layers[index].speed),
            state,
            clip,
            progress: Progress::Waiting,
            ..ClipRun::idle()
        };
    }

    pub(in crate::machine) fn clips_of(&self, layer: &Layer) -> &[ClipRun] {
        &self.clips[layer.first_run..][..layer.run_count]
    }

    /// Whether the other layer is in the state that a transition waits for, if it waits for one.
    #[inline]
    pub(in crate::machine) fn allow(&self, transition: &Transition) -> bool {
        transition.while_in.is_none_or(|(layer, state)| self.layers[layer].state == Some(state))
    }

    /// The parts of a layer's state with their runs; none while a bridge plays.
    pub(in crate::machine) fn parts_of<'a>(
        &'a self,
        compiled: &'a CompiledMachine,
        index: usize,
    ) -> impl Iterator<Item = (Content, &'a ClipRun)> {
        let (layer, run) = (&compiled.layers[index], &self.layers[index]);
        let parts = run
            .state
            .filter(|_| run.segment == Segment::Own)
            .map_or(&[][..], |state| &layer.state(state).parts);
        parts.iter().map(|part| part.content).zip(self.clips_of(layer))
    }

    /// Whether the clips of a layer's state, and of the layers nested in it, have played through.
    pub(in crate::machine) fn finished(&self, compiled: &CompiledMachine, index: usize) -> Finished {
        let mut finished = Finished { all: self.layers[index].segment == Segment::Own, any: false };
        for (content, run) in self.parts_of(compiled, index) {
            let part = match (content, run.has_finished()) {
                (_, None) => continue,
                (Content::Layer(nested), _) => self.finished(compiled, nested),
                (_, Some(has_finished)) => Finished { all: has_finished, any: has_finished },
            };
            finished = Finished { all: finished.all && part.all, any: finished.any || part.any };
        }
        finished
    }
}
