//! The compiled, immutable form of a controller, shared by every entity that runs it with one model.

use std::num::NonZeroU16;
use std::ops::BitOrAssign;
use std::sync::Arc;

use super::spec::{BlendSpec, Curve};
use super::{Limits, MotionCurve};
use crate::molang::{FINISHED_BIT, FlagTest, Key, MaskTable, ProgramId, Programs};
use crate::text::Text;
use crate::timeline::{Animation, Effect, Speed};

/// A state's place in its layer, stored so that an `Option` of it takes two bytes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct StateId(NonZeroU16);

impl StateId {
    pub(super) fn new(index: usize) -> Self {
        Self(NonZeroU16::MIN.saturating_add(index as u16))
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0.get() - 1)
    }
}

/// What a group of expressions depends on.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Inputs {
    pub(super) reads: u64,
    /// They may give another answer, or have an effect, even when nothing they read has changed.
    pub(super) is_volatile: bool,
    /// They are volatile, and cannot be evaluated ahead of their step.
    pub(super) is_erratic: bool,
    /// They ask where a clip is, or whether it has finished.
    pub(super) reads_clips: bool,
}

impl Inputs {
    pub(super) fn of(programs: &Programs, ids: impl IntoIterator<Item = ProgramId>) -> Self {
        let mut inputs = Self::default();
        for id in ids {
            let (reads, is_volatile) = (programs.reads(id), programs.is_volatile(id));
            inputs |= Self {
                reads,
                is_volatile,
                is_erratic: programs.is_erratic(id),
                reads_clips: reads & FINISHED_BIT != 0 || programs.reads_anim_time(id),
            };
        }
        inputs
    }

    pub(super) fn are_disturbed_by(self, changed: u64) -> bool {
        self.is_volatile || self.reads & changed != 0
    }
}

impl BitOrAssign for Inputs {
    fn bitor_assign(&mut self, other: Self) {
        self.reads |= other.reads;
        self.is_volatile |= other.is_volatile;
        self.is_erratic |= other.is_erratic;
        self.reads_clips |= other.reads_clips;
    }
}

#[derive(Debug)]
pub(crate) struct Rig {
    pub(super) programs: Programs,
    /// The roots, then the nested layers, each after the layer that holds it.
    pub(super) layers: Box<[Layer]>,
    pub(super) root_count: usize,
    pub(super) clip_run_count: usize,
    pub(super) combo_count: usize,
    pub(super) initialize: Box<[ProgramId]>,
    pub(super) each_step: Box<[ProgramId]>,
    pub(super) root_motion_switch: Option<ProgramId>,
    /// Of `each_step`, the root motion switch and the roots' gates.
    pub(super) inputs: Inputs,
    /// The variables that force states.
    pub(super) host_only_keys: Box<[Key]>,
    pub(super) model: Option<Text>,
    pub(super) has_limits: bool,
    pub(super) plays_death: bool,
    pub(super) reports_corpse: bool,
}

#[derive(Debug)]
pub(super) struct Layer {
    pub(super) name: Text,
    pub(super) states: Box<[State]>,
    pub(super) initial: Option<StateId>,
    pub(super) intro: Option<StateId>,
    pub(super) outro: Option<StateId>,
    pub(super) resting_transitions: Box<[Transition]>,
    pub(super) resting_inputs: Inputs,
    pub(super) ranking: Option<Ranking>,
    pub(super) gate: Option<ProgramId>,
    pub(super) forced_by: Box<[Key]>,
    pub(super) weight: f32,
    /// Its clips use `run_count` of the machine's clip runs, from this one on.
    pub(super) first_run: usize,
    pub(super) run_count: usize,
    pub(super) is_additive: bool,
    pub(super) reports_state: bool,
    pub(super) yields_to_commands: bool,
    /// It has an intro or an outro, if only a skipped one, and so begins anew with each model.
    pub(super) restarts_with_model: bool,
}

