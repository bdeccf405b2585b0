//! The bone keyframes of a Bedrock or GeckoLib animation.

use std::sync::Arc;

use crate::format::document::{Node, Value};
use crate::format::kinds::bones::{ClipBuilder, Placeholders};
use crate::format::read::Reader;
use crate::model::{Bone, BoneClip, Channel, Interpolation, Key, Point, Property, Track};

pub(super) fn read(clip: &Node<'_>, loops: bool, reader: &Reader) -> Option<Arc<BoneClip>> {
    let placeholders = Placeholders::default();
    let mut builder = ClipBuilder::new(reader, &placeholders);
    for bone in clip.get("bones")?.entries() {
        let is_rotation_global = bone
            .value
            .get("relative_to")
            .is_some_and(|it| it.unpacked().text_at("rotation") == Some("entity"));
        let mut track = Track { name: (*bone.key).into(), is_rotation_global, ..Track::default() };
        for channel in bone.value.entries() {
            let Some(property) = Property::named(&channel.key) else { continue };
            track.channels[property as usize] =
                Channel::new(keys(&channel.value.unpacked(), property, &mut builder), loops);
        }
        builder.add_track(Bone::named(&bone.key), track);
    }
    builder.finish(clip, clip.is_on("override_previous_animation"), None)
}

/// A channel is one keyframe for all time, or a map from seconds to keyframes.
fn keys(channel: &Node<'_>, property: Property, builder: &mut ClipBuilder<'_>) -> Vec<(f32, Key)> {
    if !channel.is_map() || channel.has_any(&["vector", "pre", "post"]) {
        return vec![(0.0, key(channel, property, builder))];
    }
    let timed = channel.entries().iter().filter_map(|entry| {
        let seconds = entry.key.trim().parse().ok().filter(|seconds: &f32| seconds.is_finite());
        if seconds.is_none() && !["easing", "easingArgs", "lerp_mode"].contains(&&*entry.key) {
            builder.faults.note(
                &entry.value,
                format_args!("`{}` is not a time, so this keyframe is left out", entry.key),
            );
        }
        Some((seconds?, key(&entry.value, property, builder)))
    });
    timed.collect()
}

fn key(keyframe: &Node<'_>, property: Property, builder: &mut ClipBuilder<'_>) -> Key {
    let [pre, post] = ["pre", "post"].map(|side| keyframe.get(side));
    let before = point(pre.or(post).unwrap_or(keyframe), property, builder);
    let after = pre.and(post).map(|post| point(post, property, builder)).filter(|after| *after != before);
    let interpolation = match keyframe.text_at("lerp_mode") {
        Some("catmullrom") => Interpolation::CatmullRom,
        Some("step") => Interpolation::Step,
        _ => [Some(keyframe), pre, post]
            .into_iter()
            .flatten()
            .find_map(|it| builder.easing(it))
            .unwrap_or(Interpolation::Linear),
    };
    Key::new(before, after, interpolation)
}

/// One value stands for all three axes.
fn point(node: &Node<'_>, property: Property, builder: &mut ClipBuilder<'_>) -> Point {
    let node = node.get("vector").unwrap_or(node);
    let axes = match &node.value {
        Value::List(items) if items.len() == 1 => [items.first(); 3],
        Value::List(items) => [0, 1, 2].map(|axis| items.get(axis)),
        _ => [Some(node); 3],
    };
    builder.point(axes, property.neutral().x, property.bedrock_signs())
}
