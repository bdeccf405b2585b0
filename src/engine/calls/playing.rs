//! The calls that start, queue, steer and stop playbacks.

use std::mem::replace;

use crate::engine::entity::{CheckedOptions, Command, Playback, UNLIMITED_TICKS};
use crate::engine::error::{Error, check_name};
use crate::engine::registry::Names;
use crate::engine::shared::Engine;
use crate::event::{StopReason, Track};
use crate::format::scenario::{Call, Target};
use crate::handle::{EntityId, OwnerId, PlaybackId};
use crate::text::Text;
use crate::timeline::{LoopMode, Priority, Speed, Time, normalize_id};

/// What a request to play may override.
#[derive(Debug, Clone, Copy)]
#[must_use]
pub struct PlayOptions<'a> {
    channel: &'a str,
    speed: f64,
    loop_mode: Option<LoopMode>,
    blend_ticks: f64,
    keep_ticks: Option<u32>,
    from_ticks: f64,
}

impl Default for PlayOptions<'_> {
    fn default() -> Self {
        Self {
            channel: Track::MAIN_CHANNEL,
            speed: 1.0,
            loop_mode: None,
            blend_ticks: 0.0,
            keep_ticks: None,
            from_ticks: 0.0,
        }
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

    /// Starts at this position, or at the end if that is nearer. Earlier keyframes do not fire in the first pass.
    pub fn from_ticks(self, from_ticks: f64) -> Self {
        Self { from_ticks, ..self }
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
            from: Time::position(self.from_ticks)?,
        })
    }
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
        self.command(owner, entity, name, options, false)
    }

    /// Like [`play_with`](Self::play_with), but on a channel that is taken it waits its turn, and is never rejected.
    ///
    /// It starts in the step where the playback ahead finishes, which a loop does at the end of its pass. If that
    /// one ends in any other way, all that waits is [dropped](crate::EventKind::Dropped).
    pub fn queue(
        &self,
        owner: OwnerId,
        entity: EntityId,
        name: &str,
        options: &PlayOptions<'_>,
    ) -> Result<PlaybackId, Error> {
        self.command(owner, entity, name, options, true)
    }

    fn command(
        &self,
        owner: OwnerId,
        entity: EntityId,
        name: &str,
        options: &PlayOptions<'_>,
        may_wait: bool,
    ) -> Result<PlaybackId, Error> {
        let options = options.checked()?;
        check_name("an animation", name)?;
        // Held to the end, so that a revocation of this owner cannot miss the new playback.
        let registry = self.0.registry.read();
        registry.owner(owner)?;
        let outcome = self.edit(entity, |target| {
            let names = Names { registry: &registry, owner, linked: target.linked().map(|it| &**it) };
            let Some(animation) = names.animation(name) else { return Ok(None) };
            let command = Command { owner, follower: names.follower_of(&animation)?, animation, options };
            let waits = may_wait && target.playback_on(command.options.side_channel).is_some();
            if waits || command.needs_extension() {
                target.extend(|| self.seed_of(entity));
            }
            if command.asks_for_pose() {
                target.follow_pose();
            }
            let outcome = if waits { Ok(target.enqueue(&command)?) } else { target.play(&command)? };
            target.record_command(&registry, name, &command, if waits { Call::Queue } else { Call::Play });
            Ok(Some(outcome))
        })?;
        let Some(outcome) = outcome else {
            // Finding a hint takes long, so it is done without the lock that the entity's step needs.
            let own_model = self.inspect(entity, |target| target.linked()?.model.clone())?;
            return Err(registry.unknown_animation(owner, name, own_model.as_deref()));
        };
        outcome.map(|serial| PlaybackId { entity, serial }).map_err(Error::Rejected)
    }

    /// Cancels this owner's playbacks of `name` on an entity, or all of them, waiting ones too. Returns how many.
    pub fn stop(&self, owner: OwnerId, entity: EntityId, name: Option<&str>) -> Result<usize, Error> {
        check_name("an animation", name.unwrap_or_default())?;
        let registry = self.0.registry.read();
        registry.owner(owner)?;
        self.edit(entity, |target| {
            // The definition may be gone, while its playback runs on under the old id.
            let id = name.map(normalize_id);
            let names = Names { registry: &registry, owner, linked: target.linked().map(|it| &**it) };
            let resolved = name.and_then(|name| names.animation(name)).map(|found| found.id.clone());
            let bare_name = name.filter(|name| registry.animation(owner, name).is_none());
            Ok(target.cancel_where(|playback| {
                let playing = &playback.animation.id;
                let is_named = |id: &str| playing.as_str() == id || Some(playing) == resolved.as_ref();
                let is_that_clip = || bare_name.is_some_and(|name| playback.animation.is_clip_called(name));
                playback.owner == owner && (id.as_deref().is_none_or(is_named) || is_that_clip())
            }))
        })
    }

    /// Cancels a commanded playback, or takes it out of its queue. Returns false, and changes nothing, if it had already ended.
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
            Ok(target.stop_where(StopReason::Preempted, |channel, playback| {
                playback.animation.priority < priority
                    && wanted.as_ref().is_none_or(|options| options.side_channel == channel.map(Text::as_str))
            }))
        })
    }

    /// Holds a commanded playback where it is, or lets it go on.
    pub fn set_paused(&self, playback: PlaybackId, is_paused: bool) -> Result<(), Error> {
        let change = |it: &mut Playback| {
            it.must_rejoin |= is_paused;
            replace(&mut it.is_paused, is_paused) != is_paused
        };
        self.steer(playback, change, |target| Call::SetPaused(target, is_paused))
    }

    /// Gives a commanded playback a new speed, from its next step on.
    pub fn set_speed(&self, playback: PlaybackId, speed: f64) -> Result<(), Error> {
        let speed = Speed::new(speed)?;
        let change = |it: &mut Playback| {
            it.must_rejoin |= it.speed != speed;
            replace(&mut it.speed, speed) != speed
        };
        self.steer(playback, change, |target| Call::SetSpeed(target, speed.ticks_per_step()))
    }

    /// Moves a commanded playback, either way, so that it is at that position in its next step.
    ///
    /// Keyframes exactly there fire, and those passed over do not. A position past the duration is the duration.
    pub fn seek(&self, playback: PlaybackId, position_ticks: f64) -> Result<(), Error> {
        let position = Time::position(position_ticks)?;
        let change = |it: &mut Playback| {
            it.cursor.jump_to(&it.animation, position);
            it.has_jumped = true;
            true
        };
        self.steer(playback, change, |target| Call::Seek(target, position.ticks()))
    }

    fn steer(
        &self,
        playback: PlaybackId,
        change: impl FnOnce(&mut Playback) -> bool,
        call: impl FnOnce(Target) -> Call,
    ) -> Result<(), Error> {
        self.edit(playback.entity, |entity| {
            entity.steer(playback.serial, change)?;
            entity.record_steering(playback.serial, call);
            Ok(())
        })
    }
}
