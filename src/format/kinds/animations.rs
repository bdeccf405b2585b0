//! The animations YAML: definitions under `animations`, and models without a model file under `models`.

use std::sync::Arc;

use crate::action::ActionLine;
use crate::format::diagnostics::{Report, SourceLocation};
use crate::format::document::Node;
use crate::format::link::Model;
use crate::format::lint;
use crate::format::read::{Contained, Entries, Located, Molang, Name, Reader, Salvaged, Ticks, record};
use crate::limits::{MAX_MARKS, MAX_REPEATED_KEYFRAMES, MAX_TICKS};
use crate::timeline::{
    Animation, ConflictPolicy, Definition, DefinitionError, DraftCue, DraftMark, LoopMode, Priority, Remark,
    Repeat, Time, normalize_id,
};

record! {
    /// Animations that can be played by id, and the clips of models that have no model file.
    pub(in crate::format) struct AnimationsFile {
        /// Animations by id. Ids are trimmed and put in lower case.
        "animations" animations: Entries<AnimationEntry>,
        /// Models by name, each a map of its clips.
        "models" models: Entries<Entries<ClipEntry>>,
    }
}

record! {
    /// A timeline that can be played on any entity.
    pub(in crate::format) struct AnimationEntry {
        /// The length in ticks. Needed unless `clip` names a clip of a loaded model.
        "duration" duration: Option<Salvaged<Ticks>>,
        /// The name to pass to a renderer; the id by default. `model/clip` also takes that clip's timing.
        "clip" clip: Option<Located<Name>>,
        /// What happens at the end; `once` by default.
        "loop" loop_mode: Option<LoopMode>,
        /// The tick at which the later passes of a `loop` start; 0 by default.
        "loop_from" loop_from: Contained<Located<Ticks>>,
        /// An animation to queue whenever this one is played by command.
        "then" then: Contained<Located<Name>>,
        /// A bone of `clip` whose position keyframes move the entity instead.
        "root_motion" root_bone: Contained<Located<Name>>,
        /// A higher priority preempts a lower one; `ambient` by default.
        "priority" priority: Priority = Priority::default(),
        /// What this animation does when one of equal priority is playing; `replace` by default.
        "conflict" conflict: ConflictPolicy = ConflictPolicy::default(),
        /// Labelled moments, in any order.
        "keyframes" keyframes: Vec<KeyframeEntry>,
    }
}

record! {
    /// The timing of one clip.
    pub(in crate::format) struct ClipEntry {
        /// The length in ticks.
        "duration" duration: Ticks,
        /// What happens at the end; `once` by default.
        "loop" loop_mode: LoopMode = LoopMode::default(),
        /// The tick at which the later passes of a `loop` start; 0 by default.
        "loop_from" loop_from: Contained<Located<Ticks>>,
        /// Labelled moments, in any order.
        "keyframes" keyframes: Vec<KeyframeEntry>,
    }
}

record! {
    /// A moment that listeners hear of.
    pub(in crate::format) struct KeyframeEntry {
        /// Ticks from the start.
        "tick" tick: Located<Ticks>,
        /// The name that listeners receive.
        "label" label: String = String::new(),
        /// An action line for the host to run, such as `self | play_sound sound=...`.
        "action" action: Option<Located<String>>,
        /// Molang that the engine runs just before the keyframe, such as `v.hits += 1;`.
        "molang" molang: Contained<Molang>,
        /// Fires the keyframe again at this interval, in ticks.
        "every" every: Contained<Located<Ticks>>,
        /// The last tick on which `every` may fire it; the duration by default.
        "until" until: Contained<Located<Ticks>>,
    }
}

/// What an animations file defines.
#[derive(Default)]
pub(in crate::format) struct Animations {
    pub(super) animations: Vec<Located<Arc<Animation>>>,
    pub(super) drafts: Vec<Draft>,
    pub(super) followers: Vec<Located<Name>>,
    pub(super) models: Vec<Arc<Model>>,
}

/// A definition and the places of its parts, which waits until the clip that it builds on is known.
pub(in crate::format) struct Draft {
    definition: Definition,
    pub(in crate::format) location: SourceLocation,
    clip: Option<Located<Name>>,
    loop_location: Option<SourceLocation>,
    root_bone_location: Option<SourceLocation>,
    mark_locations: Vec<SourceLocation>,
}

impl Draft {
    pub(in crate::format) fn new(definition: Definition, location: SourceLocation) -> Self {
        Self {
            definition,
            location,
            clip: None,
            loop_location: None,
            root_bone_location: None,
            mark_locations: Vec::new(),
        }
    }

