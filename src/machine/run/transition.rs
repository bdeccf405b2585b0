//! Guarded transitions, forced states, and the change of state that every kind of decision ends in.

use super::runs::{EntryCause, LayerRun, Segment};
use super::stepper::{StepSink, Stepper};
use crate::event::{RawEvent, StopReason};
use crate::handle::Serial;
use crate::machine::build::compiled::{Action, Amount, PROGRESS_BIT, State, StateId};
use crate::molang::Value;
use crate::timeline::Speed;

/// The manner of a change of state.
#[derive(Debug, Clone, Copy)]
pub(super) struct Change {
    /// `None` leaves the blend to the two states.
    pub(super) blend_ticks: Option<f32>,
    pub(super) plays_bridges: bool,
    pub(super) speed: Speed,
}

impl Change {
    pub(super) const BLENDED: Self = Self { blend_ticks: None, plays_bridges: true, speed: Speed::NORMAL };
    pub(super) const INSTANT: Self = Self { blend_ticks: Some(0.0), ..Self::BLENDED };
}

impl<S: StepSink> Stepper<'_, S> {
    pub(super) fn follow_transitions(&mut self, index: usize) {
        self.report_decision(index);
        let state = self.runs.layers[index].state;
        let (transitions, inputs) = self.compiled.layers[index].exits(state);
        if !self.is_due(index, inputs) {
            return;
        }
        self.runs.layers[index].is_stale = false;
        let clock = self.clock(index, inputs);
        let first_true = transitions
            .iter()
            .find(|transition| self.runs.allow(transition) && self.holds(&transition.guard, clock));
        if let Some(transition) = first_true.filter(|transition| transition.to != state) {
            self.change_state(
                index,
                transition.to,
                Change { blend_ticks: transition.blend_ticks, ..Change::BLENDED },
            );
        }
    }

    /// Enters the state that the host forces, and says whether it forces one.
    #[inline]
    pub(super) fn obey_force(&mut self, index: usize) -> bool {
        let layer = &self.compiled.layers[index];
        let forced = layer.forced_by.iter().find_map(|&key| {
            let wanted = Some(self.memory.other(key)).filter(|value| value.is_text())?;
            layer.find_state(|name| name.value() == wanted)
        });
        let run = &mut self.runs.layers[index];
        run.is_forced = forced.is_some();
        if run.is_forced {
            // Inputs go unwatched meanwhile, and requests do not pile up behind the force.
            (run.is_stale, run.request) = (true, None);
            if run.state != forced {
                self.change_state(index, forced, Change::INSTANT);
            }
        }
        forced.is_some()
    }

    pub(super) fn change_state(&mut self, index: usize, to: Option<StateId>, change: Change) {
        let layer = &self.compiled.layers[index];
        let from = self.runs.layers[index].state;
        let (old, new) = (from.map(|id| layer.state(id)), to.map(|id| layer.state(id)));

        self.finish_ending_clips(index);
        if let Some(old) = old {
            self.perform(index, &old.on_exit);
        }
        let blend_ticks = change.blend_ticks.unwrap_or_else(|| self.blend_between(index, old, new));
        self.fade_out_motion(index, blend_ticks);
        self.stop_parts(index, StopReason::StateLeft);
        self.start_cooldown(index);
        if let Some(state) = to.filter(|&state| self.runs.is_cooling_down(index, state)) {
            self.runs.set_cooldown(index, state, 0);
        }

        let run = &mut self.runs.layers[index];
        *run = LayerRun {
            state: to,
            previous: from,
            entry_cause: EntryCause::Selected,
            state_ticks: 0,
            blend_ticks,
            speed: change.speed,
            // No clip of the new state has played yet, which its entry effects may ask about.
            segment: Segment::BridgeOut,
            is_stale: true,
            ..*run
        };
        self.memory.changed |= PROGRESS_BIT;
        if layer.reports_state {
            let (from, to) = (old.map(|state| &state.name), new.map(|state| &state.name));
            self.sink.emit(RawEvent::State { layer: &layer.name, from, to });
        }
        if let Some(new) = new {
            self.assign_variables(index, new);
            self.perform(index, &new.on_entry);
        }
        self.play_from_segment(
            index,
            if change.plays_bridges { Segment::BridgeOut } else { Segment::Own },
            blend_ticks,
        );
    }

    /// Starts the cooldown of the layer's state, which is about to be left. Says whether it has one.
    pub(super) fn start_cooldown(&mut self, index: usize) -> bool {
        let Some(state) = self.runs.layers[index].state else { return false };
        let ticks = self.compiled.layers[index].state(state).cooldown_ticks;
        if ticks > 0 {
            self.runs.set_cooldown(index, state, ticks);
        }
        ticks > 0
    }

    pub(super) fn blend_between(&mut self, index: usize, old: Option<&State>, new: Option<&State>) -> f32 {
        match (old.and_then(|old| old.blend_out.as_ref()), new.map(|new| new.blend_in_ticks)) {
            (Some(blend), _) => blend.ticks,
            (None, Some(Amount::Fixed(ticks))) => ticks,
            (None, Some(Amount::Computed(ticks))) => {
                self.evaluate_number(ticks, self.full_clock(index)).max(0.0)
            }
            (None, None) => 0.0,
        }
    }

    #[inline]
    pub(super) fn assign_variables(&mut self, index: usize, state: &State) {
        for variable in &state.variables {
            let input = self.evaluate(variable.input, self.full_clock(index));
            let value =
                variable.remap.as_ref().map_or(input, |curve| Value::number(curve.at(input.as_number())));
            self.memory.set_slot(variable.slot, value);
        }
    }

    fn perform(&mut self, index: usize, actions: &[Action]) {
        for action in actions {
            match action {
                Action::Molang(program) => {
                    self.evaluate(*program, self.full_clock(index));
                }
                Action::Effect(effect) => self.sink.emit(RawEvent::effect(Serial::NONE, effect)),
            }
        }
    }
}
