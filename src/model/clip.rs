//! What one clip does to bones.

use std::sync::Arc;

use glam::Vec3A;
use rustc_hash::FxHashMap;

use super::scripts::Evaluator;
use super::{Bone, Channel, Environment, Scripts, Skeleton};

/// A position in [`Track::channels`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Property {
    Position,
    Rotation,
    Scale,
}

impl Property {
    pub(crate) fn named(name: &str) -> Option<Self> {
        match name {
            "position" => Some(Self::Position),
            "rotation" => Some(Self::Rotation),
            "scale" => Some(Self::Scale),
            _ => None,
        }
    }

    /// What turns Bedrock's axes into the model's.
    pub(crate) fn bedrock_signs(self) -> Vec3A {
        match self {
            Self::Position => Vec3A::new(-1.0, 1.0, 1.0),
            Self::Rotation => Vec3A::new(-1.0, -1.0, 1.0),
            Self::Scale => Vec3A::ONE,
        }
    }

    /// The value that changes nothing.
    #[inline]
    pub(crate) fn neutral(self) -> Vec3A {
        if self == Self::Scale { Vec3A::ONE } else { Vec3A::ZERO }
    }
}

/// What a clip does to one bone.
#[derive(Debug, Default)]
pub(crate) struct Track {
    pub(crate) name: Box<str>,
    pub(crate) channels: [Channel; 3],
    /// The bone's rotation is the model's, and not its parent's.
    pub(crate) is_rotation_global: bool,
    pub(crate) takes_shortest_arc: bool,
}

/// Bones go by name, so a clip moves any skeleton that has some of them.
#[derive(Debug, Default)]
pub(crate) struct BoneClip {
    pub(crate) tracks: FxHashMap<Bone, Track>,
    pub(crate) scripts: Scripts,
    /// The clip replaces what earlier clips do to the channels that it has keyframes in.
    pub(crate) overrides: bool,
    /// The skeleton in the clip's own file, for an entity that has none.
    pub(crate) skeleton: Option<Arc<Skeleton>>,
    /// What was wrong in the file, each with its place. It is told to whoever asks for a pose.
    pub(crate) warnings: Vec<String>,
}

impl BoneClip {
    /// The bones that have position keyframes, with their names.
    pub(crate) fn moved_bones(&self) -> impl Iterator<Item = (Bone, &str)> {
        let moved =
            self.tracks.iter().filter(|(_, track)| !track.channels[Property::Position as usize].is_empty());
        moved.map(|(bone, track)| (*bone, &*track.name))
    }

    /// A bone's offset in model units, with Molang that sees no entity.
    pub(crate) fn offset(&self, bone: Bone, seconds: f32) -> Vec3A {
        let channel = self.tracks.get(&bone).map(|track| &track.channels[Property::Position as usize]);
        let evaluator = Evaluator {
            scripts: &self.scripts,
            environment: &Environment::EMPTY,
            seconds,
            previous: Vec3A::ZERO,
        };
        channel
            .filter(|channel| !channel.is_empty())
            .map_or(Vec3A::ZERO, |channel| channel.sample(seconds, || evaluator))
    }
}
