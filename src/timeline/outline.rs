//! A definition as plain data, which a recording writes out and a scenario reads back.

use super::{Animation, ConflictPolicy, Definition, DraftCue, LoopMode, Priority, Time};

#[derive(Debug, Clone)]
pub(crate) struct Outline {
    pub(crate) clip: Option<String>,
    pub(crate) duration_ticks: Option<f64>,
    pub(crate) loop_mode: Option<LoopMode>,
    pub(crate) loop_from_ticks: Option<f64>,
    pub(crate) then: Option<String>,
    pub(crate) root_bone: Option<String>,
    pub(crate) priority: Priority,
    pub(crate) conflict: ConflictPolicy,
    pub(crate) keyframes: Vec<KeyframeOutline>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct KeyframeOutline {
    pub(crate) tick: f64,
    pub(crate) label: String,
    pub(crate) action: Option<String>,
    pub(crate) molang: Option<String>,
    pub(crate) every_ticks: Option<f64>,
    pub(crate) until_tick: Option<f64>,
}

impl KeyframeOutline {
    fn new(tick: f64, label: &str, action: &str) -> Self {
        let action = Some(action.to_owned()).filter(|line| !line.is_empty());
        Self { tick, label: label.to_owned(), action, ..Self::default() }
    }
}

impl Definition {
    pub(super) fn outline(&self) -> Outline {
        let keyframes = self.marks.iter().filter_map(|mark| {
            let DraftCue::Keyframe { label, action } = &mark.cue else { return None };
            Some(KeyframeOutline {
                molang: mark.molang.as_ref().map(|expression| expression.source().to_owned()),
                every_ticks: mark.repeat.map(|repeat| repeat.every.ticks()),
                until_tick: mark.repeat.and_then(|repeat| repeat.until).map(Time::ticks),
                ..KeyframeOutline::new(mark.time.ticks(), label, action)
            })
        });
        Outline {
            clip: self.clip.clone(),
            duration_ticks: self.duration.map(Time::ticks),
            loop_mode: self.loop_mode,
            loop_from_ticks: self.loop_from.map(Time::ticks),
            then: self.then.clone(),
            root_bone: self.root_bone.clone(),
            priority: self.priority,
            conflict: self.conflict,
            keyframes: keyframes.collect(),
        }
    }
}

impl Animation {
    /// What compiles to this animation again. Not for a model's clip, which may have effects and Molang.
    pub(crate) fn outline(&self) -> Outline {
        if let Some(source) = &self.source {
            return Outline::clone(source);
        }
        let keyframes =
            self.keyframes().map(|it| KeyframeOutline::new(it.tick(), it.label(), it.action_text()));
        Outline {
            clip: (self.clip != self.id).then(|| self.clip.to_string()),
            duration_ticks: Some(self.duration_ticks()),
            loop_mode: Some(self.loop_mode),
            loop_from_ticks: (self.loop_from > Time::ZERO).then(|| self.loop_from.ticks()),
            then: self.then.as_deref().map(str::to_owned),
            root_bone: None,
            priority: self.priority,
            conflict: self.conflict,
            keyframes: keyframes.collect(),
        }
    }
}

#[cfg(feature = "cli")]
impl Outline {
    pub(crate) fn to_definition(&self, id: &str) -> Definition {
        let mut definition = Definition::new(id)
            .clip(self.clip.as_deref().unwrap_or_default())
            .then(self.then.as_deref().unwrap_or_default())
            .root_motion(self.root_bone.as_deref().unwrap_or_default())
            .priority(self.priority)
            .conflict_policy(self.conflict);
        definition = self.duration_ticks.into_iter().fold(definition, Definition::duration_ticks);
        definition = self.loop_mode.into_iter().fold(definition, Definition::loop_mode);
        definition = self.loop_from_ticks.into_iter().fold(definition, Definition::loop_from_ticks);
        for keyframe in &self.keyframes {
            let action = keyframe.action.as_deref().unwrap_or_default();
            definition = definition.keyframe_with_action(keyframe.tick, &keyframe.label, action);
            definition = keyframe.molang.as_deref().into_iter().fold(definition, Definition::molang);
            if let Some(ticks) = keyframe.every_ticks {
                definition = definition.repeat_every(ticks, keyframe.until_tick);
            }
        }
        definition
    }
}
