//! How long a machine can be left alone if the host changes nothing, and how it makes up for that time.

use super::lookahead::LOOKAHEAD_STEPS;
use super::machine::Corpse;
use super::runs::{EntryCause, Phase, Progress};
use super::{Machine, StepContext};
use crate::machine::build::compiled::{Content, PROGRESS_BIT};
use crate::machine::memory::Memory;

struct Outlook<'a> {
    memory: &'a mut Memory,
    context: StepContext,
    lookahead_steps: u32,
}

impl Machine {
    /// Moves every clock on by `steps`, which are no more than [`quiet_steps`](Self::quiet_steps) allowed.
    pub(crate) fn catch_up(&mut self, steps: u32, memory: &mut Memory) {
        self.has_slept = true;
        for (layer, run) in
            self.compiled.layers.iter().zip(&mut self.runs.layers).filter(|(_, run)| run.weight != 0.0)
        {
            run.state_ticks = run.state_ticks.saturating_add(steps);
            for clip_run in
                self.runs.clips[layer.first_run..][..layer.run_count].iter_mut().filter(|it| it.is_live())
            {
                let had_finished = clip_run.has_finished();
                clip_run.cursor.catch_up(&clip_run.clip(layer).animation, clip_run.speed.over(steps));
                if clip_run.has_finished() != had_finished {
                    memory.changed |= PROGRESS_BIT;
                }
            }
        }
        self.runs.catch_up_fades(&self.compiled, steps);
        self.runs.cool_down(steps);
        if let Corpse::Lying { ticks_left } = &mut self.corpse {
            *ticks_left -= steps as u8;
        }
    }

    /// The number of coming steps in which nothing can happen. Called just after a step.
    pub(crate) fn quiet_steps(&self, memory: &mut Memory, context: StepContext) -> u32 {
        let is_fading = self.reports_root_motion && !self.runs.fades().is_empty();
        if is_fading || self.compiled.inputs.are_disturbed_by(memory.changed) {
            return 0;
        }
        let mut quiet = match self.corpse {
            Corpse::Lying { ticks_left } => u32::from(ticks_left) - 1,
            Corpse::Alive | Corpse::Expired => u32::MAX,
        };
        quiet = self.runs.cooldowns().iter().fold(quiet, |quiet, it| quiet.min(it.ticks_left - 1));
        // The host would cut the sleep of a busy machine short, so looking ahead would be wasted.
        let mut outlook =
            Outlook { memory, context, lookahead_steps: if self.is_busy { 0 } else { LOOKAHEAD_STEPS } };
        let is_watched = self.compiled.inputs.reads & PROGRESS_BIT != 0;
        for (index, layer) in self.compiled.roots().iter().enumerate() {
            if !(layer.yields_to_commands && context.is_commanded) {
                quiet = self.quiet_steps_of_layer(index, quiet, is_watched, &mut outlook);
            }
        }
        quiet
    }

    /// A layer's quiet steps, and no more than `most`. `is_watched` says that a layer above, or a gate, asks whether this one has finished.
    fn quiet_steps_of_layer(
        &self,
        index: usize,
        most: u32,
        is_watched: bool,
        outlook: &mut Outlook<'_>,
    ) -> u32 {
        let (layer, run) = (&self.compiled.layers[index], &self.runs.layers[index]);
        if run.weight == 0.0 || most == 0 {
            return most;
        }
        let (transitions, mut inputs) = layer.exits(run.state);
        inputs |= layer.ranking.as_ref().map(|ranking| ranking.inputs).unwrap_or_default();
        let is_foreseeable = !inputs.is_erratic && layer.ranking.is_none() && outlook.lookahead_steps > 0;
        let has_own_end = run.state.is_some_and(|id| {
            layer.state(id).cooldown_ticks > 0 || !layer.state(id).interrupted_by.is_empty()
        });
        let is_unsettled =
            run.selection != run.state || run.entry_cause != EntryCause::Selected || has_own_end;
        let has_undecided_business = match layer.ranking {
            Some(_) => is_unsettled,
            // Looking ahead evaluates these anyway.
            None if inputs.is_volatile && is_foreseeable => false,
            None => !transitions.is_empty(),
        };
        let must_decide = run.is_stale && !run.is_forced && (has_undecided_business || run.request.is_some());
        let is_disturbed =
            inputs.reads & outlook.memory.changed != 0 || inputs.is_volatile && !is_foreseeable;
        if must_decide || run.phase != Phase::Running || is_disturbed {
            return 0;
        }

        let outstays_selection =
            layer.ranking.is_some() && (is_unsettled || run.request.is_some() || layer.outro.is_some());
        let awaits_end = is_watched || inputs.reads & PROGRESS_BIT != 0 || outstays_selection;
        let mut quiet = match run.entry_cause {
            EntryCause::Requested { move_break: Some(it), .. }
                if outlook.memory.is_moving() && !it.waits_for_standstill =>
            {
                u32::from(it.after_ticks).saturating_sub(run.state_ticks).saturating_sub(1)
            }
            _ => u32::MAX,
        }
        .min(most);
        for clip_run in self.runs.clips_of(layer).iter().filter(|run| run.progress != Progress::Idle) {
            let clip = clip_run.clip(layer);
            quiet = quiet.min(match clip_run.progress {
                Progress::Waiting if clip_run.gate == 0.0 => u32::MAX,
                Progress::Waiting | Progress::Ending => 0,
                _ if self.reports_root_motion && clip.motion.is_some() => 0,
                _ => clip_run.cursor.quiet_steps(&clip.animation, clip_run.speed, awaits_end),
            });
        }
        for (content, _) in self.runs.parts_of(&self.compiled, index) {
            if let Content::Layer(nested) = content {
                quiet = self.quiet_steps_of_layer(nested, quiet, awaits_end, outlook);
            }
        }
        if inputs.is_volatile {
            let steps = quiet.min(outlook.lookahead_steps);
            return self.steps_before_transition(index, steps, outlook.memory, outlook.context);
        }
        quiet
    }
}

#[cfg(test)]
impl Machine {
    /// The clocks that no later step will bring up to date.
    pub(crate) fn paused_state_ticks(&self) -> Vec<u32> {
        self.runs.layers.iter().filter(|run| run.weight == 0.0).map(|run| run.state_ticks).collect()
    }

    /// Has the next step evaluate every condition and weight.
    pub(crate) fn forget_what_is_unchanged(&mut self, memory: &mut Memory) {
        memory.changed = u64::MAX;
        self.runs.layers.iter_mut().for_each(|run| run.is_stale = true);
    }
}
