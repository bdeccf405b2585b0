//! The compiled, immutable form of a controller, shared by every entity that runs it with one model.

use std::num::NonZeroU16;
use std::ops::BitOrAssign;
use std::sync::Arc;

use super::spec::{BlendSpec, Curve};
use crate::event::Limits;
use crate::molang::{FINISHED_BIT, FlagTest, Key, MaskTable, ProgramId, Programs};
use crate::text::Text;
use crate::timeline::{Animation, Effect, MotionCurve, Speed};

/// The flags that last one step, by their positions in `molang::FLAG_NAMES`.
pub(in crate::machine) const PULSES: u32 = 0b11_1111 << 15;

/// The input that changes when a clip finishes, pauses or resumes, or any layer changes state.
pub(in crate::machine) const PROGRESS_BIT: u64 = FINISHED_BIT;

/// A state's position in its layer, stored so that an `Option` of it takes two bytes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::machine) struct StateId(NonZeroU16);

impl StateId {
    pub(in crate::machine) fn new(index: usize) -> Self {
        Self(NonZeroU16::MIN.saturating_add(index as u16))
    }

    pub(in crate::machine) fn index(self) -> usize {
        usize::from(self.0.get() - 1)
    }
}

/// What a group of expressions depends on.
#[derive(Debug, Clone, Copy, Default)]
pub(in crate::machine) struct Inputs {
    pub(in crate::machine) reads: u64,
    /// The expressions may give another answer, or have an effect, even when nothing they read has changed.
    pub(in crate::machine) is_volatile: bool,
    /// The expressions are volatile, and cannot be evaluated ahead of their step.
    pub(in crate::machine) is_erratic: bool,
    /// The expressions ask where a clip is, or whether it has finished.
    pub(in crate::machine) reads_clips: bool,
}

