//! The calls that start, steer, stop and list playbacks.

use std::sync::Arc;

use crate::engine::entity::{CheckedOptions, Entity, PlaybackScope, PlaybackState, UNLIMITED_TICKS};
use crate::engine::error::{Error, check_name};
use crate::engine::registry::Registry;
use crate::engine::shared::Engine;
use crate::event::{Playback, RehearsalSink, StopReason, Track};
use crate::format::scenario::Call;
use crate::handle::{EntityId, OwnerId, PlaybackId};
use crate::machine::{ClipStatus, Machine};
use crate::text::Text;
use crate::timeline::{Animation, LoopMode, Priority, Speed, Time, normalize_id};

/// What a request to play may override.
#[derive(Debug, Clone, Copy)]
#[must_use]
pub struct PlayOptions<'a> {
    channel: &'a str,
    speed: f64,
    loop_mode: Option<LoopMode>,
    blend_ticks: f64,
    keep_ticks: Option<u32>,
}

impl Default for PlayOptions<'_> {
    fn default() -> Self {
        Self { channel: Track::MAIN_CHANNEL, speed: 1.0, loop_mode: None, blend_ticks: 0.0, keep_ticks: None }
    }
}

impl<'a> PlayOptions<'a> {
    /// The channel to compete for; `main` by default.
    pub fn channel(self, channel: &'a str) -> Self {
        Self { channel, ..self }
    }

    /// Ticks per step, from 0 to 100; 1 by default.
    pub fn speed(self, speed: f64) -> Self {
        Self { speed, ..self }
    }

    /// In place of the animation's own.
    pub fn loop_mode(self, mode: LoopMode) -> Self {
        Self { loop_mode: Some(mode), ..self }
    }

    /// Passed on to renderers in the `Play` event; 0 by default.
    pub fn blend_ticks(self, blend_ticks: f64) -> Self {
        Self { blend_ticks, ..self }
    }

    /// Finishes the playback after this many steps, whatever its loop mode. Paused steps do not count.
    pub fn keep_ticks(self, ticks: u32) -> Self {
        Self { keep_ticks: Some(ticks), ..self }
    }

    fn checked(&self) -> Result<CheckedOptions<'a>, Error> {
        check_name("a channel", self.channel)?;
        Time::from_ticks(self.keep_ticks.unwrap_or(0).into())?;
        Ok(CheckedOptions {
            side_channel: Some(self.channel.trim())
                .filter(|name| !name.is_empty() && *name != Track::MAIN_CHANNEL),
            speed: Speed::new(self.speed)?,
            loop_mode: self.loop_mode,
            blend_ticks: Time::from_ticks(self.blend_ticks)?.ticks() as f32,
            keep_ticks: self.keep_ticks.unwrap_or(UNLIMITED_TICKS),
        })
    }
}

/// A playback as it stands after its entity's latest step: what a renderer needs to catch a viewer up.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Playing {
    id: PlaybackId,
    pub(crate) animation: Arc<Animation>,
    channel: Option<Text>,
    /// Within the current pass. Below 0 while a delay runs.
    pub position_ticks: f64,
    /// Ticks per step, when it is not paused.
    pub speed: f64,
    /// Its share of the pose, once it has blended in.
    pub weight: f32,
    /// How far it has blended in, from 0 to 1.
    pub fade_in: f32,
    /// The loop mode in force.
    pub loop_mode: LoopMode,
    /// Whether a ping-pong is on its way back.
    pub is_reversed: bool,
    /// Whether the host has paused it.
    pub is_paused: bool,
}

impl Playing {
    /// Its id, animation and track.
    pub fn playback(&self) -> Playback<'_> {
        Playback {
            id: self.id,
            animation: &self.animation,
            track: Track::of(&self.animation, self.channel.as_deref()),
        }
    }

    fn new(entity: EntityId, status: &ClipStatus<'_>) -> Self {
        Self {
            id: PlaybackId { entity, serial: status.serial },
            animation: status.animation.clone(),
            channel: status.channel.cloned(),
            position_ticks: status.cursor.position().ticks(),
            speed: status.speed.ticks_per_step(),
            weight: status.weight,
            fade_in: status.fade_in,
            loop_mode: status.cursor.mode(),
            is_reversed: status.cursor.is_reversed(),
            is_paused: status.is_paused,
        }
    }
}

fn resolve<'a>(
    registry: &'a Registry,
    owner: OwnerId,
    entity: &'a Entity,
    name: &str,
) -> Option<&'a Arc<Animation>> {
    registry.animation(owner, name).or_else(|| entity.linked()?.clip(name))
}

impl Engine {
    /// Plays an animation on channel `main`.
    ///
    /// `name` is a definition's id, `model/clip`, or a clip of the entity's own model.
    pub fn play(&self, owner: OwnerId, entity: EntityId, name: &str) -> Result<PlaybackId, Error> {
        self.play_with(owner, entity, name, &PlayOptions::default())
    }

