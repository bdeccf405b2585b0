//! What every controller format is translated to: a machine with its clips resolved and its Molang parsed.
//!
//! States are referred to by their index in their layer, and layers by their index among the roots.

use std::sync::Arc;

use crate::event::Limits;
use crate::molang::Expression;
use crate::text::Text;
use crate::timeline::{Animation, Effect, MotionCurve, Speed, normalize_id};

#[derive(Debug, Clone, Default)]
pub(crate) struct MachineSpec {
    /// The roots, in the order they step.
    pub(crate) layers: Vec<LayerSpec>,
    /// Runs in the first step after an attach or a reset.
    pub(crate) initialize: Vec<Expression>,
    /// Runs in every step, before the layers.
    pub(crate) each_step: Vec<Expression>,
    /// Root motion is reported while this is true, and without one always.
    pub(crate) root_motion_switch: Option<Expression>,
}

#[derive(Debug, Clone)]
pub(crate) struct LayerSpec {
    pub(crate) name: Text,
    pub(crate) states: Vec<StateSpec>,
    /// Entered in the first step, and selected when no state's `selection` holds. With none the layer rests.
    pub(crate) initial: Option<usize>,
    /// Tried while the layer rests.
    pub(crate) resting_transitions: Vec<TransitionSpec>,
    /// The states that have a `selection`, highest first. `Some` makes the layer select a state in every step.
    pub(crate) ranking: Option<Vec<usize>>,
    /// While this holds, a layer that selects leaves any state and selects none.
    pub(crate) rests_while: Option<Expression>,
    /// A root's weight in this step. At 0 the layer is paused.
    pub(crate) gate: Option<Expression>,
    /// Multiplies the weight of the layer's clips and root motion, and pauses nothing.
    pub(crate) weight: f32,
    /// Its root motion adds to that of earlier layers, instead of replacing it.
    pub(crate) is_additive: bool,
    /// Its clips replace the bones that they move, instead of adding to earlier layers.
    pub(crate) replaces_pose: bool,
    /// False for a root that is a single clip, and so has no states to tell of.
    pub(crate) reports_state: bool,
    /// Suspended while channel `main` has a playback.
    pub(crate) yields_to_commands: bool,
    /// Host variables, strongest first, whose text forces the state of that name. Molang does not see them.
    pub(crate) forced_by: Vec<String>,
    /// Entered first, and again with each new model, in place of `initial`.
    pub(crate) intro: Option<usize>,
    /// Played through before a new model takes over.
    pub(crate) outro: Option<usize>,
}