    pub(in crate::format) fn mark(mut self, time: Time, location: SourceLocation, cue: DraftCue) -> Self {
        self.mark_locations.push(location);
        Self { definition: self.definition.mark(time, cue), ..self }
    }

    pub(in crate::format) fn clip_path(&self) -> Option<&str> {
        self.definition.clip_path()
    }

    /// `wanted` is the model and the clip name that `clip_path` means.
    pub(in crate::format) fn compile(
        &self,
        wanted: Option<(&Model, &str)>,
        report: &mut Report,
    ) -> Option<Arc<Animation>> {
        let base = wanted.and_then(|(model, clip)| model.clip(clip));
        let clip_location = self.clip.as_ref().map_or(&self.location, |clip| &clip.location);
        match self.definition.compile(base.map(|base| &**base)) {
            Ok((animation, remarks)) => {
                if let (Some((model, clip)), None) = (wanted, base) {
                    model.warn_of_missing_clip(clip, "so only its name is used", clip_location, report);
                }
                for remark in remarks {
                    // A bad action line was reported when it was read, at its place inside the string.
                    let (code, location) = match remark {
                        Remark::PastEnd { mark, .. } => {
                            ("past-end", mark.map(|mark| &self.mark_locations[mark]))
                        }
                        Remark::LoopPastEnd { .. } => ("past-end", self.loop_location.as_ref()),
                        Remark::NoRootMotion(_) => (remark.code(), self.root_bone_location.as_ref()),
                        Remark::ShortLoop { .. } => (remark.code(), None),
                        Remark::BadAction { .. } => continue,
                    };
                    report.warning(location.unwrap_or(clip_location), code, remark.to_string());
                }
                return Some(Arc::new(animation));
            }
            Err(fault @ DefinitionError::NoDuration(_)) => {
                match (wanted, self.clip_path().and_then(|it| it.rsplit_once('/'))) {
                    (Some((model, clip)), _) => {
                        let message =
                            format!("`{clip}` names no single clip of the model `{}`", model.name());
                        report.error(clip_location, "unknown-clip", message).one_of(|| model.candidates(clip))
                    }
                    (None, Some((model, _))) => report
                        .error(clip_location, "unknown-model", format!("no model `{model}` is loaded"))
                        .suggest("load its file together with this one, or give a `duration`"),
                    (None, None) => report.error(&self.location, "missing-key", fault.to_string()),
                }
            }
            Err(fault) => report.error(&self.location, "limit", fault.to_string()),
        };
        None
    }

    fn loop_from(self, Contained(tick): Contained<Located<Ticks>>) -> Self {
        let Some(Located { value: Ticks(time), location }) = tick else { return self };
        Self {
            definition: self.definition.loop_from_ticks(time.ticks()),
            loop_location: Some(location),
            ..self
        }
    }

    /// `repeats` counts the file's keyframes that have an `every`.
    fn keyframes(mut self, keyframes: Vec<KeyframeEntry>, repeats: &mut usize, report: &mut Report) -> Self {
        for entry in keyframes.into_iter().take(MAX_MARKS + 1) {
            let repeat = entry.repeat(repeats, report);
            let KeyframeEntry { tick, label, action, molang, .. } = entry;
            let molang = molang.0.filter(|molang| molang.is_valid).map(|molang| molang.expression);
            let mark = DraftMark { time: tick.0, cue: keyframe(label, action, report), repeat, molang };
            self.mark_locations.push(tick.location);
            self.definition = self.definition.with_mark(mark);
        }
        self
    }
}

impl KeyframeEntry {
    fn repeat(&self, repeats: &mut usize, report: &mut Report) -> Option<Repeat> {
        let Some(every) = &self.every.0 else {
            let until = self.until.0.as_ref()?;
            report.warning(&until.location, "unknown-key", "`until` means nothing without `every`");
            return None;
        };
        *repeats += 1;
        if *repeats > MAX_REPEATED_KEYFRAMES {
            let message = format!("a file may have at most {MAX_REPEATED_KEYFRAMES} keyframes with `every`");
            report.error(&every.location, "limit", message);
            return None;
        }
        if every.0 == Time::ZERO {
            report.contained_error(
                &every.location,
                "out-of-range",
                "`every` must be above 0, so this keyframe fires once",
            );
            return None;
        }
        if let Some(until) = self.until.0.as_ref().filter(|until| until.0 < self.tick.0) {
            report.warning(
                &until.location,
                "out-of-range",
                "`until` lies before `tick`, so this keyframe fires once",
            );
        }
        Some(Repeat { every: every.0, until: self.until.0.as_ref().map(|until| until.0) })
    }
}

