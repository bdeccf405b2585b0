//! Mixes clips into each bone's own transform, and those into model space.

use glam::{Affine3A, Mat3A, Vec3A};
use smallvec::SmallVec;

use super::scripts::Evaluator;
use super::{Bone, BoneClip, Environment, Matrix, Node, Property, Skeleton, Track, rotation};
use crate::limits::MAX_BONE_DEPTH;

/// What a clip takes over from the layers before its own.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Replaces {
    /// Only what its own `overrides` says.
    Nothing,
    /// This share of each bone that it moves, from 0 to 1.
    Bones(f32),
}

/// One clip of a pose.
#[derive(Clone, Copy)]
pub(crate) struct ClipSample<'a> {
    pub(crate) clip: &'a BoneClip,
    pub(crate) seconds: f32,
    pub(crate) weight: f32,
    /// How far it has faded in or has yet to fade out, from 0 to 1.
    pub(crate) fade: f32,
    pub(crate) is_fading_out: bool,
    pub(crate) replaces: Replaces,
    /// Equal for the clips of one layer or channel, which fade into each other.
    pub(crate) layer: usize,
    /// The bone whose movement goes to the entity instead.
    pub(crate) root_bone: Option<Bone>,
}

pub(crate) struct Pose<'a> {
    pub(crate) skeleton: &'a Skeleton,
    /// In the order in which they apply.
    pub(crate) samples: SmallVec<[ClipSample<'a>; 8]>,
    pub(crate) environment: &'a Environment<'a>,
}

/// One channel of one bone, while clips are mixed into it.
#[derive(Clone, Copy)]
struct Mix {
    property: Property,
    earlier_layers: Vec3A,
    /// How much of the earlier layers the current one replaces.
    replaced: f32,
    fading_out: Vec3A,
    playing: Vec3A,
    /// The last clip's own value, which the next one reads as `this`.
    previous: Vec3A,
}

impl Mix {
    #[inline(always)]
    fn new(property: Property) -> Self {
        let [earlier_layers, fading_out, playing] = [property.neutral(); 3];
        Self { property, earlier_layers, replaced: 0.0, fading_out, playing, previous: Vec3A::ZERO }
    }

    /// Offsets and angles add, and scales multiply.
    #[inline(always)]
    fn combine(&self, total: Vec3A, value: Vec3A, weight: f32) -> Vec3A {
        if self.property == Property::Scale {
            total * (1.0 + (value - 1.0) * weight)
        } else {
            total + value * weight
        }
    }

    #[inline(always)]
    fn add(&mut self, sample: &ClipSample<'_>, track: &Track, node: &Node, environment: &Environment<'_>) {
        let channel = &track.channels[self.property as usize];
        let overrides = sample.clip.overrides && !channel.is_empty();
        self.replaced += match sample.replaces {
            _ if overrides => sample.fade,
            Replaces::Bones(share) => share * sample.fade,
            Replaces::Nothing => 0.0,
        };
        if channel.is_empty() {
            return;
        }
        let stays = self.property == Property::Position && sample.root_bone == Some(node.bone);
        let seconds = if stays { 0.0 } else { sample.seconds };
        let evaluator =
            Evaluator { scripts: &sample.clip.scripts, environment, seconds, previous: self.previous };
        self.previous = if self.property == Property::Rotation && track.takes_shortest_arc {
            channel.sample_as_turn(node.rest_degrees, &evaluator)
        } else {
            channel.sample(&evaluator)
        };
        let weight = sample.weight * sample.fade;
        if sample.is_fading_out {
            self.fading_out = self.combine(self.fading_out, self.previous, weight);
        } else {
            let playing = if overrides { self.property.neutral() } else { self.playing };
            self.playing = self.combine(playing, self.previous, weight);
        }
    }

    #[inline(always)]
    fn total(&self) -> Vec3A {
        let layer = self.combine(self.playing, self.fading_out, 1.0);
        self.combine(layer, self.earlier_layers, (1.0 - self.replaced).max(0.0))
    }

