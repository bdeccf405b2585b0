//! The names of bones, which have no part in timing. They tell when a clip would play and move nothing.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::format::Library;
use crate::format::document::Node;
use crate::format::file::Content;
use crate::format::place::Place;
use crate::format::read::Reader;
use crate::format::report::Report;
use crate::spelling::slip_for;
use crate::timeline::Animation;

/// How many of a clip's missing bones are tried as slips.
const MAX_TRIED: usize = 8;
/// How many geometries one entity's bones are gathered from.
const MAX_GEOMETRIES: usize = 64;

/// All names are in lower case, as the game ignores theirs.
#[derive(Default)]
pub(in crate::format) struct Bones {
    geometries: FxHashMap<String, Geometry>,
    /// By the serial of the clip that moves them.
    moved: FxHashMap<u64, Vec<String>>,
}

#[derive(Clone, Default)]
struct Geometry {
    parent: Option<String>,
    bones: Vec<String>,
}

pub(in crate::format) fn is_geometry(root: &Node<'_>) -> bool {
    root.has_any(&["minecraft:geometry"])
        || root
            .entries()
            .iter()
            .any(|entry| entry.key.starts_with("geometry.") && entry.value.has_any(&["bones"]))
}

/// Nothing in it is our business to report.
pub(in crate::format) fn read(root: &Node<'_>, _: &mut Reader) -> Option<Content> {
    let listed = root.get("minecraft:geometry").into_iter().flat_map(Node::items);
    let listed = listed.filter_map(|node| Some((node.get("description")?.get("identifier")?.text()?, node)));
    // Before format 1.12 each was under the key `id` or `id:parent`.
    let keyed = root.entries().iter().filter(|entry| entry.key.starts_with("geometry."));
    let mut content = Content::default();
    for (id, node) in listed.chain(keyed.map(|entry| (&*entry.key, &entry.value))) {
        let id = id.to_lowercase();
        let (id, parent) = id
            .split_once(":geometry.")
            .map_or((&*id, None), |(id, rest)| (id, Some(format!("geometry.{rest}"))));
        let names =
            node.get("bones").into_iter().flat_map(Node::items).filter_map(|bone| bone.get("name")?.text());
        let geometry = Geometry { parent, bones: names.map(str::to_lowercase).collect() };
        content.bones.geometries.insert(id.to_owned(), geometry);
    }
    Some(content)
}

impl Bones {
    pub(super) fn add_clip(&mut self, clip: &Animation, bones: Vec<String>) {
        self.moved.insert(clip.serial, bones);
    }

    /// Geometries of one id are taken together, since any of them may be the one that the game picks.
    pub(super) fn extend(&mut self, other: &Self) {
        self.moved.extend(other.moved.iter().map(|(serial, bones)| (*serial, bones.clone())));
        for (id, Geometry { parent, bones }) in &other.geometries {
            let known = self.geometries.entry(id.clone()).or_default();
            known.bones.extend_from_slice(bones);
            known.parent = known.parent.take().or_else(|| parent.clone());
        }
    }
}

/// The bones of all of an entity's geometries.
pub(super) struct Skeleton<'a> {
    bones: FxHashSet<&'a str>,
    libraries: &'a [&'a Library],
}

impl<'a> Skeleton<'a> {
    /// `None` unless every geometry is loaded.
    pub(super) fn of(ids: &'a [String], libraries: &'a [&'a Library]) -> Option<Self> {
        let mut bones = FxHashSet::default();
        let mut waiting: Vec<_> = ids.iter().collect();
        for _ in 0..MAX_GEOMETRIES {
            let Some(id) = waiting.pop() else { break };
            let geometry =
                libraries.iter().find_map(|library| library.index.catalog.bones.geometries.get(id))?;
            bones.extend(geometry.bones.iter().map(String::as_str));
            waiting.extend(&geometry.parent);
        }
        (waiting.is_empty() && !bones.is_empty()).then_some(Self { bones, libraries })
    }

    /// Entities share clips, so a bone that is merely absent is usual.
    pub(super) fn check(&self, clip: &Animation, place: &Place, report: &mut Report) {
        let moved =
            self.libraries.iter().find_map(|library| library.index.catalog.bones.moved.get(&clip.serial));
        let moved: FxHashSet<_> = moved.into_iter().flatten().map(String::as_str).collect();
        let mut missing: Vec<_> = moved.difference(&self.bones).copied().collect();
        missing.sort_unstable();
        let slip = |bone| Some((bone, slip_for(bone, self.bones.difference(&moved).copied())?));
        if let Some((bone, meant)) = missing.iter().copied().take(MAX_TRIED).find_map(slip) {
            let message =
                format!("this animation moves the bone `{bone}`, which the entity's geometry lacks");
            report.warning(place, "unknown-bone", message).one_of(|| vec![meant]);
        } else if let Some(bone) = missing.first().filter(|_| missing.len() == moved.len()) {
            let message = format!(
                "this animation moves nothing: the entity's geometry has none of its bones, such as `{bone}`"
            );
            report.note(place, "unknown-bone", message);
        }
    }
}