pub(in crate::format) fn keyframe(
    label: String,
    action: Option<Located<String>>,
    report: &mut Report,
) -> DraftCue {
    if let Some(action) = &action {
        match ActionLine::parse(action) {
            Ok(line) => lint::check_stages(&line, action, report),
            Err(error) => {
                let location = action.location.inside(action, error.range());
                report.warning(&location, "action", format!("this action is skipped: {}", error.message()));
            }
        }
    }
    DraftCue::Keyframe { label, action: action.map(|action| action.value).unwrap_or_default() }
}

/// Whether some entry has a key that only this format has.
pub(in crate::format) fn has_own_keys(root: &Node<'_>) -> bool {
    let animations = root.get("animations").into_iter().flat_map(Node::values);
    let clips = root.get("models").into_iter().flat_map(Node::values).flat_map(Node::values);
    animations.chain(clips).any(|entry| entry.has_any(&["duration", "keyframes", "clip"]))
}

pub(in crate::format) fn read(root: &Node<'_>, reader: &mut Reader) -> Option<Animations> {
    Some(reader.read::<AnimationsFile>(root)?.compile(&mut reader.report))
}

impl AnimationsFile {
    pub(in crate::format) fn compile(self, report: &mut Report) -> Animations {
        let (mut content, repeats) = (Animations::default(), &mut 0);
        for (name, clips) in self.models {
            let compiled = clips.into_iter().filter_map(|(clip, entry)| {
                let definition =
                    Definition::of_model(&name, &clip).duration(entry.duration.0).loop_mode(entry.loop_mode);
                let draft = Draft::new(definition, clip.location).loop_from(entry.loop_from);
                draft.keyframes(entry.keyframes, repeats, report).compile(None, report)
            });
            content.models.push(Model::of_clips(&name, &compiled.collect::<Vec<_>>(), None));
        }
        let mut ids = rustc_hash::FxHashSet::default();
        for (id, entry) in self.animations {
            if !ids.insert(normalize_id(&id).into_owned()) {
                report.error(
                    &id.location,
                    "duplicate-key",
                    format!("`{}` is written twice; ids ignore case", *id),
                );
            }
            let mut definition =
                Definition::new(&id).priority(entry.priority).conflict_policy(entry.conflict);
            if let Some(clip) = &entry.clip {
                definition = definition.clip(clip);
            }
            if let Some(Salvaged(duration)) = entry.duration {
                definition = definition
                    .duration(duration.map_or(Time::whole_ticks(MAX_TICKS as u32), |ticks| ticks.0));
            }
            if let Some(mode) = entry.loop_mode {
                definition = definition.loop_mode(mode);
            }
            if let Some(name) = entry.then.0 {
                definition = definition.then(&name);
                content.followers.push(name);
            }
            if let Some(name) = &entry.root_bone.0 {
                definition = definition.root_motion(name);
            }
            let (root_bone_location, first_use) =
                (entry.root_bone.0.map(|name| name.location), report.bone_uses.len());
            let draft = Draft { clip: entry.clip, root_bone_location, ..Draft::new(definition, id.location) }
                .loop_from(entry.loop_from)
                .keyframes(entry.keyframes, repeats, report);
            if let Some((model, clip)) = draft.clip_path().and_then(|path| path.rsplit_once('/')) {
                report.assign_bone_uses(first_use, model, clip);
                content.drafts.push(draft);
            } else {
                content.animations.extend(
                    draft.compile(None, report).map(|value| Located { value, location: draft.location }),
                );
            }
        }
        content
    }
}

#[cfg(test)]
mod tests {
    use super::AnimationsFile;
    use crate::format::read::{Read, json};

    #[test]
    fn the_schema_comes_from_the_declarations_that_read_the_file() {
        let schema = AnimationsFile::schema();
        let animation = &schema["properties"]["animations"]["additionalProperties"];
        assert_eq!(animation["additionalProperties"], false);
        let conflict = &animation["properties"]["conflict"];
        assert_eq!(conflict["anyOf"][0]["enum"], json!(["replace", "reject"]));
        assert!(conflict["description"].as_str().unwrap().starts_with("What this animation does"));
        let keyframe = &animation["properties"]["keyframes"]["anyOf"][0]["items"];
        assert_eq!(keyframe["required"], json!(["tick"]));
        assert_eq!(keyframe["properties"]["tick"]["minimum"], 0);
    }
}
