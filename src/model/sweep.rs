//! All the space that a bone's cubes, or a sphere on it, pass through in one step.

use glam::{DAffine3, DVec3};

use super::{Bounds, Cube, Volume};
use crate::limits::MAX_SWEEP_SUB_STEPS;

const SUB_STEP_BLOCKS: f64 = 0.25;
/// A bone may end a step where it began, as in a whole turn, so even a still one is looked at this often.
const LEAST_SUB_STEPS: u32 = 4;

#[derive(Debug, Default)]
pub(crate) struct Sweep {
    pub(crate) volumes: Vec<Volume>,
}

impl Sweep {
    /// `bone_at` gives the bone's matrix in the world, from 0 at the start of the step to 1 at its end.
    pub(crate) fn of_cubes(cubes: &[Cube], bone_at: impl Fn(f32) -> DAffine3) -> Self {
        let placed =
            |bone: DAffine3| cubes.iter().map(move |cube| Volume::of_cube(bone * cube.shape.as_daffine3()));
        let Some(hull) = placed(DAffine3::IDENTITY).map(|cube| cube.bounds()).reduce(Bounds::union) else {
            return Self::default();
        };
        Self { volumes: sub_steps(hull, bone_at).into_iter().flat_map(placed).collect() }
    }

    pub(crate) fn of_sphere(radius: f64, bone_at: impl Fn(f32) -> DAffine3) -> Self {
        let places = sub_steps(Bounds::around(DVec3::ZERO, DVec3::ZERO), bone_at).into_iter();
        Self {
            volumes: places.map(|bone| Volume::Sphere { centre: bone.translation.into(), radius }).collect(),
        }
    }

    pub(crate) fn bounds(&self) -> Option<Bounds> {
        self.volumes.iter().map(Volume::bounds).reduce(Bounds::union)
    }

    /// The positions of the targets that it touches.
    pub(crate) fn touched<'a>(
        &'a self,
        targets: impl Iterator<Item = &'a Bounds>,
    ) -> impl Iterator<Item = usize> {
        let whole = self.bounds();
        let is_touched = move |target: &Bounds| {
            whole.is_some_and(|whole| whole.meets(target)) && self.volumes.iter().any(|it| it.touches(target))
        };
        targets.enumerate().filter(move |(_, target)| is_touched(target)).map(|(position, _)| position)
    }
}

/// The bone's matrices through a step, so close together that no point of `hull` moves more than a sub-step.
fn sub_steps(hull: Bounds, bone_at: impl Fn(f32) -> DAffine3) -> Vec<DAffine3> {
    let corners: [DVec3; 8] = std::array::from_fn(|bits| {
        DVec3::from_array(
            [0, 1, 2].map(|axis| if bits >> axis & 1 == 0 { hull.min[axis] } else { hull.max[axis] }),
        )
    });
    let is_far = |from: &DAffine3, to: &DAffine3| {
        corners
            .iter()
            .any(|&it| from.transform_point3(it).distance(to.transform_point3(it)) > SUB_STEP_BLOCKS)
    };
    // Moments count in the shortest sub-steps. The nearest one still to come is last.
    let moment = |at: u32| (at, bone_at(at as f32 / MAX_SWEEP_SUB_STEPS as f32));
    let longest = MAX_SWEEP_SUB_STEPS / LEAST_SUB_STEPS;
    let mut ahead: Vec<_> = (1..=LEAST_SUB_STEPS).rev().map(|count| moment(count * longest)).collect();
    let mut reached = moment(0);
    let mut matrices = vec![reached.1];
    while let Some(&next) = ahead.last() {
        if next.0 - reached.0 > 1 && is_far(&reached.1, &next.1) {
            ahead.push(moment(reached.0.midpoint(next.0)));
        } else {
            matrices.extend((next.1 != reached.1).then_some(next.1));
            reached = next;
            ahead.pop();
        }
    }
    matrices
}