    /// Like [`play`](Self::play), with overrides.
    pub fn play_with(
        &self,
        owner: OwnerId,
        entity: EntityId,
        name: &str,
        options: &PlayOptions<'_>,
    ) -> Result<PlaybackId, Error> {
        let options = options.checked()?;
        check_name("an animation", name)?;
        // Held to the end, so that a revocation of this owner cannot miss the new playback.
        let registry = self.0.registry.read();
        registry.owner(owner)?;
        let outcome = self.edit(entity, |target| {
            let Some(found) = resolve(&registry, owner, target, name).cloned() else { return Ok(None) };
            if found.scripts.is_some() || options.side_channel.is_some() {
                target.extend(|| self.seed_of(entity));
            }
            let animation = match target.linked() {
                Some(linked) => linked.with_effect_names(found),
                None => found,
            };
            let outcome = target.play(owner, animation.clone(), &options)?;
            target.record_play(&registry, (owner, name), &animation, &options);
            Ok(Some(outcome))
        })?;
        let Some(outcome) = outcome else {
            // Finding a hint takes long, so it is done without the lock that the entity's step needs.
            let own_model = self.inspect(entity, |target| target.linked()?.model.clone())?;
            return Err(registry.unknown_animation(owner, name, own_model.as_deref()));
        };
        outcome.map(|serial| PlaybackId { entity, serial }).map_err(Error::Rejected)
    }

    /// Cancels this owner's playbacks of `name` on an entity, or all of them. Returns how many.
    pub fn stop(&self, owner: OwnerId, entity: EntityId, name: Option<&str>) -> Result<usize, Error> {
        check_name("an animation", name.unwrap_or_default())?;
        let registry = self.0.registry.read();
        registry.owner(owner)?;
        self.edit(entity, |target| {
            // The definition may be gone, while its playback runs on under the old id.
            let id = name.map(normalize_id);
            let resolved =
                name.and_then(|name| resolve(&registry, owner, target, name)).map(|found| found.id.clone());
            let bare_name = name.filter(|name| registry.animation(owner, name).is_none());
            Ok(target.cancel_where(|playback| {
                let playing = &playback.animation.id;
                let is_named = |id: &str| playing.as_str() == id || Some(playing) == resolved.as_ref();
                let is_that_clip = || bare_name.is_some_and(|name| playback.animation.is_clip_called(name));
                playback.owner == owner && (id.as_deref().is_none_or(is_named) || is_that_clip())
            }))
        })
    }

    /// Cancels a commanded playback. Returns false, and changes nothing, if it had already ended.
    ///
    /// Called on the entity's owner thread, it also withdraws the playback's keyframes that are still unread in a batch.
    pub fn cancel(&self, playback: PlaybackId) -> bool {
        self.edit(playback.entity, |entity| Ok(entity.cancel_where(|it| it.serial == playback.serial)))
            == Ok(1)
    }

    /// Stops an entity's commanded playbacks below `priority`, whoever owns them, as [`StopReason::Preempted`].
    /// Returns how many. `None` means every channel. A host calls it on a death or a stun.
    pub fn preempt_below(
        &self,
        entity: EntityId,
        priority: Priority,
        channel: Option<&str>,
    ) -> Result<usize, Error> {
        let wanted = channel.map(|name| PlayOptions::default().channel(name).checked()).transpose()?;
        self.edit(entity, |target| {
            let name = wanted.as_ref().map(|options| options.side_channel.unwrap_or(Track::MAIN_CHANNEL));
            target.record(|| Call::PreemptBelow { priority, channel: name.map(str::to_owned) });
            let only = wanted.map(|options| target.playback_on(options.side_channel).map(|it| it.serial));
            Ok(target.stop_where(StopReason::Preempted, |playback| {
                playback.animation.priority < priority
                    && only.is_none_or(|serial| serial == Some(playback.serial))
            }))
        })
    }

    /// Holds a commanded playback where it is, or lets it go on.
    pub fn set_paused(&self, playback: PlaybackId, is_paused: bool) -> Result<(), Error> {
        self.edit(playback.entity, |entity| {
            entity.playback_mut(playback.serial)?.is_paused = is_paused;
            entity.record_steering(playback.serial, |target| Call::SetPaused(target, is_paused));
            Ok(())
        })
    }

    /// Gives a commanded playback a new speed, from its next step on.
    pub fn set_speed(&self, playback: PlaybackId, speed: f64) -> Result<(), Error> {
        let speed = Speed::new(speed)?;
        self.edit(playback.entity, |entity| {
            entity.playback_mut(playback.serial)?.speed = speed;
            entity.record_steering(playback.serial, |target| Call::SetSpeed(target, speed.ticks_per_step()));
            Ok(())
        })
    }

    /// `None` once the engine has forgotten: an entity remembers how its last 64 commanded playbacks ended.
    pub fn playback_state(&self, playback: PlaybackId) -> Option<PlaybackState> {
        self.inspect(playback.entity, |entity| entity.playback_state(playback.serial)).ok()?
    }

    /// Everything that an entity is playing: its commanded playbacks, then its controller's clips.
    pub fn playing(&self, entity: EntityId) -> Result<Vec<Playing>, Error> {
        self.inspect(entity, |target| {
            let has_molang = target.playbacks().any(|(_, playback)| playback.animation.scripts.is_some());
            let mut memory =
                target.extension.as_ref().filter(|_| has_molang).map(|extension| extension.memory.clone());
            let mut scope = PlaybackScope {
                sink: &mut RehearsalSink,
                memory: memory.as_mut(),
                compiled: target.machine().map(Machine::compiled),
                life_ticks: target.steps_taken.saturating_sub(1),
            };
            let commanded =
                target.playbacks().map(|(channel, playback)| playback.status(channel, &mut scope));
            let clips = target.machine().into_iter().flat_map(Machine::clips);
            commanded.chain(clips).map(|status| Playing::new(entity, &status)).collect()
        })
    }
}
