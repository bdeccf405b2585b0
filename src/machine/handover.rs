//! Moves a running machine to another rig of its controller: a new model, or a remapped clip.

use std::sync::Arc;

use super::rig::{Layer, State};
use super::runs::{LayerRun, Leg, Phase, Runs};
use super::{Machine, Memory, Moment, Rig};
use crate::event::{Note, Sink, StopReason};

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
                && self.runs.finished(&self.rig, index).all
        })
    }

    fn layers_with_outro(&self) -> impl Iterator<Item = (usize, &Layer)> {
        let has_shown_model =
            |index: usize| !matches!(self.runs.layers[index].phase, Phase::Unentered | Phase::Remodelled);
        self.rig
            .roots()
            .iter()
            .enumerate()
            .filter(move |(index, layer)| layer.outro.is_some() && has_shown_model(*index))
    }

    /// Layers keep their states, and clips that the new rig does not share start over in the next step.
    pub(crate) fn hand_over(
        &mut self,
        rig: Arc<Rig>,
        is_new_model: bool,
        memory: &mut Memory,
        moment: Moment,
        sink: &mut impl Sink,
    ) {
        let mut stepper = self.stepper(memory, moment, sink);
        let old_rig = stepper.rig;
        let keeps_states = old_rig.layers.len() == rig.layers.len()
            && old_rig.layers.iter().zip(&rig.layers).all(|(old, new)| has_same_states(old, new));
        let mut runs = Runs::new(&rig);
        for (index, old) in old_rig.layers.iter().enumerate() {
            let heir = rig.layers.get(index).filter(|_| keeps_states);
            let run = stepper.runs.layers[index];
            if let Some(new) = heir.filter(|new| !is_new_model && plays_same_clips(&run, old, new)) {
                let shared = old.run_count.min(new.run_count);
                runs.clips[new.first_run..][..shared].copy_from_slice(&stepper.runs.clips_of(old)[..shared]);
                runs.layers[index] = run;
            } else {
                stepper.finish_ending_clips(index);
                stepper.stop_parts(index, StopReason::Replaced);
                if let Some(new) = heir {
                    runs.layers[index] = restarted(run, is_new_model && new.restarts_with_model);
                }
            }
            if let Some(new) = heir {
                let run = &mut runs.layers[index];
                run.request = run.request.filter(|request| !new.state(request.state).is_skipped);
                run.is_stale = true;
            }
        }
        if !is_new_model && runs.combos.len() == self.runs.combos.len() {
            runs.combos.copy_from_slice(&self.runs.combos);
        }
        if let Some(model) = rig.model.as_ref().filter(|_| is_new_model) {
            sink.emit(Note::Model(model));
        }
        memory.lay_out(Some(&self.rig), Some(&rig));
        (self.rig, self.runs) = (rig, runs);
    }

    /// The outros have just ended, so the new model starts without a dead tick.
    pub(super) fn hand_over_in_step(
        &mut self,
        rig: Arc<Rig>,
        memory: &mut Memory,
        moment: Moment,
        sink: &mut impl Sink,
    ) {
        self.hand_over(rig, true, memory, moment, sink);
        let mut stepper = self.stepper(memory, Moment { slept_steps: 0, ..moment }, sink);
        for index in 0..stepper.rig.root_count {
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
    LayerRun { phase, leg: Leg::Own, ..run }
}

fn has_same_states(old: &Layer, new: &Layer) -> bool {
    old.name == new.name
        && old.states.iter().map(|state| &state.name).eq(new.states.iter().map(|state| &state.name))
}

fn plays_same_clips(run: &LayerRun, old: &Layer, new: &Layer) -> bool {
    let bridging_from = run.previous.filter(|_| run.leg == Leg::BridgeOut);
    run.state.into_iter().chain(bridging_from).all(|id| has_same_clips(old.state(id), new.state(id)))
}

fn has_same_clips(old: &State, new: &State) -> bool {
    let identity = |clip: &super::rig::Clip| (clip.animation.origin, clip.animation.id.value());
    old.parts.len() == new.parts.len() && old.clips.iter().map(identity).eq(new.clips.iter().map(identity))
}
