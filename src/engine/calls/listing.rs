//! The calls that say what an entity plays, and what has become of a playback.

use std::sync::Arc;

use crate::engine::entity::{self, Entity, PlaybackState};
use crate::engine::error::Error;
use crate::engine::shared::Engine;
use crate::event::{Playback, Track};
use crate::handle::{EntityId, PlaybackId};
use crate::machine::{ClipStatus, Machine};
use crate::text::Text;
use crate::timeline::{Animation, LoopMode};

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
            is_cut_short: false,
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

impl Entity {
    fn statuses<'a>(
        &self,
        playbacks: impl Iterator<Item = (Option<&'a Text>, &'a entity::Playback)>,
    ) -> Vec<ClipStatus<'a>> {
        self.with_environment(|environment| {
            playbacks.map(|(channel, it)| it.status(channel, environment)).collect()
        })
    }
}

impl Engine {
    /// `None` once the engine has forgotten: an entity remembers how its last 64 commanded playbacks ended.
    pub fn playback_state(&self, playback: PlaybackId) -> Option<PlaybackState> {
        self.inspect(playback.entity, |entity| entity.playback_state(playback.serial)).ok()?
    }

    /// Everything that an entity is playing: its commanded playbacks, then its controller's clips.
    pub fn playing(&self, entity: EntityId) -> Result<Vec<Playing>, Error> {
        self.inspect(entity, |target| {
            let clips = target.machine().into_iter().flat_map(Machine::clips);
            target
                .statuses(target.playbacks())
                .into_iter()
                .chain(clips)
                .map(|it| Playing::new(entity, &it))
                .collect()
        })
    }

    /// The playbacks that wait on an entity's channels, oldest first, each as it will start.
    pub fn queued(&self, entity: EntityId) -> Result<Vec<Playing>, Error> {
        self.inspect(entity, |target| {
            let waiting =
                target.waiting().iter().map(|waiting| (waiting.channel.as_ref(), &waiting.playback));
            target.statuses(waiting).iter().map(|status| Playing::new(entity, status)).collect()
        })
    }

    /// The position of a commanded playback, unless it waits, and whether it is paused. `None` once it has ended.
    #[cfg(feature = "jni")]
    pub(crate) fn playhead(&self, playback: PlaybackId) -> Option<(Option<f64>, bool)> {
        let found = self.inspect(playback.entity, |entity| {
            let playing = entity.playbacks().map(|(_, it)| (it, Some(it.cursor.position().ticks())));
            let mut all = playing.chain(entity.waiting().iter().map(|waiting| (&waiting.playback, None)));
            all.find(|(it, _)| it.serial == playback.serial).map(|(it, position)| (position, it.is_paused))
        });
        found.ok()?
    }
}
