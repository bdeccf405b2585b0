//! Says where an entity's bones are, and what its shapes touch.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use crate::boundary::{Coded, ENGINES};
use crate::ffi::status::{cue_status, export};
use crate::ffi::types::arguments::{Chars, array, check_array, required};
use crate::ffi::types::enums::CUE_NONE;
use crate::ffi::types::geometry::{
    cue_bounds, cue_location, cue_matrix, cue_placement, cue_shape, cue_target, cue_volume, read_placement,
    read_shape,
};
use crate::ffi::types::handles::{cue_bone, cue_engine, cue_entity};
use crate::ffi::types::visitors::{Copies, cue_text_visitor, pointers_to, visit_texts};
use crate::limits::{MAX_C_ARRAY_BYTES, MAX_HIT_TARGETS};
use crate::{Bone, Bounds, EntityId, Location, Matrix, Target};

/// A bone, a locator or a null object.
#[repr(C)]
pub struct cue_node {
    /// As the file has it.
    pub name: Chars,
    /// What `cue_bone_named` gives for that name.
    pub bone: cue_bone,
    /// A `cue_node_kind`.
    pub kind: u32,
    /// The parent's index, which is below this node's own, or `CUE_NONE`.
    pub parent: u32,
}

/// A box that moves with a bone.
#[repr(C)]
pub struct cue_cube {
    /// As the file has it, or that of its bone.
    pub name: Chars,
    /// Maps the cube from (0, 0, 0) to (1, 1, 1) onto this one, from its bone's pivot and in model units.
    pub matrix: cue_matrix,
    /// Its bone's index, or `CUE_NONE` for a cube outside every bone, which never moves.
    pub node: u32,
}

/// The shape of a model.
#[repr(C)]
pub struct cue_skeleton {
    /// Parents come before their children. A whole pose has one matrix for each, in this order.
    pub nodes: *const *const cue_node,
    pub node_count: usize,
    pub cubes: *const *const cue_cube,
    pub cube_count: usize,
}

/// Receives a skeleton.
pub type cue_skeleton_visitor = Option<extern "C" fn(user_data: *mut c_void, skeleton: &cue_skeleton)>;
/// Receives a volume.
pub type cue_volume_visitor = Option<extern "C" fn(user_data: *mut c_void, volume: &cue_volume)>;

/// Looks up a bone or a locator. Names ignore case. Of several nodes with one name, this is the first.
///
/// Thread: any. Ownership: none; the number is good for every model and engine.
#[unsafe(no_mangle)]
pub extern "C" fn cue_bone_named(name: Chars, bone: Option<&mut MaybeUninit<cue_bone>>) -> cue_status {
    export(|| {
        required(bone, "bone")?.write(Bone::named(name.required("name")?).0);
        Ok(())
    })
}

/// Visits the bones, locators and cubes of an entity's model. Here and in the calls below, an entity
/// without them gives `CUE_ERROR_NOT_FOUND`.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_get_skeleton(
    engine: cue_engine,
    entity: cue_entity,
    visit: cue_skeleton_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        let visit = required(visit, "visit")?;
        let (skeleton, mut copies) = (ENGINES.get(engine)?.skeleton(EntityId(entity))?, Copies::default());
        let index = |index: Option<usize>| index.map_or(CUE_NONE, |index| index as u32);
        let nodes = Vec::from_iter(skeleton.nodes().iter().map(|node| cue_node {
            name: copies.of(node.name()),
            bone: Bone::named(node.name()).0,
            kind: node.kind().code(),
            parent: index(node.parent()),
        }));
        let cubes = Vec::from_iter(skeleton.cubes().iter().map(|cube| cue_cube {
            name: copies.of(cube.name()),
            matrix: cue_matrix { columns: cube.matrix() },
            node: index(cube.node()),
        }));
        let (nodes, cubes) = (pointers_to(&nodes), pointers_to(&cubes));
        let (node_count, cube_count) = (nodes.len(), cubes.len());
        visit(
            user_data,
            &cue_skeleton { nodes: nodes.as_ptr(), node_count, cubes: cubes.as_ptr(), cube_count },
        );
        Ok(())
    })
}

/// Finds a bone or a locator in the world, as of the entity's latest step. Asking changes no event.
/// Clips that were already fading out when an entity is first asked are left out.
///
/// Thread: any. Ownership: none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cue_locate(
    engine: cue_engine,
    placement: *const cue_placement,
    bone: cue_bone,
    location: Option<&mut MaybeUninit<cue_location>>,
) -> cue_status {
    export(|| {
        // SAFETY: the host's struct is as long as its head says.
        let (placement, location) = (unsafe { read_placement(placement) }?, required(location, "location")?);
        let Location { position, rotation } = ENGINES.get(engine)?.locate(&placement, Bone(bone))?;
        location.write(cue_location { position, rotation });
        Ok(())
    })
}

