//! The names of bones, which have no part in timing. They tell when a clip would play and move nothing.

use rustc_hash::FxHashMap;

use crate::format::document::Node;
use crate::timeline::Animation;

/// All names are in lower case, as the game ignores theirs.
#[derive(Default)]
pub(in crate::format) struct Bones {
    pub(in crate::format) geometries: FxHashMap<String, Geometry>,
    /// The bones that each clip moves, by the clip's serial.
    pub(in crate::format) moved: FxHashMap<u64, Vec<String>>,
}

pub(in crate::format) struct Geometry {
    pub(in crate::format) parent: Option<String>,
    pub(in crate::format) bones: Vec<String>,
}

pub(in crate::format) fn is_geometry(root: &Node<'_>) -> bool {
    root.has_any(&["minecraft:geometry"])
        || root
            .entries()
            .iter()
            .any(|entry| entry.key.starts_with("geometry.") && entry.value.has_any(&["bones"]))
}

/// Only the names of bones are read, so a geometry file's faults are not reported.
pub(in crate::format) fn read(root: &Node<'_>) -> Bones {
    let listed = root.get("minecraft:geometry").into_iter().flat_map(Node::items);
    let listed = listed.filter_map(|node| Some((node.get("description")?.get("identifier")?.text()?, node)));
    // Before format 1.12 each geometry was under the key `id` or `id:parent`.
    let keyed = root.entries().iter().filter(|entry| entry.key.starts_with("geometry."));
    let mut bones = Bones::default();
    for (id, node) in listed.chain(keyed.map(|entry| (&*entry.key, &entry.value))) {
        let id = id.to_lowercase();
        let (id, parent) = id
            .split_once(":geometry.")
            .map_or((&*id, None), |(id, rest)| (id, Some(format!("geometry.{rest}"))));
        let names =
            node.get("bones").into_iter().flat_map(Node::items).filter_map(|bone| bone.get("name")?.text());
        let geometry = Geometry { parent, bones: names.map(str::to_lowercase).collect() };
        bones.geometries.insert(id.to_owned(), geometry);
    }
    bones
}

impl Bones {
    pub(super) fn add_clip(&mut self, clip: &Animation, bones: Vec<String>) {
        self.moved.insert(clip.serial, bones);
    }
}
