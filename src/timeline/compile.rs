//! The one step that validates a definition and compiles it.

use std::fmt;
use std::sync::Arc;

use super::animation::{Mark, Scripts, next_serial};
use super::{
    Animation, Cue, Definition, DefinitionError, DraftCue, DraftMark, Drivers, Keyframe, LoopMode,
    MotionCurve, Repeat, Time,
};
use crate::action::{ActionError, ActionLine};
use crate::limits::{MAX_KEYFRAME_REPEATS, MAX_MARKS, MAX_NAME_BYTES};
use crate::molang::{Expression, Linker, ProgramId};

/// A fault that does not stop a definition.
#[derive(Debug, Clone)]
pub(crate) enum Remark {
    /// `mark` counts the marks in the order they were added, and is `None` for one that comes from the clip.
    PastEnd {
        mark: Option<usize>,
        time: Time,
        end: Time,
    },
    LoopPastEnd {
        time: Time,
    },
    /// A loop with keyframes or effects that goes round more than once a tick.
    ShortLoop {
        period: Time,
    },
    NoRootMotion(String),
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
            Self::LoopPastEnd { .. } => "past-end",
            Self::ShortLoop { .. } => "short-loop",
            Self::NoRootMotion(_) => "root-motion",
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
            Self::LoopPastEnd { time } => write!(
                formatter,
                "tick {} is not before the end, so the loop starts over from tick 0",
                time.ticks()
            ),
            Self::ShortLoop { period } => write!(
                formatter,
                "this loop takes {} of a tick, so what it fires comes several times in one tick",
                period.ticks()
            ),
            Self::NoRootMotion(cause) => formatter.write_str(cause),
            Self::BadAction { line, error } => write!(
                formatter,
                "the action `{line}` is skipped: {} (column {})",
                error.message(),
                error.column()
            ),
        }
    }
}

/// What one definition's marks and Molang are gathered in.
struct Compiler {
    duration: Time,
    marks: Vec<Mark>,
    linker: Option<Linker>,
    remarks: Vec<Remark>,
}

impl Definition {
    /// `base` is the clip that `clip_path` names.
    pub(crate) fn compile(
        &self,
        base: Option<&Animation>,
    ) -> Result<(Animation, Vec<Remark>), DefinitionError> {
        if self.id.is_empty() || self.id.len() > MAX_NAME_BYTES {
            return Err(DefinitionError::BadId);
        }
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let duration = self.duration.or(base.map(|base| base.duration));
        let duration = duration.ok_or_else(|| DefinitionError::NoDuration(self.id.clone()))?;
        self.check_size(duration, base)?;

        let mut compiler = Compiler { duration, marks: Vec::new(), linker: None, remarks: Vec::new() };
        let drivers = base.map_or_else(|| self.drivers.clone(), |base| compiler.inherit(base));
        self.marks.iter().enumerate().for_each(|(index, mark)| compiler.add(index, mark));
        compiler.marks.sort_by_key(|mark| mark.time);
        let loop_from = compiler.loop_from(self.loop_from.or(base.map(|base| base.loop_from)));
        let loop_mode = self.loop_mode.or(base.map(|base| base.loop_mode)).unwrap_or_default();
        if drivers.loop_delay.is_none() && drivers.time_update.is_none() {
            compiler.check_period(loop_mode, loop_from);
        }
        let scripts = compiler.link(&drivers)?;
        let is_plain = |mark: &DraftMark| mark.repeat.is_none() && mark.molang.is_none();

        let bones = base.map_or(&self.bones, |base| &base.bones).clone();
        let motion = self.root_bone.as_ref().and_then(|name| {
            let curve = MotionCurve::of_bone(bones.as_ref(), name);
            curve.map_err(|cause| compiler.remarks.push(Remark::NoRootMotion(cause))).ok().map(Arc::new)
        });
        let is_self_evident = base.is_none() && self.root_bone.is_none() && self.marks.iter().all(is_plain);

        let serial = next_serial();
        let animation = Animation {
            serial,
            origin: serial,
            id: self.id.as_str().into(),
            clip: base
                .map_or_else(|| self.clip.as_deref().unwrap_or(&self.id).into(), |base| base.clip.clone()),
            layer: None,
            duration,
            loop_mode,
            loop_from,
            then: self.then.as_deref().map(Into::into),
            priority: self.priority,
            conflict: self.conflict,
            bones,
            motion,
            asks_for_pose: compiler.marks.iter().any(Mark::asks_for_pose),
            marks: compiler.marks.into(),
            source: (!is_self_evident).then(|| Arc::new(self.outline())),
            scripts,
        };
        Ok((animation, compiler.remarks))
    }

