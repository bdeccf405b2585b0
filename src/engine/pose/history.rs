//! The clips of an entity's latest step, with those that still fade out.
//!
//! It only watches: the entity shows it what plays before and after each step. So it cannot change an event, and a
//! call made since the latest step does not yet show in a pose.

use std::sync::Arc;

use super::shown::{Life, LiveClip, ShownClip, Source};
use crate::engine::registry::LinkedController;
use crate::handle::Serial;
use crate::limits::MAX_FADING_CLIPS;
use crate::model::{Bone, BoneClip, Environment, Pose, Skeleton};

/// What has happened since the history last looked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Elapsed {
    /// It has never looked.
    Unknown,
    /// Only calls, and a step is about to begin.
    Calls,
    Steps(u32),
}

#[derive(Default)]
pub(crate) struct PoseHistory {
    /// In the order in which they apply.
    clips: Vec<ShownClip>,
}

impl PoseHistory {
    /// `successor_progress` says how far whatever now plays in a place has blended in.
    pub(crate) fn observe<'a>(
        &mut self,
        live_clips: impl Iterator<Item = LiveClip<'a>>,
        elapsed: Elapsed,
        linked: Option<&LinkedController>,
        successor_progress: impl Fn(&Source) -> f32,
    ) {
        const UNSEEN: usize = usize::MAX;
        self.clips.retain(|clip| !clip.has_ended() || clip.now.fade > 0.0);
        for clip in &mut self.clips {
            clip.begin_stretch();
            clip.order = UNSEEN;
        }
        let has_stepped =
            |live: &LiveClip<'_>| elapsed != Elapsed::Unknown || live.status.cursor.has_started();
        for (order, live) in live_clips.filter(has_stepped).enumerate() {
            let known = self.clips.iter().position(|clip| clip.serial == live.status.serial);
            let position = known.unwrap_or_else(|| {
                // A definition that names a clip only for the renderer moves the bones as that clip does.
                let animation = live.status.animation;
                let bones =
                    animation.bones.as_ref().or_else(|| linked?.clip(animation.clip())?.bones.as_ref());
                let life = if matches!(elapsed, Elapsed::Steps(_)) { Life::New } else { Life::Playing };
                self.clips.push(ShownClip::new(&live, bones.cloned(), life));
                self.clips.len() - 1
            });
            self.clips[position].play_on(&live);
            self.clips[position].order = order;
        }
        for clip in self.clips.iter_mut().filter(|clip| clip.order == UNSEEN) {
            match elapsed {
                Elapsed::Steps(steps) if clip.has_ended() => clip.run_on(steps),
                Elapsed::Steps(_) => clip.end_in_step(matches!(clip.source, Source::Channel(_))),
                Elapsed::Calls | Elapsed::Unknown => clip.life = Life::FadingOut,
            }
            clip.fade_out(successor_progress(&clip.source));
        }
        let mut excess = self
            .clips
            .iter()
            .filter(|it| it.life == Life::FadingOut)
            .count()
            .saturating_sub(MAX_FADING_CLIPS);
        self.clips.retain(|clip| {
            let is_dropped = excess > 0 && clip.life == Life::FadingOut;
            excess -= usize::from(is_dropped);
            !is_dropped
        });
        self.clips.sort_by_key(|clip| (clip.rank, !clip.has_ended(), clip.order));
    }

    pub(crate) fn bone_clips(&self) -> impl Iterator<Item = &BoneClip> {
        self.clips.iter().filter_map(|clip| clip.bones.as_deref())
    }

    /// The skeleton of an entity that has none of its own.
    pub(crate) fn borrowed_skeleton(&self) -> Option<&Arc<Skeleton>> {
        self.bone_clips().find_map(|clip| clip.skeleton.as_ref())
    }

    /// The pose `progress` of the way through the latest step, as the playback `asker` sees it.
    ///
    /// A step in which one clip ends and another begins has two poses. The one that ended sees its own last frame,
    /// and so does everybody if nothing began.
    #[inline]
    pub(crate) fn pose<'a>(
        &'a self,
        (skeleton, environment): (&'a Skeleton, &'a Environment<'a>),
        asker: Option<Serial>,
        progress: f32,
    ) -> Pose<'a> {
        let is_asker_ending =
            self.clips.iter().any(|it| it.life == Life::JustEnded && Some(it.serial) == asker);
        let shows_endings = is_asker_ending || self.clips.iter().all(|clip| clip.life != Life::New);
        let samples = self.clips.iter().filter_map(|clip| match clip.life {
            Life::New if shows_endings => None,
            Life::JustEnded if !shows_endings => clip.sample(1.0, false),
            life => clip.sample(progress, life == Life::JustEnded),
        });
        Pose { skeleton, samples: samples.collect(), environment }
    }

    /// See [`ShownClip::select_once`]. A playback that has ended remembers nothing.
    pub(crate) fn select_once(
        &mut self,
        playback: Serial,
        bone: Bone,
        target: u64,
        keyframe_tick: f64,
    ) -> bool {
        let clip = self.clips.iter_mut().find(|clip| clip.serial == playback);
        clip.is_none_or(|clip| clip.select_once(bone, target, keyframe_tick))
    }
}
