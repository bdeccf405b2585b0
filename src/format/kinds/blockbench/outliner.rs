//! A model's tree of groups, cubes and locators.

use std::sync::Arc;

use glam::Vec3A;
use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::format::document::Node;
use crate::format::kinds::bones::Faults;
use crate::format::read::Reader;
use crate::model::{Bone, CubeSpec, NodeKind, NodeSpec, Skeleton, SkeletonBuilder};

/// A skeleton, and what its file's clips need to find their nodes.
pub(super) struct Outliner<'a> {
    /// `None` for a file with no shape at all.
    pub(super) skeleton: Option<Arc<Skeleton>>,
    pub(super) bones_by_uuid: FxHashMap<&'a str, Bone>,
    /// The null objects that a chain of bones reaches for.
    pub(super) ik_handles: FxHashSet<Bone>,
}

struct Builder<'a, 'r> {
    outliner: Outliner<'a>,
    skeleton: SkeletonBuilder,
    faults: Faults<'r>,
    /// Before format 3.2 a group's z angle was saved negated.
    group_signs: Vec3A,
}

fn by_uuid<'a, 't>(nodes: &'a [Node<'t>]) -> IndexMap<&'a str, &'a Node<'t>> {
    nodes.iter().filter_map(|node| Some((node.text_at("uuid")?, node))).collect()
}

pub(super) fn read<'a>(root: &'a Node<'_>, format: [u32; 3], reader: &Reader) -> Outliner<'a> {
    let mut builder = Builder {
        outliner: Outliner {
            skeleton: None,
            bones_by_uuid: FxHashMap::default(),
            ik_handles: FxHashSet::default(),
        },
        skeleton: SkeletonBuilder::default(),
        faults: Faults::new(reader),
        group_signs: Vec3A::ONE.with_z(if format < [3, 2, 0] { -1.0 } else { 1.0 }),
    };
    let groups = by_uuid(root.items_at("groups"));
    let mut unplaced = by_uuid(root.get("elements").or(root.get("cubes")).map_or(&[], Node::items));

    // Not recursive, as a real outliner can be deeper than a small stack allows.
    let mut open = vec![(None, root.items_at("outliner").iter())];
    while let Some((parent, children)) = open.last_mut() {
        let (parent, Some(child)) = (*parent, children.next()) else {
            open.pop();
            continue;
        };
        let uuid = child.text().or(child.text_at("uuid")).unwrap_or_default();
        if let Some(element) = unplaced.swap_remove(uuid) {
            builder.add_element(parent, element);
        } else if child.is_map() {
            // Since format 5 a group's fields are in a list of their own.
            let group = groups.get(uuid).copied().unwrap_or(child);
            let added = builder.add_node(parent, group, NodeKind::Bone, group.get("origin"));
            open.extend(added.map(|index| (Some(index), child.items_at("children").iter())));
        }
    }
    unplaced.values().for_each(|element| builder.add_element(None, element));

    let skeleton = builder.skeleton.finish(builder.faults.warnings, 0);
    let is_empty = skeleton.nodes().is_empty() && skeleton.cubes().is_empty();
    Outliner { skeleton: (!is_empty).then(|| Arc::new(skeleton)), ..builder.outliner }
}

impl<'a> Builder<'a, '_> {
    fn add_node(
        &mut self,
        parent: Option<usize>,
        node: &'a Node<'_>,
        kind: NodeKind,
        pivot: Option<&Node<'_>>,
    ) -> Option<usize> {
        let signs = match kind {
            NodeKind::Bone => self.group_signs,
            NodeKind::Locator => Vec3A::ONE,
            NodeKind::NullObject => Vec3A::ZERO,
        };
        let (pivot, rest_degrees) =
            (self.faults.vector(pivot), self.faults.vector(node.get("rotation")) * signs);
        let spec = NodeSpec { name: node.text_at("name").unwrap_or_default(), kind, pivot, rest_degrees };
        let (index, bone) =
            self.skeleton.add_node(parent, &spec).map_err(|limit| self.leave_out(node, &limit)).ok()?;
        self.outliner.bones_by_uuid.extend(node.text_at("uuid").map(|uuid| (uuid, bone)));
        self.outliner.ik_handles.extend(node.text_at("ik_target").filter(|it| !it.is_empty()).map(|_| bone));
        Some(index)
    }

    fn add_element(&mut self, parent: Option<usize>, element: &'a Node<'_>) {
        let place = element.get("position").or(element.get("from"));
        match element.text_at("type").unwrap_or("cube") {
            "locator" => _ = self.add_node(parent, element, NodeKind::Locator, place),
            "null_object" => _ = self.add_node(parent, element, NodeKind::NullObject, place),
            "cube" => {
                let [from, to, pivot, degrees] =
                    ["from", "to", "origin", "rotation"].map(|key| self.faults.vector(element.get(key)));
                let spec = CubeSpec {
                    corners: [from, to],
                    inflate: self.faults.number(element.get("inflate")),
                    pivot,
                    degrees,
                };
                if let Err(limit) =
                    self.skeleton.add_cube(parent, element.text_at("name").unwrap_or("cube"), &spec)
                {
                    self.leave_out(element, &limit);
                }
            }
            _ => {}
        }
    }

    fn leave_out(&mut self, node: &Node<'_>, limit: &str) {
        self.faults.note(node, format_args!("this is left out of poses, because {limit}"));
    }
}
