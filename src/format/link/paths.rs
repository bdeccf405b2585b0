//! Names with slashes: `model/clip`, and `folder/model` for models whose files share a name.

use super::Model;
use crate::format::read::stem_of;

/// How many folders a model's name may start with.
const MAX_FOLDERS: usize = 8;
/// Folders that only sort a model's files by kind, and so may be left out of its name.
const KIND_FOLDERS: [&str; 3] = ["animations", "geo", "models"];

/// The model and the clip name that a path means. A model that has the clip goes before one that lacks it.
pub(crate) fn follow_clip_path<'m, 'p>(
    path: &'p str,
    find_model: impl Fn(&str) -> Option<&'m Model>,
) -> Option<(&'m Model, &'p str)> {
    let found = || splits_of(path).filter_map(|(model, clip)| Some((find_model(model)?, clip)));
    found().find(|(model, clip)| model.clip(clip).is_some()).or_else(|| found().next())
}

/// Each way to read a path as a model and a clip, since both may have slashes.
pub(in crate::format) fn splits_of(path: &str) -> impl Iterator<Item = (&str, &str)> {
    path.match_indices('/').take(MAX_FOLDERS + 1).map(|(slash, _)| (&path[..slash], &path[slash + 1..]))
}

/// A model's name without its folders.
pub(in crate::format) fn model_stem(name: &str) -> &str {
    name.rsplit_once('/').map_or(name, |(_, stem)| stem)
}

/// The names with folders that the model of a file answers to. Those without kind folders come first, short before long.
pub(in crate::format) fn folder_names(file: &str) -> Vec<String> {
    let folders =
        || file.rsplit(['/', '\\']).skip(1).filter(|it| !["", "."].contains(it)).take_while(|it| *it != "..");
    let prepend = |name: &mut String, folder: &str| {
        *name = format!("{folder}/{name}");
        Some(name.clone())
    };
    let stem = stem_of(file).to_owned();
    let plain =
        folders().filter(|it| !KIND_FOLDERS.contains(it)).take(MAX_FOLDERS).scan(stem.clone(), prepend);
    plain.chain(folders().take(MAX_FOLDERS).scan(stem, prepend)).collect()
}
