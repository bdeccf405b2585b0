//! How far a clip has carried its entity at each position.

use crate::timeline::{Animation, Cursor, LoopMode, Time};

/// Blocks along x, y and z, then degrees of yaw.
pub(crate) type Displacement = [f64; 4];

/// Cumulative, piecewise-linear displacement, with its own points on each axis.
#[derive(Debug, Clone, Default)]
pub(crate) struct MotionCurve {
    axes: [Box<[(Time, f64)]>; 4],
}

impl MotionCurve {
    /// Takes each axis's points in any order. An axis with none at time 0 starts from 0 there.
    pub(crate) fn new(axes: [Vec<(Time, f64)>; 4]) -> Self {
        let axes = axes.map(|mut points| {
            points.sort_by_key(|point| point.0);
            if points.first().is_some_and(|first| first.0 > Time::ZERO) {
                points.insert(0, (Time::ZERO, 0.0));
            }
            points.into()
        });
        Self { axes }
    }

    /// A constant velocity for the whole of `duration`.
    pub(crate) fn steady(per_second: Displacement, duration: Time) -> Self {
        Self::new(per_second.map(|speed| vec![(duration, speed * duration.ticks() / 20.0)]))
    }

    /// The movement from one cursor to a later one, with `passes` ends of a loop between them.
    pub(in crate::machine) fn between(
        &self,
        from: &Cursor,
        to: &Cursor,
        passes: u32,
        animation: &Animation,
    ) -> Displacement {
        let Animation { duration, loop_from, .. } = *animation;
        let seams = if to.mode() == LoopMode::Loop { f64::from(passes) } else { 0.0 };
        self.axes.each_ref().map(|points| {
            let at = |time: Time| value_at(points, time.min(duration));
            at(to.position()) - at(from.position()) + seams * (at(duration) - at(loop_from))
        })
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
