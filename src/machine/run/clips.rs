//! Starts, advances, pauses and stops what a state plays: clips, combos, bridges and nested layers.

use super::ClipSink;
use super::runs::{ClipRun, LayerRun, Progress, Segment};
use super::stepper::{StepSink, Stepper};
use crate::event::{PlaybackRef, RawEvent, StopReason};
use crate::machine::build::compiled::{Bridge, Content, PROGRESS_BIT, Part, State, StateId};
use crate::molang::Clock;
use crate::timeline::Time;

/// A combo starts over when more ticks than this pass after a clip's end.
const COMBO_WINDOW_TICKS: u32 = 20;

impl<'a, S: StepSink> Stepper<'a, S> {
    /// Starts the first of the remaining segments that takes any time.
    pub(super) fn play_from_segment(&mut self, index: usize, first: Segment, mut blend_ticks: f32) {
        let segments = [Segment::BridgeOut, Segment::BridgeIn];
        for segment in segments.into_iter().skip(first as usize) {
            let Some((state, clip)) = self.bridge(index, segment) else { continue };
            let slot = self.compiled.layers[index].first_run;
            let run = &mut self.runs.layers[index];
            (run.segment, run.blend_ticks, blend_ticks) = (segment, 0.0, 0.0);
            self.load_clip(index, slot, state, clip);
            self.step_clip(index, slot, 0.0);
            if self.runs.clips[slot].progress != Progress::Idle {
                return;
            }
        }
        self.start_parts(index, blend_ticks);
    }

    fn bridge(&self, index: usize, segment: Segment) -> Option<(StateId, u16)> {
        let (layer, run) = (&self.compiled.layers[index], &self.runs.layers[index]);
        let (owner, other) = if segment == Segment::BridgeOut {
            (run.previous?, run.state)
        } else {
            (run.state?, run.previous)
        };
        let state = layer.state(owner);
        let bridges = if segment == Segment::BridgeOut { &state.bridges_out } else { &state.bridges_in };
        let matches = |bridge: &&Bridge| bridge.other.is_none() || bridge.other == other;
        bridges.iter().find(matches).map(|bridge| (owner, bridge.clip))
    }

    pub(super) fn start_parts(&mut self, index: usize, blend_ticks: f32) {
        self.runs.layers[index].segment = Segment::Own;
        self.memory.changed |= PROGRESS_BIT;
        let Some((id, state)) = self.current_state(index) else { return };
        let slots = self.compiled.layers[index].first_run..;
        // All are loaded before any gate is read, since a gate may ask whether the others have finished.
        for (slot, part) in slots.clone().zip(&state.parts) {
            match part.content {
                Content::Clip(clip) => self.load_clip(index, slot, id, clip),
                Content::Layer(_) => self.runs.clips[slot] = ClipRun::idle(),
                Content::Combo { first_clip, length, counter } => {
                    let combo = &mut self.runs.combos[counter];
                    let pause_ticks = self.context.life_ticks.wrapping_sub(combo.ended_at_life_ticks);
                    let position = if pause_ticks > COMBO_WINDOW_TICKS { 0 } else { combo.next % length };
                    combo.next = position + 1;
                    self.load_clip(index, slot, id, first_clip + position);
                }
            }
        }
        for (slot, part) in slots.zip(&state.parts) {
            self.read_gate(index, slot, state, part);
            self.step_part(index, slot, part, blend_ticks);
        }
    }

    pub(super) fn advance_parts(&mut self, index: usize) {
        let first_slot = self.compiled.layers[index].first_run;
        let segment = self.runs.layers[index].segment;
        if segment != Segment::Own {
            self.step_clip(index, first_slot, 0.0);
            if self.runs.clips[first_slot].progress == Progress::Idle {
                self.play_from_segment(
                    index,
                    if segment == Segment::BridgeOut { Segment::BridgeIn } else { Segment::Own },
                    0.0,
                );
            }
            return;
        }
        let Some((_, state)) = self.current_state(index) else { return };
        self.assign_variables(index, state);
        for (slot, part) in (first_slot..).zip(&state.parts) {
            if part.gate.is_some() && self.is_due(index, state.inputs) {
                self.read_gate(index, slot, state, part);
            }
            self.step_part(index, slot, part, 0.0);
        }
    }

    /// The layer's weight is 0, so each of its clips stops where it is.
    pub(super) fn pause_parts(&mut self, index: usize) {
        let layer = &self.compiled.layers[index];
        for slot in layer.first_run..layer.first_run + layer.run_count {
            self.step_clip(index, slot, 0.0);
        }
        for part in self.current_state(index).map_or(&[][..], |(_, state)| &state.parts) {
            if let Content::Layer(nested) = part.content {
                self.step_layer(nested, 0.0);
            }
        }
    }

    /// Stops all that the layer plays, and makes its nested layers new again.
    pub(super) fn stop_parts(&mut self, index: usize, reason: StopReason) {
        let first_slot = self.compiled.layers[index].first_run;
        self.stop_clip(index, first_slot, reason);
        let Some((_, state)) = self.current_state(index) else { return };
        for (slot, part) in (first_slot..).zip(&state.parts) {
            self.stop_clip(index, slot, reason);
            if let Content::Layer(nested) = part.content {
                self.stop_parts(nested, reason);
                self.runs.layers[nested] = LayerRun::NEW;
            }
        }
    }

