//! One clip of a pose, over the latest step.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::handle::Serial;
use crate::limits::MAX_HIT_TARGETS;
use crate::machine::ClipStatus;
use crate::model::{Bone, BoneClip, ClipSample, Replaces};
use crate::text::Text;
use crate::timeline::{Animation, Cursor, LoopMode, MotionCurve, Speed, Time};

/// Where a clip plays.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Source {
    Layer(usize),
    /// `None` is `main`.
    Channel(Option<Text>),
}

/// A clip that plays now.
pub(crate) struct LiveClip<'a> {
    pub(crate) status: ClipStatus<'a>,
    /// `None` for a commanded playback.
    pub(crate) layer: Option<usize>,
    /// The place of its root layer or its channel in the order of a pose.
    pub(crate) rank: usize,
    pub(crate) replaces: Replaces,
}

impl LiveClip<'_> {
    pub(crate) const FIRST_CHANNEL_RANK: usize = usize::MAX / 2;
}

/// A clip at one end of a step.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub(super) cursor: Cursor,
    pub(super) weight: f32,
    pub(super) fade: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Life {
    /// It began within the latest step.
    New,
    Playing,
    /// It advanced in the latest step, and then ended.
    JustEnded,
    FadingOut,
}

pub(super) struct ShownClip {
    pub(super) serial: Serial,
    pub(super) source: Source,
    pub(super) rank: usize,
    /// Its place among the live clips when it was last one of them.
    pub(super) order: usize,
    pub(super) life: Life,
    pub(super) bones: Option<Arc<BoneClip>>,
    pub(super) before: Moment,
    pub(super) now: Moment,
    /// How far what took over from it had blended in, when that was last seen.
    successor_progress: f32,
    /// The way from `before` to `now`, round any seam.
    travelled: Time,
    animation: Arc<Animation>,
    speed: Speed,
    replaces: Replaces,
    /// Each target that has been selected, with the pass and the bone.
    selected: FxHashSet<(u32, Bone, u64)>,
}

impl ShownClip {
    pub(super) fn new(live: &LiveClip<'_>, bones: Option<Arc<BoneClip>>, life: Life) -> Self {
        let now = Moment::of(&live.status);
        Self {
            serial: live.status.serial,
            source: live.layer.map_or_else(|| Source::Channel(live.status.channel.cloned()), Source::Layer),
            rank: live.rank,
            order: 0,
            life,
            bones,
            before: now,
            now,
            successor_progress: 1.0,
            travelled: Time::ZERO,
            animation: live.status.animation.clone(),
            speed: Speed::STILL,
            replaces: live.replaces,
            selected: FxHashSet::default(),
        }
    }

    pub(super) fn has_ended(&self) -> bool {
        matches!(self.life, Life::JustEnded | Life::FadingOut)
    }

    /// Makes the end of the last stretch the start of the next.
    pub(super) fn begin_stretch(&mut self) {
        (self.before, self.travelled) = (self.now, Time::ZERO);
        self.life = if self.has_ended() { Life::FadingOut } else { Life::Playing };
    }

    pub(super) fn play_on(&mut self, live: &LiveClip<'_>) {
        let ClipStatus { speed, is_paused, .. } = live.status;
        (self.rank, self.replaces, self.now) = (live.rank, live.replaces, Moment::of(&live.status));
        self.speed = if is_paused { Speed::STILL } else { speed };
        let (from, to) = (&self.before.cursor, &self.now.cursor);
        let Animation { duration, loop_from, .. } = *self.animation;
        self.travelled = match to.mode() {
            _ if from == to || !from.has_started() => Time::ZERO,
            LoopMode::PingPong => self.speed.over(1),
            _ => {
                (duration - loop_from).times(to.seams_since(from, &self.animation).cast_signed())
                    + to.position()
                    - from.position()
            }
        };
    }

    /// Takes its last step, which nobody saw the end of. A commanded playback gets no further than its pass.
    pub(super) fn end_in_step(&mut self, is_last_pass: bool) {
        let (cursor, stride) = (self.before.cursor, self.speed.over(1));
        let stride =
            if is_last_pass { stride.min(cursor.distance_to_end_of_pass(&self.animation)) } else { stride };
        self.travelled = if cursor.has_started() { stride.max(Time::ZERO) } else { Time::ZERO };
        self.now.cursor = cursor.projected(&self.animation, self.travelled);
        self.life = Life::JustEnded;
    }

    pub(super) fn run_on(&mut self, steps: u32) {
        self.travelled = self.speed.over(steps);
        self.now.cursor = self.before.cursor.projected(&self.animation, self.travelled);
    }

    /// Gives up as much of its share as its successor has gained. A blend that starts anew takes the share as it is.
    pub(super) fn fade_out(&mut self, successor_progress: f32) {
        let earlier = std::mem::replace(&mut self.successor_progress, successor_progress);
        let start = if successor_progress < earlier { 0.0 } else { earlier };
        self.now.fade *=
            if successor_progress < 1.0 { (1.0 - successor_progress) / (1.0 - start) } else { 0.0 };
    }

    /// The clip `progress` of the way through the step. With `keeps_fade` it has not begun to fade out in it.
    pub(super) fn sample(&self, progress: f32, keeps_fade: bool) -> Option<ClipSample<'_>> {
        let Self { before, now, animation, .. } = self;
        let cursor = match self.travelled > Time::ZERO && progress < 1.0 {
            true => before.cursor.projected(animation, self.travelled.fraction(progress)),
            false => now.cursor,
        };
        let mix = |from: f32, to: f32| to + (from - to) * (1.0 - progress);
        let fade = if keeps_fade { before.fade } else { mix(before.fade, now.fade) };
        (fade > 0.0).then_some(ClipSample {
            clip: self.bones.as_deref()?,
            seconds: cursor.shown_position(animation)?.seconds(),
            weight: mix(before.weight, now.weight),
            fade,
            is_fading_out: self.has_ended(),
            replaces: self.replaces,
            layer: self.rank,
            root_bone: animation.motion.as_deref().and_then(MotionCurve::bone),
        })
    }

    /// Says whether a keyframe at this tick selects the target for the first time in its pass, and notes that it has.
    pub(super) fn select_once(&mut self, bone: Bone, target: u64, keyframe_tick: f64) -> bool {
        let [earlier, latest] = [self.before.cursor, self.now.cursor].map(|cursor| cursor.leg());
        let position_ticks = self.now.cursor.position().ticks();
        let is_passed = match self.now.cursor.is_reversed() {
            true => keyframe_tick >= position_ticks && keyframe_tick < self.animation.duration_ticks(),
            false => keyframe_tick <= position_ticks,
        };
        // A keyframe that the new pass has not come to fired just before the seam.
        let pass = if is_passed { latest } else { earlier };
        if self.selected.len() >= MAX_HIT_TARGETS {
            self.selected.retain(|selected| selected.0 == earlier || selected.0 == latest);
        }
        let key = (pass, bone, target);
        if self.selected.len() < MAX_HIT_TARGETS {
            self.selected.insert(key)
        } else {
            !self.selected.contains(&key)
        }
    }
}

impl Moment {
    fn of(status: &ClipStatus<'_>) -> Self {
        Self { cursor: status.cursor, weight: status.weight, fade: status.fade_in }
    }
}
