//! Mixes clips into each bone's own transform, and those into model space.

use glam::{Affine3A, Mat3A, Vec3A};
use smallvec::SmallVec;

use super::scripts::Evaluator;
use super::{Bone, BoneClip, Environment, Matrix, Node, Property, Skeleton, Track, rotation};
use crate::limits::MAX_BONE_DEPTH;

/// Nodes are worked on in groups, one short loop for each job, so that a processor can overlap their long waits.
const GROUP_NODES: usize = 8;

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

/// One channel of one bone, while clips are mixed into it from the last to the first.
#[derive(Clone, Copy)]
struct Mix {
    total: Vec3A,
    /// The share that later layers have left to the current one.
    kept: f32,
    /// How much of the earlier layers the current one replaces.
    replaced: f32,
    /// Whether a later clip of the current layer overrides the others that play in it.
    is_overridden: bool,
}

impl Mix {
    const fn new(total: Vec3A) -> Self {
        Self { total, kept: 1.0, replaced: 0.0, is_overridden: false }
    }

    /// The clip's weight here, where it has keyframes.
    #[inline(always)]
    fn weight_of(&self, sample: &ClipSample<'_>) -> f32 {
        if self.is_overridden && !sample.is_fading_out {
            0.0
        } else {
            sample.weight * sample.fade * self.kept
        }
    }

    /// Notes what a clip that moves this bone takes from those before it.
    fn yield_to(&mut self, sample: &ClipSample<'_>, has_keys: bool) {
        if sample.clip.overrides && has_keys {
            self.replaced += sample.fade;
            self.is_overridden |= !sample.is_fading_out;
        } else if let Replaces::Bones(share) = sample.replaces {
            self.replaced += share * sample.fade;
        }
    }

    fn close_layer(&mut self) {
        *self = Self { kept: self.kept * (1.0 - self.replaced).max(0.0), ..Self::new(self.total) };
    }
}

/// A node's transform, measured from its parent.
#[derive(Clone, Copy)]
struct Local {
    /// By [`Property`].
    mixes: [Mix; 3],
    rotation: Mat3A,
    is_rotation_global: bool,
}

impl Local {
    const REST: Self = Self {
        mixes: [Mix::new(Vec3A::ZERO), Mix::new(Vec3A::ZERO), Mix::new(Vec3A::ONE)],
        rotation: Mat3A::IDENTITY,
        is_rotation_global: false,
    };

    /// `parent_rotation` is asked only for a rotation that must undo it.
    #[inline(always)]
    fn settle(&mut self, parent_rotation: impl FnOnce() -> Mat3A) {
        if self.is_rotation_global {
            self.rotation = parent_rotation().transpose() * self.rotation;
        }
    }

    /// Scales that are nested can overflow, and no host should meet the result.
    #[inline(always)]
    fn under(&self, node: &Node, parent: Affine3A) -> Affine3A {
        let ([position, _, Mix { total: scale, .. }], Mat3A { x_axis, y_axis, z_axis }) =
            (self.mixes, self.rotation);
        let matrix3 = Mat3A::from_cols(x_axis * scale.x, y_axis * scale.y, z_axis * scale.z);
        let placed = parent * Affine3A { matrix3, translation: node.offset + position.total };
        let Mat3A { x_axis, y_axis, z_axis } = placed.matrix3;
        if (x_axis + y_axis + z_axis + placed.translation).is_finite() { placed } else { Affine3A::ZERO }
    }
}

