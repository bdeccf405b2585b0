//! The keyframes of one bone's position, rotation or scale, and their value at any time.

use glam::Vec3A;

use super::Easing;
use super::rotation::slerp;
use super::scripts::Evaluator;
use crate::molang::ProgramId;

/// A time this close to a keyframe is that keyframe's, as in Blockbench.
const SNAP_SECONDS: f32 = 1.0 / 1200.0;
/// Enough halvings to find a Bézier curve's parameter as closely as an `f32` holds it.
const BISECTIONS: usize = 24;

/// A keyframe's value.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Point {
    /// For an axis that has a program, the sign of its result.
    pub(crate) numbers: Vec3A,
    pub(crate) programs: [Option<ProgramId>; 3],
}

#[derive(Debug)]
pub(crate) struct Key {
    before: Vec3A,
    after: Vec3A,
    interpolation: Interpolation,
    /// The programs of both values, if either has any.
    programs: Option<Box<[[Option<ProgramId>; 3]; 2]>>,
    is_jump: bool,
    /// Whether the way here from the previous keyframe is a straight line between two numbers.
    ends_line: bool,
}

#[derive(Debug)]
pub(crate) enum Interpolation {
    Linear,
    Step,
    CatmullRom,
    Bezier(Box<BezierHandles>),
    Eased(Easing),
}

/// Each handle as an offset from its keyframe.
#[derive(Debug, Clone, Copy)]
pub(crate) struct BezierHandles {
    pub(crate) left_seconds: Vec3A,
    pub(crate) left_value: Vec3A,
    pub(crate) right_seconds: Vec3A,
    pub(crate) right_value: Vec3A,
}

impl BezierHandles {
    pub(crate) const DEFAULT: Self = Self {
        left_seconds: Vec3A::splat(-0.1),
        left_value: Vec3A::ZERO,
        right_seconds: Vec3A::splat(0.1),
        right_value: Vec3A::ZERO,
    };
}

impl Key {
    /// `after` is given for a keyframe that is left with another value than it is reached with.
    pub(crate) fn new(before: Point, after: Option<Point>, interpolation: Interpolation) -> Self {
        let (is_jump, after) = (after.is_some(), after.unwrap_or(before));
        let programs = [before.programs, after.programs];
        let programs = programs.as_flattened().iter().any(Option::is_some).then(|| Box::new(programs));
        Self {
            before: before.numbers,
            after: after.numbers,
            interpolation,
            programs,
            is_jump,
            ends_line: false,
        }
    }

    #[inline]
    fn before(&self, evaluator: &Evaluator<'_>) -> Vec3A {
        self.programs.as_ref().map_or(self.before, |programs| evaluator.evaluate(self.before, &programs[0]))
    }

    #[inline]
    fn after(&self, evaluator: &Evaluator<'_>) -> Vec3A {
        self.programs.as_ref().map_or(self.after, |programs| evaluator.evaluate(self.after, &programs[1]))
    }

