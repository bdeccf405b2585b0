//! The authored form of an animation.

use std::borrow::Cow;
use std::sync::Arc;

use super::{ConflictPolicy, Effect, LoopMode, Priority, RangeError, Time};
use crate::limits::MAX_NAME_BYTES;
use crate::model::BoneClip;
use crate::molang::{Dialect, Expression};

/// An animation to be registered.
///
/// ```
/// use cueline::{Definition, Priority};
///
/// let slam = Definition::new("slam")
///     .duration_ticks(30.0)
///     .priority(Priority::Action)
///     .keyframe(0.0, "windup")
///     .keyframe_with_action(12.0, "impact", "self | spawn_particle particle=explosion");
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Definition {
    pub(super) id: String,
    pub(super) clip: Option<String>,
    pub(super) duration: Option<Time>,
    pub(super) loop_mode: Option<LoopMode>,
    pub(super) loop_from: Option<Time>,
    pub(super) then: Option<String>,
    pub(super) priority: Priority,
    pub(super) conflict: ConflictPolicy,
    pub(super) marks: Vec<DraftMark>,
    pub(super) drivers: Drivers,
    pub(super) bones: Option<Arc<BoneClip>>,
    pub(super) root_bone: Option<String>,
    /// The first bad argument given to the builder, reported when it is compiled.
    pub(super) fault: Option<DefinitionError>,
}

#[derive(Debug, Clone)]
pub(crate) struct DraftMark {
    pub(crate) time: Time,
    pub(crate) cue: DraftCue,
    pub(crate) repeat: Option<Repeat>,
    /// Runs just before the cue.
    pub(crate) molang: Option<Expression>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Repeat {
    /// Above zero.
    pub(crate) every: Time,
    /// `None` is the duration.
    pub(crate) until: Option<Time>,
}

#[derive(Debug, Clone)]
pub(crate) enum DraftCue {
    Keyframe { label: String, action: String },
    Effect(Effect),
    Molang(Expression),
}

/// The Molang that steers a clip. Times are in seconds.
#[derive(Debug, Clone, Default)]
pub(crate) struct Drivers {
    pub(crate) time_update: Option<Expression>,
    pub(crate) start_delay: Option<Expression>,
    pub(crate) loop_delay: Option<Expression>,
    pub(crate) blend_weight: Option<Expression>,
}

/// Why a definition cannot be registered.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub(crate) enum DefinitionError {
    /// The id is empty or too long.
    #[error("an id must have 1 to {MAX_NAME_BYTES} bytes")]
    BadId,
    /// There is no duration, and no clip to take one from.
    #[error("`{0}` needs a duration, or the `model/clip` of a loaded model to take it from")]
    NoDuration(String),
    /// A duration or a keyframe's tick is out of range.
    #[error(transparent)]
    Range(#[from] RangeError),
    /// An argument of the builder makes no sense.
    #[error("{0}")]
    Invalid(String),
    /// The timeline is past a size limit.
    #[error("{0}")]
    TooLarge(String),
}

/// Trims an id and puts it in lower case, without allocating when it already is.
pub(crate) fn normalize_id(id: &str) -> Cow<'_, str> {
    let id = id.trim();
    if id.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        Cow::Borrowed(id)
    } else {
        Cow::Owned(id.to_lowercase())
    }
}

impl Definition {
    /// Starts a definition. The id is trimmed and put in lower case.
    pub fn new(id: &str) -> Self {
        Self::with_exact_id(normalize_id(id).into_owned())
    }

    /// Starts a clip of a model, which keeps the case of its name and plays at priority `Action`.
    pub(crate) fn of_model(model: &str, clip: &str) -> Self {
        Self::with_exact_id(format!("{model}/{clip}")).clip(clip).priority(Priority::Action)
    }

    fn with_exact_id(id: String) -> Self {
        Self {
            id,
            clip: None,
            duration: None,
            loop_mode: None,
            loop_from: None,
            then: None,
            priority: Priority::default(),
            conflict: ConflictPolicy::default(),
            marks: Vec::new(),
            drivers: Drivers::default(),
            bones: None,
            root_bone: None,
            fault: None,
        }
    }

    /// The name to pass to a renderer; the id by default.
    ///
    /// `model/clip` also takes the duration, loop mode, keyframes and effects of that clip.
    pub fn clip(mut self, name: &str) -> Self {
        self.clip = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
        self
    }

