//! Layers that select their state from a ranking, and the ways in which a state outstays its selection.

use super::runs::{EntryCause, Segment};
use super::stepper::{StepSink, Stepper};
use super::transition::Change;
use crate::event::StopReason;
use crate::machine::build::compiled::{Guard, PULSES, Ranking, StateId};
use crate::timeline::{LoopMode, Speed};

enum Verdict {
    Stay,
    /// Play the state's clip again, or a combo's next one.
    Replay,
    /// Enter the selection, even if it is the current state.
    TakeSelection,
    TakeRequest,
}

impl<S: StepSink> Stepper<'_, S> {
    pub(super) fn select(&mut self, index: usize, change: Change) {
        let layer = &self.compiled.layers[index];
        let state = self.runs.layers[index].state.map(|id| layer.state(id));
        let has_played = |stepper: &Self| stepper.runs.finished(stepper.compiled, index).all;
        let is_spent = state.is_some_and(|state| state.cooldown_ticks > 0) && has_played(self);
        if is_spent {
            self.start_cooldown(index);
        }
        self.report_decision(index);
        let inputs = layer.ranking.as_ref().map(|ranking| ranking.inputs).unwrap_or_default();
        if is_spent || self.is_due(index, inputs) {
            let first = self.first_in_ranking(index);
            let holder = state.filter(|it| !it.interrupted_by.is_empty() && !has_played(self));
            // A state that may interrupt does so even if a higher one, which may not, holds too.
            let interrupter = holder.zip(first).and_then(|(holder, first)| {
                let interrupts = |id| holder.interrupted_by.contains(&id) || layer.state(id).is_death;
                let is_lower = |id| layer.state(id).rank > layer.state(first).rank;
                self.first_holding(index, |id| !interrupts(first) && interrupts(id) && is_lower(id))
            });
            let selection = interrupter.or(first);
            let run = &mut self.runs.layers[index];
            (run.selection, run.is_stale) = (selection, false);
        }
        match self.judge(index, is_spent) {
            Verdict::Stay => self.hold_ending_clips(index),
            Verdict::Replay => self.replay(index),
            Verdict::TakeSelection => self.take_selection(index, change),
            Verdict::TakeRequest => self.take_request(index, change),
        }
    }

    /// Starts over after a command or with a new model, whatever held the layer before.
    pub(super) fn select_afresh(&mut self, index: usize, intro: Option<StateId>) {
        self.report_decision(index);
        let layer = &self.compiled.layers[index];
        let change = Change { plays_bridges: false, ..Change::BLENDED };
        let selection = self.first_in_ranking(index);
        let is_dead = selection.is_some_and(|state| layer.state(state).is_death);
        let run = &mut self.runs.layers[index];
        run.selection = selection;
        if is_dead {
            run.request = None;
        }
        if let Some(state) = layer.outro.filter(|_| self.awaits_model).or(intro) {
            self.change_state(index, Some(state), change);
        } else if run.request.is_some() {
            self.take_request(index, change);
        } else if run.state == selection {
            run.speed = Speed::NORMAL;
            self.replay(index);
            self.runs.layers[index].entry_cause = self.entry_cause_of_selection(index);
        } else {
            self.take_selection(index, change);
        }
    }

    fn first_in_ranking(&mut self, index: usize) -> Option<StateId> {
        if self.must_rest(index) {
            return None;
        }
        let initial = self.compiled.layers[index].initial;
        self.first_holding(index, |_| true)
            .or(initial.filter(|&state| !self.runs.is_cooling_down(index, state)))
    }

    fn must_rest(&mut self, index: usize) -> bool {
        let Some(Ranking { rests_while: Some(guard), inputs, .. }) = &self.compiled.layers[index].ranking
        else {
            return false;
        };
        self.holds(guard, self.clock(index, *inputs))
    }

    /// The highest of some states whose condition holds. One that is cooling down counts as not holding.
    #[inline]
    fn first_holding(&mut self, index: usize, is_eligible: impl Fn(StateId) -> bool) -> Option<StateId> {
        let ranking = self.compiled.layers[index].ranking.as_ref()?;
        let clock = self.clock(index, ranking.inputs);
        ranking.table.candidates(self.memory.flags, &self.memory.slots).find_map(|(position, is_certain)| {
            let rank = &ranking.ranks[position];
            let holds = is_eligible(rank.state)
                && !self.runs.is_cooling_down(index, rank.state)
                && (is_certain || self.evaluate(rank.when.program, clock).is_true());
            let prevails = |(rival, guard): &(StateId, Guard)| {
                !self.runs.is_cooling_down(index, *rival) && self.holds(guard, clock)
            };
            (holds && !rank.yields_to.iter().any(prevails)).then_some(rank.state)
        })
    }

    /// `is_spent` says that the state has a cooldown, and has played through.
    fn judge(&mut self, index: usize, is_spent: bool) -> Verdict {
        let layer = &self.compiled.layers[index];
        let is_pulsed = self.entry_cause_of_selection(index) != EntryCause::Selected;
        let is_broken = self.is_broken_by_movement(index);
        let must_rest = self.runs.layers[index].selection.is_none() && self.must_rest(index);
        let run = &mut self.runs.layers[index];
        let is_selected = run.state == run.selection;
        if let EntryCause::Pulsed { is_pulsed_again } = &mut run.entry_cause {
            *is_pulsed_again |= is_selected && is_pulsed;
        }
        let (state, selection) =
            (run.state.map(|id| layer.state(id)), run.selection.map(|id| layer.state(id)));
        let was_requested_over_it =
            matches!(run.entry_cause, EntryCause::Requested { over, .. } if over == run.selection);
        if (must_rest || selection.is_some_and(|state| state.is_death))
            && !is_selected
            && !was_requested_over_it
        {
            run.request = None;
            return Verdict::TakeSelection;
        }

        let (entry_cause, request) = (run.entry_cause, run.request.map(|request| request.state));
        let interrupts = |other: Option<StateId>| {
            state.zip(other).is_some_and(|(state, other)| state.interrupted_by.contains(&other))
        };
        let is_interrupted = interrupts(run.selection);
        let has_played = || self.runs.finished(self.compiled, index).all;
        if !is_broken
            && !interrupts(request)
            && state.is_some_and(|state| state.is_exclusive)
            && !has_played()
        {
            return if is_interrupted { Verdict::TakeSelection } else { Verdict::Stay };
        }
        if request.is_some() {
            return Verdict::TakeRequest;
        }
        if is_spent {
            return Verdict::TakeSelection;
        }
        let is_outranked = selection.zip(state).is_some_and(|(selection, state)| selection.rank < state.rank);
        match entry_cause {
            EntryCause::Requested { .. } if is_broken => return Verdict::TakeSelection,
            EntryCause::Requested { .. } if was_requested_over_it && !self.has_run_out(index) => {
                return Verdict::Stay;
            }
            EntryCause::Pulsed { .. } if !is_outranked && !has_played() => return Verdict::Stay,
            EntryCause::Pulsed { is_pulsed_again: true } if !is_outranked => return Verdict::Replay,
            _ => {}
        }
        if !is_selected {
            return Verdict::TakeSelection;
        }
        self.runs.layers[index].entry_cause = EntryCause::Selected;
        if is_pulsed { Verdict::Replay } else { Verdict::Stay }
    }

    /// Whether the state's clips have all ended, which looping and holding ones never do.
    fn has_run_out(&self, index: usize) -> bool {
        self.runs.finished(self.compiled, index).all
            && self.runs.parts_of(self.compiled, index).all(|(_, run)| run.cursor.mode() == LoopMode::Once)
    }

    fn is_broken_by_movement(&mut self, index: usize) -> bool {
        let run = &mut self.runs.layers[index];
        let EntryCause::Requested { move_break: Some(move_break), .. } = &mut run.entry_cause else {
            return false;
        };
        let is_moving = self.memory.is_moving();
        move_break.waits_for_standstill &= is_moving;
        is_moving && !move_break.waits_for_standstill && run.state_ticks >= u32::from(move_break.after_ticks)
    }

    fn entry_cause_of_selection(&self, index: usize) -> EntryCause {
        let pulses = self.memory.flags & PULSES;
        let reads_one = |state| self.compiled.layers[index].state(state).pulses & pulses != 0;
        if pulses != 0 && self.runs.layers[index].selection.is_some_and(reads_one) {
            EntryCause::Pulsed { is_pulsed_again: false }
        } else {
            EntryCause::Selected
        }
    }

    fn take_selection(&mut self, index: usize, change: Change) {
        self.change_state(index, self.runs.layers[index].selection, change);
        self.runs.layers[index].entry_cause = self.entry_cause_of_selection(index);
    }

    fn take_request(&mut self, index: usize, change: Change) {
        let Some(mut request) = self.runs.layers[index].request.take() else { return };
        // A swing that came with the request is gone in the next step, which is no reason to leave the state.
        let pulses = self.memory.flags & PULSES;
        self.memory.flags ^= pulses;
        // Nor is it one that the state being left drops out of the ranking, or that the requested one returns to it.
        let returns = self.runs.is_cooling_down(index, request.state);
        if returns {
            self.runs.set_cooldown(index, request.state, 0);
        }
        let drops_out = self.runs.layers[index].state != Some(request.state) && self.start_cooldown(index);
        let is_outdated = pulses != 0 || returns || drops_out;
        let over = if is_outdated { self.first_in_ranking(index) } else { self.runs.layers[index].selection };
        self.memory.flags ^= pulses;

        if let Some(move_break) = &mut request.move_break {
            move_break.waits_for_standstill &= self.memory.is_moving();
        }
        self.change_state(index, Some(request.state), Change { speed: request.speed, ..change });
        self.runs.layers[index].entry_cause = EntryCause::Requested { over, move_break: request.move_break };
    }

    fn replay(&mut self, index: usize) {
        let state = self.runs.layers[index].state.map(|id| self.compiled.layers[index].state(id));
        let blend_ticks = self.blend_between(index, state, state);
        self.finish_ending_clips(index);
        self.stop_parts(index, StopReason::Replaced);
        let run = &mut self.runs.layers[index];
        (run.state_ticks, run.blend_ticks, run.is_stale) = (0, blend_ticks, true);
        run.entry_cause = EntryCause::Pulsed { is_pulsed_again: false };
        self.play_from_segment(index, Segment::Own, blend_ticks);
    }
}