    pub(super) fn finish_ending_clips(&mut self, index: usize) {
        let layer = &self.compiled.layers[index];
        for slot in layer.first_run..layer.first_run + layer.run_count {
            if self.runs.clips[slot].progress == Progress::Ending {
                self.stop_clip(index, slot, StopReason::Finished);
            }
        }
    }

    pub(super) fn hold_ending_clips(&mut self, index: usize) {
        let layer = &self.compiled.layers[index];
        for run in &mut self.runs.clips[layer.first_run..][..layer.run_count] {
            if run.progress == Progress::Ending {
                run.progress = Progress::Holding;
            }
        }
    }

    fn current_state(&self, index: usize) -> Option<(StateId, &'a State)> {
        let compiled = self.compiled;
        self.runs.layers[index].state.map(|id| (id, compiled.layers[index].state(id)))
    }

    fn load_clip(&mut self, index: usize, slot: usize, state: StateId, clip: u16) {
        self.runs.load_clip(&self.compiled.layers[index], index, slot, (state, clip));
    }

    fn read_gate(&mut self, index: usize, slot: usize, state: &State, part: &Part) {
        let Some(gate) = part.gate else { return };
        let anim_time_seconds = self.runs.clips[slot].cursor.position().max(Time::ZERO).seconds();
        let weight =
            self.evaluate_number(gate, Clock { anim_time_seconds, ..self.clock(index, state.inputs) });
        if (std::mem::replace(&mut self.runs.clips[slot].gate, weight) == 0.0) != (weight == 0.0) {
            self.memory.changed |= PROGRESS_BIT;
        }
    }

    fn step_part(&mut self, index: usize, slot: usize, part: &Part, blend_ticks: f32) {
        match part.content {
            Content::Layer(nested) => {
                self.step_layer(nested, self.runs.layers[index].weight * self.runs.clips[slot].gate);
            }
            _ => self.step_clip(index, slot, blend_ticks),
        }
    }

    fn step_clip(&mut self, index: usize, slot: usize, blend_ticks: f32) {
        let (layer, layer_run) = (&self.compiled.layers[index], &self.runs.layers[index]);
        let run = &mut self.runs.clips[slot];
        if run.progress == Progress::Idle {
            return;
        }
        let clip = run.clip(layer);
        let animation = &clip.animation;
        let had_finished = run.has_finished();
        let outer_weight = layer_run.weight * run.gate;
        let next_serial = self.memory.last_clip_serial.next();
        let mut cue_sink = ClipSink {
            subject: PlaybackRef { animation, channel: None, serial: run.serial },
            sink: self.sink,
            memory: Some(self.memory),
            compiled: Some(self.compiled),
            life_ticks: self.context.life_ticks,
            state_ticks: layer_run.state_ticks,
        };
        if outer_weight != 0.0 {
            run.own_weight = animation.weight(run.cursor.position(), &mut cue_sink);
        }
        let weight = outer_weight * run.own_weight;

        if run.is_live() && weight == 0.0 {
            cue_sink.report_stop(&run.cursor, StopReason::WeightZero);
            run.progress = Progress::Waiting;
        } else if run.is_live() {
            let before = run.cursor;
            let passes = run.cursor.advance(animation, run.speed, &mut cue_sink);
            if let Some(curve) = &clip.motion {
                let moved = curve.between(&before, &run.cursor, passes, animation);
                self.motion.add(moved, layer_run.fade_in(layer));
            }
        } else if weight != 0.0 {
            let is_new = !run.cursor.has_started();
            if is_new {
                run.cursor = animation.cue_up(animation.loop_mode, &mut cue_sink);
            } else {
                run.cursor.rejoin(animation, run.speed, &mut cue_sink);
            }
            cue_sink.subject.serial = next_serial;
            cue_sink.report_play(&run.cursor, blend_ticks, weight * clip.weight * layer.weight, run.speed);
            (run.serial, run.progress) = (next_serial, Progress::Playing);
            if is_new {
                run.cursor.start(animation, &mut cue_sink);
            }
            self.memory.last_clip_serial = next_serial;
        }

        if run.has_finished() != had_finished {
            self.memory.changed |= PROGRESS_BIT;
        }
        if run.progress == Progress::Playing && run.cursor.has_ended() {
            if layer.ranking.is_some() && layer_run.segment == Segment::Own {
                run.progress = Progress::Ending;
            } else {
                self.stop_clip(index, slot, StopReason::Finished);
            }
        }
    }

    fn stop_clip(&mut self, index: usize, slot: usize, reason: StopReason) {
        let run = &mut self.runs.clips[slot];
        if !run.is_live() {
            run.progress = Progress::Idle;
            return;
        }
        let layer = &self.compiled.layers[index];
        let subject =
            PlaybackRef { animation: &run.clip(layer).animation, channel: None, serial: run.serial };
        self.sink.emit(RawEvent::clip_stop(subject, &run.cursor, reason));
        // Only now, so that a panic before the event leaves the stop owed.
        run.progress = Progress::Idle;
        let part = layer.state(run.state).parts.get(slot - layer.first_run);
        if let (Some(Content::Combo { counter, .. }), Segment::Own) =
            (part.map(|it| it.content), self.runs.layers[index].segment)
        {
            self.runs.combos[counter].ended_at_life_ticks = self.context.life_ticks;
        }
    }
}
