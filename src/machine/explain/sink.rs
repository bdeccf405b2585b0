//! Watches a rehearsed step, and works out the reason for what each layer did in it.

use std::sync::Arc;

use super::explanation::{Decision, Reason, Verdict};
use super::layer_snapshot::{Describe, LayerSnapshot};
use crate::event::{RawEvent, Sink};
use crate::machine::build::compiled::{CompiledMachine, Layer, StateId};
use crate::machine::run::runs::{EntryCause, LayerRun, Phase};
use crate::machine::run::{Machine, MachineView, StepSink};
use crate::text::Text;
use crate::timeline::Animation;

/// A sink that drops events, and keeps what each layer saw when it read its conditions.
#[derive(Default)]
pub(crate) struct ExplainSink {
    /// The snapshot of each layer, by its index.
    snapshots: Vec<Option<LayerSnapshot>>,
    /// The address of the compiled machine that the snapshots belong to. A new model may take over within the step.
    compiled_address: usize,
    /// Whether channel `main` had a playback when the layers ran.
    is_commanded: bool,
}

impl Sink for ExplainSink {
    const IS_REHEARSAL: bool = true;

    fn emit(&mut self, _: RawEvent<&Arc<Animation>, &Text>) {}
}

impl StepSink for ExplainSink {
    fn before_decision(&mut self, machine: MachineView<'_>, index: usize) {
        self.snapshots_of(machine.compiled)[index] = Some(LayerSnapshot::new(machine, index));
    }

    /// A layer that has read no condition is shown those that it would have read.
    fn after_layers(&mut self, machine: MachineView<'_>) {
        self.is_commanded = machine.context.is_commanded;
        for (index, snapshot) in self.snapshots_of(machine.compiled).iter_mut().enumerate() {
            snapshot.get_or_insert_with(|| LayerSnapshot::new(machine, index));
        }
    }
}

impl ExplainSink {
    fn snapshots_of(&mut self, compiled: &CompiledMachine) -> &mut [Option<LayerSnapshot>] {
        let address = std::ptr::from_ref(compiled).addr();
        if std::mem::replace(&mut self.compiled_address, address) != address {
            self.snapshots = compiled.layers.iter().map(|_| None).collect();
        }
        &mut self.snapshots
    }

    /// What took a machine from `start` to `after` in the step that this sink has watched.
    ///
    /// `awaits_model` says that a new model is still waiting for an outro.
    pub(crate) fn decisions(
        &self,
        (start, after): (&Machine, &Machine),
        awaits_model: bool,
        describe: Describe<'_>,
    ) -> Vec<Decision> {
        let compiled = &*after.compiled;
        let mut decisions = Vec::new();
        for (index, (layer, snapshot)) in
            compiled.layers.iter().zip(self.snapshots.iter().flatten()).enumerate()
        {
            let run = &after.runs.layers[index];
            if index >= compiled.root_count && run.phase == Phase::Unentered {
                continue;
            }
            let old_layer = start.compiled.layers.get(index).filter(|old| old.name == layer.name);
            let before = old_layer.map_or(&LayerRun::NEW, |_| &start.runs.layers[index]);
            let candidates = snapshot.candidates(compiled, describe);
            let first = candidates.iter().find(|candidate| candidate.verdict == Verdict::First);
            let step = LayerStep {
                layer,
                before,
                after: run,
                has_played: after.runs.finished(compiled, index).all,
                has_first: first.is_some(),
                has_moved: snapshot.state != run.state,
                is_spent: snapshot.state.is_some_and(|state| snapshot.cooldown_of(state).is_some()),
                is_interrupted: snapshot.state.zip(run.state).is_some_and(|(old, new)| {
                    !snapshot.has_played() && layer.state(old).interrupted_by.contains(&new)
                }),
            };
            let reason =
                step.overruling(self.is_commanded, awaits_model).unwrap_or_else(|| step.own_reason());
            decisions.push(Decision {
                layer: layer.name.to_string(),
                state: old_layer.and_then(|old| old.name_of(before.state)),
                next: layer.name_of(run.state),
                reason,
                why: reason.in_words(),
                request: layer.name_of(run.request.map(|request| request.state)),
                candidates,
                weights: snapshot.weights(compiled, describe),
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
    /// Whether that state has a cooldown, and had played through.
    is_spent: bool,
    /// Whether that state was cut short by one of its `interruptedBy`.
    is_interrupted: bool,
}

impl LayerStep<'_> {
    /// What kept the layer from deciding for itself.
    fn overruling(&self, is_commanded: bool, awaits_model: bool) -> Option<Reason> {
        let Self { layer, after, .. } = self;
        let causes = [
            (after.weight == 0.0, Reason::Paused),
            (layer.yields_to_commands && is_commanded, Reason::Suspended),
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
        match after.entry_cause {
            EntryCause::Requested { .. } if is_fresh => Reason::Requested,
            _ if is_fresh && !is_selected && after.state == layer.intro => Reason::Intro,
            _ if self.is_interrupted => Reason::Interrupted,
            _ if self.is_spent => Reason::Cooldown,
            _ if is_held => Reason::Exclusive,
            EntryCause::Requested { .. } => Reason::Requested,
            EntryCause::Pulsed { .. } if is_fresh && has_run_on => Reason::Replayed,
            EntryCause::Pulsed { .. } if !is_selected => Reason::Pulse,
            _ if self.has_first => Reason::Selected,
            _ => Reason::NoneHolds,
        }
    }
}