impl Pose<'_> {
    /// What one clip gives for a channel that has keyframes. `previous` gives what the clip before it did.
    #[inline(always)]
    fn value(
        &self,
        sample: &ClipSample<'_>,
        (node, track, property): (&Node, &Track, Property),
        previous: impl FnOnce() -> Vec3A,
    ) -> Vec3A {
        let stays = property == Property::Position && sample.root_bone == Some(node.bone);
        let (seconds, scripts) = (if stays { 0.0 } else { sample.seconds }, &sample.clip.scripts);
        let evaluator = || {
            let previous = if scripts.this_slot.is_some() { previous() } else { Vec3A::ZERO };
            Evaluator { scripts, environment: self.environment, seconds, previous }
        };
        let channel = &track.channels[property as usize];
        if property == Property::Rotation && track.takes_shortest_arc {
            channel.sample_as_turn(node.rest_degrees, &evaluator())
        } else {
            channel.sample(seconds, evaluator)
        }
    }

    /// Molang's `this`: the value of the last of the first `count` clips that has keyframes in a channel.
    #[cold]
    fn last_value(&self, count: usize, node: &Node, property: Property) -> Vec3A {
        self.samples[..count].iter().fold(Vec3A::ZERO, |previous, sample| {
            let track =
                sample.clip.tracks.get(&node.bone).filter(|it| !it.channels[property as usize].is_empty());
            track.map_or(previous, |track| self.value(sample, (node, track, property), || previous))
        })
    }

    /// Offsets and angles add, and scales multiply.
    #[inline(always)]
    fn mix_in(&self, index: usize, (node, track, property): (&Node, &Track, Property), local: &mut Local) {
        if track.channels[property as usize].is_empty() {
            return;
        }
        let (sample, mix) = (&self.samples[index], &mut local.mixes[property as usize]);
        let value = self.value(sample, (node, track, property), || self.last_value(index, node, property));
        match property {
            Property::Scale => mix.total *= 1.0 + (value - 1.0) * mix.weight_of(sample),
            Property::Position | Property::Rotation => mix.total += value * mix.weight_of(sample),
        }
    }

    /// Works out a group of nodes, which `locals` holds at rest.
    fn fill(&self, nodes: &[&Node], locals: &mut [Local; GROUP_NODES]) {
        let mut replacing_layer = None;
        for (index, sample) in self.samples.iter().enumerate().rev() {
            if replacing_layer.take_if(|layer| *layer != sample.layer).is_some() {
                locals.iter_mut().flat_map(|local| &mut local.mixes).for_each(Mix::close_layer);
            }
            let mut tracks = [None; GROUP_NODES];
            tracks
                .iter_mut()
                .zip(nodes)
                .for_each(|(track, node)| *track = sample.clip.tracks.get(&node.bone));
            for ((track, node), local) in tracks.iter().zip(nodes).zip(&mut *locals) {
                let Some(track) = track else { continue };
                self.mix_in(index, (node, track, Property::Position), local);
                self.mix_in(index, (node, track, Property::Rotation), local);
                self.mix_in(index, (node, track, Property::Scale), local);
                local.is_rotation_global |= track.is_rotation_global;
            }
            if sample.clip.overrides || sample.replaces != Replaces::Nothing {
                replacing_layer = Some(sample.layer);
                for (track, local) in tracks.iter().zip(&mut *locals) {
                    let channels = track.iter().flat_map(|track| &track.channels);
                    channels
                        .zip(&mut local.mixes)
                        .for_each(|(channel, mix)| mix.yield_to(sample, !channel.is_empty()));
                }
            }
        }
        for (node, local) in nodes.iter().zip(locals) {
            local.rotation =
                rotation::matrix(node.rest_degrees + local.mixes[Property::Rotation as usize].total);
        }
    }

    /// Gives `visit` each of these nodes in turn, with its own transform.
    #[inline(always)]
    fn for_each_local(
        &self,
        mut indices: impl Iterator<Item = usize>,
        mut visit: impl FnMut(usize, &Node, &mut Local),
    ) {
        let Some(any_node) = self.skeleton.nodes.first() else { return };
        loop {
            let (mut group, mut nodes, mut count) = ([0; GROUP_NODES], [any_node; GROUP_NODES], 0);
            for index in indices.by_ref().take(GROUP_NODES) {
                (group[count], nodes[count], count) = (index, &self.skeleton.nodes[index], count + 1);
            }
            if count == 0 {
                return;
            }
            let mut locals = [Local::REST; GROUP_NODES];
            self.fill(&nodes[..count], &mut locals);
            (0..count).for_each(|at| visit(group[at], nodes[at], &mut locals[at]));
        }
    }

    /// A node's matrix in model space, and its rotation without any scale. It walks only that node's ancestors.
    pub(crate) fn locate(&self, index: usize) -> (Affine3A, Mat3A) {
        let nodes = &self.skeleton.nodes;
        let mut lineage = SmallVec::<[u16; MAX_BONE_DEPTH]>::new();
        lineage.extend(std::iter::successors(Some(index as u16), |&it| nodes[usize::from(it)].parent));
        let (mut matrix, mut rotation) = (Affine3A::IDENTITY, Mat3A::IDENTITY);
        self.for_each_local(lineage.iter().rev().map(|&it| it.into()), |_, node, local| {
            local.settle(|| rotation);
            (matrix, rotation) = (local.under(node, matrix), rotation * local.rotation);
        });
        (matrix, rotation)
    }

    /// Writes each node's matrix in model space, for as many as there is room.
    pub(crate) fn write(&self, matrices: &mut [Matrix]) {
        let mut last = Affine3A::IDENTITY;
        self.for_each_local(0..self.skeleton.nodes.len().min(matrices.len()), |index, node, local| {
            local.settle(|| node.parent().map_or(Mat3A::IDENTITY, |parent| self.locate(parent).1));
            // A matrix that has just been written is slow to read back.
            let above = node.parent().map_or(Affine3A::IDENTITY, |parent| {
                if parent + 1 == index { last } else { Affine3A::from_cols_array(&matrices[parent]) }
            });
            last = local.under(node, above);
            matrices[index] = last.to_cols_array();
        });
    }
}
