//! Moves a running machine to another compiled machine of its controller: a new model, or a remapped clip.

use std::sync::Arc;

use super::runs::{LayerRun, Phase, Runs, Segment};
use super::{Machine, StepContext, StepSink};
use crate::event::{RawEvent, StopReason};
use crate::machine::build::compiled::{Clip, CompiledMachine, Layer, State};
use crate::machine::memory::Memory;

impl Machine {
    /// Whether a new model would have to wait.
    pub(crate) fn owes_outro(&self) -> bool {
        self.layers_with_outro().next().is_some()
    }

    pub(super) fn has_played_outros(&self) -> bool {
        self.layers_with_outro().all(|(index, layer)| {
            let run = &self.runs.layers[index];
            run.phase == Phase::Running
                && run.state == layer.outro
                && self.runs.finished(&self.compiled, index).all
        })
    }

    fn layers_with_outro(&self) -> impl Iterator<Item = (usize, &Layer)> {
        let has_shown_model =
            |index: usize| !matches!(self.runs.layers[index].phase, Phase::Unentered | Phase::Remodelled);
        self.compiled
            .roots()
            .iter()
            .enumerate()
            .filter(move |(index, layer)| layer.outro.is_some() && has_shown_model(*index))
    }

    /// Layers keep their states, and clips that the new compiled machine does not share start over in the next step.
    pub(crate) fn switch_model(
        &mut self,
        compiled: Arc<CompiledMachine>,
        is_new_model: bool,
        memory: &mut Memory,
        context: StepContext,
        sink: &mut impl StepSink,
    ) {
        let mut stepper = self.stepper(memory, context, sink);
        let old_compiled = stepper.compiled;
        let keeps_states = old_compiled.layers.len() == compiled.layers.len()
            && old_compiled.layers.iter().zip(&compiled.layers).all(|(old, new)| has_same_states(old, new));
        let mut runs = Runs::new(&compiled);
        for (index, old) in old_compiled.layers.iter().enumerate() {
            let successor = compiled.layers.get(index).filter(|_| keeps_states);
            let run = stepper.runs.layers[index];
            if let Some(new) = successor.filter(|new| !is_new_model && plays_same_clips(&run, old, new)) {
                let shared = old.run_count.min(new.run_count);
                runs.clips[new.first_run..][..shared].copy_from_slice(&stepper.runs.clips_of(old)[..shared]);
                runs.layers[index] = run;
            } else {
                stepper.finish_ending_clips(index);
                stepper.stop_parts(index, StopReason::Replaced);
                if let Some(new) = successor {
                    runs.layers[index] = restarted(run, is_new_model && new.restarts_with_model);
                }
            }
            if let Some(new) = successor {
                let run = &mut runs.layers[index];
                run.request = run.request.filter(|request| !new.state(request.state).is_skipped);
                run.is_stale = true;
            }
        }
        if !is_new_model && runs.combos.len() == self.runs.combos.len() {
            runs.combos.copy_from_slice(&self.runs.combos);
        }
        for cooldown in self.runs.cooldowns().iter().filter(|_| keeps_states) {
            runs.set_cooldown(cooldown.layer, cooldown.state, cooldown.ticks_left);
        }
        if let Some(model) = compiled.model.as_ref().filter(|_| is_new_model) {
            sink.emit(RawEvent::Model(model));
        }
        memory.lay_out(Some(&self.compiled), Some(&compiled));
        (self.compiled, self.runs) = (compiled, runs);
    }

    /// The outros have just ended, so the new model starts without a dead tick.
    pub(super) fn switch_model_in_step(
        &mut self,
        compiled: Arc<CompiledMachine>,
        memory: &mut Memory,
        context: StepContext,
        sink: &mut impl StepSink,
    ) {
        self.switch_model(compiled, true, memory, context, sink);
        let mut stepper = self.stepper(memory, context, sink);
        for index in 0..stepper.compiled.root_count {
            // This step has already been counted.
            let run = &mut stepper.runs.layers[index];
            run.state_ticks = run.state_ticks.saturating_sub(1);
            stepper.step_root(index);
        }
    }
}

fn restarted(run: LayerRun, needs_intro: bool) -> LayerRun {
    let phase = match run.phase {
        Phase::Unentered => Phase::Unentered,
        _ if needs_intro => Phase::Remodelled,
        Phase::Running => Phase::Reclipped,
        waiting => waiting,
    };
    LayerRun { phase, segment: Segment::Own, ..run }
}

fn has_same_states(old: &Layer, new: &Layer) -> bool {
    old.name == new.name
        && old.states.iter().map(|state| &state.name).eq(new.states.iter().map(|state| &state.name))
}

fn plays_same_clips(run: &LayerRun, old: &Layer, new: &Layer) -> bool {
    let bridging_from = run.previous.filter(|_| run.segment == Segment::BridgeOut);
    run.state.into_iter().chain(bridging_from).all(|id| has_same_clips(old.state(id), new.state(id)))
}

fn has_same_clips(old: &State, new: &State) -> bool {
    let identity = |clip: &Clip| (clip.animation.origin, clip.animation.id.value());
    old.parts.len() == new.parts.len() && old.clips.iter().map(identity).eq(new.clips.iter().map(identity))
}
