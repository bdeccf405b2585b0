//! A definition as plain data, which a recording writes out and a scenario reads back.

use super::{Animation, ConflictPolicy, LoopMode, Priority};

#[derive(Debug, Clone)]
pub(crate) struct Outline {
    pub(crate) clip: Option<String>,
    pub(crate) duration_ticks: Option<f64>,
    pub(crate) loop_mode: Option<LoopMode>,
    pub(crate) priority: Priority,
    pub(crate) conflict: ConflictPolicy,
    /// The tick, label and action line of each.
    pub(crate) keyframes: Vec<(f64, String, Option<String>)>,
}

impl Animation {
    /// What compiles to this animation again. Not for a model's clip, which may have effects and Molang.
    pub(crate) fn outline(&self) -> Outline {
        if let Some(source) = &self.built_on_clip {
            return Outline::clone(source);
        }
        let keyframes = self.keyframes().map(|keyframe| {
            let action = Some(keyframe.action_text().to_owned()).filter(|line| !line.is_empty());
            (keyframe.tick(), keyframe.label().to_owned(), action)
        });
        Outline {
            clip: (self.clip != self.id).then(|| self.clip.to_string()),
            duration_ticks: Some(self.duration_ticks()),
            loop_mode: Some(self.loop_mode),
            priority: self.priority,
            conflict: self.conflict,
            keyframes: keyframes.collect(),
        }
    }
}

#[cfg(feature = "cli")]
impl Outline {
    pub(crate) fn to_definition(&self, id: &str) -> super::Definition {
        let mut definition = super::Definition::new(id)
            .clip(self.clip.as_deref().unwrap_or_default())
            .priority(self.priority)
            .conflict_policy(self.conflict);
        if let Some(ticks) = self.duration_ticks {
            definition = definition.duration_ticks(ticks);
        }
        if let Some(mode) = self.loop_mode {
            definition = definition.loop_mode(mode);
        }
        self.keyframes.iter().fold(definition, |definition, (tick, label, action)| {
            definition.keyframe_with_action(*tick, label, action.as_deref().unwrap_or_default())
        })
    }
}
