//! Turns a machine's description into a compiled machine: flattens nested layers and links all Molang to one set of slots.

use std::collections::VecDeque;
use std::sync::Arc;

use super::compiled::{
    Action, Amount, Bridge, Clip, CompiledMachine, Content, Guard, Inputs, Layer, PROGRESS_BIT, PULSES, Part,
    Rank, Ranking, State, StateId, Transition, Variable,
};
use super::spec::{
    ActionSpec, BridgeSpec, ClipSpec, ContentSpec, LayerSpec, MachineSpec, PartSpec, StateSpec,
    TransitionSpec,
};
use crate::event::Limits;
use crate::limits::{MAX_CLIPS_PER_STATE, MAX_STATES_PER_LAYER};
use crate::molang::{Expression, FlagTest, Key, Linker, MaskTable, ProgramId, Programs};
use crate::text::Text;
use crate::timeline::Animation;

struct Compiler<'a> {
    linker: Linker,
    /// Layers that have an index and are not yet compiled, in index order.
    waiting: VecDeque<&'a LayerSpec>,
    layer_count: usize,
    clip_run_count: usize,
    combo_count: usize,
}

impl CompiledMachine {
    /// Fails, with the cause, only for a machine past a size limit.
    pub(crate) fn compile(spec: &MachineSpec, model: Option<Text>) -> Result<Self, String> {
        let mut compiler = Compiler {
            linker: Linker::default(),
            waiting: spec.layers.iter().collect(),
            layer_count: spec.layers.len(),
            clip_run_count: 0,
            combo_count: 0,
        };
        let mut layers = Vec::new();
        while let Some(layer) = compiler.waiting.pop_front() {
            layers.push(compiler.layer(layer)?);
        }
        let initialize = spec.initialize.iter().map(|script| compiler.linker.add(script)).collect();
        let each_step: Box<[_]> = spec.each_step.iter().map(|script| compiler.linker.add(script)).collect();
        note_parents(&mut layers);
        let clips = || layers.iter().flat_map(|layer| &layer.states).flat_map(|state| &state.clips);
        let always = || clips().any(|clip| clip.motion.is_some()).then(|| Expression::constant(1.0));
        let root_motion_switch = compiler.optional(&spec.root_motion_switch.clone().or_else(always));
        let asks_for_pose = clips().any(|clip| clip.animation.asks_for_pose);

        let programs = compiler.linker.finish().map_err(|cause| cause.to_string())?;
        layers.iter_mut().for_each(|layer| layer.learn_inputs(&programs));
        let gates = layers.iter().filter_map(|layer| layer.gate);
        let states = || layers.iter().flat_map(|layer| &layer.states);
        Ok(Self {
            inputs: Inputs::of(&programs, gates.chain(each_step.iter().copied()).chain(root_motion_switch)),
            host_only_keys: layers.iter().flat_map(|layer| layer.forced_by.iter().copied()).collect(),
            has_limits: states().any(|state| state.limits != Limits::NONE),
            plays_death: states().any(|state| state.is_death && !state.is_skipped),
            reports_corpse: states().any(|state| state.is_death),
            asks_for_pose,
            programs,
            layers: layers.into(),
            root_count: spec.layers.len(),
            clip_run_count: compiler.clip_run_count,
            combo_count: compiler.combo_count,
            initialize,
            each_step,
            root_motion_switch,
            model,
        })
    }
}

fn note_parents(layers: &mut [Layer]) {
    for index in 0..layers.len() {
        let (outer, later) = layers.split_at_mut(index + 1);
        for part in outer[index].states.iter().flat_map(|state| &state.parts) {
            if let Content::Layer(nested) = part.content {
                later[nested - index - 1].parent = Some(index);
            }
        }
    }
}