    fn handles(&self) -> &BezierHandles {
        if let Interpolation::Bezier(handles) = &self.interpolation {
            handles
        } else {
            &BezierHandles::DEFAULT
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Channel {
    /// Sorted, and apart from the keys so that a search reads one cache line.
    seconds: Box<[f32]>,
    keys: Box<[Key]>,
    /// Whether a spline's neighbours wrap round the ends.
    is_cyclic: bool,
}

/// Where a time lies among the keyframes.
enum Stretch {
    Flat(Vec3A),
    /// Some of the way from the keyframe with this index to the next.
    Between(usize, f32),
}

impl Channel {
    /// Takes keyframes with their times in seconds, in any order.
    pub(crate) fn new(mut keys: Vec<(f32, Key)>, loops: bool) -> Self {
        keys.sort_by(|left, right| left.0.total_cmp(&right.0));
        for index in 1..keys.len() {
            let is_plain = |(_, key): &(f32, Key)| {
                matches!(key.interpolation, Interpolation::Linear) && key.programs.is_none()
            };
            keys[index].1.ends_line = keys[index - 1..=index].iter().all(is_plain);
        }
        let (is_cyclic, seconds) = (loops && keys.len() >= 3, keys.iter().map(|key| key.0).collect());
        Self { seconds, keys: keys.into_iter().map(|key| key.1).collect(), is_cyclic }
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }

    /// The index of the keyframe at this time, or else of the first one after it.
    #[inline(always)]
    fn next_key(&self, now: f32) -> usize {
        self.seconds.partition_point(|&seconds| seconds < now - SNAP_SECONDS)
    }

    fn stretch(&self, next: usize, evaluator: &Evaluator<'_>) -> Stretch {
        let now = evaluator.seconds;
        let Some(&end) = self.seconds.get(next) else {
            return Stretch::Flat(self.keys[next - 1].after(evaluator));
        };
        if next == 0 || end - now <= SNAP_SECONDS {
            return Stretch::Flat(self.keys[next].before(evaluator));
        }
        if matches!(self.keys[next - 1].interpolation, Interpolation::Step) {
            return Stretch::Flat(self.keys[next - 1].after(evaluator));
        }
        let start = self.seconds[next - 1];
        Stretch::Between(next - 1, (now - start) / (end - start))
    }

    /// The channel has keyframes.
    #[inline(always)]
    pub(super) fn sample<'a>(&self, now: f32, evaluator: impl FnOnce() -> Evaluator<'a>) -> Vec3A {
        let next = self.next_key(now);
        let around = next.wrapping_sub(1)..next + 1;
        match (self.keys.get(around.clone()), self.seconds.get(around)) {
            (Some([from, to]), Some(&[start, end])) if to.ends_line && end - now > SNAP_SECONDS => {
                from.after + (to.before - from.after) * ((now - start) / (end - start))
            }
            _ => self.sample_curve(next, &evaluator()),
        }
    }

    #[inline(never)]
    fn sample_curve(&self, next: usize, evaluator: &Evaluator<'_>) -> Vec3A {
        let (index, progress) = match self.stretch(next, evaluator) {
            Stretch::Flat(value) => return value,
            Stretch::Between(index, progress) => (index, progress),
        };
        let (first, second) = (&self.keys[index], &self.keys[index + 1]);
        let (from, to) = (first.after(evaluator), second.before(evaluator));
        match (&first.interpolation, &second.interpolation) {
            (_, Interpolation::Eased(easing)) => from + (to - from) * easing.apply(progress),
            (Interpolation::CatmullRom, _) | (_, Interpolation::CatmullRom) => {
                self.spline(index, [from, to], progress, evaluator)
            }
            (Interpolation::Bezier(_), _) | (_, Interpolation::Bezier(_)) => {
                self.bezier(index, [from, to], progress)
            }
            _ => from + (to - from) * progress,
        }
    }

    /// Like `sample`, for angles that turn along the shortest arc from a bone's `rest_degrees`.
    #[inline(never)]
    pub(super) fn sample_as_turn(&self, rest_degrees: Vec3A, evaluator: &Evaluator<'_>) -> Vec3A {
        let (from, to, progress) = match self.stretch(self.next_key(evaluator.seconds), evaluator) {
            Stretch::Flat(value) => (value, value, 0.0),
            Stretch::Between(index, progress) => {
                (self.keys[index].after(evaluator), self.keys[index + 1].before(evaluator), progress)
            }
        };
        slerp(rest_degrees + from, rest_degrees + to, progress) - rest_degrees
    }

    /// A uniform Catmull-Rom spline. It does not look across a jump.
    fn spline(
        &self,
        index: usize,
        [from, to]: [Vec3A; 2],
        progress: f32,
        evaluator: &Evaluator<'_>,
    ) -> Vec3A {
        let keys = &self.keys;
        // A loop's first and last keyframes are one moment, so the neighbour across the seam is the next one in.
        let earlier = index.checked_sub(1).or(self.is_cyclic.then(|| keys.len() - 2));
        let later = Some(index + 2).filter(|later| *later < keys.len()).or(self.is_cyclic.then_some(1));
        let earlier = earlier.filter(|_| !keys[index].is_jump).map_or(from, |it| keys[it].after(evaluator));
        let later = later.filter(|_| !keys[index + 1].is_jump).map_or(to, |it| keys[it].before(evaluator));
        let cubic = (from - to) * 3.0 + later - earlier;
        let quadratic = earlier * 2.0 - from * 5.0 + to * 4.0 - later;
        from + ((cubic * progress + quadratic) * progress + to - earlier) * (progress / 2.0)
    }

    /// A curve in time and value for each axis, all three solved for the time at once.
    fn bezier(&self, index: usize, [from, to]: [Vec3A; 2], progress: f32) -> Vec3A {
        let (first, second) = (self.keys[index].handles(), self.keys[index + 1].handles());
        let span_seconds = self.seconds[index + 1] - self.seconds[index];
        let share = |seconds: Vec3A| (seconds / span_seconds).clamp(Vec3A::ZERO, Vec3A::ONE);
        let times = [Vec3A::ZERO, share(first.right_seconds), 1.0 - share(-second.left_seconds), Vec3A::ONE];
        let mut parameter = Vec3A::ZERO;
        let mut stride = 1.0;
        for _ in 0..BISECTIONS {
            stride /= 2.0;
            let is_early = cubic_bezier(times, parameter + stride).cmple(Vec3A::splat(progress));
            parameter = Vec3A::select(is_early, parameter + stride, parameter);
        }
        cubic_bezier([from, from + first.right_value, to + second.left_value, to], parameter)
    }
}

fn cubic_bezier([start, first, second, end]: [Vec3A; 4], at: Vec3A) -> Vec3A {
    let rest = 1.0 - at;
    rest * rest * (start * rest + first * at * 3.0) + at * at * (second * rest * 3.0 + end * at)
}