    fn check_size(&self, duration: Time, base: Option<&Animation>) -> Result<(), DefinitionError> {
        let refuse = |fault: String| Err(DefinitionError::TooLarge(format!("`{}` {fault}", self.id)));
        if self.then.iter().chain(&self.root_bone).any(|name| name.len() > MAX_NAME_BYTES) {
            return refuse(format!("gives a name of more than {MAX_NAME_BYTES} bytes"));
        }
        let mut total = base.map_or(0, |base| base.marks.len());
        for mark in &self.marks {
            let firings = mark.firings(duration);
            if firings > MAX_KEYFRAME_REPEATS {
                return refuse(format!("repeats a keyframe more than {MAX_KEYFRAME_REPEATS} times"));
            }
            total += firings * (1 + usize::from(mark.molang.is_some()));
        }
        if total > MAX_MARKS {
            refuse(format!("has more than {MAX_MARKS} keyframes and effects"))
        } else {
            Ok(())
        }
    }
}

impl DraftMark {
    /// How often it fires in one pass.
    fn firings(&self, duration: Time) -> usize {
        let Some(Repeat { every, until }) = self.repeat else { return 1 };
        let span = until.unwrap_or(duration).min(duration) - self.time;
        usize::try_from(span.max(Time::ZERO).split(every).0).map_or(usize::MAX, |repeats| repeats + 1)
    }
}

impl Compiler {
    fn program(&mut self, expression: &Expression) -> ProgramId {
        self.linker.get_or_insert_default().add(expression)
    }

    /// Takes a clip's marks, and returns its drivers. Its Molang is linked anew, together with the definition's.
    fn inherit(&mut self, base: &Animation) -> Drivers {
        if let Some(late) = base.marks.iter().find(|mark| mark.time > self.duration) {
            self.remarks.push(Remark::PastEnd { mark: None, time: late.time, end: self.duration });
        }
        self.marks.extend(base.marks.iter().map(|mark| mark.no_later_than(self.duration)));
        let Some(scripts) = &base.scripts else { return Drivers::default() };
        for mark in &mut self.marks {
            if let Cue::Molang(program) = &mut mark.cue {
                *program = self.linker.get_or_insert_default().add(scripts.programs.expression(*program));
            }
        }
        let source = |driver: Option<ProgramId>| driver.map(|id| scripts.programs.expression(id).clone());
        Drivers {
            time_update: source(scripts.time_update),
            start_delay: source(scripts.start_delay),
            loop_delay: source(scripts.loop_delay),
            blend_weight: source(scripts.blend_weight),
        }
    }

    fn check_period(&mut self, mode: LoopMode, loop_from: Time) {
        let (start, period) = match mode {
            LoopMode::Loop => (loop_from, self.duration - loop_from),
            LoopMode::PingPong => (Time::ZERO, self.duration + self.duration),
            LoopMode::Once | LoopMode::Hold => return,
        };
        let reaches_host = |mark: &Mark| mark.time >= start && !matches!(mark.cue, Cue::Molang(_));
        if period > Time::ZERO && period < Time::whole_ticks(1) && self.marks.iter().any(reaches_host) {
            self.remarks.push(Remark::ShortLoop { period });
        }
    }

    fn add(&mut self, index: usize, draft: &DraftMark) {
        if draft.time > self.duration {
            self.remarks.push(Remark::PastEnd { mark: Some(index), time: draft.time, end: self.duration });
        }
        let molang = draft.molang.as_ref().map(|expression| Cue::Molang(self.program(expression)));
        let cue = self.cue(&draft.cue);
        let every = draft.repeat.map_or(Time::ZERO, |repeat| repeat.every);
        for firing in 0..draft.firings(self.duration) {
            let time = self.duration.min(draft.time + every.times(firing as i32));
            self.marks.extend(molang.iter().chain([&cue]).map(|cue| Mark::new(time, cue.clone())));
        }
    }

    fn cue(&mut self, draft: &DraftCue) -> Cue {
        match draft {
            DraftCue::Effect(effect) => Cue::Effect(effect.clone()),
            DraftCue::Molang(expression) => Cue::Molang(self.program(expression)),
            DraftCue::Keyframe { label, action } => {
                let parsed = ActionLine::parse(action)
                    .map_err(|error| self.remarks.push(Remark::BadAction { line: action.clone(), error }));
                Cue::Keyframe(Keyframe {
                    time: Time::ZERO,
                    label: label.as_str().into(),
                    action_text: action.as_str().into(),
                    action: parsed.ok().filter(|line| !line.stages().is_empty()),
                })
            }
        }
    }

    fn loop_from(&mut self, written: Option<Time>) -> Time {
        let time = written.unwrap_or_default();
        if time > Time::ZERO && time >= self.duration {
            self.remarks.push(Remark::LoopPastEnd { time });
            return Time::ZERO;
        }
        time
    }

    fn link(&mut self, drivers: &Drivers) -> Result<Option<Arc<Scripts>>, DefinitionError> {
        let Drivers { time_update, blend_weight, start_delay, loop_delay } = drivers;
        let [time_update, blend_weight, start_delay, loop_delay] =
            [time_update, blend_weight, start_delay, loop_delay]
                .map(|driver| driver.as_ref().map(|expression| self.program(expression)));
        let Some(linker) = self.linker.take() else { return Ok(None) };
        let programs = linker.finish().map_err(|cause| DefinitionError::TooLarge(cause.to_string()))?;
        Ok(Some(Arc::new(Scripts { programs, time_update, start_delay, loop_delay, blend_weight })))
    }
}