impl Inputs {
    pub(in crate::machine) fn of(programs: &Programs, ids: impl IntoIterator<Item = ProgramId>) -> Self {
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

    pub(in crate::machine) fn are_disturbed_by(self, changed: u64) -> bool {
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
pub(crate) struct CompiledMachine {
    pub(in crate::machine) programs: Programs,
    /// The roots, then the nested layers, each after the layer that holds it.
    pub(in crate::machine) layers: Box<[Layer]>,
    pub(in crate::machine) root_count: usize,
    pub(in crate::machine) clip_run_count: usize,
    pub(in crate::machine) combo_count: usize,
    pub(in crate::machine) initialize: Box<[ProgramId]>,
    pub(in crate::machine) each_step: Box<[ProgramId]>,
    pub(in crate::machine) root_motion_switch: Option<ProgramId>,
    /// The inputs of `each_step`, the root motion switch and the roots' gates.
    pub(in crate::machine) inputs: Inputs,
    /// The variables that force states.
    pub(in crate::machine) host_only_keys: Box<[Key]>,
    pub(in crate::machine) model: Option<Text>,
    pub(in crate::machine) has_limits: bool,
    pub(in crate::machine) plays_death: bool,
    pub(in crate::machine) reports_corpse: bool,
    /// Whether one of its clips names a bone or a locator.
    pub(crate) asks_for_pose: bool,
}

#[derive(Debug)]
pub(in crate::machine) struct Layer {
    pub(in crate::machine) name: Text,
    pub(in crate::machine) states: Box<[State]>,
    pub(in crate::machine) initial: Option<StateId>,
    pub(in crate::machine) intro: Option<StateId>,
    pub(in crate::machine) outro: Option<StateId>,
    pub(in crate::machine) resting_transitions: Box<[Transition]>,
    pub(in crate::machine) resting_inputs: Inputs,
    pub(in crate::machine) ranking: Option<Ranking>,
    pub(in crate::machine) gate: Option<ProgramId>,
    pub(in crate::machine) forced_by: Box<[Key]>,
    pub(in crate::machine) weight: f32,
    /// The layer's clips use `run_count` of the machine's clip runs, from this one on.
    pub(in crate::machine) first_run: usize,
    pub(in crate::machine) run_count: usize,
    /// The layer whose state holds this one.
    pub(in crate::machine) parent: Option<usize>,
    pub(in crate::machine) is_additive: bool,
    pub(in crate::machine) replaces_pose: bool,
    pub(in crate::machine) reports_state: bool,
    pub(in crate::machine) yields_to_commands: bool,
    /// The layer has an intro or an outro, if only a skipped one, and so begins anew with each model.
    pub(in crate::machine) restarts_with_model: bool,
}

#[derive(Debug)]
pub(in crate::machine) struct Ranking {
    pub(in crate::machine) ranks: Box<[Rank]>,
    /// Narrows down the ranks whose conditions can hold.
    pub(in crate::machine) table: MaskTable,
    pub(in crate::machine) rests_while: Option<Guard>,
    pub(in crate::machine) inputs: Inputs,
}

#[derive(Debug)]
pub(in crate::machine) struct Rank {
    pub(in crate::machine) state: StateId,
    pub(in crate::machine) when: Guard,
    pub(in crate::machine) yields_to: Box<[(StateId, Guard)]>,
}

/// A condition, and the mask test that usually answers it.
#[derive(Debug, Clone, Copy)]
pub(in crate::machine) struct Guard {
    pub(in crate::machine) program: ProgramId,
    pub(in crate::machine) test: FlagTest,
}

impl Guard {
    /// False if the flags alone prove the condition false.
    #[inline]
    pub(in crate::machine) fn may_hold(&self, flags: u32) -> bool {
        flags & self.test.mask == self.test.want
    }
}

#[derive(Debug)]
pub(in crate::machine) struct State {
    pub(in crate::machine) name: Text,
    /// The clips of all its parts and bridges.
    pub(in crate::machine) clips: Box<[Clip]>,
    pub(in crate::machine) parts: Box<[Part]>,
    pub(in crate::machine) transitions: Box<[Transition]>,
    pub(in crate::machine) on_entry: Box<[Action]>,
    pub(in crate::machine) on_exit: Box<[Action]>,
    pub(in crate::machine) variables: Box<[Variable]>,
    pub(in crate::machine) bridges_in: Box<[Bridge]>,
    pub(in crate::machine) bridges_out: Box<[Bridge]>,
    pub(in crate::machine) blend_in_ticks: Amount,
    pub(in crate::machine) blend_out: Option<BlendSpec>,
    /// The inputs of its gates and transitions.
    pub(in crate::machine) inputs: Inputs,
    /// The pulses that its selection reads, as flag bits.
    pub(in crate::machine) pulses: u32,
    /// The state's position in the ranking; below every other if it has none.
    pub(in crate::machine) rank: usize,
    pub(in crate::machine) limits: Limits,
    pub(in crate::machine) is_exclusive: bool,
    pub(in crate::machine) interrupted_by: Box<[StateId]>,
    pub(in crate::machine) cooldown_ticks: u32,
    pub(in crate::machine) is_death: bool,
    pub(in crate::machine) is_skipped: bool,
}

#[derive(Debug, Clone, Copy)]
pub(in crate::machine) enum Amount {
    Fixed(f32),
    Computed(ProgramId),
}

#[derive(Debug)]
pub(in crate::machine) struct Clip {
    pub(in crate::machine) animation: Arc<Animation>,
    pub(in crate::machine) speed: Speed,
    pub(in crate::machine) weight: f32,
    pub(in crate::machine) motion: Option<Arc<MotionCurve>>,
}

#[derive(Debug)]
pub(in crate::machine) struct Part {
    pub(in crate::machine) gate: Option<ProgramId>,
    pub(in crate::machine) content: Content,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::machine) enum Content {
    Clip(u16),
    Combo { first_clip: u16, length: u16, counter: usize },
    Layer(usize),
}

#[derive(Debug)]
pub(in crate::machine) struct Bridge {
    pub(in crate::machine) other: Option<StateId>,
    pub(in crate::machine) clip: u16,
}

#[derive(Debug)]
pub(in crate::machine) struct Transition {
    pub(in crate::machine) to: Option<StateId>,
    pub(in crate::machine) guard: Guard,
    pub(in crate::machine) while_in: Option<(usize, StateId)>,
    pub(in crate::machine) blend_ticks: Option<f32>,
}

#[derive(Debug)]
pub(in crate::machine) enum Action {
    Effect(Effect),
    Molang(ProgramId),
}

#[derive(Debug)]
pub(in crate::machine) struct Variable {
    pub(in crate::machine) slot: usize,
    pub(in crate::machine) input: ProgramId,
    pub(in crate::machine) remap: Option<Curve>,
}

impl CompiledMachine {
    pub(in crate::machine) fn roots(&self) -> &[Layer] {
        &self.layers[..self.root_count]
    }
}

impl Layer {
    pub(in crate::machine) fn state(&self, id: StateId) -> &State {
        &self.states[id.index()]
    }

    pub(in crate::machine) fn find_state(&self, matches: impl Fn(&Text) -> bool) -> Option<StateId> {
        self.states.iter().position(|state| !state.is_skipped && matches(&state.name)).map(StateId::new)
    }

    /// The transitions that can fire from `state`, and what they and its gates read.
    pub(in crate::machine) fn exits(&self, state: Option<StateId>) -> (&[Transition], Inputs) {
        match state.map(|id| self.state(id)) {
            Some(state) => (&state.transitions, state.inputs),
            None => (&self.resting_transitions, self.resting_inputs),
        }
    }
}
