//! The `description` of a client entity, an attachable or a behaviour entity.

use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexMap;

use super::FormatVersion;
use super::controllers::{Part, Parts};
use crate::format::document::Node;
use crate::format::file::Content;
use crate::format::link::{Controller, EffectNames};
use crate::format::lint;
use crate::format::read::{Entries, Ignored, Molang, Name, Placed, Read, Reader, Schema, record};
use crate::molang::{Expression, SyntaxError};
use crate::timeline::EffectKind;

const SCRIPTS_KEEP_CASE_FROM: [u32; 3] = [1, 18, 20];

/// One identifier may be defined as each of these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Client,
    Attachable,
    Behaviour,
}

const ROLES: [(&str, Role); 3] = [
    ("minecraft:client_entity", Role::Client),
    ("minecraft:attachable", Role::Attachable),
    ("minecraft:entity", Role::Behaviour),
];

pub(in crate::format) struct Entity {
    pub(super) role: Role,
    pub(super) min_engine_version: Option<[u32; 3]>,
    /// By short name in lower case.
    pub(super) short_names: IndexMap<String, ShortName>,
    pub(super) animate: Vec<Part>,
    /// The list from before 1.10. Its names are apart from the short names, and each is a root.
    pub(super) legacy_roots: Vec<ShortName>,
    pub(super) initialize: Vec<Expression>,
    pub(super) pre_animation: Vec<Expression>,
    pub(super) effect_names: Arc<EffectNames>,
    /// Their ids, in lower case.
    pub(super) geometries: Vec<String>,
}

pub(super) struct ShortName {
    pub(super) name: Name,
    /// Of an animation or a controller.
    pub(super) id: Placed<Name>,
}

record! {
    struct EntityEntry {
        "description" description: Description,
        ..
    }
}

record! {
    struct Description {
        "identifier" identifier: Placed<Name>,
        "min_engine_version" min_engine_version: FormatVersion,
        "animations" short_names: Entries<Option<Placed<Name>>>,
        "animation_controllers" legacy_roots: Vec<Entries<Option<Placed<Name>>>>,
        "geometry" geometries: GeometryIds = GeometryIds(Vec::new()),
        "scripts" scripts: Scripts = Scripts::default(),
        "sound_effects" sounds: Entries<Option<EffectName>>,
        "particle_effects" particles: Entries<Option<EffectName>>,
        "particle_emitters" emitters: Entries<Option<EffectName>>,
        ..
    }
}

record! {
    #[derive(Default)]
    struct Scripts {
        "animate" animate: Vec<Parts>,
        "initialize" initialize: Vec<Placed<String>>,
        "pre_animation" pre_animation: Vec<Placed<String>>,
        "variables" _variables: Ignored,
        "scale" _scale: Ignored,
        "scaleX" | "scalex" _scale_x: Ignored,
        "scaleY" | "scaley" _scale_y: Ignored,
        "scaleZ" | "scalez" _scale_z: Ignored,
        "parent_setup" _parent_setup: Ignored,
        "hide_held_items" _hide_held_items: Ignored,
        "should_update_effects_offscreen" _effects_offscreen: Ignored,
        "should_update_bones_and_effects_offscreen" _bones_offscreen: Ignored,
    }
}

/// Only a lint needs them, so no shape is a fault.
struct GeometryIds(Vec<String>);

impl Read for GeometryIds {
    fn read(node: &Node<'_>, _: &mut Reader) -> Option<Self> {
        Some(Self(node.values().filter_map(Node::text).map(str::to_lowercase).collect()))
    }

    fn schema() -> Schema {
        Ignored::schema()
    }
}

/// `"name"` or `{"effect": "name"}`.
struct EffectName(Name);

impl Read for EffectName {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        reader.read(node.get("effect").unwrap_or(node)).map(Self)
    }

    fn schema() -> Schema {
        Name::schema()
    }

    fn is_blank(node: &Node<'_>) -> bool {
        Name::is_blank(node)
    }
}

pub(in crate::format) fn is_entity(root: &Node<'_>) -> bool {
    root.has_any(&ROLES.map(|(key, _)| key))
}

