//! Puts a new machine where a saved one was, as far as the names still match.

use std::sync::Arc;

use super::saved::{SavedCause, SavedContent, SavedLayer, SavedMachine, SavedPart};
use crate::event::{PlaybackRef, RawEvent, Sink, StopReason};
use crate::limits::MAX_FADING_CLIPS;
use crate::machine::build::compiled::{CompiledMachine, Content, Layer, StateId};
use crate::machine::memory::Memory;
use crate::machine::run::runs::{
    ClipRun, ComboRun, EntryCause, Fade, LayerRun, Phase, Progress, Request, Runs, Segment,
};
use crate::machine::run::{Corpse, Machine, StepContext, StepSink};
use crate::timeline::{Cursor, Speed};

impl Machine {
    /// Goes on from `saved`, and reports the states and the clips. Returns a sentence for each part that is gone.
    ///
    /// The machine is new.
    pub(crate) fn restore(
        &mut self,
        saved: &SavedMachine,
        memory: &mut Memory,
        sink: &mut impl Sink,
    ) -> Vec<String> {
        self.resume(saved, memory, sink, true)
    }

    /// Moves to a reloaded version of the controller, and keeps its states, positions and variables.
    pub(crate) fn migrate(
        &mut self,
        compiled: Arc<CompiledMachine>,
        memory: &mut Memory,
        context: StepContext,
        sink: &mut impl StepSink,
    ) {
        let saved = self.save();
        self.stop_all(StopReason::Replaced, memory, context, sink);
        self.start_over(Some(compiled), memory);
        // A layer that starts afresh says so with its next `state`, and the others have not changed theirs.
        self.resume(&saved, memory, sink, false);
    }

    fn resume(
        &mut self,
        saved: &SavedMachine,
        memory: &mut Memory,
        sink: &mut impl Sink,
        reports_states: bool,
    ) -> Vec<String> {
        self.is_initialized = saved.is_initialized;
        self.corpse = match saved.corpse {
            Corpse::Lying { ticks_left } => Corpse::Lying { ticks_left: ticks_left.max(1) },
            other => other,
        };
        let (compiled, runs, losses) = (&*self.compiled, &mut self.runs, Vec::new());
        let mut restorer = Restorer { compiled, runs, saved, memory, sink, reports_states, losses };
        let mut unused = Vec::from_iter(&saved.roots);
        for (index, layer) in compiled.roots().iter().enumerate() {
            if let Some(found) = take_first(&mut unused, |it| it.name == *layer.name) {
                restorer.layer(index, found);
            }
        }
        restorer.combos();
        restorer.losses.extend(unused.iter().map(|layer| format!("the layer `{}` is gone", layer.name)));
        restorer.losses
    }
}

fn take_first<'a, T>(unused: &mut Vec<&'a T>, is_wanted: impl Fn(&T) -> bool) -> Option<&'a T> {
    unused.iter().position(|it| is_wanted(it)).map(|position| unused.remove(position))
}

impl Layer {
    /// Unlike `find_state`, it also finds a skipped state, in which a change of model can leave a layer.
    fn state_named(&self, name: &str) -> Option<StateId> {
        self.states.iter().position(|state| state.name.as_str() == name).map(StateId::new)
    }

    /// The run of a state's clip at the place where `saved` was. `None` unless that is this very clip.
    fn resumed_clip(
        &self,
        (state, clip): (StateId, u16),
        speed: Speed,
        saved: &SavedPart,
    ) -> Option<ClipRun> {
        let found = &self.state(state).clips[usize::from(clip)];
        let SavedContent::Clip { cursor, own_weight, progress } = &saved.content else { return None };
        (found.animation.id() == saved.name).then(|| ClipRun {
            cursor: Cursor::restore(cursor, &found.animation, found.animation.loop_mode),
            speed: found.speed.scaled_by(speed),
            gate: saved.gate.get(),
            own_weight: own_weight.get(),
            state,
            clip,
            progress: *progress,
            ..ClipRun::idle()
        })
    }
}

struct Restorer<'a, S> {
    compiled: &'a CompiledMachine,
    runs: &'a mut Runs,
    saved: &'a SavedMachine,
    memory: &'a mut Memory,
    sink: &'a mut S,
    reports_states: bool,
    losses: Vec<String>,
}

