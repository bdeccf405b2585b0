//! One entity's running copy of a rig.

use std::sync::Arc;

use super::root_motion::MotionMixer;
use super::runs::{Phase, Request, Runs};
use super::stepper::Stepper;
use super::{Limits, Memory, MoveBreak, Rig};
use crate::event::{Note, Sink, StopReason, Subject};
use crate::timeline::Speed;

const CORPSE_TICKS: u8 = 100;

/// What a machine is told about its entity when it runs.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Moment {
    /// The number of the entity's current step, counted from 0.
    pub(crate) life_ticks: u32,
    /// The quiet steps between this one and the last that ran the machine.
    pub(crate) slept_steps: u32,
    /// Whether channel `main` has a playback.
    pub(crate) is_commanded: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Corpse {
    Alive,
    Lying { ticks_left: u8 },
    Expired,
}

/// Each holds the names that would have been found.
#[derive(Debug)]
pub(crate) enum StateError<'a> {
    UnknownLayer(Vec<&'a str>),
    UnknownState(Vec<&'a str>),
}

#[derive(Debug, Clone)]
pub(crate) struct Machine {
    pub(super) rig: Arc<Rig>,
    pub(super) runs: Runs,
    /// As last reported.
    limits: Limits,
    pub(super) corpse: Corpse,
    is_initialized: bool,
    pub(super) reports_root_motion: bool,
}

impl Machine {
    pub(crate) fn attach(rig: Arc<Rig>, memory: &mut Memory) -> Self {
        memory.lay_out(None, Some(&rig));
        Self {
            runs: Runs::new(&rig),
            rig,
            limits: Limits::NONE,
            corpse: Corpse::Alive,
            is_initialized: false,
            reports_root_motion: false,
        }
    }

    pub(crate) fn rig(&self) -> &Rig {
        &self.rig
    }

    #[inline]
    pub(crate) fn prefetch(&self) {
        let layers = [self.runs.layers.first(), self.runs.layers.last()]
            .map(|run| run.map_or(0, |run| run.state_ticks));
        let clips =
            [self.runs.clips.first(), self.runs.clips.last()].map(|run| run.map_or(0, |run| run.serial.0));
        std::hint::black_box(layers[0] ^ layers[1] ^ clips[0] ^ clips[1]);
    }

    /// Stops every clip, lifts the limits, and leaves facts and variables with the entity.
    pub(crate) fn detach(
        mut self,
        reason: StopReason,
        memory: &mut Memory,
        moment: Moment,
        sink: &mut impl Sink,
    ) {
        self.stop_all(reason, memory, moment, sink);
        if self.limits != Limits::NONE && reason != StopReason::EntityRemoved {
            sink.emit(Note::Limits(Limits::NONE));
        }
        memory.lay_out(Some(&self.rig), None);
    }

    /// Makes the machine new again, on `rig` if one is given. Facts stay.
    pub(crate) fn reset(
        &mut self,
        rig: Option<Arc<Rig>>,
        memory: &mut Memory,
        moment: Moment,
        sink: &mut impl Sink,
    ) {
        self.stop_all(StopReason::Cancelled, memory, moment, sink);
        memory.clear_variables(Some(&self.rig));
        if let Some(rig) = rig {
            memory.lay_out(Some(&self.rig), Some(&rig));
            self.rig = rig;
        }
        self.runs = Runs::new(&self.rig);
        self.is_initialized = false;
    }

    /// Cancels the clips that owe a stop without consulting any layer's state, which a panic has made suspect.
    pub(crate) fn abandon_clips(&mut self, memory: &mut Memory, sink: &mut impl Sink) {
        let runs = std::mem::replace(&mut self.runs, Runs::new(&self.rig));
        for layer in &self.rig.layers {
            let own = runs.clips.iter().skip(layer.first_run).take(layer.run_count);
            for run in own.filter(|run| run.is_live()) {
                let state = layer.states.get(run.state.index());
                if let Some(clip) = state.and_then(|state| state.clips.get(usize::from(run.clip))) {
                    let subject = Subject { animation: &clip.animation, channel: None, serial: run.serial };
                    sink.emit(Note::Stop { subject, reason: StopReason::Cancelled });
                }
            }
        }
        // The panic may have come between a clip's `play` and the counting of its serial.
        memory.last_clip_serial = memory.last_clip_serial.next();
    }

    /// Leaves the first layer in a state that does not exist.
    #[cfg(test)]
    pub(crate) fn corrupt(&mut self) {
        self.runs.layers[0].state = Some(super::rig::StateId::new(999));
    }

    fn stop_all(&mut self, reason: StopReason, memory: &mut Memory, moment: Moment, sink: &mut impl Sink) {
        let mut stepper = self.stepper(memory, moment, sink);
        (0..stepper.rig.root_count).for_each(|index| stepper.stop_parts(index, reason));
    }

    /// Channel `main` is about to play.
    pub(crate) fn suspend(&mut self, memory: &mut Memory, moment: Moment, sink: &mut impl Sink) {
        let mut stepper = self.stepper(memory, moment, sink);
        for (index, _) in stepper.rig.roots().iter().enumerate().filter(|(_, layer)| layer.yields_to_commands)
        {
            stepper.stop_parts(index, StopReason::Preempted);
            let run = &mut stepper.runs.layers[index];
            if matches!(run.phase, Phase::Running | Phase::Reclipped) {
                run.phase = Phase::Suspended;
            }
        }
    }

    pub(crate) fn plays_death(&self) -> bool {
        self.rig.plays_death
    }

    /// Asks for a state in the next step that allows it. A later request replaces this one.
    pub(crate) fn request(
        &mut self,
        (layer_name, state_name): (&str, &str),
        speed: Speed,
        move_break: Option<MoveBreak>,
    ) -> Result<(), StateError<'_>> {
        let roots = || self.rig.roots().iter().enumerate().filter(|(_, layer)| layer.reports_state);
        let Some((index, layer)) = roots().find(|(_, layer)| layer.name.as_str() == layer_name) else {
            return Err(StateError::UnknownLayer(roots().map(|(_, layer)| layer.name.as_str()).collect()));
        };
        let Some(state) = layer.find_state(|name| name.as_str() == state_name) else {
            let playable = layer.states.iter().filter(|state| !state.is_skipped);
            return Err(StateError::UnknownState(playable.map(|state| state.name.as_str()).collect()));
        };
        self.runs.layers[index].request = Some(Request { state, speed, move_break });
        Ok(())
    }

    /// Steps every layer. `next_rig` is a model that waits for an outro; says whether it has taken over.
    pub(crate) fn step(
        &mut self,
        next_rig: Option<&Arc<Rig>>,
        memory: &mut Memory,
        moment: Moment,
        sink: &mut impl Sink,
    ) -> bool {
        let is_first_step = !std::mem::replace(&mut self.is_initialized, true);
        let changed_before = std::mem::take(&mut memory.changed);
        let mut stepper = Stepper {
            changed_before,
            awaits_model: next_rig.is_some(),
            ..self.stepper(memory, moment, sink)
        };
        let rig = stepper.rig;
        if is_first_step {
            stepper.run_scripts(&rig.initialize);
        }
        stepper.run_scripts(&rig.each_step);
        (0..rig.root_count).for_each(|index| stepper.step_root(index));
        let motion = stepper.motion;

        let heir = next_rig.filter(|_| self.has_played_outros());
        if let Some(rig) = heir {
            self.hand_over_in_step(rig.clone(), memory, moment, sink);
        }
        self.report_limits(moment, sink);
        if self.rig.root_motion_switch.is_some() {
            self.reports_root_motion =
                Stepper { motion, ..self.stepper(memory, moment, sink) }.report_root_motion();
        }
        self.watch_corpse(memory, moment, sink);
        heir.is_some()
    }

    #[inline]
    pub(super) fn stepper<'a, S>(
        &'a mut self,
        memory: &'a mut Memory,
        moment: Moment,
        sink: &'a mut S,
    ) -> Stepper<'a, S> {
        let (rig, runs, motion) = (&*self.rig, &mut self.runs, MotionMixer::default());
        Stepper { rig, runs, memory, sink, moment, changed_before: 0, awaits_model: false, motion }
    }

    fn report_limits(&mut self, moment: Moment, sink: &mut impl Sink) {
        let mut limits = Limits::NONE;
        if self.rig.has_limits {
            for (layer, run) in self.rig.layers.iter().zip(&self.runs.layers) {
                let is_suspended = layer.yields_to_commands && moment.is_commanded;
                if let Some(state) = run.state.filter(|_| !is_suspended && run.weight != 0.0) {
                    limits = limits.and(layer.state(state).limits);
                }
            }
        }
        if self.limits != limits {
            sink.emit(Note::Limits(limits));
            self.limits = limits;
        }
    }

    fn watch_corpse(&mut self, memory: &Memory, moment: Moment, sink: &mut impl Sink) {
        self.corpse = match self.corpse {
            _ if memory.is_alive() || !self.rig.reports_corpse => Corpse::Alive,
            Corpse::Alive => Corpse::Lying { ticks_left: CORPSE_TICKS },
            Corpse::Lying { ticks_left } if u32::from(ticks_left) > moment.slept_steps + 1 => {
                Corpse::Lying { ticks_left: ticks_left - moment.slept_steps as u8 - 1 }
            }
            Corpse::Lying { .. } => {
                sink.emit(Note::CorpseExpired);
                Corpse::Expired
            }
            Corpse::Expired => Corpse::Expired,
        };
    }
}
