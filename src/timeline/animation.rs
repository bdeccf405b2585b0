//! The compiled, immutable form of an animation.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{MotionCurve, Outline, Time};
use crate::action::ActionLine;
use crate::model::BoneClip;
use crate::molang::{ProgramId, Programs};
use crate::text::Text;

/// What a playback does when it reaches the duration.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LoopMode {
    /// Fires the last keyframes and stops.
    #[default]
    Once,
    /// Starts again, with a period of exactly the duration.
    Loop,
    /// Stays at the end until it is stopped.
    Hold,
    /// Runs back and forth, firing keyframes in both directions.
    PingPong,
}

impl LoopMode {
    /// A saved entity holds a mode's position here, so add only at the end.
    pub(crate) const ALL: [Self; 4] = [Self::Once, Self::Loop, Self::Hold, Self::PingPong];

    /// As files spell it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Once => "once",
            Self::Loop => "loop",
            Self::Hold => "hold",
            Self::PingPong => "pingpong",
        }
    }
}

/// Which of two animations gets a channel. A higher one preempts a lower one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Priority {
    /// Idling and other background motion.
    #[default]
    Ambient,
    /// Interactions and gestures.
    Utility,
    /// Attacks and skills, and any clip that is commanded by name.
    Action,
    /// Flinches and staggers.
    Reactive,
    /// Deaths.
    Terminal,
}

impl Priority {
    /// As files spell it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Ambient => "ambient",
            Self::Utility => "utility",
            Self::Action => "action",
            Self::Reactive => "reactive",
            Self::Terminal => "terminal",
        }
    }
}

/// What an incoming animation does when its priority equals that of the one playing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ConflictPolicy {
    /// It takes the channel.
    #[default]
    Replace,
    /// It is refused.
    Reject,
}

/// What an effect asks the host to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EffectKind {
    /// Play a sound.
    Sound,
    /// Show a particle.
    Particle,
    /// Run a command, given without its slash.
    Command,
    /// Raise an entity event, given without `@s`.
    Event,
    /// Any other line, exactly as it was written.
    Script,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Effect {
    pub(crate) kind: EffectKind,
    pub(crate) value: Text,
    pub(crate) locator: Option<Text>,
}

/// A labelled moment of an animation.
#[derive(Debug, Clone)]
pub struct Keyframe {
    pub(super) time: Time,
    pub(super) label: Text,
    pub(super) action_text: Text,
    pub(crate) action: Option<Arc<ActionLine>>,
}

impl Keyframe {
    /// The position, in ticks from the start. It may have a fraction.
    pub fn tick(&self) -> f64 {
        self.time.ticks()
    }

    /// The label, which may be empty.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The action line as it was written, or an empty string.
    pub fn action_text(&self) -> &str {
        &self.action_text
    }

    /// The parsed action line, unless there is none or it did not compile.
    pub fn action(&self) -> Option<&ActionLine> {
        self.action.as_deref()
    }
}

/// What happens at a mark.
#[derive(Debug, Clone)]
pub(crate) enum Cue {
    Keyframe(Keyframe),
    Effect(Effect),
    /// A program of the animation's `Scripts`.
    Molang(ProgramId),
}

#[derive(Debug, Clone)]
pub(crate) struct Mark {
    pub(crate) time: Time,
    pub(crate) cue: Cue,
}

/// All Molang of one animation, linked on its own so that any entity can play it.
#[derive(Debug)]
pub(crate) struct Scripts {
    pub(crate) programs: Programs,
    pub(super) time_update: Option<ProgramId>,
    pub(super) start_delay: Option<ProgramId>,
    pub(super) loop_delay: Option<ProgramId>,
    pub(super) blend_weight: Option<ProgramId>,
}

/// An animation as the engine plays it: a registered definition, or a clip of a model.
#[derive(Debug)]
pub struct Animation {
    /// Never reused, so a host can cache what it has read about this animation.
    pub(crate) serial: u64,
    /// The serial of the definition or clip that this one is a variant of, or its own.
    pub(crate) origin: u64,
    pub(crate) id: Text,
    pub(crate) clip: Text,
    /// Set on the copy that a controller's layer plays.
    pub(crate) layer: Option<Text>,
    pub(crate) duration: Time,
    pub(crate) loop_mode: LoopMode,
    /// Where a loop's later passes start. Zero, or below the duration.
    pub(crate) loop_from: Time,
    /// The name of the animation that a commanded playback of this one queues.
    pub(crate) then: Option<Text>,
    pub(crate) priority: Priority,
    pub(crate) conflict: ConflictPolicy,
    /// Sorted by time, none past the duration.
    pub(crate) marks: Arc<[Mark]>,
    pub(crate) scripts: Option<Arc<Scripts>>,
    pub(crate) bones: Option<Arc<BoneClip>>,
    /// How it moves its entity.
    pub(crate) motion: Option<Arc<MotionCurve>>,
    /// Whether one of its marks names a bone or a locator, so that the host will ask for a pose.
    pub(crate) asks_for_pose: bool,
    /// The definition, if the marks do not tell it: they are mixed with a clip's, repeated, or have Molang.
    pub(crate) source: Option<Arc<Outline>>,
}

