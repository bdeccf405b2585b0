//! One entity's running copy of a compiled machine.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::root_motion::MotionMixer;
use super::runs::{MoveBreak, Phase, Request, Runs};
use super::stepper::{MachineView, StepSink, Stepper};
use crate::event::{Limits, PlaybackRef, RawEvent, StopReason};
use crate::machine::build::compiled::{CompiledMachine, PROGRESS_BIT};
use crate::machine::memory::Memory;
use crate::timeline::{Displacement, Speed};

const CORPSE_TICKS: u8 = 100;

/// What a machine is told about its entity when it runs.
#[derive(Debug, Clone, Copy)]
pub(crate) struct StepContext {
    /// The number of the entity's current step, counted from 0.
    pub(crate) life_ticks: u32,
    /// Whether channel `main` has a playback.
    pub(crate) is_commanded: bool,
}

/// Saved by position, so add only at the end.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(in crate::machine) enum Corpse {
    Alive,
    Lying { ticks_left: u8 },
    Expired,
}

/// Why a state cannot be requested. Each variant holds the names that would have been found.
#[derive(Debug)]
pub(crate) enum StateError<'a> {
    UnknownLayer(Vec<&'a str>),
    UnknownState(Vec<&'a str>),
}

#[derive(Debug, Clone)]
pub(crate) struct Machine {
    pub(in crate::machine) compiled: Arc<CompiledMachine>,
    pub(in crate::machine) runs: Runs,
    /// The limits that were last reported.
    limits: Limits,
    pub(in crate::machine) corpse: Corpse,
    pub(in crate::machine) is_initialized: bool,
    pub(super) reports_root_motion: bool,
    /// Whether a quiet step has passed since the last full one.
    pub(super) has_slept: bool,
    /// Whether the last full step had new inputs and no sleep before it, so that the next is likely to as well.
    pub(super) is_busy: bool,
}

impl Machine {
    pub(crate) fn attach(compiled: Arc<CompiledMachine>, memory: &mut Memory) -> Self {
        memory.lay_out(None, Some(&compiled));
        Self {
            runs: Runs::new(&compiled),
            compiled,
            limits: Limits::NONE,
            corpse: Corpse::Alive,
            is_initialized: false,
            reports_root_motion: false,
            has_slept: false,
            is_busy: false,
        }
    }

    pub(crate) fn compiled(&self) -> &CompiledMachine {
        &self.compiled
    }

    /// Reads a word from each block of memory that a step will need.
    #[inline]
    pub(crate) fn prefetch(&self, memory: &Memory) {
        let layers =
            [self.runs.layers.first(), self.runs.layers.last()].map(|run| run.map(|run| run.state_ticks));
        let clips = [self.runs.clips.first(), self.runs.clips.last()].map(|run| run.map(|run| run.serial));
        std::hint::black_box((layers, clips, memory.slots.first().copied()));
    }

    /// Stops every clip, lifts the limits, and leaves facts and variables with the entity.
    pub(crate) fn detach(
        mut self,
        reason: StopReason,
        memory: &mut Memory,
        context: StepContext,
        sink: &mut impl StepSink,
    ) {
        self.stop_all(reason, memory, context, sink);
        if self.limits != Limits::NONE && reason != StopReason::EntityRemoved {
            sink.emit(RawEvent::Limits(Limits::NONE));
        }
        memory.lay_out(Some(&self.compiled), None);
    }

    /// Makes the machine new again, on `compiled` if one is given. Facts stay.
    pub(crate) fn reset(
        &mut self,
        compiled: Option<Arc<CompiledMachine>>,
        memory: &mut Memory,
        context: StepContext,
        sink: &mut impl StepSink,
    ) {
        self.stop_all(StopReason::Cancelled, memory, context, sink);
        memory.clear_variables(Some(&self.compiled));
        self.start_over(compiled, memory);
    }

    /// Forgets every state. No clip may still owe a stop.
    pub(in crate::machine) fn start_over(
        &mut self,
        compiled: Option<Arc<CompiledMachine>>,
        memory: &mut Memory,
    ) {
        if let Some(compiled) = compiled {
            memory.lay_out(Some(&self.compiled), Some(&compiled));
            self.compiled = compiled;
        }
        self.runs = Runs::new(&self.compiled);
        self.is_initialized = false;
    }

    /// Cancels the clips that owe a stop without consulting any layer's state, which a panic has made suspect.
    pub(crate) fn abandon_clips(&mut self, memory: &mut Memory, sink: &mut impl StepSink) {
        let runs = std::mem::replace(&mut self.runs, Runs::new(&self.compiled));
        for layer in &self.compiled.layers {
            let own = runs.clips.iter().skip(layer.first_run).take(layer.run_count);
            for run in own.filter(|run| run.is_live()) {
                let state = layer.states.get(run.state.index());
                if let Some(clip) = state.and_then(|state| state.clips.get(usize::from(run.clip))) {
                    let subject =
                        PlaybackRef { animation: &clip.animation, channel: None, serial: run.serial };
                    sink.emit(RawEvent::clip_stop(subject, &run.cursor, StopReason::Cancelled));
                }
            }
        }
        // The panic may have come between a clip's `play` and the counting of its serial.
        memory.last_clip_serial = memory.last_clip_serial.next();
    }

    /// Leaves the first layer in a state that does not exist.
    #[cfg(test)]
    pub(crate) fn corrupt(&mut self) {
        self.runs.layers[0].state = Some(crate::machine::build::compiled::StateId::new(999));
    }

    pub(in crate::machine) fn stop_all(
        &mut self,
        reason: StopReason,
        memory: &mut Memory,
        context: StepContext,
        sink: &mut impl StepSink,
    ) {
        let mut stepper = self.stepper(memory, context, sink);
        (0..stepper.compiled.root_count).for_each(|index| stepper.stop_parts(index, reason));
    }

    /// Channel `main` is about to play.
    pub(crate) fn suspend(&mut self, memory: &mut Memory, context: StepContext, sink: &mut impl StepSink) {
        let mut stepper = self.stepper(memory, context, sink);
        for (index, _) in
            stepper.compiled.roots().iter().enumerate().filter(|(_, layer)| layer.yields_to_commands)
        {
            stepper.stop_parts(index, StopReason::Preempted);
            let run = &mut stepper.runs.layers[index];
            if matches!(run.phase, Phase::Running | Phase::Reclipped) {
                run.phase = Phase::Suspended;
            }
        }
    }

    pub(crate) fn plays_death(&self) -> bool {
        self.compiled.plays_death
    }

    /// Asks for a state in the next step that allows it. A later request replaces this one.
    pub(crate) fn request(
        &mut self,
        (layer_name, state_name): (&str, &str),
        speed: Speed,
        move_break: Option<MoveBreak>,
    ) -> Result<(), StateError<'_>> {
        let roots = || self.compiled.roots().iter().enumerate().filter(|(_, layer)| layer.reports_state);
        let Some((index, layer)) = roots().find(|(_, layer)| layer.name.as_str() == layer_name) else {
            return Err(StateError::UnknownLayer(roots().map(|(_, layer)| layer.name.as_str()).collect()));
        };
        let Some(state) = layer.find_state(|name| name.as_str() == state_name) else {
            return Err(StateError::UnknownState(self.state_names(layer_name).collect()));
        };
        self.runs.layers[index].request = Some(Request { state, speed, move_break });
        Ok(())
    }

    /// Steps every layer. `next_compiled` is a model that waits for an outro; says whether it has taken over.
    pub(crate) fn step(
        &mut self,
        next_compiled: Option<&Arc<CompiledMachine>>,
        commanded_motion: Option<Displacement>,
        memory: &mut Memory,
        context: StepContext,
        sink: &mut impl StepSink,
    ) -> bool {
        let is_first_step = !std::mem::replace(&mut self.is_initialized, true);
        let changed_before = std::mem::take(&mut memory.changed);
        self.runs.cool_down(1);
        self.is_busy = !std::mem::take(&mut self.has_slept) && changed_before & !PROGRESS_BIT != 0;
        let mut stepper = Stepper {
            changed_before,
            awaits_model: next_compiled.is_some(),
            ..self.stepper(memory, context, sink)
        };
        let compiled = stepper.compiled;
        if is_first_step {
            stepper.run_scripts(&compiled.initialize);
        }
        stepper.run_scripts(&compiled.each_step);
        (0..compiled.root_count).for_each(|index| stepper.step_root(index));
        let motion = stepper.motion;

        let successor = next_compiled.filter(|_| self.has_played_outros());
        if let Some(compiled) = successor {
            self.switch_model_in_step(compiled.clone(), memory, context, sink);
        }
        self.report_limits(context, sink);
        if self.compiled.root_motion_switch.is_some() || commanded_motion.is_some() {
            self.reports_root_motion = Stepper { motion, ..self.stepper(memory, context, sink) }
                .report_root_motion(commanded_motion);
        }
        self.watch_corpse(memory, sink);
        sink.after_layers(MachineView { compiled: &self.compiled, runs: &self.runs, memory, context });
        successor.is_some()
    }

    #[inline]
    pub(super) fn stepper<'a, S>(
        &'a mut self,
        memory: &'a mut Memory,
        context: StepContext,
        sink: &'a mut S,
    ) -> Stepper<'a, S> {
        let (compiled, runs, motion) = (&*self.compiled, &mut self.runs, MotionMixer::default());
        Stepper { compiled, runs, memory, sink, context, changed_before: 0, awaits_model: false, motion }
    }

    fn report_limits(&mut self, context: StepContext, sink: &mut impl StepSink) {
        let mut limits = Limits::NONE;
        if self.compiled.has_limits {
            for (layer, run) in self.compiled.layers.iter().zip(&self.runs.layers) {
                let is_suspended = layer.yields_to_commands && context.is_commanded;
                if let Some(state) = run.state.filter(|_| !is_suspended && run.weight != 0.0) {
                    limits = limits.and(layer.state(state).limits);
                }
            }
        }
        if self.limits != limits {
            sink.emit(RawEvent::Limits(limits));
            self.limits = limits;
        }
    }

    fn watch_corpse(&mut self, memory: &Memory, sink: &mut impl StepSink) {
        self.corpse = match self.corpse {
            _ if memory.is_alive() || !self.compiled.reports_corpse => Corpse::Alive,
            Corpse::Alive => Corpse::Lying { ticks_left: CORPSE_TICKS },
            Corpse::Lying { ticks_left: left @ 2.. } => Corpse::Lying { ticks_left: left - 1 },
            Corpse::Lying { .. } => {
                sink.emit(RawEvent::CorpseExpired);
                Corpse::Expired
            }
            Corpse::Expired => Corpse::Expired,
        };
    }
}
