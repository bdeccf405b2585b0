//! Geometry files: bones, cubes and locators. Their faults wait for a pose, as all faults of bones do.

use glam::Vec3A;
use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use crate::format::document::Node;
use crate::format::kinds::bones::Faults;
use crate::format::read::Reader;
use crate::limits::MAX_POSE_WARNINGS;
use crate::model::{CubeSpec, NodeKind, NodeSpec, Property, Skeleton, SkeletonBuilder};

const NULL_OBJECT_PREFIX: &str = "_null_";

/// A file's geometries by their ids, which are in lower case as the game ignores theirs.
pub(in crate::format) type Geometries = IndexMap<String, Geometry>;

pub(in crate::format) struct Geometry {
    /// The id of the geometry whose bones this one adds to.
    pub(in crate::format) parent: Option<String>,
    /// By name, in lower case.
    pub(in crate::format) bones: IndexMap<String, GeometryBone>,
    warnings: Vec<String>,
}

/// In the model's axes.
pub(in crate::format) struct GeometryBone {
    place: Place,
    /// In lower case.
    parent: Option<String>,
    cubes: Vec<CubeSpec>,
    locators: Vec<Place>,
}

struct Place {
    name: Box<str>,
    pivot: Vec3A,
    degrees: Vec3A,
}

pub(in crate::format) fn is_geometry(root: &Node<'_>) -> bool {
    root.has_any(&["minecraft:geometry"])
        || root
            .entries()
            .iter()
            .any(|entry| entry.key.starts_with("geometry.") && entry.value.has_any(&["bones"]))
}

pub(in crate::format) fn read(root: &Node<'_>, reader: &Reader) -> Geometries {
    let listed = root.items_at("minecraft:geometry").iter();
    let listed = listed.filter_map(|node| Some((node.get("description")?.text_at("identifier")?, node)));
    // Before format 1.12 each geometry was under the key `id` or `id:parent`.
    let keyed = root.entries().iter().filter(|entry| entry.key.starts_with("geometry."));
    let geometries = listed.chain(keyed.map(|entry| (&*entry.key, &entry.value))).map(|(id, node)| {
        let id = id.to_lowercase();
        let (id, parent) = id
            .split_once(":geometry.")
            .map_or((&*id, None), |(id, rest)| (id, Some(format!("geometry.{rest}"))));
        let mut faults = Faults::new(reader);
        let named = node.items_at("bones").iter().filter_map(|bone| Some((bone.text_at("name")?, bone)));
        let bones = named
            .map(|(name, bone)| (name.to_lowercase(), GeometryBone::read(name, bone, &mut faults)))
            .collect();
        (id.to_owned(), Geometry { parent, bones, warnings: faults.warnings })
    });
    geometries.collect()
}

fn point(node: Option<&Node<'_>>, faults: &mut Faults<'_>) -> Vec3A {
    faults.vector(node) * Property::Position.bedrock_signs()
}

fn degrees(node: &Node<'_>, faults: &mut Faults<'_>) -> Vec3A {
    faults.vector(node.get("rotation")) * Property::Rotation.bedrock_signs()
}

impl GeometryBone {
    fn read(name: &str, bone: &Node<'_>, faults: &mut Faults<'_>) -> Self {
        let cubes = bone.items_at("cubes").iter().map(|cube| {
            let (origin, size) = (point(cube.get("origin"), faults), point(cube.get("size"), faults));
            let corners = [origin.with_x(origin.x + size.x), (origin + size).with_x(origin.x)];
            CubeSpec {
                corners,
                inflate: faults.number(cube.get("inflate").or(bone.get("inflate"))),
                pivot: cube.get("pivot").map_or(origin + size / 2.0, |pivot| point(Some(pivot), faults)),
                degrees: degrees(cube, faults),
            }
        });
        let cubes = cubes.collect();
        let locators = bone.get("locators").into_iter().flat_map(Node::entries).map(|entry| {
            let offset = if entry.value.is_map() { entry.value.get("offset") } else { Some(&entry.value) };
            Place {
                name: (*entry.key).into(),
                pivot: point(offset, faults),
                degrees: degrees(&entry.value, faults),
            }
        });
        Self {
            locators: locators.collect(),
            place: Place {
                name: name.into(),
                pivot: point(bone.get("pivot"), faults),
                degrees: degrees(bone, faults),
            },
            parent: bone.text_at("parent").map(str::to_lowercase),
            cubes,
        }
    }

    /// Its own name and those of its locators.
    pub(in crate::format) fn node_names(&self) -> impl Iterator<Item = &str> {
        let locators = self.locators.iter().map(|locator| locator.spec(NodeKind::Locator).name);
        [&*self.place.name].into_iter().chain(locators)
    }

    fn add_to(&self, skeleton: &mut SkeletonBuilder, parent: Option<usize>) -> Result<usize, String> {
        let (index, _) = skeleton.add_node(parent, &self.place.spec(NodeKind::Bone))?;
        self.cubes.iter().try_for_each(|cube| skeleton.add_cube(Some(index), &self.place.name, cube))?;
        Ok(index)
    }
}

impl Place {
    fn spec(&self, kind: NodeKind) -> NodeSpec<'_> {
        let null_name = self.name.strip_prefix(NULL_OBJECT_PREFIX).filter(|_| kind == NodeKind::Locator);
        let (name, kind) = null_name.map_or((&*self.name, kind), |name| (name, NodeKind::NullObject));
        NodeSpec { name, kind, pivot: self.pivot, rest_degrees: self.degrees }
    }
}

/// Builds the skeleton of a geometry, which is given after those that it inherits from.
pub(in crate::format) fn skeleton(lineage: &[&Geometry], file_name: &str, fingerprint: u64) -> Skeleton {
    let bones: IndexMap<&str, _> =
        lineage.iter().flat_map(|it| &it.bones).map(|(name, bone)| (&**name, bone)).collect();
    let mut children = FxHashMap::<_, Vec<_>>::default();
    for (&name, bone) in bones.iter().rev() {
        children.entry(bone.parent.as_deref().filter(|it| bones.contains_key(it))).or_default().push(name);
    }
    let (mut builder, mut added, mut causes) = (SkeletonBuilder::default(), Vec::new(), Vec::new());
    let mut waiting: Vec<_> = children.remove(&None).into_iter().flatten().map(|name| (None, name)).collect();
    while let Some((parent, name)) = waiting.pop() {
        match bones[name].add_to(&mut builder, parent) {
            Ok(index) => {
                added.push((index, bones[name]));
                waiting.extend(
                    children.remove(&Some(name)).into_iter().flatten().map(|child| (Some(index), child)),
                );
            }
            Err(limit) => causes.push(format!("`{name}` is left out of poses, because {limit}")),
        }
    }
    if let Some(name) = children.values().flatten().min().filter(|_| causes.is_empty()) {
        causes.push(format!("`{name}` is left out of poses, because its parents form a circle"));
    }
    // Locators come last, so that a bone wins a name that both have.
    for (index, locator) in
        added.iter().flat_map(|(index, bone)| bone.locators.iter().map(move |it| (*index, it)))
    {
        let limit = builder.add_node(Some(index), &locator.spec(NodeKind::Locator)).err();
        causes.extend(limit.map(|limit| format!("`{}` is left out of poses, because {limit}", locator.name)));
    }
    let warnings = lineage.iter().flat_map(|geometry| geometry.warnings.clone());
    let warnings = warnings.chain(causes.iter().map(|cause| format!("{file_name}: {cause}")));
    builder.finish(warnings.take(MAX_POSE_WARNINGS).collect(), fingerprint)
}
