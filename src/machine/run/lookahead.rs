//! Evaluates, ahead of time, the transitions that depend on nothing but the clock and the entity's memory.
//!
//! Only a full step or the host changes that memory, and either ends the sleep. So the answers for the coming steps
//! can be had now, while all that they need is at hand, and the entity can sleep until the first that is true.

use super::clip_sink::seconds;
use super::{Machine, StepContext};
use crate::machine::build::compiled::Transition;
use crate::machine::memory::Memory;
use crate::molang::Clock;

/// Further on, too much of the work would be for steps that a new fact overtakes.
pub(super) const LOOKAHEAD_STEPS: u32 = 16;

#[inline]
fn coming_seconds(ticks_after: impl Fn(u32) -> u32) -> [f32; LOOKAHEAD_STEPS as usize] {
    std::array::from_fn(|passed| seconds(ticks_after(passed as u32 + 1)))
}

impl Machine {
    /// How many of the next `steps` steps, at most [`LOOKAHEAD_STEPS`], pass before one of a layer's transitions holds.
    pub(super) fn steps_before_transition(
        &self,
        index: usize,
        steps: u32,
        memory: &mut Memory,
        context: StepContext,
    ) -> u32 {
        let run = &self.runs.layers[index];
        let (transitions, inputs) = self.compiled.layers[index].exits(run.state);
        let now = if inputs.reads_clips {
            self.runs.clock(&self.compiled, index, context.life_ticks)
        } else {
            Clock::default()
        };
        let flags = memory.flags;
        let is_open =
            |transition: &&Transition| transition.guard.may_hold(flags) && self.runs.allow(transition);
        let mut scope = memory.scope(now);
        let life_seconds = coming_seconds(|steps| context.life_ticks.wrapping_add(steps));
        let state_seconds = coming_seconds(|steps| run.state_ticks.saturating_add(steps));
        transitions.iter().filter(is_open).fold(steps, |quiet_steps, transition| {
            let (program, times) = (transition.guard.program, (&life_seconds, &state_seconds));
            // A step that runs out of its budget owes a warning, so it is not quiet either.
            self.compiled.programs.first_true(program, &mut scope, times, quiet_steps).unwrap_or(quiet_steps)
        })
    }
}
