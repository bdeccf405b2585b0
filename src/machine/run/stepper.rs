//! One step of one machine: the order in which a layer advances and decides, and its access to Molang.

use super::StepContext;
use super::clip_sink::{finite, seconds};
use super::root_motion::MotionMixer;
use super::runs::{Phase, Runs};
use super::transition::Change;
use crate::event::{EventWriter, Outbox, Sink};
use crate::machine::build::compiled::{CompiledMachine, Content, Guard, Inputs};
use crate::machine::memory::Memory;
use crate::molang::{Clock, ProgramId, Value};
use crate::timeline::Time;

/// A machine as it stands at one point of a step.
#[derive(Clone, Copy)]
pub(crate) struct MachineView<'a> {
    pub(in crate::machine) compiled: &'a CompiledMachine,
    pub(in crate::machine) runs: &'a Runs,
    pub(in crate::machine) memory: &'a Memory,
    pub(in crate::machine) context: StepContext,
}

/// A sink that may also watch a machine decide. Only an explanation does, so the hooks cost a real step nothing.
pub(crate) trait StepSink: Sink {
    /// The layer with this index is about to read its conditions.
    #[inline]
    fn before_decision(&mut self, _machine: MachineView<'_>, _index: usize) {}

    /// Every layer has been stepped, and the pulses are still on.
    #[inline]
    fn after_layers(&mut self, _machine: MachineView<'_>) {}
}

impl StepSink for EventWriter<'_> {}

impl StepSink for Outbox {}

/// A machine together with all that it may touch. Layers are named by their index in the compiled machine.
pub(super) struct Stepper<'a, S> {
    pub(super) compiled: &'a CompiledMachine,
    pub(super) runs: &'a mut Runs,
    pub(super) memory: &'a mut Memory,
    pub(super) sink: &'a mut S,
    pub(super) context: StepContext,
    /// What had changed when the step began.
    pub(super) changed_before: u64,
    pub(super) awaits_model: bool,
    pub(super) motion: MotionMixer,
}

impl<S: StepSink> Stepper<'_, S> {
    pub(super) fn run_scripts(&mut self, scripts: &[ProgramId]) {
        for &script in scripts {
            self.evaluate(script, self.entity_clock());
        }
    }

    pub(super) fn step_root(&mut self, index: usize) {
        let weight = match self.compiled.layers[index].gate {
            None => 1.0,
            Some(gate) if self.is_due(index, self.compiled.inputs) => {
                self.evaluate_number(gate, self.clock(index, self.compiled.inputs))
            }
            Some(_) => self.runs.layers[index].weight,
        };
        self.step_layer(index, weight);
    }

    pub(super) fn step_layer(&mut self, index: usize, weight: f32) {
        let run = &mut self.runs.layers[index];
        let was_paused = std::mem::replace(&mut run.weight, weight) == 0.0;
        if weight == 0.0 {
            if !was_paused {
                run.is_stale = true;
                self.pause_parts(index);
            }
            return;
        }
        if !was_paused {
            run.state_ticks = run.state_ticks.saturating_add(1);
        }
        let layer = &self.compiled.layers[index];
        if layer.yields_to_commands && self.context.is_commanded {
            return;
        }
        match std::mem::replace(&mut run.phase, Phase::Running) {
            Phase::Running => {
                self.advance_parts(index);
                self.mix_root_motion(index);
            }
            Phase::Reclipped => self.start_parts(index, 0.0),
            Phase::Unentered => match layer.intro.or(layer.initial) {
                Some(first) => self.change_state(index, Some(first), Change::INSTANT),
                None if layer.ranking.is_some() => return self.select(index, Change::INSTANT),
                None => {}
            },
            Phase::Suspended => return self.select_afresh(index, None),
            Phase::Remodelled => return self.select_afresh(index, layer.intro),
        }
        self.decide(index);
    }

    #[inline]
    pub(super) fn report_decision(&mut self, index: usize) {
        let view = MachineView {
            compiled: self.compiled,
            runs: self.runs,
            memory: self.memory,
            context: self.context,
        };
        self.sink.before_decision(view, index);
    }

    /// Makes at most one transition.
    fn decide(&mut self, index: usize) {
        let layer = &self.compiled.layers[index];
        if let Some(outro) = layer.outro.filter(|_| self.awaits_model) {
            if self.runs.layers[index].state != Some(outro) {
                self.change_state(index, Some(outro), Change::BLENDED);
            }
        } else if self.obey_force(index) {
            // Nothing else moves a forced layer.
        } else if layer.ranking.is_some() {
            self.select(index, Change::BLENDED);
        } else if let Some(request) = self.runs.layers[index].request.take() {
            self.change_state(index, Some(request.state), Change { speed: request.speed, ..Change::BLENDED });
        } else {
            self.follow_transitions(index);
        }
    }

    /// Whether expressions with these inputs may answer differently than they last did in this layer.
    pub(super) fn is_due(&self, index: usize, inputs: Inputs) -> bool {
        self.runs.layers[index].is_stale || inputs.are_disturbed_by(self.changed_before | self.memory.changed)
    }

    pub(super) fn entity_clock(&self) -> Clock {
        Clock { life_time_seconds: seconds(self.context.life_ticks), ..Clock::default() }
    }

    /// The engine's own queries for a layer, left at 0 if expressions with these inputs cannot read them.
    #[inline]
    pub(super) fn clock(&self, index: usize, inputs: Inputs) -> Clock {
        if inputs.reads_clips {
            self.full_clock(index)
        } else if inputs.is_volatile {
            Clock { state_time_seconds: seconds(self.runs.layers[index].state_ticks), ..self.entity_clock() }
        } else {
            Clock::default()
        }
    }

    pub(super) fn full_clock(&self, index: usize) -> Clock {
        self.runs.clock(self.compiled, index, self.context.life_ticks)
    }

    #[inline]
    pub(super) fn evaluate(&mut self, program: ProgramId, clock: Clock) -> Value {
        #[cfg(test)]
        crate::tripwire::pass();
        self.memory.evaluate(self.compiled, program, clock, self.sink)
    }

    pub(super) fn evaluate_number(&mut self, program: ProgramId, clock: Clock) -> f32 {
        finite(self.evaluate(program, clock).as_number())
    }

    #[inline]
    pub(super) fn holds(&mut self, guard: &Guard, clock: Clock) -> bool {
        guard.may_hold(self.memory.flags)
            && (guard.test.is_exact || self.evaluate(guard.program, clock).is_true())
    }
}

impl Runs {
    pub(in crate::machine) fn clock(
        &self,
        compiled: &CompiledMachine,
        index: usize,
        life_ticks: u32,
    ) -> Clock {
        let finished = self.finished(compiled, index);
        let last_played = self
            .parts_of(compiled, index)
            .filter(|(content, run)| !matches!(content, Content::Layer(_)) && run.has_finished().is_some())
            .last();
        Clock {
            anim_time_seconds: last_played
                .map_or(0.0, |(_, run)| run.cursor.position().max(Time::ZERO).seconds()),
            life_time_seconds: seconds(life_ticks),
            state_time_seconds: seconds(self.layers[index].state_ticks),
            all_finished: finished.all,
            any_finished: finished.any,
        }
    }
}