    #[inline(always)]
    fn close_layer(&mut self) {
        *self = Self { earlier_layers: self.total(), previous: self.previous, ..Self::new(self.property) };
    }
}

/// A node's transform, measured from its parent.
struct LocalTransform {
    translation: Vec3A,
    rotation: Mat3A,
    scale: Vec3A,
    is_rotation_global: bool,
}

impl LocalTransform {
    /// `parent_rotation` is asked only for a rotation that must undo it.
    #[inline(always)]
    fn settled(mut self, parent_rotation: impl FnOnce() -> Mat3A) -> Self {
        if self.is_rotation_global {
            self.rotation = parent_rotation().transpose() * self.rotation;
        }
        self
    }

    #[inline(always)]
    fn under(&self, parent: Affine3A) -> Affine3A {
        let Self { translation, rotation, scale, .. } = *self;
        let matrix3 =
            Mat3A::from_cols(rotation.x_axis * scale.x, rotation.y_axis * scale.y, rotation.z_axis * scale.z);
        parent * Affine3A { matrix3, translation }
    }
}

/// Scales that are nested can overflow, and no host should meet the result.
#[inline(always)]
fn finite(matrix: Affine3A) -> Affine3A {
    let Mat3A { x_axis, y_axis, z_axis } = matrix.matrix3;
    if (x_axis + y_axis + z_axis + matrix.translation).is_finite() { matrix } else { Affine3A::ZERO }
}

impl Pose<'_> {
    #[inline]
    fn local(&self, node: &Node) -> LocalTransform {
        let [mut position, mut angles, mut scale] =
            [Property::Position, Property::Rotation, Property::Scale].map(Mix::new);
        let (mut layer, mut is_rotation_global) = (None, false);
        for sample in &self.samples {
            let Some(track) = sample.clip.tracks.get(&node.bone) else { continue };
            if layer.replace(sample.layer).is_some_and(|earlier| earlier != sample.layer) {
                position.close_layer();
                angles.close_layer();
                scale.close_layer();
            }
            position.add(sample, track, node, self.environment);
            angles.add(sample, track, node, self.environment);
            scale.add(sample, track, node, self.environment);
            is_rotation_global |= track.is_rotation_global;
        }
        LocalTransform {
            translation: node.offset + position.total(),
            rotation: rotation::matrix(node.rest_degrees + angles.total()),
            scale: scale.total(),
            is_rotation_global,
        }
    }

    /// A node's matrix in model space, and its rotation without any scale. It walks only that node's ancestors.
    pub(crate) fn locate(&self, index: usize) -> (Affine3A, Mat3A) {
        let nodes = &self.skeleton.nodes;
        let lineage: SmallVec<[u16; MAX_BONE_DEPTH]> =
            std::iter::successors(Some(index as u16), |&it| nodes[usize::from(it)].parent).collect();
        let (mut matrix, mut rotation) = (Affine3A::IDENTITY, Mat3A::IDENTITY);
        for &ancestor in lineage.iter().rev() {
            let local = self.local(&nodes[usize::from(ancestor)]).settled(|| rotation);
            (matrix, rotation) = (finite(local.under(matrix)), rotation * local.rotation);
        }
        (matrix, rotation)
    }

    /// Writes each node's matrix in model space, for as many as there is room.
    pub(crate) fn write(&self, matrices: &mut [Matrix]) {
        for (index, node) in self.skeleton.nodes.iter().enumerate().take(matrices.len()) {
            let parent = node.parent();
            let local = self.local(node).settled(|| parent.map_or(Mat3A::IDENTITY, |it| self.locate(it).1));
            let above = parent.map_or(Affine3A::IDENTITY, |it| Affine3A::from_cols_array(&matrices[it]));
            matrices[index] = finite(local.under(above)).to_cols_array();
        }
    }
}
