//! The files that a replay must load, as seen from where its scenario is saved.

use std::path::{Component, Path, PathBuf};

use indexmap::IndexSet;

use super::Recorder;
use crate::engine::registry::{Registry, ScopedName};
use crate::format::scenario::Transcript;
use crate::timeline::normalize_id;

/// Every owner's files. A replay has one owner, for whom the last file to define a name counts.
pub(crate) fn loaded_roots(registry: &Registry, recorder: &Recorder) -> Vec<PathBuf> {
    let choices = recorder.links.iter().map(|linked| &linked.choice);
    let first = choices.flat_map(|choice| choice.controller.iter().chain(&choice.model)).next();
    let libraries: Vec<_> = registry.libraries(first.map_or(crate::OwnerId(0), |it| it.owner)).collect();
    libraries.iter().rev().flat_map(|library| library.roots()).map(Path::to_owned).collect()
}

/// Warns of each controller and model of the recording that means different things to different owners.
pub(crate) fn shared_names(registry: &Registry, recorder: &Recorder) -> IndexSet<String> {
    let mut warnings = IndexSet::new();
    for choice in recorder.links.iter().map(|linked| &linked.choice) {
        for (ScopedName { owner, name }, is_model) in
            choice.controller.iter().map(|it| (it, false)).chain(choice.model.iter().map(|it| (it, true)))
        {
            let definers = registry.libraries(*owner).filter(|library| match is_model {
                true => library.model(name).is_some(),
                false => library.controller_ids().any(|id| normalize_id(id) == normalize_id(name)),
            });
            if definers.count() > 1 {
                warnings
                    .insert(format!("several owners define `{name}`, and a replay cannot tell them apart"));
            }
        }
    }
    warnings
}

pub(crate) fn add_roots(transcript: &mut Transcript, roots: &[PathBuf], folder: &Path) {
    // With links resolved, so that `..` leads where it seems to.
    let folder = real(folder);
    for root in roots.iter().collect::<IndexSet<_>>() {
        let path = if root.exists() {
            // A file's own name is kept, since it may name a model or a controller.
            let named = root.parent().zip(root.file_name()).map(|(parent, name)| real(parent).join(name));
            relative(&named.unwrap_or_else(|| real(root)), &folder)
        } else {
            let name = root.file_name().unwrap_or_default().to_string_lossy().into_owned();
            transcript
                .warnings
                .push(format!("`{name}` is not on disk, so save a copy of it beside this file"));
            name
        };
        transcript.paths.push(path);
    }
}

/// The folder need not exist yet.
fn real(path: &Path) -> PathBuf {
    let path = std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.to_owned());
    let resolved = path
        .ancestors()
        .find_map(|ancestor| Some(ancestor.canonicalize().ok()?.join(path.strip_prefix(ancestor).ok()?)));
    resolved.unwrap_or(path)
}

fn relative(path: &Path, folder: &Path) -> String {
    let shared = path.components().zip(folder.components()).take_while(|(left, right)| left == right).count();
    if shared == 0 {
        return path.to_string_lossy().into_owned();
    }
    let up = folder.components().skip(shared).map(|_| Component::ParentDir);
    let parts: Vec<_> =
        up.chain(path.components().skip(shared)).map(|it| it.as_os_str().to_string_lossy()).collect();
    if parts.is_empty() { ".".to_owned() } else { parts.join("/") }
}
