//! The calls that start and finish a recording.

use std::path::Path;

use crate::engine::error::Error;
use crate::engine::recording::{EndedRecording, paths};
use crate::engine::shared::Engine;
use crate::format::scenario::Call;
use crate::handle::EntityId;
use crate::limits::{MAX_RECORDING_TICKS, MAX_RECORDINGS_OF_REMOVED};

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
            if target.is_recording() {
                return Err(Error::Invalid("the entity is already being recorded".into()));
            }
            target.check_outbox()?;
            target.start_recording(max_ticks);
            Ok(())
        })
    }

    /// Ends a recording. Its scenario names the loaded files relative to `folder`, where the host will save it.
    ///
    /// This also works soon after the entity was removed: the engine keeps the last 16 such recordings.
    pub fn finish_recording(&self, entity: EntityId, folder: impl AsRef<Path>) -> Result<Recording, Error> {
        let taken = self.edit(entity, |target| {
            let recorder = target
                .take_recorder()
                .ok_or_else(|| Error::NotFound("the entity is not being recorded".into()))?;
            Ok(EndedRecording { entity, ticks: recorder.tick_at(target.steps_taken), recorder })
        });
        let EndedRecording { mut recorder, ticks, .. } = taken.or_else(|error| {
            let mut ended_recordings = self.0.ended_recordings.lock();
            let position =
                ended_recordings.iter().position(|it| it.entity == entity).filter(|_| error != Error::Closed);
            position.and_then(|position| ended_recordings.remove(position)).ok_or(error)
        })?;

        let (mut transcript, is_cut_short) = recorder.transcribe(ticks);
        let registry = self.0.registry.read();
        let roots = paths::loaded_roots(&registry, &recorder);
        transcript.warnings.extend(paths::shared_names(&registry, &recorder));
        drop(registry);
        paths::add_roots(&mut transcript, &roots, folder.as_ref());
        let scenario = transcript.to_yaml();
        Ok(Recording { scenario, ticks: transcript.ticks, is_cut_short, warnings: transcript.warnings })
    }

    /// Sets aside the recording of an entity that is about to be removed.
    pub(crate) fn keep_recording(&self, entity: EntityId) {
        let taken = self.edit(entity, |target| {
            target.record(|| Call::Remove);
            Ok(target.take_recorder().map(|recorder| EndedRecording {
                entity,
                ticks: recorder.tick_at(target.steps_taken) + 1,
                recorder,
            }))
        });
        if let Ok(Some(taken)) = taken {
            let mut ended_recordings = self.0.ended_recordings.lock();
            if ended_recordings.len() == MAX_RECORDINGS_OF_REMOVED {
                ended_recordings.pop_front();
            }
            ended_recordings.push_back(taken);
        }
    }
}
