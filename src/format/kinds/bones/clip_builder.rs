//! Gathers the tracks of one clip, and links their Molang.

use std::sync::Arc;

use glam::Vec3A;
use rustc_hash::{FxHashMap, FxHashSet};

use super::faults::{is_empty, plain_number};
use super::{Faults, Placeholders};
use crate::format::document::Node;
use crate::format::read::Reader;
use crate::limits::MAX_BONE_VALUE;
use crate::model::{Bone, BoneClip, Easing, Interpolation, Point, Scripts, Skeleton, Track};
use crate::molang::{Expression, Key, Linker, ProgramId};

/// How far placeholders may lead to further placeholders.
const MAX_PLACEHOLDER_DEPTH: usize = 16;

pub(in crate::format) struct ClipBuilder<'a> {
    pub(in crate::format) faults: Faults<'a>,
    tracks: FxHashMap<Bone, Track>,
    placeholders: &'a Placeholders,
    linker: Linker,
    /// By their source, since a clip repeats its expressions.
    programs: FxHashMap<String, ProgramId>,
    looked_up: FxHashSet<Key>,
    used_placeholders: Vec<(Key, ProgramId)>,
}

impl<'a> ClipBuilder<'a> {
    pub(in crate::format) fn new(reader: &'a Reader, placeholders: &'a Placeholders) -> Self {
        let (tracks, linker, programs, looked_up, used_placeholders) = Default::default();
        Self {
            faults: Faults::new(reader),
            tracks,
            placeholders,
            linker,
            programs,
            looked_up,
            used_placeholders,
        }
    }

    /// `signs` turn the file's axes into the model's. An axis that is left out has the value `absent`.
    pub(in crate::format) fn point(
        &mut self,
        axes: [Option<&Node<'_>>; 3],
        absent: f32,
        signs: Vec3A,
    ) -> Point {
        let values = axes.map(|node| node.map_or((absent, None), |node| self.value(node)));
        Point { numbers: Vec3A::from_array(values.map(|it| it.0)) * signs, programs: values.map(|it| it.1) }
    }

    /// A number, or 1 and the program that gives one.
    fn value(&mut self, node: &Node<'_>) -> (f32, Option<ProgramId>) {
        if let Some(number) = plain_number(node) {
            return (number, None);
        }
        let Some(source) = node.text().filter(|_| !is_empty(node)) else {
            return (self.faults.number(Some(node)), None);
        };
        if let Some(&program) = self.programs.get(source) {
            return (1.0, Some(program));
        }
        let expression = match self.placeholders.compile(source, self.faults.reader.dialect) {
            Ok(expression) => expression,
            Err(error) => {
                self.faults.note(node, format_args!("this Molang counts as 0: {}", error.message));
                return (0.0, None);
            }
        };
        if let Some(number) = expression.as_constant() {
            return (
                if number.abs() <= MAX_BONE_VALUE { number } else { self.faults.number(Some(node)) },
                None,
            );
        }
        let program = self.link(&expression, MAX_PLACEHOLDER_DEPTH);
        self.programs.insert(source.to_owned(), program);
        (1.0, Some(program))
    }

    /// Links an expression, after the placeholders that it reads.
    fn link(&mut self, expression: &Expression, depth_left: usize) -> ProgramId {
        for mention in expression.mentions().iter().filter(|_| depth_left > 0) {
            if let Some(value) = self.placeholders.value_of(mention.key)
                && self.looked_up.insert(mention.key)
            {
                let program = self.link(value, depth_left - 1);
                self.used_placeholders.push((mention.key, program));
            }
        }
        self.linker.add(expression)
    }

    /// What GeckoLib's `easing` says of a keyframe, unless it is left out or linear.
    pub(in crate::format) fn easing(&mut self, keyframe: &Node<'_>) -> Option<Interpolation> {
        let node = keyframe.get("easing")?;
        let name =
            node.text().filter(|name| !["linear", "none", ""].contains(&&*name.to_ascii_lowercase()))?;
        if name.eq_ignore_ascii_case("catmullrom") {
            return Some(Interpolation::CatmullRom);
        }
        let argument =
            keyframe.get("easingArgs").and_then(|arguments| plain_number(arguments.items().first()?));
        let easing = Easing::named(name, argument);
        if easing.is_none() {
            self.faults.note(node, format_args!("there is no easing `{name}`, so this keyframe is linear"));
        }
        easing.map(Interpolation::Eased)
    }

    pub(in crate::format) fn add_track(&mut self, bone: Bone, track: Track) {
        if track.is_rotation_global || track.channels.iter().any(|channel| !channel.is_empty()) {
            self.tracks.insert(bone, track);
        }
    }

    /// `None` for a clip that does nothing to bones.
    pub(in crate::format) fn finish(
        mut self,
        clip: &Node<'_>,
        overrides: bool,
        skeleton: Option<Arc<Skeleton>>,
    ) -> Option<Arc<BoneClip>> {
        let programs = self.linker.finish().unwrap_or_else(|cause| {
            self.faults.note(clip, format_args!("this clip moves no bones, because {cause}"));
            self.tracks.clear();
            Default::default()
        });
        let placeholders =
            self.used_placeholders.iter().filter_map(|&(key, id)| Some((programs.slot_of(key)?, id)));
        let this = if programs.slots().is_empty() { None } else { self.placeholders.key_of_this() };
        let scripts = Scripts {
            placeholders: placeholders.collect(),
            this_slot: this.and_then(|key| programs.slot_of(key)),
            programs,
        };
        let (tracks, warnings) = (self.tracks, self.faults.warnings);
        (!tracks.is_empty() || !warnings.is_empty())
            .then(|| Arc::new(BoneClip { tracks, scripts, overrides, skeleton, warnings }))
    }
}
