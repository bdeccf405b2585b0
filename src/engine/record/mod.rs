//! Records the calls and facts that reach one entity, as a scenario that replays to the same events.

mod paths;
mod spelling;
mod tape;

use std::path::Path;

use tape::Entry;
pub(super) use tape::{Tape, on_channel};

use super::{Engine, Entity, Error};
use crate::event::StopReason;
use crate::format::scenario::{Call, Transcript, call_line};
use crate::handle::EntityId;
use crate::limits::{MAX_RECORDING_BYTES, MAX_RECORDING_TICKS, MAX_RECORDINGS_OF_REMOVED};

/// A finished recording of one entity.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recording {
    /// A scenario for `cueline run`, as YAML.
    pub scenario: String,
    /// The number of steps that it covers.
    pub ticks: u32,
    /// Whether the entity took more steps than that. The first warning then says why they are missing.
    pub is_cut_short: bool,
    /// Whatever keeps the replay from being complete and exact. The scenario repeats them as comments.
    pub warnings: Vec<String>,
}

/// The tape of an entity that has been removed, and the number of ticks that it was to cover.
pub(super) struct Remains {
    entity: EntityId,
    tape: Box<Tape>,
    ticks: u32,
}

impl Engine {
    /// Starts to record an entity's calls and facts, for at most `max_ticks` steps, which is 1 to 72,000.
    ///
    /// A replay cannot begin in the middle of a clip, so this cancels the entity's commanded playbacks
    /// and restarts its controller. Its facts, variables, model and remaps stay.
    pub fn start_recording(&self, entity: EntityId, max_ticks: u32) -> Result<(), Error> {
        if !(1..=MAX_RECORDING_TICKS).contains(&max_ticks) {
            return Err(Error::Invalid(format!(
                "a recording has 1 to {MAX_RECORDING_TICKS} ticks, not {max_ticks}"
            )));
        }
        self.edit_extended(entity, |target| {
            if target.has_tape() {
                return Err(Error::Invalid("the entity is already being recorded".into()));
            }
            target.check_outbox()?;
            target.restart_on_tape(max_ticks);
            Ok(())
        })
    }

    /// Ends a recording. Its scenario names the loaded files relative to `folder`, where the host will save it.
    ///
    /// This also works soon after the entity was removed: the engine keeps the last 16 such recordings.
    pub fn finish_recording(&self, entity: EntityId, folder: impl AsRef<Path>) -> Result<Recording, Error> {
        let taken = self.edit(entity, |target| {
            let tape = target
                .take_tape()
                .ok_or_else(|| Error::NotFound("the entity is not being recorded".into()))?;
            Ok(Remains { entity, ticks: tape.tick_at(target.steps_taken), tape })
        });
        let Remains { mut tape, ticks, .. } = taken.or_else(|error| {
            let mut remains = self.0.remains.lock();
            let position =
                remains.iter().position(|it| it.entity == entity).filter(|_| error != Error::Closed);
            position.and_then(|position| remains.remove(position)).ok_or(error)
        })?;

        let (mut transcript, is_cut_short) = tape.transcribe(ticks);
        let registry = self.0.registry.read();
        let roots = paths::loaded_roots(&registry, &tape);
        transcript.warnings.extend(paths::shared_names(&registry, &tape));
        drop(registry);
        paths::add_roots(&mut transcript, &roots, folder.as_ref());
        let scenario = transcript.to_yaml();
        Ok(Recording { scenario, ticks: transcript.ticks, is_cut_short, warnings: transcript.warnings })
    }

    /// Called before an entity is removed.
    pub(super) fn keep_recording(&self, entity: EntityId) {
        let taken = self.edit(entity, |target| {
            target.record(|| Call::Remove);
            Ok(target.take_tape().map(|tape| Remains {
                entity,
                ticks: tape.tick_at(target.steps_taken) + 1,
                tape,
            }))
        });
        if let Ok(Some(taken)) = taken {
            let mut remains = self.0.remains.lock();
            if remains.len() == MAX_RECORDINGS_OF_REMOVED {
                remains.pop_front();
            }
            remains.push_back(taken);
        }
    }
}

impl Entity {
    fn restart_on_tape(&mut self, max_ticks: u32) {
        // Playing them again would repeat their keyframes, under handles that nobody holds.
        self.stop_where(StopReason::Cancelled, |_| true);
        let binding = self.latest_binding().cloned();
        self.detach(StopReason::Cancelled);

        let age_ticks = self.steps_taken;
        let choice = binding.as_ref().map(|binding| binding.choice.clone()).unwrap_or_default();
        let memory = &mut self.extended().memory;
        memory.forget_warning();
        let mut tape = Tape::new(age_ticks, memory.seed(), choice.clone(), max_ticks);
        for remap in choice.remaps {
            tape.push_call(age_ticks, Call::Remap { state: remap.state, clip: Some(remap.clip) });
        }
        memory.values().for_each(|(key, value)| tape.push(age_ticks, Entry::Value(key, value)));
        self.extended().seldom().texts.iter().for_each(|(_, text)| tape.dictionary.learn_text(text));
        if let Some(binding) = binding {
            tape.bindings.push(binding.clone());
            self.attach(binding);
        }
        self.extended().seldom().tape = Some(Box::new(tape));
    }
}

impl Tape {
    /// Also says whether it covers fewer than `ticks`.
    fn transcribe(&mut self, ticks: u32) -> (Transcript, bool) {
        self.dictionary.complete(&self.bindings);
        let mut transcript = Transcript::new(self.start_age_ticks, self.seed, ticks.min(self.end.0));
        transcript.controller = self.start_choice.controller.as_ref().map(|it| it.name.to_string());
        transcript.model = self.start_choice.model.as_ref().map(|it| it.name.to_string());

        let mut cause = self.end.1.clone();
        for entries in self.entries.chunk_by(|left, right| left.0 == right.0) {
            let at = entries[0].0;
            let lines = entries.iter().map(|(_, entry)| match entry {
                Entry::Value(key, value) => call_line(&self.dictionary.call(*key, *value)),
                Entry::Call(call) => call_line(call),
            });
            if at < transcript.ticks && !transcript.add_tick(at, lines) {
                transcript.ticks = at;
                cause = format!("its script reached the limit of {MAX_RECORDING_BYTES} bytes");
            }
        }
        let is_cut_short = transcript.ticks < ticks;
        if is_cut_short {
            let kept = transcript.ticks;
            transcript
                .warnings
                .push(format!("the recording was cut short after {kept} ticks, because {cause}"));
        }
        (transcript, is_cut_short)
    }
}
