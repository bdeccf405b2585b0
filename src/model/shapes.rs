//! Shapes in the world, and whether they touch a box. The world needs `f64`: it is 60 million blocks wide.

use glam::{Affine3A, DAffine3, DMat3, DQuat, DVec3, Mat3A, Vec3A};

use super::rotation;

pub(crate) const UNITS_PER_BLOCK: f64 = 16.0;
/// Shapes that only meet, but for rounding, count as touching.
const SLACK_BLOCKS: f64 = 1e-6;

/// A box along the world's axes, in blocks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bounds {
    /// The corner with the least x, y and z.
    pub min: [f64; 3],
    /// The opposite corner.
    pub max: [f64; 3],
}

impl Bounds {
    /// The box of an entity that stands at `feet`.
    pub fn standing(feet: [f64; 3], width_blocks: f64, height_blocks: f64) -> Self {
        let ([x, y, z], half) = (feet, width_blocks / 2.0);
        Self { min: [x - half, y, z - half], max: [x + half, y + height_blocks, z + half] }
    }

    pub(crate) fn around(centre: DVec3, half: DVec3) -> Self {
        Self { min: (centre - half).into(), max: (centre + half).into() }
    }

    pub(crate) fn centre(&self) -> DVec3 {
        (DVec3::from(self.min) + DVec3::from(self.max)) / 2.0
    }

    pub(super) fn half(&self) -> DVec3 {
        (DVec3::from(self.max) - DVec3::from(self.min)).abs() / 2.0
    }

    pub(crate) fn union(self, other: Self) -> Self {
        let min = DVec3::from(self.min).min(other.min.into());
        Self { min: min.into(), max: DVec3::from(self.max).max(other.max.into()).into() }
    }

    pub(super) fn meets(&self, other: &Self) -> bool {
        (self.centre() - other.centre()).abs().cmple(self.half() + other.half() + SLACK_BLOCKS).all()
    }
}

/// A part of the space that a hit covers, in the world's blocks.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Volume {
    /// A cube, which an uneven scale may have slanted.
    Box {
        /// One of its corners.
        corner: [f64; 3],
        /// The three edges that start there.
        edges: [[f64; 3]; 3],
    },
    /// A ball.
    Sphere {
        /// Its middle.
        centre: [f64; 3],
        /// In blocks.
        radius: f64,
    },
    /// The part of a ball that lies within a level angle. It takes a box by its centre.
    Cone {
        /// The ball's middle.
        apex: [f64; 3],
        /// Level, and of length 1.
        forward: [f64; 3],
        /// In blocks.
        radius: f64,
        /// The whole width.
        angle_degrees: f64,
    },
}

impl Volume {
    /// The image of the cube from (0, 0, 0) to (1, 1, 1).
    pub(crate) fn of_cube(matrix: DAffine3) -> Self {
        Self::Box { corner: matrix.translation.into(), edges: matrix.matrix3.to_cols_array_2d() }
    }

    pub(crate) fn bounds(&self) -> Bounds {
        match *self {
            Self::Box { corner, edges } => {
                let halves = DMat3::from_cols_array_2d(&edges) / 2.0;
                Bounds::around(DVec3::from(corner) + halves * DVec3::ONE, halves.abs() * DVec3::ONE)
            }
            Self::Sphere { centre, radius } | Self::Cone { apex: centre, radius, .. } => {
                Bounds::around(centre.into(), DVec3::splat(radius))
            }
        }
    }

    pub(crate) fn touches(&self, target: &Bounds) -> bool {
        match *self {
            Self::Box { edges, .. } => {
                let bounds = self.bounds();
                bounds.meets(target)
                    && !is_parted(edges.map(DVec3::from), bounds.centre() - target.centre(), target.half())
            }
            Self::Sphere { centre, radius } => {
                let outside = (DVec3::from(centre) - target.centre()).abs() - target.half();
                outside.max(DVec3::ZERO).length() <= radius + SLACK_BLOCKS
            }
            Self::Cone { apex, forward, radius, angle_degrees } => {
                let offset = target.centre() - DVec3::from(apex);
                let least_ahead = offset.with_y(0.0).length() * libm::cos((angle_degrees / 2.0).to_radians());
                offset.length() <= radius + SLACK_BLOCKS
                    && offset.dot(forward.into()) + SLACK_BLOCKS >= least_ahead
            }
        }
    }
}

/// Whether a plane parts a slanted box from an upright one, other than a plane along the upright one's faces.
fn is_parted(edges: [DVec3; 3], between_centres: DVec3, upright_half: DVec3) -> bool {
    let parts = |normal: DVec3| {
        let slanted_half: f64 = edges.iter().map(|edge| edge.dot(normal).abs() / 2.0).sum();
        between_centres.dot(normal).abs() > slanted_half + (upright_half + SLACK_BLOCKS).dot(normal.abs())
    };
    (0..3).any(|index| {
        let others = DVec3::AXES.into_iter().chain([edges[(index + 1) % 3]]);
        others.map(|other| edges[index].cross(other)).any(parts)
    })
}

/// How model space lies in the world.
#[derive(Debug, Clone, Copy)]
pub(crate) struct WorldFrame {
    rotation: Mat3A,
    matrix: DAffine3,
}

impl WorldFrame {
    /// At yaw 0 an entity faces +z, and at 90 degrees -x.
    pub(crate) fn new(feet: [f64; 3], yaw_degrees: f32, scale: f32) -> Self {
        let rotation = rotation::matrix(Vec3A::Y * (180.0 - yaw_degrees));
        let matrix3 = rotation.as_dmat3() * (f64::from(scale) / UNITS_PER_BLOCK);
        Self { rotation, matrix: DAffine3 { matrix3, translation: feet.into() } }
    }

    pub(crate) fn feet(&self) -> DVec3 {
        self.matrix.translation
    }

    pub(crate) fn forward(&self) -> DVec3 {
        -self.rotation.z_axis.as_dvec3()
    }

    pub(crate) fn place(&self, in_model: Affine3A) -> DAffine3 {
        self.matrix * in_model.as_daffine3()
    }

    /// As a quaternion: x, y, z, w.
    pub(crate) fn turn(&self, in_model: Mat3A) -> [f32; 4] {
        DQuat::from_mat3(&(self.rotation * in_model).as_dmat3()).as_quat().to_array()
    }
}
