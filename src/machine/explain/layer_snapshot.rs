//! What a layer sees when it decides, and how each of its conditions reads there.

use serde_json::Value as Json;

use super::explanation::{Candidate, Reading, Verdict, Weight};
use crate::event::RehearsalSink;
use crate::machine::build::compiled::{CompiledMachine, Content, Guard, Layer, Ranking, StateId};
use crate::machine::memory::Memory;
use crate::machine::run::MachineView;
use crate::molang::{Clock, Dialect, Expression, Linker, Mention, ProgramId, Value};
use crate::timeline::Time;

/// Spells a value, of which a string is only a hash.
pub(crate) type Describe<'a> = &'a dyn Fn(Value) -> Json;

pub(super) struct LayerSnapshot {
    index: usize,
    pub(super) state: Option<StateId>,
    memory: Memory,
    clock: Clock,
    root_states: Vec<Option<StateId>>,
    layer_weight: f32,
    /// The states that are cooling down, each with the ticks that it has left.
    cooldowns: Vec<(StateId, u32)>,
    /// The gate of each part of the state, and its position in seconds.
    parts: Vec<(f32, f32)>,
}

/// Evaluates on a copy of the memory. Conditions may assign and draw, so their order matters.
#[derive(Clone)]
struct Reader<'a> {
    compiled: &'a CompiledMachine,
    memory: Memory,
    clock: Clock,
    describe: Describe<'a>,
}

impl LayerSnapshot {
    pub(super) fn new(
        MachineView { compiled, runs, memory, context }: MachineView<'_>,
        index: usize,
    ) -> Self {
        let parts = runs.parts_of(compiled, index);
        let cooldowns = runs.cooldowns().iter().filter(|it| it.layer == index);
        Self {
            index,
            state: runs.layers[index].state,
            memory: memory.clone(),
            clock: runs.clock(compiled, index, context.life_ticks),
            root_states: runs.layers[..compiled.root_count].iter().map(|run| run.state).collect(),
            layer_weight: runs.layers[index].weight,
            cooldowns: cooldowns.map(|it| (it.state, it.ticks_left)).collect(),
            parts: parts
                .map(|(_, run)| (run.gate, run.cursor.position().max(Time::ZERO).seconds()))
                .collect(),
        }
    }

    fn reader<'a>(&self, compiled: &'a CompiledMachine, describe: Describe<'a>) -> Reader<'a> {
        Reader { compiled, memory: self.memory.clone(), clock: self.clock, describe }
    }

    pub(super) fn candidates(&self, compiled: &CompiledMachine, describe: Describe<'_>) -> Vec<Candidate> {
        let (layer, mut reader) = (&compiled.layers[self.index], self.reader(compiled, describe));
        let mut candidates = match &layer.ranking {
            Some(ranking) => self.ranks(layer, ranking, &mut reader),
            None => self.transitions(layer, &mut reader),
        };
        for candidate in candidates.iter_mut().filter(|it| it.verdict == Verdict::First).skip(1) {
            candidate.verdict = Verdict::Later;
        }
        candidates
    }

    pub(super) fn has_played(&self) -> bool {
        self.clock.all_finished
    }

    /// The ticks that a state's cooldown has left, if it is running.
    pub(super) fn cooldown_of(&self, state: StateId) -> Option<u32> {
        self.cooldowns.iter().find(|cooldown| cooldown.0 == state).map(|cooldown| cooldown.1)
    }

