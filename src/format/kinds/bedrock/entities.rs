//! The `description` of a client entity, an attachable or a behaviour entity.

use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexMap;

use super::FormatVersion;
use super::controllers::{Part, Parts};
use crate::format::diagnostics::Used;
use crate::format::document::Node;
use crate::format::link::EffectNames;
use crate::format::read::{
    Entries, Ignored, Located, Molang, Name, Read, Reader, Schema, check_molang, record,
};
use crate::molang::{Expression, SyntaxError};
use crate::timeline::EffectKind;

const SCRIPTS_KEEP_CASE_FROM: [u32; 3] = [1, 18, 20];

/// The kinds of entity definition. One identifier may have one of each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::format) enum Role {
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
    pub(in crate::format) role: Role,
    pub(in crate::format) min_engine_version: Option<[u32; 3]>,
    /// The entity's `animations`, by short name in lower case.
    pub(in crate::format) short_names: IndexMap<String, ShortName>,
    pub(in crate::format) animate: Vec<Part>,
    /// The list from before 1.10. Its names are apart from the short names, and each is a root.
    pub(in crate::format) legacy_roots: Vec<ShortName>,
    pub(in crate::format) initialize: Vec<Expression>,
    pub(in crate::format) pre_animation: Vec<Expression>,
    pub(in crate::format) effect_names: Arc<EffectNames>,
    /// The ids of the entity's geometries, in lower case. The first gives its skeleton.
    pub(in crate::format) geometries: Vec<String>,
}

pub(in crate::format) struct ShortName {
    pub(in crate::format) name: Name,
    /// The id of an animation or a controller.
    pub(in crate::format) id: Located<Name>,
}

record! {
    struct EntityEntry {
        "description" description: Description,
        ..
    }
}

record! {
    struct Description {
        "identifier" identifier: Located<Name>,
        "min_engine_version" min_engine_version: FormatVersion,
        "animations" short_names: Entries<Option<Located<Name>>>,
        "animation_controllers" legacy_roots: Vec<Entries<Option<Located<Name>>>>,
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
        "initialize" initialize: Vec<Located<String>>,
        "pre_animation" pre_animation: Vec<Located<String>>,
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

/// Timing needs no geometry, so its ids may be written in any shape.
struct GeometryIds(Vec<String>);

impl Read for GeometryIds {
    fn read(node: &Node<'_>, _: &mut Reader) -> Option<Self> {
        let default_first = node.get("default").into_iter().chain(node.values());
        let ids: indexmap::IndexSet<_> =
            default_first.filter_map(Node::text).map(str::to_lowercase).collect();
        Some(Self(ids.into_iter().collect()))
    }

    fn schema() -> Schema {
        Ignored::schema()
    }
}

/// `"name"` or `{"effect": "name"}`.
struct EffectName(Located<Name>);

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

pub(in crate::format) fn read(
    root: &Node<'_>,
    reader: &mut Reader,
) -> Option<Vec<(Located<String>, Arc<Entity>)>> {
    let version =
        root.get("format_version").and_then(|version| reader.read(version)).unwrap_or(FormatVersion(None));
    let mut entities = Vec::new();
    for (node, role) in ROLES.iter().filter_map(|&(key, role)| Some((root.get(key)?, role))) {
        let description = reader.read::<EntityEntry>(node)?.description;
        let id = Located {
            value: description.identifier.0.clone(),
            location: description.identifier.location.detached(),
        };
        entities.push((id, Arc::new(entity(description, role, version, reader))));
    }
    Some(entities)
}

fn entity(description: Description, role: Role, version: FormatVersion, reader: &mut Reader) -> Entity {
    let short_name = |(name, id): (Located<Name>, Option<Located<Name>>)| {
        Some(ShortName { name: name.value, id: id?.detached() })
    };
    let mut effect_names = EffectNames::default();
    for (kind, names) in [
        (EffectKind::Sound, description.sounds),
        (EffectKind::Particle, description.emitters),
        (EffectKind::Particle, description.particles),
    ] {
        for (short, EffectName(full)) in names.into_iter().filter_map(|(short, full)| Some((short, full?))) {
            reader.report.use_effect(Used::Name(kind, full.0.clone()), &full.location);
            effect_names.0.insert((kind, short.to_lowercase()), full.0.as_str().into());
        }
    }
    let short_names = description.short_names.into_iter().filter_map(short_name);
    let mut compile = |entries: Vec<Located<String>>| -> Vec<Expression> {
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
fn script(mut entries: Vec<Located<String>>, reader: &mut Reader) -> Vec<Molang> {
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
            let location_of = |range| {
                let (entry, range) = locate(range);
                entry.location.inside(entry, range)
            };
            check_molang(&expression, location_of, &mut reader.report);
            let source = Located { value: joined, location: first.location.clone() };
            return vec![Molang { expression: expression.written_at(first.start()), source, is_valid: true }];
        }
        Err(error) => error,
    };
    let is_balanced =
        |entry: &Located<String>| entry.matches(['{', '(']).count() == entry.matches(['}', ')']).count();
    let stands_alone = |entry: &Located<String>| {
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