impl<'a> Compiler<'a> {
    fn layer(&mut self, spec: &'a LayerSpec) -> Result<Layer, String> {
        if spec.states.len() > MAX_STATES_PER_LAYER {
            return Err(format!("layer `{}` has more than {MAX_STATES_PER_LAYER} states", spec.name));
        }
        let states = spec.states.iter().map(|state| self.state(state, &spec.name));
        let states = states.collect::<Result<Box<[_]>, _>>()?;
        // A bridge borrows the first run, even in a layer whose states have no parts.
        let run_count = states.iter().map(|state| state.parts.len()).max().unwrap_or(0).max(1);
        let first_run = self.clip_run_count;
        self.clip_run_count += run_count;
        let playable =
            |index: Option<usize>| index.filter(|&index| !spec.states[index].is_skipped).map(StateId::new);
        Ok(Layer {
            name: spec.name.clone(),
            states,
            initial: playable(spec.initial),
            intro: playable(spec.intro),
            outro: playable(spec.outro),
            resting_transitions: self.transitions(&spec.resting_transitions),
            resting_inputs: Inputs::default(),
            ranking: spec.ranking.as_ref().map(|order| self.ranking(order, spec)),
            gate: self.optional(&spec.gate),
            forced_by: spec.forced_by.iter().map(|name| Key::variable(name)).collect(),
            weight: spec.weight,
            first_run,
            run_count,
            parent: None,
            is_additive: spec.is_additive,
            replaces_pose: spec.replaces_pose,
            reports_state: spec.reports_state,
            yields_to_commands: spec.yields_to_commands,
            restarts_with_model: spec.intro.is_some() || spec.outro.is_some(),
        })
    }

    fn ranking(&mut self, order: &[usize], layer: &LayerSpec) -> Ranking {
        let (states, rests_while) = (&layer.states, layer.rests_while.as_ref().map(|it| self.guard(it)));
        let selection = |index: usize| states[index].selection.as_ref().filter(|_| !states[index].is_skipped);
        let guards: Vec<_> =
            (0..states.len()).map(|index| selection(index).map(|it| self.guard(&it.when))).collect();
        let ranks = order.iter().enumerate().filter_map(|(position, &index)| {
            // A state that ranks higher and itself yields to none has already been found false.
            let is_settled = |other: usize| {
                order[..position].contains(&other)
                    && selection(other).is_some_and(|it| it.yields_to.is_empty())
                    && states[other].interrupted_by.is_empty()
            };
            let rivals = selection(index)?.yields_to.iter().chain(&states[index].interrupted_by);
            let rivals = rivals.filter(|&&other| !is_settled(other));
            let yields_to = rivals.filter_map(|&other| Some((StateId::new(other), guards[other]?))).collect();
            Some(Rank { state: StateId::new(index), when: guards[index]?, yields_to })
        });
        Ranking {
            ranks: ranks.collect(),
            table: MaskTable::default(),
            rests_while,
            inputs: Inputs::default(),
        }
    }

    fn state(&mut self, spec: &'a StateSpec, layer: &Text) -> Result<State, String> {
        let mut clips = ClipTable { layer, clips: Vec::new() };
        let parts: Box<[_]> = spec.parts.iter().map(|part| self.part(part, &mut clips)).collect();
        let (bridges_in, bridges_out) = (clips.bridges(&spec.bridges_in), clips.bridges(&spec.bridges_out));
        if clips.clips.len().max(parts.len()) > MAX_CLIPS_PER_STATE {
            return Err(format!("state `{}` has more than {MAX_CLIPS_PER_STATE} clips", spec.name));
        }
        let variables = spec.variables.iter().map(|variable| Variable {
            slot: self.linker.variable_slot(&variable.name),
            input: self.linker.add(&variable.input),
            remap: variable.remap.clone(),
        });
        Ok(State {
            name: spec.name.clone(),
            variables: variables.collect(),
            clips: clips.clips.into(),
            parts,
            transitions: self.transitions(&spec.transitions),
            on_entry: self.actions(&spec.on_entry),
            on_exit: self.actions(&spec.on_exit),
            bridges_in,
            bridges_out,
            blend_in_ticks: match spec.blend_in_ticks.as_constant() {
                Some(ticks) => Amount::Fixed(ticks),
                None => Amount::Computed(self.linker.add(&spec.blend_in_ticks)),
            },
            blend_out: spec.blend_out.clone(),
            inputs: Inputs::default(),
            pulses: 0,
            rank: usize::MAX,
            limits: spec.limits,
            is_exclusive: spec.is_exclusive,
            interrupted_by: spec.interrupted_by.iter().copied().map(StateId::new).collect(),
            cooldown_ticks: spec.cooldown_ticks,
            is_death: spec.is_death,
            is_skipped: spec.is_skipped,
        })
    }