    fn ranks(&self, layer: &Layer, ranking: &Ranking, reader: &mut Reader<'_>) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for rank in &ranking.ranks {
            let to = layer.name_of(Some(rank.state));
            if let Some(ticks) = self.cooldown_of(rank.state) {
                let obstacle =
                    format!("it cools down for {ticks} more tick{}", if ticks == 1 { "" } else { "s" });
                candidates.push(reader.blocked(to, &rank.when, obstacle));
                continue;
            }
            let mut candidate = reader.candidate(to, &rank.when);
            let mut rivals = rank.yields_to.iter().filter(|(rival, _)| self.cooldown_of(*rival).is_none());
            if candidate.verdict == Verdict::First
                && let Some((rival, _)) = rivals.find(|(_, guard)| reader.evaluate(guard.program).is_true())
            {
                let interrupts = layer.state(rank.state).interrupted_by.contains(rival);
                let kind = if interrupts { "interrupting" } else { "more specific" };
                candidate.verdict = Verdict::Yields;
                candidate.obstacle = Some(format!("it yields to the {kind} {}", layer.state(*rival).name));
            }
            candidates.push(candidate);
        }
        candidates
    }

    fn transitions(&self, layer: &Layer, reader: &mut Reader<'_>) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for transition in layer.exits(self.state).0 {
            let to = layer.name_of(transition.to);
            candidates.push(match transition.while_in {
                Some((other, state)) if self.root_states[other] != Some(state) => {
                    let other = &reader.compiled.layers[other];
                    let obstacle = format!("it needs layer {} in {}", other.name, other.state(state).name);
                    reader.blocked(to, &transition.guard, obstacle)
                }
                _ => reader.candidate(to, &transition.guard),
            });
        }
        candidates
    }

    /// Each value is the one that the step used, and is not computed again.
    pub(super) fn weights(&self, compiled: &CompiledMachine, describe: Describe<'_>) -> Vec<Weight> {
        let (layer, mut reader) = (&compiled.layers[self.index], self.reader(compiled, describe));
        let weight = |reader: &Reader<'_>, of: &str, gate, value| Weight {
            of: of.to_owned(),
            reading: Reading { value: describe(Value::number(value)), ..reader.inputs_of(gate) },
        };
        let mut weights =
            Vec::from_iter(layer.gate.map(|gate| weight(&reader, &layer.name, gate, self.layer_weight)));
        let Some(state) = self.state.map(|id| layer.state(id)) else { return weights };
        for (part, &(value, position_seconds)) in state.parts.iter().zip(&self.parts) {
            let name = match part.content {
                Content::Clip(clip) | Content::Combo { first_clip: clip, .. } => {
                    &state.clips[usize::from(clip)].animation.id
                }
                Content::Layer(nested) => &compiled.layers[nested].name,
            };
            reader.clock.anim_time_seconds = position_seconds;
            weights.extend(part.gate.map(|gate| weight(&reader, name, gate, value)));
        }
        weights
    }
}

impl Reader<'_> {
    /// The machine does not evaluate such a candidate, so what it assigns must not reach the next one.
    fn blocked(&self, to: Option<String>, guard: &Guard, obstacle: String) -> Candidate {
        Candidate { verdict: Verdict::Blocked, obstacle: Some(obstacle), ..self.clone().candidate(to, guard) }
    }

    fn candidate(&mut self, to: Option<String>, guard: &Guard) -> Candidate {
        let reading = self.inputs_of(guard.program);
        let value = self.evaluate(guard.program);
        Candidate {
            to,
            verdict: if value.is_true() { Verdict::First } else { Verdict::Fails },
            obstacle: None,
            reading: Reading { value: (self.describe)(value), ..reading },
        }
    }

    fn evaluate(&mut self, program: ProgramId) -> Value {
        self.memory.evaluate(self.compiled, program, self.clock, &mut RehearsalSink)
    }

    /// A reading that has no value yet.
    fn inputs_of(&self, program: ProgramId) -> Reading {
        let expression = self.compiled.programs.expression(program);
        let inputs = expression.mentions().iter().filter(|mention| !mention.is_write).filter_map(|mention| {
            let (name, value) = self.input(mention, &expression.source()[mention.range.clone()])?;
            Some((one_line(name), (self.describe)(value)))
        });
        Reading { condition: one_line(expression.source()), value: Json::Null, inputs: inputs.collect() }
    }

    fn input<'a>(&self, mention: &'a Mention, written: &'a str) -> Option<(&'a str, Value)> {
        let has_computed_arguments = written.contains('(') && !mention.name.contains('(');
        if mention.key.flag_bit().is_some() {
            return Some((&mention.name, self.memory.get(Some(self.compiled), mention.key)));
        }
        if let Some(slot) = self.compiled.programs.slot_of(mention.key).filter(|_| !has_computed_arguments) {
            return Some((&mention.name, self.memory.slots[slot]));
        }
        // One of the engine's own queries, or a fact that is looked up by its arguments.
        let query = Expression::parse(written, Dialect::LATEST).ok().filter(Expression::stands_alone)?;
        let mut linker = Linker::default();
        let program = linker.add(&query);
        let programs = linker.finish().ok()?;
        let (mut memory, sink) = (self.memory.clone(), &mut RehearsalSink);
        let value = memory.evaluate_standalone(Some(self.compiled), (&programs, program), self.clock, sink);
        Some((if has_computed_arguments { written } else { &mention.name }, value))
    }
}

fn one_line(source: &str) -> String {
    source.lines().map(str::trim).collect::<Vec<_>>().join(" ")
}
