//! How far a clip has carried its entity at each position.

use std::sync::Arc;

use super::{Animation, Cursor, LoopMode, Time};
use crate::model::{Bone, BoneClip, UNITS_PER_BLOCK};
use crate::spelling::{did_you_mean, nearest};

/// Blocks along x, y and z, then degrees of yaw.
pub(crate) type Displacement = [f64; 4];

/// Cumulative displacement.
#[derive(Debug, Clone)]
pub(crate) enum MotionCurve {
    /// Linear between points, of which each axis has its own.
    Points([Box<[(Time, f64)]>; 4]),
    /// The position keyframes of a bone, which then stays where it is in the pose.
    Bone(Arc<BoneClip>, Bone),
}

impl Default for MotionCurve {
    fn default() -> Self {
        Self::Points(Default::default())
    }
}

impl MotionCurve {
    /// Fails, with the cause, unless the clip moves a bone of that name.
    pub(crate) fn of_bone(clip: Option<&Arc<BoneClip>>, name: &str) -> Result<Self, String> {
        let clip =
            clip.ok_or("there is no root motion, because this plays no `model/clip` that moves bones")?;
        let bone = Bone::named(name);
        if clip.moved_bones().any(|moved| moved.0 == bone) {
            return Ok(Self::Bone(clip.clone(), bone));
        }
        let hint = did_you_mean(nearest(name, clip.moved_bones().map(|moved| moved.1)));
        Err(format!(
            "there is no root motion, because the clip has no position keyframes on a bone `{name}`{hint}"
        ))
    }

    pub(crate) fn bone(&self) -> Option<Bone> {
        if let Self::Bone(_, bone) = self { Some(*bone) } else { None }
    }

    /// Takes each axis's points in any order. An axis with none at time 0 starts from 0 there.
    pub(crate) fn new(axes: [Vec<(Time, f64)>; 4]) -> Self {
        let axes = axes.map(|mut points| {
            points.sort_by_key(|point| point.0);
            if points.first().is_some_and(|first| first.0 > Time::ZERO) {
                points.insert(0, (Time::ZERO, 0.0));
            }
            points.into()
        });
        Self::Points(axes)
    }

    /// A constant velocity for the whole of `duration`.
    pub(crate) fn steady(per_second: Displacement, duration: Time) -> Self {
        Self::new(per_second.map(|speed| vec![(duration, speed * duration.ticks() / 20.0)]))
    }

    /// The movement from one cursor to a later one, with `passes` ends of a loop between them.
    pub(crate) fn between(
        &self,
        from: &Cursor,
        to: &Cursor,
        passes: u32,
        animation: &Animation,
    ) -> Displacement {
        let Animation { duration, loop_from, .. } = *animation;
        let seams = if to.mode() == LoopMode::Loop { f64::from(passes) } else { 0.0 };
        let at = |time: Time| self.at(time.min(duration));
        let [start, end] = [from, to].map(|cursor| at(cursor.position()));
        let [first, last] = if seams > 0.0 { [loop_from, duration].map(at) } else { [[0.0; 4]; 2] };
        std::array::from_fn(|axis| end[axis] - start[axis] + seams * (last[axis] - first[axis]))
    }

    fn at(&self, time: Time) -> Displacement {
        match self {
            Self::Points(axes) => axes.each_ref().map(|points| value_at(points, time)),
            Self::Bone(clip, bone) => {
                // A model faces -z, and an entity +z.
                let blocks = clip.offset(*bone, time.max(Time::ZERO).seconds()).as_dvec3() / UNITS_PER_BLOCK;
                [-blocks.x, blocks.y, -blocks.z, 0.0]
            }
        }
    }
}

fn value_at(points: &[(Time, f64)], time: Time) -> f64 {
    let next = points.partition_point(|point| point.0 <= time);
    match (points[..next].last(), points.get(next)) {
        (Some(from), Some(to)) => {
            from.1 + (to.1 - from.1) * ((time - from.0).ticks() / (to.0 - from.0).ticks())
        }
        (Some(only), None) | (None, Some(only)) => only.1,
        (None, None) => 0.0,
    }
}
