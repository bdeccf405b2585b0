//! Blockbench's `.bbmodel`, up to format 5. The versions are told apart by shape, as their numbers do not say.

mod clips;
mod controllers;

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use self::clips::ClipEntry;
use self::controllers::ControllerEntry;
use super::bedrock::controllers::NamedController;
use crate::format::document::{Node, version};
use crate::format::link::Model;
use crate::format::read::{Reader, record};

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

    let clips: Vec<_> = clips.into_iter().filter_map(|clip| clip.compile(reader)).collect();
    let model = Model::of_clips(reader.file_stem(), &clips);
    let controllers =
        controllers.into_iter().map(|controller| controller.define(&names_by_uuid, reader)).collect();
    Some((model, controllers))
}