    fn part(&mut self, spec: &'a PartSpec, clips: &mut ClipTable<'_>) -> Part {
        let content = match &spec.content {
            ContentSpec::Clip(clip) => Content::Clip(clips.add(clip)),
            ContentSpec::Combo(combo) => {
                let indices: Vec<_> = combo.iter().map(|clip| clips.add(clip)).collect();
                self.combo_count += 1;
                Content::Combo {
                    first_clip: indices[0],
                    length: indices.len() as u16,
                    counter: self.combo_count - 1,
                }
            }
            ContentSpec::Layer(layer) => {
                self.waiting.push_back(layer);
                self.layer_count += 1;
                Content::Layer(self.layer_count - 1)
            }
        };
        Part { gate: self.optional(&spec.gate), content }
    }

    fn transitions(&mut self, specs: &[TransitionSpec]) -> Box<[Transition]> {
        let compile = |spec: &TransitionSpec| Transition {
            to: spec.to.map(StateId::new),
            guard: self.guard(&spec.condition),
            while_in: spec.while_in.map(|(layer, state)| (layer, StateId::new(state))),
            blend_ticks: spec.blend_ticks,
        };
        specs.iter().map(compile).collect()
    }

    fn actions(&mut self, specs: &[ActionSpec]) -> Box<[Action]> {
        let compile = |spec: &ActionSpec| match spec {
            ActionSpec::Effect(effect) => Action::Effect(effect.clone()),
            ActionSpec::Molang(script) => Action::Molang(self.linker.add(script)),
        };
        specs.iter().map(compile).collect()
    }

    /// The guard's mask test proves nothing until `learn_inputs` has run.
    fn guard(&mut self, condition: &Expression) -> Guard {
        Guard { program: self.linker.add(condition), test: FlagTest { mask: 0, want: 0, is_exact: false } }
    }

    fn optional(&mut self, expression: &Option<Expression>) -> Option<ProgramId> {
        expression.as_ref().map(|expression| self.linker.add(expression))
    }
}

struct ClipTable<'a> {
    layer: &'a Text,
    clips: Vec<Clip>,
}

impl ClipTable<'_> {
    fn add(&mut self, spec: &ClipSpec) -> u16 {
        let animation =
            Animation { id: spec.name.clone(), layer: Some(self.layer.clone()), ..spec.animation.variant() };
        let motion = spec.motion.clone();
        self.clips.push(Clip {
            animation: Arc::new(animation),
            speed: spec.speed,
            weight: spec.weight,
            motion,
        });
        (self.clips.len() - 1) as u16
    }

    fn bridges(&mut self, specs: &[BridgeSpec]) -> Box<[Bridge]> {
        specs
            .iter()
            .map(|spec| Bridge { other: spec.other.map(StateId::new), clip: self.add(&spec.clip) })
            .collect()
    }
}

impl Layer {
    /// Fills in what is known only once the Molang is linked.
    fn learn_inputs(&mut self, programs: &Programs) {
        self.resting_inputs = learn_transitions(&mut self.resting_transitions, programs);
        for state in &mut self.states {
            state.inputs = learn_transitions(&mut state.transitions, programs);
            let mut weights = Inputs::of(programs, state.parts.iter().filter_map(|part| part.gate));
            weights.is_volatile |= !state.variables.is_empty();
            // Unlike a false condition, a weight or a variable leaves a trace in every step.
            state.inputs |= Inputs { is_erratic: weights.is_volatile, ..weights };
        }
        let Some(ranking) = &mut self.ranking else { return };
        let conditions: Vec<_> = ranking.ranks.iter().map(|rank| rank.when.program).collect();
        ranking.table = MaskTable::new(programs, &conditions);
        if let Some(guard) = &mut ranking.rests_while {
            guard.test = programs.flag_test(guard.program);
            ranking.inputs |= Inputs::of(programs, [guard.program]);
        }
        for (position, rank) in ranking.ranks.iter_mut().enumerate() {
            for guard in rank.yields_to.iter_mut().map(|(_, guard)| guard).chain([&mut rank.when]) {
                guard.test = programs.flag_test(guard.program);
                ranking.inputs |= Inputs::of(programs, [guard.program]);
            }
            let state = &mut self.states[rank.state.index()];
            state.rank = position;
            state.pulses = programs.reads(rank.when.program) as u32 & PULSES;
        }
    }
}

fn learn_transitions(transitions: &mut [Transition], programs: &Programs) -> Inputs {
    let mut inputs = Inputs::of(programs, transitions.iter().map(|transition| transition.guard.program));
    for transition in transitions {
        transition.guard.test = programs.flag_test(transition.guard.program);
        if transition.while_in.is_some() {
            inputs.reads |= PROGRESS_BIT;
        }
    }
    inputs
}
