//! Explains a step by rehearsing it on a copy of the machine, so that the real one never pays for it.

use std::sync::Arc;

use super::explanation::{Decision, Reason, Verdict};
use super::rig::{Layer, StateId};
use super::runs::{LayerRun, Phase, Tenure};
use super::scene::{Describe, Scene};
use super::stepper::Stepper;
use super::{Machine, Memory, Moment, Rig};
use crate::event::{Note, Sink};
use crate::text::Text;
use crate::timeline::Animation;

/// A sink that drops events, and keeps what each layer saw when it read its conditions.
#[derive(Default)]
pub(crate) struct Witness {
    /// By layer.
    scenes: Vec<Option<Scene>>,
    /// Of the rig that the scenes belong to. A new model may take over within the step.
    rig_address: usize,
}

impl Sink for Witness {
    fn emit(&mut self, _: Note<&Arc<Animation>, &Text>) {}

    fn witness(&mut self) -> Option<&mut Witness> {
        Some(self)
    }
}

impl Witness {
    fn scenes_of(&mut self, rig: &Rig) -> &mut [Option<Scene>] {
        let address = std::ptr::from_ref(rig).addr();
        if std::mem::replace(&mut self.rig_address, address) != address {
            self.scenes = rig.layers.iter().map(|_| None).collect();
        }
        &mut self.scenes
    }
}

impl<S: Sink> Stepper<'_, S> {
    /// Called before a layer reads its conditions. It compiles to nothing in a real step.
    #[inline]
    pub(super) fn show_witness(&mut self, index: usize) {
        if let Some(witness) = self.sink.witness() {
            witness.scenes_of(self.rig)[index] =
                Some(Scene::new(self.rig, self.runs, self.memory, self.moment, index));
        }
    }
}

impl Machine {
    /// What [`step`](Self::step) would decide. `memory` is a copy.
    pub(crate) fn explain(
        &self,
        next_rig: Option<&Arc<Rig>>,
        mut memory: Memory,
        moment: Moment,
        describe: Describe<'_>,
    ) -> Vec<Decision> {
        let (mut after, mut witness) = (self.clone(), Witness::default());
        let has_new_model = after.step(next_rig, &mut memory, moment, &mut witness);
        let awaits_model = next_rig.is_some() && !has_new_model;
        let rig = &*after.rig;

        let mut decisions = Vec::new();
        for (index, (layer, scene)) in rig.layers.iter().zip(witness.scenes_of(rig)).enumerate() {
            let run = &after.runs.layers[index];
            if index >= rig.root_count && run.phase == Phase::Unentered {
                continue;
            }
            let old_layer = self.rig.layers.get(index).filter(|old| old.name == layer.name);
            let before = old_layer.map_or(&LayerRun::NEW, |_| &self.runs.layers[index]);
            // A layer that read no condition is shown those that it would have read.
            let scene = scene.take().unwrap_or_else(|| Scene::new(rig, &after.runs, &memory, moment, index));
            let candidates = scene.candidates(rig, describe);
            let first = candidates.iter().find(|candidate| candidate.verdict == Verdict::First);
            let step = LayerStep {
                layer,
                before,
                after: run,
                has_played: after.runs.finished(rig, index).all,
                has_first: first.is_some(),
                has_moved: scene.state != run.state,
            };
            let reason = step.overruling(moment, awaits_model).unwrap_or_else(|| step.own_reason());
            decisions.push(Decision {
                layer: layer.name.to_string(),
                state: old_layer.and_then(|old| old.name_of(before.state)),
                next: layer.name_of(run.state),
                reason,
                why: reason.in_words(),
                request: layer.name_of(run.request.map(|request| request.state)),
                candidates,
                weights: scene.weights(rig, describe),
                skipped: layer
                    .states
                    .iter()
                    .filter(|it| it.is_skipped)
                    .map(|it| it.name.to_string())
                    .collect(),
            });
        }
        decisions
    }
}

impl Layer {
    pub(super) fn name_of(&self, state: Option<StateId>) -> Option<String> {
        state.map(|id| self.state(id).name.to_string())
    }
}

/// One layer on both sides of the step.
struct LayerStep<'a> {
    layer: &'a Layer,
    before: &'a LayerRun,
    after: &'a LayerRun,
    has_played: bool,
    /// Whether a candidate holds.
    has_first: bool,
    /// Whether it has left the state in which it read its conditions.
    has_moved: bool,
}

impl LayerStep<'_> {
    /// What kept the layer from deciding for itself.
    fn overruling(&self, moment: Moment, awaits_model: bool) -> Option<Reason> {
        let Self { layer, after, .. } = self;
        let causes = [
            (after.weight == 0.0, Reason::Paused),
            (layer.yields_to_commands && moment.is_commanded, Reason::Suspended),
            (layer.outro.is_some() && awaits_model, Reason::Outro),
            (after.is_forced, Reason::Forced),
            (!layer.reports_state, Reason::SingleClip),
        ];
        causes.into_iter().find_map(|(applies, reason)| applies.then_some(reason))
    }

    fn own_reason(&self) -> Reason {
        let Self { layer, before, after, .. } = self;
        if layer.ranking.is_none() {
            return match (before.request, self.has_first, self.has_moved) {
                (Some(_), ..) => Reason::Requested,
                (None, true, true) => Reason::Transition,
                (None, true, false) => Reason::SelfTransition,
                (None, false, _) => Reason::NoneHolds,
            };
        }
        let is_selected = after.state == after.selection;
        let is_fresh = after.state_ticks == 0;
        let is_exclusive = after.state.is_some_and(|id| layer.state(id).is_exclusive) && !self.has_played;
        let is_held = is_exclusive && (!is_selected || after.request.is_some());
        let has_run_on = before.phase == Phase::Running && before.weight != 0.0 && !self.has_moved;
        match after.tenure {
            Tenure::Requested { .. } if is_fresh => Reason::Requested,
            _ if is_fresh && !is_selected && after.state == layer.intro => Reason::Intro,
            _ if is_held => Reason::Exclusive,
            Tenure::Requested { .. } => Reason::Requested,
            Tenure::Pulsed { .. } if is_fresh && has_run_on => Reason::Replayed,
            Tenure::Pulsed { .. } if !is_selected => Reason::Pulse,
            _ if self.has_first => Reason::Selected,
            _ => Reason::NoneHolds,
        }
    }
}