    /// The length of one pass.
    pub fn duration_ticks(mut self, ticks: f64) -> Self {
        self.duration = Some(self.checked(ticks));
        self
    }

    /// [`LoopMode::Once`] by default.
    pub fn loop_mode(mut self, mode: LoopMode) -> Self {
        self.loop_mode = Some(mode);
        self
    }

    /// Where the later passes of a [`LoopMode::Loop`] start, so that what lies before is an intro. 0 by default.
    pub fn loop_from_ticks(mut self, ticks: f64) -> Self {
        self.loop_from = Some(self.checked(ticks));
        self
    }

    /// Queues the animation of this name whenever this one starts as a commanded playback.
    pub fn then(mut self, name: &str) -> Self {
        self.then = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
        self
    }

    /// Has the position keyframes of this bone move the entity, and no longer the bone. It needs a `model/clip`.
    pub fn root_motion(mut self, bone: &str) -> Self {
        self.root_bone = Some(bone.trim().to_owned()).filter(|name| !name.is_empty());
        self
    }

    /// [`Priority::Ambient`] by default.
    pub fn priority(mut self, priority: Priority) -> Self {
        self.priority = priority;
        self
    }

    /// [`ConflictPolicy::Replace`] by default.
    pub fn conflict_policy(mut self, policy: ConflictPolicy) -> Self {
        self.conflict = policy;
        self
    }

    /// Adds a keyframe. Any order will do; those on one tick fire in the order they were added.
    pub fn keyframe(self, tick: f64, label: &str) -> Self {
        self.keyframe_with_action(tick, label, "")
    }

    /// Adds a keyframe with an action line for the host to run.
    pub fn keyframe_with_action(mut self, tick: f64, label: &str, action: &str) -> Self {
        let time = self.checked(tick);
        self.mark(time, DraftCue::Keyframe { label: label.to_owned(), action: action.to_owned() })
    }

    /// Has the keyframe added last fire again at this interval, up to and including `until_tick`, or else the duration.
    pub fn repeat_every(mut self, ticks: f64, until_tick: Option<f64>) -> Self {
        let repeat = Repeat { every: self.checked(ticks), until: until_tick.map(|tick| self.checked(tick)) };
        self.edit_last_keyframe(|mark| {
            mark.repeat = Some(repeat);
            if repeat.every == Time::ZERO {
                Err("a keyframe cannot repeat every 0 ticks".into())
            } else {
                Ok(())
            }
        })
    }

    /// Gives the keyframe added last some Molang, which the engine runs just before its event.
    pub fn molang(self, source: &str) -> Self {
        self.edit_last_keyframe(|mark| {
            let parsed = Expression::parse(source, Dialect::LATEST).map_err(|error| {
                format!("the Molang at tick {} does not compile: {}", mark.time.ticks(), error.message)
            });
            mark.molang = Some(parsed?);
            Ok(())
        })
    }

    fn edit_last_keyframe(mut self, edit: impl FnOnce(&mut DraftMark) -> Result<(), String>) -> Self {
        let missing = || Err("a keyframe must be added before it is repeated or given Molang".into());
        if let Err(cause) = self.marks.last_mut().map_or_else(missing, edit) {
            self.fault.get_or_insert(DefinitionError::Invalid(cause));
        }
        self
    }

    pub(crate) fn duration(mut self, duration: Time) -> Self {
        self.duration = Some(duration);
        self
    }

    pub(crate) fn mark(self, time: Time, cue: DraftCue) -> Self {
        self.with_mark(DraftMark { time, cue, repeat: None, molang: None })
    }

    pub(crate) fn with_mark(mut self, mark: DraftMark) -> Self {
        self.marks.push(mark);
        self
    }

    pub(crate) fn bones(mut self, bones: Option<Arc<BoneClip>>) -> Self {
        self.bones = bones;
        self
    }

    pub(crate) fn drivers(mut self, drivers: Drivers) -> Self {
        self.drivers = drivers;
        self
    }

    /// Its `clip`, if that has the form `model/clip`.
    pub(crate) fn clip_path(&self) -> Option<&str> {
        self.clip.as_deref().filter(|clip| clip.contains('/'))
    }

    fn checked(&mut self, ticks: f64) -> Time {
        Time::from_ticks(ticks).unwrap_or_else(|fault| {
            self.fault.get_or_insert(fault.into());
            Time::ZERO
        })
    }
}