/// Writes a matrix for each node of the skeleton, up to `capacity`, and gives the number of nodes.
/// Each maps from its node's pivot into model space: 16 units to a block, y up, facing -z.
///
/// Thread: any. Ownership: the array is the host's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cue_pose(
    engine: cue_engine,
    entity: cue_entity,
    matrices: *mut cue_matrix,
    capacity: usize,
    node_count: Option<&mut MaybeUninit<usize>>,
) -> cue_status {
    export(|| {
        let node_count = required(node_count, "node_count")?;
        check_array(matrices, capacity, MAX_C_ARRAY_BYTES / size_of::<Matrix>(), "matrices")?;
        let matrices: &mut [Matrix] = match capacity {
            0 => &mut [],
            // SAFETY: the host's array has that many elements, each laid out as a `Matrix`, and the engine
            // reads none that it has not written.
            _ => unsafe { std::slice::from_raw_parts_mut(matrices.cast(), capacity) },
        };
        node_count.write(ENGINES.get(engine)?.pose(EntityId(entity), matrices)?);
        Ok(())
    })
}

/// Visits what is wrong in the files behind an entity's pose, for a host that has asked for one to log once.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_list_pose_warnings(
    engine: cue_engine,
    entity: cue_entity,
    visit: cue_text_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| visit_texts(ENGINES.get(engine)?.pose_warnings(EntityId(entity))?, visit, user_data))
}

/// Visits the space that a shape covers, for a host to draw.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cue_list_volumes(
    engine: cue_engine,
    placement: *const cue_placement,
    shape: *const cue_shape,
    visit: cue_volume_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        // SAFETY: the host's structs are as long as their heads say.
        let (placement, shape) = unsafe { (read_placement(placement)?, read_shape(shape)?) };
        let visit = required(visit, "visit")?;
        let volumes = ENGINES.get(engine)?.volumes(&placement, shape)?;
        volumes.into_iter().for_each(|volume| visit(user_data, &volume.into()));
        Ok(())
    })
}

/// Gives a box round all that a shape covers, in which a host looks for targets.
///
/// Thread: any. Ownership: none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cue_reach(
    engine: cue_engine,
    placement: *const cue_placement,
    shape: *const cue_shape,
    bounds: Option<&mut MaybeUninit<cue_bounds>>,
) -> cue_status {
    export(|| {
        // SAFETY: the host's structs are as long as their heads say.
        let (placement, shape) = unsafe { (read_placement(placement)?, read_shape(shape)?) };
        let bounds = required(bounds, "bounds")?;
        let Bounds { min, max } = ENGINES.get(engine)?.reach(&placement, shape)?;
        bounds.write(cue_bounds { min, max });
        Ok(())
    })
}

/// Writes the positions in `targets` of those that a shape touches, nearest to the entity's feet first.
/// `positions` has room for `target_count`, which is at most 4,096.
///
/// `once_at_tick` may be null. If it is the tick of the keyframe that asks, the placement's playback selects
/// each target once in each of its passes for that bone. A cone has no bone, and remembers nothing.
///
/// Thread: any. Ownership: the arrays are the host's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cue_hits(
    engine: cue_engine,
    placement: *const cue_placement,
    shape: *const cue_shape,
    targets: *const cue_target,
    target_count: usize,
    once_at_tick: Option<&f64>,
    positions: *mut usize,
    hit_count: Option<&mut MaybeUninit<usize>>,
) -> cue_status {
    export(|| {
        // SAFETY: the host's structs are as long as their heads say, and its array as its count.
        let (placement, shape, targets) = unsafe {
            (
                read_placement(placement)?,
                read_shape(shape)?,
                array(targets, target_count, MAX_HIT_TARGETS, "targets")?,
            )
        };
        check_array(positions, target_count, MAX_HIT_TARGETS, "positions")?;
        let (targets, hit_count) =
            (Vec::from_iter(targets.iter().map(Target::from)), required(hit_count, "hit_count")?);
        let touched = ENGINES.get(engine)?.hits(&placement, shape, &targets, once_at_tick.copied())?;
        for (index, &position) in touched.iter().enumerate() {
            // SAFETY: there is room for every target, and none is touched twice.
            unsafe { positions.add(index).write(position) };
        }
        hit_count.write(touched.len());
        Ok(())
    })
}
