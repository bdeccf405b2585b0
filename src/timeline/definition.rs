//! The authored form of an animation, and the one step that validates and compiles it.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::animation::{Mark, Scripts, next_serial};
use super::{
    Animation, ConflictPolicy, Cue, Effect, Keyframe, LoopMode, Outline, Priority, RangeError, Time,
};
use crate::action::{ActionError, ActionLine};
use crate::limits::{MAX_MARKS, MAX_NAME_BYTES};
use crate::molang::{Expression, Linker, ProgramId};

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
    id: String,
    clip: Option<String>,
    duration: Option<Time>,
    loop_mode: Option<LoopMode>,
    priority: Priority,
    conflict: ConflictPolicy,
    marks: Vec<(Time, DraftCue)>,
    drivers: Drivers,
    /// The first bad number given to the builder, reported when it is compiled.
    fault: Option<RangeError>,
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
    /// The timeline is past a size limit.
    #[error("{0}")]
    TooLarge(String),
}

/// A fault that does not stop a definition. `mark` counts the marks in the order they were added.
#[derive(Debug, Clone)]
pub(crate) enum Remark {
    /// `mark` is `None` for one that comes from the clip.
    PastEnd {
        mark: Option<usize>,
        time: Time,
        end: Time,
    },
    BadAction {
        line: String,
        error: ActionError,
    },
}

impl Remark {
    /// The code of its diagnostic.
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::PastEnd { .. } => "keyframe-past-end",
            Self::BadAction { .. } => "bad-action",
        }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PastEnd { time, end, .. } => write!(
                formatter,
                "the keyframe at tick {} is past the duration, so it fires at tick {}",
                time.ticks(),
                end.ticks()
            ),
            Self::BadAction { line, error } => write!(
                formatter,
                "the action `{line}` is skipped: {} (column {})",
                error.message(),
                error.column()
            ),
        }
    }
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
            priority: Priority::default(),
            conflict: ConflictPolicy::default(),
            marks: Vec::new(),
            drivers: Drivers::default(),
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

    pub(crate) fn duration(mut self, duration: Time) -> Self {
        self.duration = Some(duration);
        self
    }

    pub(crate) fn mark(mut self, time: Time, cue: DraftCue) -> Self {
        self.marks.push((time, cue));
        self
    }

    pub(crate) fn drivers(mut self, drivers: Drivers) -> Self {
        self.drivers = drivers;
        self
    }

    /// The model and clip that `clip` names, if it has that form.
    pub(crate) fn clip_path(&self) -> Option<(&str, &str)> {
        self.clip.as_deref()?.split_once('/')
    }

    fn outline(&self) -> Outline {
        let keyframes = self.marks.iter().filter_map(|(time, cue)| match cue {
            DraftCue::Keyframe { label, action } => {
                Some((time.ticks(), label.clone(), Some(action.clone()).filter(|line| !line.is_empty())))
            }
            _ => None,
        });
        Outline {
            clip: self.clip.clone(),
            duration_ticks: self.duration.map(Time::ticks),
            loop_mode: self.loop_mode,
            priority: self.priority,
            conflict: self.conflict,
            keyframes: keyframes.collect(),
        }
    }

    fn checked(&mut self, ticks: f64) -> Time {
        Time::from_ticks(ticks).unwrap_or_else(|fault| {
            self.fault.get_or_insert(fault);
            Time::ZERO
        })
    }

    /// `base` is the clip that `clip_path` names. Such a definition brings no Molang of its own.
    pub(crate) fn compile(
        &self,
        base: Option<&Animation>,
    ) -> Result<(Animation, Vec<Remark>), DefinitionError> {
        if self.id.is_empty() || self.id.len() > MAX_NAME_BYTES {
            return Err(DefinitionError::BadId);
        }
        if let Some(fault) = &self.fault {
            return Err(fault.clone().into());
        }
        let duration = self.duration.or(base.map(|base| base.duration));
        let duration = duration.ok_or_else(|| DefinitionError::NoDuration(self.id.clone()))?;
        let inherited = base.map_or(&[][..], |base| &base.marks);
        if inherited.len() + self.marks.len() > MAX_MARKS {
            let cause = format!("`{}` has more than {MAX_MARKS} keyframes and effects", self.id);
            return Err(DefinitionError::TooLarge(cause));
        }

        let mut linker = None;
        let mut remarks = Vec::new();
        if let Some(late) = inherited.iter().find(|mark| mark.time > duration) {
            remarks.push(Remark::PastEnd { mark: None, time: late.time, end: duration });
        }
        let mut marks: Vec<Mark> = inherited.iter().map(|mark| mark.no_later_than(duration)).collect();
        for (index, (time, draft)) in self.marks.iter().enumerate() {
            if *time > duration {
                remarks.push(Remark::PastEnd { mark: Some(index), time: *time, end: duration });
            }
            let time = duration.min(*time);
            marks.push(Mark { time, cue: draft.compile(time, &mut linker, &mut remarks) });
        }
        marks.sort_by_key(|mark| mark.time);

        let serial = next_serial();
        let animation = Animation {
            serial,
            origin: serial,
            id: self.id.as_str().into(),
            clip: base
                .map_or_else(|| self.clip.as_deref().unwrap_or(&self.id).into(), |base| base.clip.clone()),
            layer: None,
            duration,
            loop_mode: self.loop_mode.or(base.map(|base| base.loop_mode)).unwrap_or_default(),
            priority: self.priority,
            conflict: self.conflict,
            marks: marks.into(),
            built_on_clip: base.map(|_| Arc::new(self.outline())),
            scripts: match base {
                Some(base) => base.scripts.clone(),
                None => self.drivers.link(linker)?,
            },
        };
        Ok((animation, remarks))
    }
}

impl DraftCue {
    fn compile(&self, time: Time, linker: &mut Option<Linker>, remarks: &mut Vec<Remark>) -> Cue {
        match self {
            Self::Effect(effect) => Cue::Effect(effect.clone()),
            Self::Molang(expression) => Cue::Molang(linker.get_or_insert_default().add(expression)),
            Self::Keyframe { label, action } => {
                let parsed = ActionLine::parse(action)
                    .map_err(|error| remarks.push(Remark::BadAction { line: action.clone(), error }));
                Cue::Keyframe(Keyframe {
                    time,
                    label: label.as_str().into(),
                    action_text: action.as_str().into(),
                    action: parsed.ok().filter(|line| !line.stages().is_empty()),
                })
            }
        }
    }
}

impl Drivers {
    fn link(&self, mut linker: Option<Linker>) -> Result<Option<Arc<Scripts>>, DefinitionError> {
        let mut add = |driver: &Option<Expression>| -> Option<ProgramId> {
            driver.as_ref().map(|expression| linker.get_or_insert_default().add(expression))
        };
        let (time_update, blend_weight) = (add(&self.time_update), add(&self.blend_weight));
        let (start_delay, loop_delay) = (add(&self.start_delay), add(&self.loop_delay));
        let Some(linker) = linker else { return Ok(None) };
        let programs = linker.finish().map_err(|cause| DefinitionError::TooLarge(cause.to_string()))?;
        Ok(Some(Arc::new(Scripts { programs, time_update, start_delay, loop_delay, blend_weight })))
    }
}