pub(in crate::format) fn read(root: &Node<'_>, reader: &mut Reader) -> Option<Content> {
    let version =
        root.get("format_version").and_then(|version| reader.read(version)).unwrap_or(FormatVersion(None));
    let mut content = Content::default();
    for (node, role) in ROLES.iter().filter_map(|&(key, role)| Some((root.get(key)?, role))) {
        let description = reader.read::<EntityEntry>(node)?.description;
        let id = Placed {
            value: description.identifier.0.clone(),
            place: description.identifier.place.detached(),
        };
        content
            .controllers
            .push((id, Controller::Entity(Arc::new(entity(description, role, version, reader)))));
    }
    Some(content)
}

fn entity(description: Description, role: Role, version: FormatVersion, reader: &mut Reader) -> Entity {
    let short_name = |(name, id): (Placed<Name>, Option<Placed<Name>>)| {
        Some(ShortName { name: name.value, id: id?.detached() })
    };
    let mut effect_names = EffectNames::default();
    for (kind, names) in [
        (EffectKind::Sound, description.sounds),
        (EffectKind::Particle, description.emitters),
        (EffectKind::Particle, description.particles),
    ] {
        let names = names
            .into_iter()
            .filter_map(|(short, full)| Some(((kind, short.to_lowercase()), (*full?.0).into())));
        effect_names.0.extend(names);
    }
    let short_names = description.short_names.into_iter().filter_map(short_name);
    let mut compile = |entries: Vec<Placed<String>>| -> Vec<Expression> {
        let parts = script(entries, reader);
        parts.into_iter().map(|part| version.with_case_rule(SCRIPTS_KEEP_CASE_FROM, part, reader)).collect()
    };
    Entity {
        role,
        min_engine_version: description.min_engine_version.0,
        short_names: short_names.map(|short| (short.name.to_lowercase(), short)).collect(),
        animate: description.scripts.animate.into_iter().flat_map(|parts| parts.0).collect(),
        legacy_roots: description.legacy_roots.into_iter().flatten().filter_map(short_name).collect(),
        initialize: compile(description.scripts.initialize),
        pre_animation: compile(description.scripts.pre_animation),
        effect_names: Arc::new(effect_names),
        geometries: description.geometries.0,
    }
}

/// A script's entries are one text: they share temporaries, and a block may open in one and close in another.
fn script(mut entries: Vec<Placed<String>>, reader: &mut Reader) -> Vec<Molang> {
    entries.retain(|entry| !entry.trim().is_empty());
    let Some(first) = entries.first() else { return Vec::new() };
    let joined = entries.iter().map(|entry| entry.as_str()).collect::<Vec<_>>().join("\n");
    let starts = entries.iter().scan(0, |next, entry| Some(std::mem::replace(next, *next + entry.len() + 1)));
    let starts: Vec<_> = starts.collect();
    let locate = |range: Range<usize>| {
        let index = starts.partition_point(|&start| start <= range.start) - 1;
        (&entries[index], range.start - starts[index]..range.end - starts[index])
    };
    let error = match Expression::parse(&joined, reader.dialect) {
        Ok(expression) => {
            let place_of = |range| {
                let (entry, range) = locate(range);
                entry.place.inside(entry, range)
            };
            lint::check_molang(&expression, place_of, &mut reader.report);
            let source = Placed { value: joined, place: first.place.clone() };
            return vec![Molang { expression, source, is_valid: true }];
        }
        Err(error) => error,
    };
    let is_balanced =
        |entry: &Placed<String>| entry.matches(['{', '(']).count() == entry.matches(['}', ')']).count();
    let stands_alone = |entry: &Placed<String>| {
        is_balanced(entry) || entry.trim_end().ends_with(';') && !entry.contains(['{', '}'])
    };
    if entries.iter().all(stands_alone) {
        // One bad entry need not cost the others.
        return entries.into_iter().map(|entry| Molang::compile(entry, reader.dialect, reader)).collect();
    }
    let (entry, range) = locate(error.range);
    reader.molang_error(entry, &SyntaxError { range, ..error });
    Vec::new()
}