impl LayerSpec {
    pub(crate) fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            states: Vec::new(),
            initial: None,
            resting_transitions: Vec::new(),
            ranking: None,
            rests_while: None,
            gate: None,
            weight: 1.0,
            is_additive: false,
            replaces_pose: false,
            reports_state: true,
            yields_to_commands: false,
            forced_by: Vec::new(),
            intro: None,
            outro: None,
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct StateSpec {
    pub(crate) name: Text,
    /// What plays, side by side.
    pub(crate) parts: Vec<PartSpec>,
    /// The first true one wins. One that leads to this state ends the search and does nothing.
    pub(crate) transitions: Vec<TransitionSpec>,
    pub(crate) on_entry: Vec<ActionSpec>,
    pub(crate) on_exit: Vec<ActionSpec>,
    /// Assigned on entry and in every step, before the weights are read.
    pub(crate) variables: Vec<VariableSpec>,
    /// The blend in ticks, when neither the transition nor the state being left gives one.
    pub(crate) blend_in_ticks: Expression,
    pub(crate) blend_out: Option<BlendSpec>,
    /// Clips played once on the way in from a state, and on the way out to one. The first match is used.
    pub(crate) bridges_in: Vec<BridgeSpec>,
    pub(crate) bridges_out: Vec<BridgeSpec>,
    pub(crate) selection: Option<SelectionSpec>,
    /// In a layer that selects, it is not left before its clip has played through.
    pub(crate) is_exclusive: bool,
    /// The states that may take over even though it is exclusive.
    pub(crate) interrupted_by: Vec<usize>,
    /// Above 0, a layer that selects leaves it once it has played through, and passes it over for this long.
    pub(crate) cooldown_ticks: u32,
    /// It interrupts exclusive states, ends commands below `Terminal`, and makes the machine report a corpse.
    pub(crate) is_death: bool,
    /// Never selected, requested or used as an initial, intro or outro state. It keeps its index for the next model.
    pub(crate) is_skipped: bool,
    pub(crate) limits: Limits,
}

impl StateSpec {
    pub(crate) fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            parts: Vec::new(),
            transitions: Vec::new(),
            on_entry: Vec::new(),
            on_exit: Vec::new(),
            variables: Vec::new(),
            blend_in_ticks: Expression::constant(0.0),
            blend_out: None,
            bridges_in: Vec::new(),
            bridges_out: Vec::new(),
            selection: None,
            is_exclusive: false,
            interrupted_by: Vec::new(),
            cooldown_ticks: 0,
            is_death: false,
            is_skipped: false,
            limits: Limits::NONE,
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct PartSpec {
    /// The part's weight in this step. At 0 it is paused.
    pub(crate) gate: Option<Expression>,
    pub(crate) content: ContentSpec,
}

#[derive(Debug, Clone)]
pub(crate) enum ContentSpec {
    Clip(ClipSpec),
    /// Plays its next clip each time, and starts over after a pause. Not empty.
    Combo(Vec<ClipSpec>),
    /// Starts afresh whenever the state that holds it is entered.
    Layer(Box<LayerSpec>),
}

#[derive(Debug, Clone)]
pub(crate) struct ClipSpec {
    /// The name as the state wrote it, which events report as the animation's id.
    pub(crate) name: Text,
    /// With the duration, loop mode and effect names that this use of it has.
    pub(crate) animation: Arc<Animation>,
    pub(crate) speed: Speed,
    /// Reported to the host, and pauses nothing.
    pub(crate) weight: f32,
    pub(crate) motion: Option<Arc<MotionCurve>>,
}

impl ClipSpec {
    pub(crate) fn new(name: &str, animation: Arc<Animation>) -> Self {
        // A definition goes by its id, in whichever case the state wrote that.
        let name = if normalize_id(name) == animation.id() { animation.id.clone() } else { name.into() };
        Self { name, motion: animation.motion.clone(), animation, speed: Speed::NORMAL, weight: 1.0 }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct BridgeSpec {
    /// The state on the other side. `None` is any, or none at all.
    pub(crate) other: Option<usize>,
    pub(crate) clip: ClipSpec,
}

#[derive(Debug, Clone)]
pub(crate) struct TransitionSpec {
    /// `None` puts the layer to rest.
    pub(crate) to: Option<usize>,
    pub(crate) condition: Expression,
    /// A root layer and the state that it must be in.
    pub(crate) while_in: Option<(usize, usize)>,
    pub(crate) blend_ticks: Option<f32>,
}

#[derive(Debug, Clone)]
pub(crate) struct SelectionSpec {
    /// A state whose condition reads a pulse that is on lasts until its clip has played through.
    pub(crate) when: Expression,
    /// It is passed over while the condition of any of these states holds.
    pub(crate) yields_to: Vec<usize>,
}

#[derive(Debug, Clone)]
pub(crate) enum ActionSpec {
    Effect(Effect),
    Molang(Expression),
}

#[derive(Debug, Clone)]
pub(crate) struct VariableSpec {
    /// Without `v.`.
    pub(crate) name: String,
    pub(crate) input: Expression,
    pub(crate) remap: Option<Curve>,
}

#[derive(Debug, Clone)]
pub(crate) struct BlendSpec {
    pub(crate) ticks: f32,
    /// From ticks since leaving to the weight that the old state still has. A straight line if `None`.
    pub(crate) curve: Option<Curve>,
}

/// A piecewise-linear function that is constant beyond its first and last points.
#[derive(Debug, Clone)]
pub(crate) struct Curve(Box<[(f32, f32)]>);

impl Curve {
    /// Takes finite `(input, output)` points in any order. `None` if there are none.
    pub(crate) fn new(mut points: Vec<(f32, f32)>) -> Option<Self> {
        points.sort_by(|left, right| left.0.total_cmp(&right.0));
        (!points.is_empty()).then(|| Self(points.into()))
    }

    pub(crate) fn at(&self, input: f32) -> f32 {
        let next = self.0.partition_point(|point| point.0 <= input);
        let (from, to) = (self.0[next.saturating_sub(1)], self.0[next.min(self.0.len() - 1)]);
        if from.0 == to.0 { from.1 } else { from.1 + (to.1 - from.1) * ((input - from.0) / (to.0 - from.0)) }
    }
}
