//! The bone keyframes of a model's animation.

use std::sync::Arc;

use glam::Vec3A;

use super::outliner::Outliner;
use crate::format::document::Node;
use crate::format::kinds::bones::{ClipBuilder, Placeholders};
use crate::format::read::Reader;
use crate::model::{BezierHandles, Bone, BoneClip, Channel, Interpolation, Key, Point, Property, Track};

/// What the clips of one file share.
pub(super) struct AnimatorReader<'a> {
    pub(super) outliner: Outliner<'a>,
    pub(super) placeholders: Placeholders,
    /// Before format 5, keyframes were saved with Bedrock's signs.
    pub(super) has_bedrock_signs: bool,
}

impl AnimatorReader<'_> {
    pub(super) fn read(&self, clip: &Node<'_>, loops: bool, reader: &Reader) -> Option<Arc<BoneClip>> {
        let mut builder = ClipBuilder::new(reader, &self.placeholders);
        for entry in clip.get("animators").or(clip.get("bones"))?.entries() {
            let (animator, name) = (&entry.value, entry.value.text_at("name").unwrap_or(&entry.key));
            let bone =
                self.outliner.bones_by_uuid.get(&*entry.key).copied().unwrap_or_else(|| Bone::named(name));
            let mut keys: [Vec<_>; 3] = Default::default();
            for keyframe in animator.get("keyframes").unwrap_or(animator).items() {
                let keyframe = &*keyframe.unpacked();
                let Some(property) = Property::named(keyframe.text_at("channel").unwrap_or("rotation"))
                else {
                    continue;
                };
                let seconds = builder.faults.number(keyframe.get("time"));
                keys[property as usize].push((seconds, self.key(keyframe, property, &mut builder)));
            }
            if self.outliner.ik_handles.contains(&bone) && keys.iter().any(|keys| !keys.is_empty()) {
                let cause =
                    "drives inverse kinematics, which poses leave out; bake it into keyframes in Blockbench";
                builder.faults.note(animator, format_args!("`{name}` {cause}"));
            }
            let track = Track {
                name: name.into(),
                channels: keys.map(|keys| Channel::new(keys, loops)),
                is_rotation_global: animator.is_on("rotation_global"),
                takes_shortest_arc: animator.is_on("quaternion_interpolation"),
            };
            builder.add_track(bone, track);
        }
        builder.finish(clip, clip.is_on("override"), self.outliner.skeleton.clone())
    }

    fn key(&self, keyframe: &Node<'_>, property: Property, builder: &mut ClipBuilder<'_>) -> Key {
        let signs = if self.has_bedrock_signs { property.bedrock_signs() } else { Vec3A::ONE };
        let mut point = |node: &Node<'_>| -> Point {
            let node = node.get("values").filter(|values| values.is_map()).unwrap_or(node);
            builder.point(["x", "y", "z"].map(|axis| node.get(axis)), property.neutral().x, signs)
        };
        // Before Blockbench 3.7 the values were on the keyframe itself.
        let points = keyframe.items_at("data_points");
        let (before, after) =
            (point(points.first().unwrap_or(keyframe)), points.iter().skip(1).next_back().map(point));
        let interpolation = match keyframe.text_at("interpolation") {
            Some("step") => Interpolation::Step,
            Some("catmullrom") => Interpolation::CatmullRom,
            Some("bezier") => {
                let mut handle = |key| keyframe.get(key).map(|node| builder.faults.vector(Some(node)));
                Interpolation::Bezier(Box::new(BezierHandles {
                    left_seconds: handle("bezier_left_time").unwrap_or(BezierHandles::DEFAULT.left_seconds),
                    left_value: handle("bezier_left_value").unwrap_or_default() * signs,
                    right_seconds: handle("bezier_right_time")
                        .unwrap_or(BezierHandles::DEFAULT.right_seconds),
                    right_value: handle("bezier_right_value").unwrap_or_default() * signs,
                }))
            }
            _ => builder.easing(keyframe).unwrap_or(Interpolation::Linear),
        };
        Key::new(before, after, interpolation)
    }
}
