//! Placements, shapes and boxes as C has them.

use super::arguments::{Growing, cue_head, headed, invalid, required};
use super::enums::cue_shape_kind::{CUE_SHAPE_CONE, CUE_SHAPE_CUBES, CUE_SHAPE_SPHERE};
use super::handles::{cue_bone, cue_entity, cue_playback};
use crate::boundary::Failure;
use crate::{Bone, Bounds, EntityId, Placement, Shape, Target, Volume};

/// An affine map as four columns of three: the images of the x, y and z axes, and then the translation.
/// Its layout is final.
#[repr(C)]
pub struct cue_matrix {
    pub columns: [f32; 12],
}

/// An entity, and where it stands in the world. Start from `CUE_PLACEMENT_INIT`.
#[repr(C)]
pub struct cue_placement {
    pub head: cue_head,
    /// Required.
    pub entity: cue_entity,
    /// x, y and z, in blocks.
    pub feet: [f64; 3],
    /// The yaw of the body: 0 faces +z, and 90 faces -x.
    pub yaw_degrees: f32,
    /// 1 by default.
    pub scale: f32,
    /// The playback whose keyframe or effect asks, or zeros for none. It sees its own last frame,
    /// even if another took over in that step.
    pub playback: cue_playback,
}

impl Growing for cue_placement {}

/// # Safety
///
/// As for `headed`.
pub(in crate::ffi) unsafe fn read_placement(source: *const cue_placement) -> Result<Placement, Failure> {
    // SAFETY: the caller vouches for the struct.
    let given = required(unsafe { headed(source, "cue_placement") }?, "placement")?;
    let placement = Placement::new(EntityId(given.entity))
        .feet(given.feet)
        .yaw_degrees(given.yaw_degrees)
        .scale(given.scale);
    Ok(if given.playback.serial == 0 { placement } else { placement.playback(given.playback.into()) })
}

/// Where a bone or a locator is in the world. Its layout is final.
#[repr(C)]
pub struct cue_location {
    /// Its pivot, in blocks.
    pub position: [f64; 3],
    /// The quaternion x, y, z, w that turns its own axes into the world's. Its front is -z.
    pub rotation: [f32; 4],
}

/// What hits. Start from `CUE_SHAPE_INIT`.
#[repr(C)]
pub struct cue_shape {
    pub head: cue_head,
    /// A `cue_shape_kind`; cubes by default.
    pub kind: u32,
    /// For cubes and spheres.
    pub bone: cue_bone,
    /// For spheres and cones. The entity's scale leaves it alone.
    pub radius_blocks: f64,
    /// A cone's whole width, measured level, up to 360.
    pub angle_degrees: f64,
}

impl Growing for cue_shape {}

const CUBES: u32 = CUE_SHAPE_CUBES as u32;
const SPHERE: u32 = CUE_SHAPE_SPHERE as u32;
const CONE: u32 = CUE_SHAPE_CONE as u32;

/// # Safety
///
/// As for `headed`.
pub(in crate::ffi) unsafe fn read_shape(source: *const cue_shape) -> Result<Shape, Failure> {
    // SAFETY: the caller vouches for the struct.
    let given = required(unsafe { headed(source, "cue_shape") }?, "shape")?;
    let cue_shape { radius_blocks, angle_degrees, .. } = given;
    match given.kind {
        CUBES => Ok(Shape::Cubes(Bone(given.bone))),
        SPHERE => Ok(Shape::Sphere { bone: Bone(given.bone), radius_blocks }),
        CONE => Ok(Shape::Cone { radius_blocks, angle_degrees }),
        other => Err(invalid(format!("{other} is not a kind of shape"))),
    }
}

/// A box along the world's axes, in blocks. Its layout is final.
#[repr(C)]
pub struct cue_bounds {
    /// The corner with the least x, y and z.
    pub min: [f64; 3],
    /// The opposite corner.
    pub max: [f64; 3],
}

/// Something that may be hit. Its layout is final.
#[repr(C)]
pub struct cue_target {
    /// The host's own number for it, by which a playback remembers it.
    pub id: u64,
    pub bounds: cue_bounds,
}

impl From<&cue_target> for Target {
    fn from(target: &cue_target) -> Self {
        Self { id: target.id, bounds: Bounds { min: target.bounds.min, max: target.bounds.max } }
    }
}

/// A part of the space that a hit covers, in the world's blocks. Fields that its kind lacks are 0.
#[derive(Default)]
#[repr(C)]
pub struct cue_volume {
    /// A `cue_shape_kind`. For cubes it is one box, which an uneven scale may have slanted.
    pub kind: u32,
    /// A corner of a box, the middle of a sphere, or the apex of a cone.
    pub origin: [f64; 3],
    /// The three edges of a box that start at `origin`.
    pub edges: [[f64; 3]; 3],
    /// Where a cone points. It is level, and of length 1.
    pub forward: [f64; 3],
    pub radius_blocks: f64,
    /// A cone's whole width.
    pub angle_degrees: f64,
}

impl From<Volume> for cue_volume {
    fn from(volume: Volume) -> Self {
        let zeros = Self::default();
        match volume {
            Volume::Box { corner, edges } => Self { kind: CUBES, origin: corner, edges, ..zeros },
            Volume::Sphere { centre, radius } => {
                Self { kind: SPHERE, origin: centre, radius_blocks: radius, ..zeros }
            }
            Volume::Cone { apex, forward, radius, angle_degrees } => {
                Self { kind: CONE, origin: apex, forward, radius_blocks: radius, angle_degrees, ..zeros }
            }
        }
    }
}
