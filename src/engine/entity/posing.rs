//! Keeps an entity's pose history in step with what it plays.

use super::Entity;
use crate::engine::pose::{Elapsed, LiveClip, PoseHistory, Source};
use crate::machine::{Machine, Memory, seconds};
use crate::model::{Environment, Replaces};

impl Entity {
    #[inline]
    pub(super) fn follows_pose(&self) -> bool {
        self.rare().is_some_and(|rare| rare.pose.is_some())
    }

    /// Starts the history, unless there is one. The entity has an extension.
    pub(crate) fn follow_pose(&mut self) {
        if !self.follows_pose() {
            self.extended().rare().pose = Some(Box::default());
            self.observe_pose(Elapsed::Unknown);
        }
    }

    /// Lends what Molang may read as of the latest step.
    pub(crate) fn with_environment<T>(&self, read: impl FnOnce(&Environment<'_>) -> T) -> T {
        let (compiled, life_seconds) =
            (self.machine().map(Machine::compiled), seconds(self.steps_taken.saturating_sub(1)));
        match &self.extension {
            Some(extension) => extension.memory.with_environment(compiled, life_seconds, read),
            None => Memory::new(0).with_environment(None, life_seconds, read),
        }
    }

    pub(crate) fn pose_history(&self) -> Option<&PoseHistory> {
        self.rare()?.pose.as_deref()
    }

    #[inline]
    pub(super) fn observe_pose(&mut self, elapsed: Elapsed) {
        if self.follows_pose() {
            self.update_pose_history(elapsed);
        }
    }

    #[inline(never)]
    fn update_pose_history(&mut self, elapsed: Elapsed) {
        let Some(mut history) = self.extended().rare().pose.take() else { return };
        self.with_environment(|environment| {
            let clips = self.machine().into_iter().flat_map(Machine::posed_clips).map(|clip| LiveClip {
                status: clip.status,
                layer: Some(clip.layer),
                rank: clip.root,
                replaces: clip.replaces,
            });
            let playbacks = self.playbacks().enumerate().map(|(position, (channel, playback))| {
                let mut status = playback.status(channel, environment);
                status.weight = status.weight.max(0.0);
                let rank = LiveClip::FIRST_CHANNEL_RANK + if channel.is_some() { position + 1 } else { 0 };
                LiveClip { status, layer: None, rank, replaces: Replaces::Nothing }
            });
            let linked = self.linked().map(|linked| &**linked);
            history
                .observe(clips.chain(playbacks), elapsed, linked, |source| self.successor_progress(source));
        });
        self.extended().rare().pose = Some(history);
    }

    /// How far whatever plays now in a layer or on a channel has blended in.
    fn successor_progress(&self, source: &Source) -> f32 {
        match (source, self.machine(), &self.main) {
            (Source::Layer(index), Some(machine), Some(main)) if machine.yields_to_commands(*index) => {
                main.fade_in()
            }
            (Source::Layer(index), Some(machine), _) => machine.blend_progress(*index),
            (Source::Layer(_), None, _) => 1.0,
            (Source::Channel(None), Some(machine), None) => machine.resume_progress(),
            (Source::Channel(name), ..) => self.playback_on(name.as_deref()).map_or(1.0, |it| it.fade_in()),
        }
    }
}
