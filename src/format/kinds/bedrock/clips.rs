//! Animation JSON, from Bedrock and GeckoLib.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::channels;
use super::lines::{EffectEntry, Written, timeline_cue};
use crate::format::document::Node;
use crate::format::kinds::animations::Draft;
use crate::format::link::Model;
use crate::format::read::{Entries, Ignored, Located, Molang, Name, Read, Reader, Schema, Seconds, record};
use crate::model::BoneClip;
use crate::timeline::{Animation, Definition, DraftCue, Drivers, EffectKind, LoopMode, Time};

record! {
    struct ClipsFile {
        "animations" clips: Entries<ClipEntry>,
        "format_version" _version: Ignored,
        "geckolib_format_version" | "azurelib_format_version" _mod_version: Ignored,
    }
}

record! {
    struct ClipEntry {
        "animation_length" length: Option<Seconds>,
        "loop" loop_mode: LoopMode = LoopMode::Once,
        "timeline" timeline: Entries<Vec<Located<String>>, Seconds>,
        "sound_effects" sounds: Entries<Vec<EffectEntry>, Seconds>,
        "particle_effects" particles: Entries<Vec<EffectEntry>, Seconds>,
        "anim_time_update" time_update: Option<Molang>,
        "start_delay" start_delay: Option<Molang>,
        "loop_delay" loop_delay: Option<Molang>,
        "blend_weight" blend_weight: Option<Molang>,
        "bones" last_bone_key: LastKey = LastKey(Time::ZERO),
        "override_previous_animation" _overrides: Ignored,
    }
}

struct LastKey(Time);

impl Read for LastKey {
    fn read(bones: &Node<'_>, _: &mut Reader) -> Option<Self> {
        let last_key =
            |channel: &Node<'_>| latest_time(channel.unpacked().entries().iter().map(|entry| &*entry.key));
        Some(Self(bones.values().flat_map(Node::values).map(last_key).max().unwrap_or_default()))
    }

    fn schema() -> Schema {
        Ignored::schema()
    }
}

/// The greatest of those texts that are times in seconds.
pub(in crate::format) fn latest_time<'a>(texts: impl Iterator<Item = &'a str>) -> Time {
    texts.filter_map(|text| Time::from_seconds(text.trim().parse().ok()?).ok()).max().unwrap_or_default()
}

/// A clip, whether it came from a pack or from Blockbench.
pub(in crate::format) struct Clip {
    pub(in crate::format) name: Located<Name>,
    /// The length is by default the time of the last bone key or mark.
    pub(in crate::format) length: Option<Time>,
    pub(in crate::format) last_bone_key: Time,
    pub(in crate::format) bones: Option<Arc<BoneClip>>,
    pub(in crate::format) loop_mode: LoopMode,
    pub(in crate::format) marks: Vec<(Located<Seconds>, DraftCue)>,
    pub(in crate::format) time_update: Option<Molang>,
    pub(in crate::format) start_delay: Option<Molang>,
    pub(in crate::format) loop_delay: Option<Molang>,
    pub(in crate::format) blend_weight: Option<Molang>,
}

impl Clip {
    pub(in crate::format) fn compile(self, reader: &mut Reader) -> Option<Arc<Animation>> {
        // A clip without drivers can sleep between its marks, so those that change nothing are dropped.
        let unless = |driver: Option<Molang>, neutral: f32| {
            driver.map(|driver| driver.expression).filter(|driver| driver.as_constant() != Some(neutral))
        };
        let drivers = Drivers {
            time_update: self
                .time_update
                .filter(|update| !is_plain_clock(&update.source))
                .map(|update| update.expression),
            start_delay: unless(self.start_delay, 0.0),
            loop_delay: unless(self.loop_delay, 0.0),
            blend_weight: unless(self.blend_weight, 1.0),
        };
        let implied = self.marks.iter().map(|(time, _)| time.0).fold(self.last_bone_key, Time::max);
        let definition = Definition::of_model(reader.file_stem(), &self.name)
            .duration(self.length.unwrap_or(implied))
            .loop_mode(self.loop_mode)
            .bones(self.bones)
            .drivers(drivers);
        let draft = Draft::new(definition, self.name.location);
        let draft =
            self.marks.into_iter().fold(draft, |draft, (time, cue)| draft.mark(time.0, time.location, cue));
        draft.compile(None, &mut reader.report)
    }
}

fn is_plain_clock(source: &str) -> bool {
    let compact = source.split_whitespace().collect::<String>().to_ascii_lowercase().replace("query.", "q.");
    matches!(&*compact, "q.anim_time+q.delta_time" | "q.delta_time+q.anim_time")
}

/// Whether some animation has a key that only this format has.
pub(in crate::format) fn has_own_keys(root: &Node<'_>) -> bool {
    const KEYS: [&str; 5] = ["bones", "animation_length", "timeline", "sound_effects", "particle_effects"];
    root.has_any(&["format_version", "geckolib_format_version"])
        || root.get("animations").into_iter().flat_map(Node::values).any(|clip| clip.has_any(&KEYS))
}

pub(in crate::format) fn read(root: &Node<'_>, reader: &mut Reader) -> Option<Arc<Model>> {
    let file: ClipsFile = reader.read(root)?;
    let written = root.get("animations").into_iter().flat_map(Node::entries);
    let nodes: FxHashMap<_, _> = written.map(|entry| (entry.key.trim(), &entry.value)).collect();
    let clips = file.clips.into_iter().filter_map(|(name, entry)| {
        let loops = entry.loop_mode == LoopMode::Loop;
        let bones = nodes.get(name.0.as_str()).and_then(|node| channels::read(node, loops, reader));
        let first_use = reader.report.bone_uses.len();
        let (clip, model) = (clip(name, entry, reader), reader.file_stem().to_owned());
        reader.report.assign_bone_uses(first_use, &model, &clip.name);
        Clip { bones, ..clip }.compile(reader)
    });
    let clips: Vec<_> = clips.collect();
    Some(Model::of_clips(reader.file_stem(), &clips, None))
}

fn clip(name: Located<Name>, entry: ClipEntry, reader: &mut Reader) -> Clip {
    let mut marks = Vec::new();
    for (time, lines) in entry.timeline {
        let cues = lines.iter().filter_map(|line| timeline_cue(line, Written::InPack, reader));
        marks.extend(cues.map(|cue| (time.clone(), cue)));
    }
    for (kind, keys) in [(EffectKind::Sound, entry.sounds), (EffectKind::Particle, entry.particles)] {
        for (time, effects) in keys {
            let effects = effects.into_iter().filter_map(|effect| effect.placed(kind, &mut reader.report));
            marks.extend(effects.map(|effect| (time.clone(), DraftCue::Effect(effect.value))));
        }
    }
    marks.sort_by_key(|(time, _)| time.location.offset());
    Clip {
        name,
        length: entry.length.map(|length| length.0),
        last_bone_key: entry.last_bone_key.0,
        bones: None,
        loop_mode: entry.loop_mode,
        marks,
        time_update: entry.time_update,
        start_delay: entry.start_delay,
        loop_delay: entry.loop_delay,
        blend_weight: entry.blend_weight,
    }
}
