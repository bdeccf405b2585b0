//! A model's bones, locators and cubes at rest.

use std::ops::Range;

use glam::{Affine3A, Vec3A};
use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::rotation;
use crate::limits::{MAX_BONE_DEPTH, MAX_CUBES, MAX_SKELETON_NODES};

/// An affine map as four columns of three: the images of the x, y and z axes, and then the translation.
pub type Matrix = [f32; 12];

/// The name of a bone or a locator, worked out once. It means the same in every model, and after any reload.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bone(pub(crate) u64);

impl Bone {
    /// Names ignore case. Of several nodes with one name, this is the first.
    pub fn named(name: &str) -> Self {
        Self(xxh3_64(name.trim().to_lowercase().as_bytes()))
    }
}

/// What a [`Node`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum NodeKind {
    /// It may have cubes and children. Blockbench calls it a group.
    Bone,
    /// A named place on a bone.
    Locator,
    /// A named place that has position keyframes of its own.
    NullObject,
}

impl NodeKind {
    /// As files and `cueline pose` spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bone => "bone",
            Self::Locator => "locator",
            Self::NullObject => "null_object",
        }
    }
}

/// A bone, a locator or a null object.
#[derive(Debug)]
pub struct Node {
    pub(super) bone: Bone,
    pub(super) parent: Option<u16>,
    /// From the parent's pivot to its own.
    pub(super) offset: Vec3A,
    pub(super) rest_degrees: Vec3A,
    name: Box<str>,
    kind: NodeKind,
    cubes: Range<usize>,
}

impl Node {
    /// The name as the file has it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether it is a bone, a locator or a null object.
    pub fn kind(&self) -> NodeKind {
        self.kind
    }

    /// The parent's index in [`Skeleton::nodes`], which is below this node's own.
    pub fn parent(&self) -> Option<usize> {
        self.parent.map(usize::from)
    }
}

/// A box that moves with a bone.
#[derive(Debug)]
pub struct Cube {
    name: Box<str>,
    node: Option<usize>,
    pub(super) shape: Affine3A,
}

impl Cube {
    /// The name as the file has it, or that of its bone.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its bone's index in [`Skeleton::nodes`]. A cube outside every bone never moves.
    pub fn node(&self) -> Option<usize> {
        self.node
    }

    /// Maps the cube from (0, 0, 0) to (1, 1, 1) onto this one, measured from its bone's pivot in model units.
    pub fn matrix(&self) -> Matrix {
        self.shape.to_cols_array()
    }
}

/// The shape of a model. It never changes: a reload makes a new one.
#[derive(Debug, Default)]
pub struct Skeleton {
    pub(super) nodes: Vec<Node>,
    /// Sorted by node.
    cubes: Vec<Cube>,
    indices: FxHashMap<Bone, u16>,
    /// What was wrong in the file, each with its place. It is told to whoever asks for a pose.
    pub(crate) warnings: Vec<String>,
    /// For one that is built anew from geometry files on each link, equal while those files are.
    pub(crate) fingerprint: u64,
}

impl Skeleton {
    /// Parents come before their children. A whole pose has one matrix for each node, in this order.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Every cube.
    pub fn cubes(&self) -> &[Cube] {
        &self.cubes
    }

    /// A node's index in [`nodes`](Self::nodes).
    #[inline]
    pub fn index_of(&self, bone: Bone) -> Option<usize> {
        self.indices.get(&bone).copied().map(usize::from)
    }

    pub(crate) fn cubes_of(&self, node: usize) -> &[Cube] {
        &self.cubes[self.nodes[node].cubes.clone()]
    }
}

/// Pivots and corners are measured from the model's origin, before any rotation.
pub(crate) struct NodeSpec<'a> {
    pub(crate) name: &'a str,
    pub(crate) kind: NodeKind,
    pub(crate) pivot: Vec3A,
    pub(crate) rest_degrees: Vec3A,
}

#[derive(Clone)]
pub(crate) struct CubeSpec {
    pub(crate) corners: [Vec3A; 2],
    /// Added on every side.
    pub(crate) inflate: f32,
    pub(crate) pivot: Vec3A,
    pub(crate) degrees: Vec3A,
}

#[derive(Default)]
pub(crate) struct SkeletonBuilder {
    skeleton: Skeleton,
    /// Each node's pivot, and its number of ancestors.
    places: Vec<(Vec3A, usize)>,
}

impl SkeletonBuilder {
    /// Returns the node's index and what its tracks go by, or the limit that keeps it out.
    pub(crate) fn add_node(
        &mut self,
        parent: Option<usize>,
        spec: &NodeSpec<'_>,
    ) -> Result<(usize, Bone), String> {
        let Skeleton { nodes, indices, .. } = &mut self.skeleton;
        let (parent_pivot, depth) =
            parent.map_or((Vec3A::ZERO, 0), |it| (self.places[it].0, self.places[it].1 + 1));
        if nodes.len() == MAX_SKELETON_NODES {
            return Err(format!("a model has at most {MAX_SKELETON_NODES} bones and locators"));
        }
        if depth == MAX_BONE_DEPTH {
            return Err(format!("bones are nested at most {MAX_BONE_DEPTH} deep"));
        }
        let (index, named) = (nodes.len(), Bone::named(spec.name));
        // A namesake can be reached only by the tracks of its own file.
        let is_namesake = indices.contains_key(&named);
        let bone =
            if is_namesake { Bone(xxh3_64_with_seed(&named.0.to_le_bytes(), index as u64)) } else { named };
        indices.insert(bone, index as u16);
        self.places.push((spec.pivot, depth));
        nodes.push(Node {
            bone,
            parent: parent.map(|parent| parent as u16),
            offset: spec.pivot - parent_pivot,
            rest_degrees: spec.rest_degrees,
            name: spec.name.into(),
            kind: spec.kind,
            cubes: 0..0,
        });
        Ok((index, bone))
    }

    pub(crate) fn add_cube(
        &mut self,
        node: Option<usize>,
        name: &str,
        spec: &CubeSpec,
    ) -> Result<(), String> {
        if self.skeleton.cubes.len() == MAX_CUBES {
            return Err(format!("a model has at most {MAX_CUBES} cubes"));
        }
        let (from, to) = (spec.corners[0] - spec.inflate, spec.corners[1] + spec.inflate);
        let translation = spec.pivot - node.map_or(Vec3A::ZERO, |node| self.places[node].0);
        let turned = Affine3A { matrix3: rotation::matrix(spec.degrees), translation };
        let unturned =
            Affine3A { translation: from - spec.pivot, ..Affine3A::from_scale((to - from).into()) };
        self.skeleton.cubes.push(Cube { name: name.into(), node, shape: turned * unturned });
        Ok(())
    }

    pub(crate) fn finish(self, warnings: Vec<String>, fingerprint: u64) -> Skeleton {
        let Skeleton { mut nodes, mut cubes, indices, .. } = self.skeleton;
        cubes.sort_by_key(|cube| cube.node);
        let start_of = |index| cubes.partition_point(|cube| cube.node < Some(index));
        nodes
            .iter_mut()
            .enumerate()
            .for_each(|(index, node)| node.cubes = start_of(index)..start_of(index + 1));
        Skeleton { nodes, cubes, indices, warnings, fingerprint }
    }
}