#[derive(Debug)]
pub(super) struct Ranking {
    pub(super) ranks: Box<[Rank]>,
    /// Of the ranks' conditions.
    pub(super) table: MaskTable,
    pub(super) inputs: Inputs,
}

#[derive(Debug)]
pub(super) struct Rank {
    pub(super) state: StateId,
    pub(super) when: Guard,
    pub(super) yields_to: Box<[Guard]>,
}

/// A condition, and the mask test that usually answers it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Guard {
    pub(super) program: ProgramId,
    pub(super) test: FlagTest,
}

impl Guard {
    /// False if the flags alone prove the condition false.
    #[inline]
    pub(super) fn may_hold(&self, flags: u32) -> bool {
        flags & self.test.mask == self.test.want
    }
}

#[derive(Debug)]
pub(super) struct State {
    pub(super) name: Text,
    /// The clips of all its parts and bridges.
    pub(super) clips: Box<[Clip]>,
    pub(super) parts: Box<[Part]>,
    pub(super) transitions: Box<[Transition]>,
    pub(super) on_entry: Box<[Action]>,
    pub(super) on_exit: Box<[Action]>,
    pub(super) variables: Box<[Variable]>,
    pub(super) bridges_in: Box<[Bridge]>,
    pub(super) bridges_out: Box<[Bridge]>,
    pub(super) blend_in_ticks: Amount,
    pub(super) blend_out: Option<BlendSpec>,
    /// Of its gates and transitions.
    pub(super) inputs: Inputs,
    /// The pulses that its selection reads, as flag bits.
    pub(super) pulses: u32,
    /// Its place in the ranking; below every other if it has none.
    pub(super) rank: usize,
    pub(super) limits: Limits,
    pub(super) is_exclusive: bool,
    pub(super) is_death: bool,
    pub(super) is_skipped: bool,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Amount {
    Fixed(f32),
    Computed(ProgramId),
}

#[derive(Debug)]
pub(super) struct Clip {
    pub(super) animation: Arc<Animation>,
    pub(super) speed: Speed,
    pub(super) weight: f32,
    pub(super) motion: Option<Arc<MotionCurve>>,
}

#[derive(Debug)]
pub(super) struct Part {
    pub(super) gate: Option<ProgramId>,
    pub(super) content: Content,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Content {
    Clip(u16),
    Combo { first_clip: u16, length: u16, counter: usize },
    Layer(usize),
}

#[derive(Debug)]
pub(super) struct Bridge {
    pub(super) other: Option<StateId>,
    pub(super) clip: u16,
}

#[derive(Debug)]
pub(super) struct Transition {
    pub(super) to: Option<StateId>,
    pub(super) guard: Guard,
    pub(super) while_in: Option<(usize, StateId)>,
    pub(super) blend_ticks: Option<f32>,
}

#[derive(Debug)]
pub(super) enum Action {
    Effect(Effect),
    Molang(ProgramId),
}

#[derive(Debug)]
pub(super) struct Variable {
    pub(super) slot: usize,
    pub(super) input: ProgramId,
    pub(super) remap: Option<Curve>,
}

impl Rig {
    pub(super) fn roots(&self) -> &[Layer] {
        &self.layers[..self.root_count]
    }
}

impl Layer {
    pub(super) fn state(&self, id: StateId) -> &State {
        &self.states[id.index()]
    }

    pub(super) fn find_state(&self, matches: impl Fn(&Text) -> bool) -> Option<StateId> {
        self.states.iter().position(|state| !state.is_skipped && matches(&state.name)).map(StateId::new)
    }

    /// The transitions that can fire from `state`, and what they and its gates read.
    pub(super) fn exits(&self, state: Option<StateId>) -> (&[Transition], Inputs) {
        match state.map(|id| self.state(id)) {
            Some(state) => (&state.transitions, state.inputs),
            None => (&self.resting_transitions, self.resting_inputs),
        }
    }
}