impl<S: Sink> Restorer<'_, S> {
    /// The recursion follows the compiled machine, whose depth has a limit.
    fn layer(&mut self, index: usize, saved: &SavedLayer) {
        let layer = &self.compiled.layers[index];
        let find = |name: &Option<String>| layer.state_named(name.as_ref()?);
        for (name, ticks_left) in &saved.cooldowns {
            if let Some(state) = layer.state_named(name) {
                self.runs.set_cooldown(index, state, layer.state(state).cooldown_ticks.min(*ticks_left));
            }
        }
        let state = find(&saved.state);
        if let (Some(name), None) = (&saved.state, state) {
            return self
                .losses
                .push(format!("the state `{name}` is gone, so the layer `{}` starts afresh", layer.name));
        }
        self.runs.layers[index] = LayerRun {
            state,
            previous: find(&saved.previous),
            entry_cause: match &saved.entry_cause {
                SavedCause::Selected => EntryCause::Selected,
                &SavedCause::Pulsed { is_pulsed_again } => EntryCause::Pulsed { is_pulsed_again },
                SavedCause::Requested { over, move_break } => {
                    EntryCause::Requested { over: find(over), move_break: *move_break }
                }
            },
            request: saved.request.as_ref().and_then(|(name, speed, move_break)| {
                let state = layer.find_state(|it| it.as_str() == name)?;
                Some(Request { state, speed: *speed, move_break: *move_break })
            }),
            state_ticks: saved.state_ticks,
            blend_ticks: saved.blend_ticks.get(),
            weight: saved.weight.get(),
            speed: saved.speed,
            phase: saved.phase,
            segment: saved.segment,
            ..LayerRun::NEW
        };
        if let Some(state) = state.filter(|_| self.reports_states && layer.reports_state) {
            self.sink.emit(RawEvent::State {
                layer: &layer.name,
                from: None,
                to: Some(&layer.state(state).name),
            });
        }
        match (saved.segment, state) {
            (Segment::Own, Some(state)) => self.parts(index, state, saved),
            (Segment::Own, None) => {}
            (Segment::BridgeIn, _) => self.bridge(index, state, saved),
            (Segment::BridgeOut, _) => self.bridge(index, find(&saved.previous), saved),
        }
        self.fades(index, saved);
    }

    fn parts(&mut self, index: usize, state: StateId, saved: &SavedLayer) {
        let layer = &self.compiled.layers[index];
        let mut unused = Vec::from_iter(&saved.parts);
        for (slot, part) in (layer.first_run..).zip(&layer.state(state).parts) {
            let clips = match part.content {
                Content::Clip(clip) => clip..clip + 1,
                Content::Combo { first_clip, length, .. } => first_clip..first_clip + length,
                Content::Layer(inner) => {
                    let found = take_first(&mut unused, |it| it.name == *self.compiled.layers[inner].name);
                    found.into_iter().for_each(|found| self.nested_layer(slot, inner, found));
                    continue;
                }
            };
            let resume = |part: &SavedPart| {
                clips.clone().find_map(|clip| layer.resumed_clip((state, clip), saved.speed, part))
            };
            match take_first(&mut unused, |it| resume(it).is_some()).and_then(resume) {
                Some(run) => self.play_on(index, slot, run),
                None if saved.phase == Phase::Running => {
                    self.runs.load_clip(layer, index, slot, (state, clips.start))
                }
                None => {}
            }
        }
        let state = &layer.state(state).name;
        self.losses
            .extend(unused.iter().map(|part| format!("the state `{state}` no longer plays `{}`", part.name)));
    }

    fn nested_layer(&mut self, slot: usize, index: usize, part: &SavedPart) {
        self.runs.clips[slot].gate = part.gate.get();
        if let SavedContent::Layer(position) = part.content
            && let Some(saved) = self.saved.nested.get(position as usize)
        {
            self.layer(index, saved);
        }
    }

    /// A bridge that is gone is passed over in the next step.
    fn bridge(&mut self, index: usize, owner: Option<StateId>, saved: &SavedLayer) {
        let layer = &self.compiled.layers[index];
        let Some((owner, part)) = owner.zip(saved.parts.first()) else { return };
        let state = layer.state(owner);
        let bridges =
            if saved.segment == Segment::BridgeOut { &state.bridges_out } else { &state.bridges_in };
        if let Some(run) =
            bridges.iter().find_map(|it| layer.resumed_clip((owner, it.clip), saved.speed, part))
        {
            self.play_on(index, layer.first_run, run);
        }
    }

    fn play_on(&mut self, index: usize, slot: usize, mut run: ClipRun) {
        let layer = &self.compiled.layers[index];
        if run.is_live() {
            self.memory.last_clip_serial = self.memory.last_clip_serial.next();
            run.serial = self.memory.last_clip_serial;
            let subject =
                PlaybackRef { animation: &run.clip(layer).animation, channel: None, serial: run.serial };
            let weight = run.weight(layer, &self.runs.layers[index]);
            self.sink.emit(RawEvent::play(subject, &run.cursor, 0.0, weight, run.speed));
        } else if run.progress == Progress::Idle && !run.cursor.has_ended() {
            // The clip had finished, and has since been made to loop or hold.
            run.progress = if self.runs.layers[index].phase == Phase::Running {
                Progress::Waiting
            } else {
                Progress::Idle
            };
        }
        self.runs.clips[slot] = run;
    }

    fn fades(&mut self, index: usize, saved: &SavedLayer) {
        let layer = &self.compiled.layers[index];
        for (name, part, share, speed) in saved.fades.iter().take(MAX_FADING_CLIPS - self.runs.fades().len())
        {
            let Some(state) = layer.state_named(name) else { continue };
            let mut clips = 0..layer.state(state).clips.len() as u16;
            if let Some(run) = clips.find_map(|clip| layer.resumed_clip((state, clip), Speed::NORMAL, part)) {
                let run = ClipRun { speed: *speed, ..run };
                self.runs.aftermath.get_or_insert_default().fades.push(Fade {
                    layer: index,
                    run,
                    share: share.get(),
                });
            }
        }
    }

    fn combos(&mut self) {
        for (layer, state, counter) in self.compiled.combos() {
            let mut alike =
                self.saved.combos.iter().filter(|it| it.layer == *layer.name && it.state == *state.name);
            // A root's names are enough, and they outlast an edit that numbers the combos anew.
            let is_root = self.compiled.roots().as_ptr_range().contains(&std::ptr::from_ref(layer));
            if let Some(saved) =
                alike.find(|it| it.counter as usize == counter || is_root && state.parts.len() == 1)
            {
                self.runs.combos[counter] =
                    ComboRun { next: saved.next, ended_at_life_ticks: saved.ended_at_life_ticks };
            }
        }
    }
}
