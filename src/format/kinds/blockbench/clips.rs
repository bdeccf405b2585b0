//! A model's animations and their effect keyframes.

use std::sync::Arc;

use super::blueprint;
use crate::format::diagnostics::BoneUse;
use crate::format::document::{Node, Value};
use crate::format::kinds::bedrock::clips::{Clip, latest_time};
use crate::format::kinds::bedrock::lines::{EffectEntry, Written, timeline_cue};
use crate::format::read::{Ignored, Located, Molang, Name, Read, Reader, Schema, Seconds, record};
use crate::model::BoneClip;
use crate::timeline::{Animation, DraftCue, EffectKind, LoopMode, Time};

record! {
    pub(super) struct ClipEntry {
        "name" name: Located<Name>,
        "uuid" uuid: Option<Name>,
        "length" length: Option<Seconds>,
        "loop" loop_mode: LoopMode = LoopMode::Once,
        "anim_time_update" time_update: Option<Molang>,
        "start_delay" start_delay: Option<Molang>,
        "loop_delay" loop_delay: Option<Molang>,
        "blend_weight" blend_weight: Option<Molang>,
        "animators" | "bones" animators: Animators = Animators::default(),
        ..
    }
}

record! {
    struct KeyframeEntry {
        "channel" channel: String = String::new(),
        "time" time: Located<Seconds>,
        ..
    }
}

record! {
    struct ScriptPoint {
        "script" | "instructions" text: Vec<Located<String>>,
        ..
    }
}

#[derive(Default)]
pub(super) struct Animators {
    last_key: Time,
    marks: Vec<(Located<Seconds>, DraftCue)>,
    /// The bones that its marks name.
    bone_uses: Vec<BoneUse>,
}

impl Read for Animators {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        let (mut animators, first_use) = (Self::default(), reader.report.bone_uses.len());
        for entry in node.entries() {
            // Before Blockbench 3.7 an animator could be a bare list of keyframes.
            let keyframes = entry.value.get("keyframes").unwrap_or(&entry.value).items();
            let has_effects = entry.key == "effects" || entry.value.text_at("type") == Some("effect");
            for keyframe in keyframes.iter().map(Node::unpacked) {
                animators.last_key =
                    animators.last_key.max(latest_time(keyframe.text_at("time").into_iter()));
                if has_effects {
                    animators.add(&keyframe, reader);
                }
            }
        }
        Some(Self { bone_uses: reader.report.bone_uses.split_off(first_use), ..animators })
    }

    fn schema() -> Schema {
        Ignored::schema()
    }
}

impl Animators {
    fn add(&mut self, keyframe: &Node<'_>, reader: &mut Reader) {
        let Some(KeyframeEntry { channel, time }) = reader.read(keyframe) else { return };
        // Before Blockbench 3.7 the fields were on the keyframe itself.
        let points = match keyframe.get("data_points").map(|points| &points.value) {
            Some(Value::List(points)) => points,
            _ => std::slice::from_ref(keyframe),
        };
        for point in points {
            let point = point.get("values").filter(|values| values.is_map()).unwrap_or(point);
            let cues = match channel.as_str() {
                "sound" => effect(point, EffectKind::Sound, reader).into_iter().collect(),
                "particle" => effect(point, EffectKind::Particle, reader).into_iter().collect(),
                "timeline" => script(point, reader),
                _ => Vec::new(),
            };
            self.marks.extend(cues.into_iter().map(|cue| (time.clone(), cue)));
        }
    }
}

fn effect(point: &Node<'_>, kind: EffectKind, reader: &mut Reader) -> Option<DraftCue> {
    let effect = reader.read::<EffectEntry>(point)?.placed(kind, &mut reader.report)?.value;
    if let Some((name, node)) = effect.locator.as_ref().zip(point.get("locator")) {
        reader.report.use_bone(name, &reader.location(node.span));
    }
    Some(DraftCue::Effect(effect))
}

fn script(point: &Node<'_>, reader: &mut Reader) -> Vec<DraftCue> {
    let texts = reader.read::<ScriptPoint>(point).map(|point| point.text).unwrap_or_default();
    texts
        .iter()
        .flat_map(Located::lines)
        .filter_map(|line| timeline_cue(&line, Written::InBlockbench, reader))
        .collect()
}

impl ClipEntry {
    /// Takes up what Animated Java adds to the animation in `node`.
    pub(super) fn read_as_blueprint(&mut self, node: &Node<'_>, reader: &mut Reader) {
        let length = self.length.map_or(self.animators.last_key, |length| length.0);
        self.animators.marks.extend(blueprint::commands(node, length, reader));
        self.loop_delay = self.loop_delay.take().map(blueprint::ticks_as_seconds);
    }

    pub(super) fn compile(self, bones: Option<Arc<BoneClip>>, reader: &mut Reader) -> Option<Arc<Animation>> {
        let (first_use, model) = (reader.report.bone_uses.len(), reader.file_stem().to_owned());
        reader.report.bone_uses.extend(self.animators.bone_uses);
        reader.report.assign_bone_uses(first_use, &model, &self.name);
        let clip = Clip {
            bones,
            name: self.name,
            // An export leaves a length of 0 out, and the keyframes then decide.
            length: self.length.map(|length| length.0).filter(|&length| length > Time::ZERO),
            last_bone_key: self.animators.last_key,
            loop_mode: self.loop_mode,
            marks: self.animators.marks,
            time_update: self.time_update,
            start_delay: self.start_delay,
            loop_delay: self.loop_delay,
            blend_weight: self.blend_weight,
        };
        clip.compile(reader)
    }
}
