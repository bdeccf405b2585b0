//! What there is to say about a pack's manifest.

use crate::format::document::Node;
use crate::format::read::Reader;
use crate::format::sources::Pack;

/// Says how to choose a subpack, if the pack has some and its name chooses none.
pub(in crate::format) fn note_subpacks(manifest: &Node<'_>, pack: &Pack, reader: &mut Reader) {
    let Some(subpacks) = manifest.get("subpacks") else { return };
    let folders: Vec<_> =
        subpacks.items().iter().filter_map(|subpack| subpack.text_at("folder_name")).collect();
    if let Some(first) = folders.first().filter(|_| !folders.iter().any(|folder| pack.chooses(folder))) {
        let message =
            format!("a subpack applies only when it is chosen; this pack has `{}`", folders.join("`, `"));
        let location = reader.location(subpacks.span);
        reader
            .report
            .note(&location, "subpacks", message)
            .suggest(format!("to choose one, end the name of the pack's folder or archive in `@{first}`"));
    }
}