pub(super) fn next_serial() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Animation {
    /// Whether this is a model's clip with that bare name, whichever model an entity has by now.
    pub(crate) fn is_clip_called(&self, name: &str) -> bool {
        let is_of_model = self.id.strip_suffix(self.clip()).is_some_and(|model| model.ends_with('/'));
        let head = self.clip().strip_suffix(name.trim());
        is_of_model && head.is_some_and(|head| head.is_empty() || head.ends_with('.'))
    }

    /// A definition's id, `model/clip` for a commanded clip, or the name that a state wrote.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The name to pass to a renderer.
    pub fn clip(&self) -> &str {
        &self.clip
    }

    /// The length of one pass.
    pub fn duration_ticks(&self) -> f64 {
        self.duration.ticks()
    }

    /// The loop mode, unless a request overrides it.
    pub fn loop_mode(&self) -> LoopMode {
        self.loop_mode
    }

    /// The rank in a conflict.
    pub fn priority(&self) -> Priority {
        self.priority
    }

    /// What this animation does on a tie.
    pub fn conflict_policy(&self) -> ConflictPolicy {
        self.conflict
    }

    /// The keyframes, in the order they fire.
    pub fn keyframes(&self) -> impl Iterator<Item = &Keyframe> {
        self.marks.iter().filter_map(|mark| match &mark.cue {
            Cue::Keyframe(keyframe) => Some(keyframe),
            _ => None,
        })
    }

    /// How many marks lie before `time`.
    pub(super) fn marks_before(&self, time: Time) -> u16 {
        self.marks.partition_point(|mark| mark.time < time) as u16
    }

    /// Stands in for a clip that a model lacks, so that it can still be played by name.
    pub(crate) fn blank(name: &str, duration: Time, loop_mode: LoopMode) -> Self {
        Self {
            serial: next_serial(),
            origin: 0,
            id: name.into(),
            clip: name.into(),
            layer: None,
            duration,
            loop_mode,
            loop_from: Time::ZERO,
            then: None,
            priority: Priority::Action,
            conflict: ConflictPolicy::Replace,
            marks: Arc::new([]),
            scripts: None,
            bones: None,
            motion: None,
            asks_for_pose: false,
            source: None,
        }
    }

    /// A copy to be given another id, layer or loop mode.
    pub(crate) fn variant(&self) -> Self {
        Self {
            serial: next_serial(),
            id: self.id.clone(),
            clip: self.clip.clone(),
            layer: self.layer.clone(),
            marks: self.marks.clone(),
            scripts: self.scripts.clone(),
            bones: self.bones.clone(),
            motion: self.motion.clone(),
            then: self.then.clone(),
            source: self.source.clone(),
            ..*self
        }
    }

    /// A variant of another length. Marks past the new end move to it.
    pub(crate) fn with_duration(&self, duration: Time) -> Self {
        let marks = self.marks.iter().map(|mark| mark.no_later_than(duration)).collect();
        let loop_from = if self.loop_from < duration { self.loop_from } else { Time::ZERO };
        Self { duration, loop_from, marks, ..self.variant() }
    }

    /// A variant whose effects have the names that `rename` gives, if it gives any.
    pub(crate) fn with_effect_names(&self, rename: impl Fn(&Effect) -> Option<Text>) -> Option<Self> {
        let renamed = |mark: &Mark| match &mark.cue {
            Cue::Effect(effect) => rename(effect)
                .map(|value| Mark { time: mark.time, cue: Cue::Effect(Effect { value, ..effect.clone() }) }),
            _ => None,
        };
        self.marks.iter().find_map(renamed)?;
        let marks = self.marks.iter().map(|mark| renamed(mark).unwrap_or_else(|| mark.clone())).collect();
        Some(Self { marks, ..self.variant() })
    }
}

impl Mark {
    pub(super) fn new(time: Time, mut cue: Cue) -> Self {
        if let Cue::Keyframe(keyframe) = &mut cue {
            keyframe.time = time;
        }
        Self { time, cue }
    }

    pub(super) fn asks_for_pose(&self) -> bool {
        match &self.cue {
            Cue::Keyframe(keyframe) => keyframe.action().is_some_and(|line| line.bones().next().is_some()),
            Cue::Effect(effect) => effect.locator.is_some(),
            Cue::Molang(_) => false,
        }
    }

    pub(super) fn no_later_than(&self, end: Time) -> Self {
        Self::new(self.time.min(end), self.cue.clone())
    }
}
