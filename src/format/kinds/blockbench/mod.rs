//! Blockbench's `.bbmodel`, up to format 5, and the projects of Animated Java, which build on it.

mod animators;
mod blueprint;
mod clips;
mod controllers;
mod outliner;

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use self::animators::AnimatorReader;
use self::clips::ClipEntry;
use self::controllers::ControllerEntry;
use super::bedrock::controllers::NamedController;
use super::bones::Placeholders;
use crate::format::document::{Node, version};
use crate::format::link::Model;
use crate::format::read::{Reader, record};
use crate::timeline::LoopMode;

const NEWEST_FORMAT: u32 = 5;

record! {
    struct ModelFile {
        "animations" clips: Vec<ClipEntry>,
        "animation_controllers" controllers: Vec<ControllerEntry>,
        ..
    }
}

pub(in crate::format) fn is_model(root: &Node<'_>) -> bool {
    root.get("meta").is_some_and(|meta| meta.has_any(&["format_version", "model_format", "box_uv"]))
        || root.has_any(&["outliner"])
}

/// A file that gives no version is told by its shape.
fn format_of(root: &Node<'_>) -> [u32; 3] {
    let written =
        root.get("meta").and_then(|meta| version(meta.get("format_version").or(meta.get("format"))?));
    let written =
        if blueprint::is_blueprint(root) { Some(blueprint::blockbench_format(written)) } else { written };
    written.unwrap_or([if root.has_any(&["groups"]) { 5 } else { 4 }, 0, 0])
}

pub(in crate::format) fn read(
    root: &Node<'_>,
    reader: &mut Reader,
) -> Option<(Arc<Model>, Vec<NamedController>)> {
    if let Some(format) = root.get("meta").and_then(|meta| meta.get("format_version"))
        && version(format).is_some_and(|[major, ..]| major > NEWEST_FORMAT)
    {
        let message =
            format!("formats up to {NEWEST_FORMAT} are known, so something in this model may be missed");
        reader.warning(format.span, "newer-format", message);
    }
    let ModelFile { clips, controllers } = reader.read(root)?;

    let names = clips.iter().map(|clip| (&clip.uuid, &clip.name));
    let names = names.chain(controllers.iter().map(|controller| (&controller.uuid, &controller.name)));
    let (mut names_by_uuid, mut seen) = (FxHashMap::default(), FxHashSet::default());
    for (uuid, name) in names {
        if !seen.insert(&name.value) {
            reader.report.warning(
                &name.location,
                "duplicate-id",
                format!("`{}` is defined twice; this one counts", **name),
            );
        }
        names_by_uuid.extend(uuid.clone().map(|uuid| (uuid, name.0.clone())));
    }

    let format = format_of(root);
    let animators = AnimatorReader {
        outliner: outliner::read(root, format, reader),
        placeholders: Placeholders::parse(
            root.text_at("animation_variable_placeholders").unwrap_or_default(),
        ),
        has_bedrock_signs: format < [5, 0, 0],
    };
    // Each clip finds its node again by where its name stands, since entries that could not be read are gone.
    let written = root.get("animations").into_iter().flat_map(|it| it.items().iter().chain([it]));
    let nodes: FxHashMap<_, _> =
        written.filter_map(|it| Some((reader.location(it.get("name")?.span).offset(), it))).collect();
    let is_blueprint = blueprint::is_blueprint(root);
    let clips = clips.into_iter().filter_map(|mut clip| {
        let node = nodes.get(&clip.name.location.offset());
        if let Some(node) = node.filter(|_| is_blueprint) {
            clip.read_as_blueprint(node, reader);
        }
        let bones = node.and_then(|node| animators.read(node, clip.loop_mode == LoopMode::Loop, reader));
        clip.compile(bones, reader)
    });
    let clips: Vec<_> = clips.collect();
    let model = Model::of_clips(reader.file_stem(), &clips, animators.outliner.skeleton);
    let controllers =
        controllers.into_iter().map(|controller| controller.define(&names_by_uuid, reader)).collect();
    Some((model, controllers))
}
