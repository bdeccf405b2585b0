//! Evaluates, ahead of time, the transitions that depend on nothing but the clock and the entity's memory.
//!
//! Only a full step or the host changes that memory, and either ends the sleep. So the answers for the coming steps
//! can be had now, while all that they need is at hand, and the entity can sleep until the first that is true.

use super::performer::seconds;
use super::rig::Transition;
use super::{Machine, Memory, Moment};
use crate::molang::Clock;

/// Further on, too much of the work would be for steps that a new fact overtakes.
pub(super) const FORESIGHT_STEPS: u32 = 16;

impl Machine {
    /// How many of the next `steps` steps pass before one of a layer's transitions holds.
    pub(super) fn steps_before_transition(
        &self,
        index: usize,
        steps: u32,
        memory: &mut Memory,
        moment: Moment,
    ) -> u32 {
        let run = &self.runs.layers[index];
        let (transitions, inputs) = self.rig.layers[index].exits(run.state);
        let now = if inputs.reads_clips {
            self.runs.clock(&self.rig, index, moment.life_ticks)
        } else {
            Clock::default()
        };
        let flags = memory.flags;
        let is_open =
            |transition: &&Transition| transition.guard.may_hold(flags) && self.runs.allow(transition);
        let mut scope = memory.scope(now);
        transitions.iter().filter(is_open).fold(steps, |quiet_steps, transition| {
            let holds_after = |&passed: &u32| {
                scope.clock.life_time_seconds = seconds(moment.life_ticks.wrapping_add(passed + 1));
                scope.clock.state_time_seconds = seconds(run.state_ticks.saturating_add(passed + 1));
                // A step that runs out of its budget owes a warning.
                self.rig.programs.evaluate(transition.guard.program, &mut scope).is_true()
                    || scope.over_budget
            };
            (0..quiet_steps).find(holds_after).unwrap_or(quiet_steps)
        })
    }
}
