//! Reports the definitions of a file whose names a later file takes.

use std::sync::Arc;

use super::Index;
use crate::format::diagnostics::{Report, SourceLocation};
use crate::format::library::files::LoadedFile;
use crate::format::link::{Model, folder_names};
use crate::timeline::normalize_id;

impl Index {
    /// Warns at each definition whose id a later file takes. Bedrock packs have their own rules for that.
    pub(in crate::format::library) fn warn_of_replaced(&self, file: &LoadedFile, report: &mut Report) {
        let compiled = self.drafts.last(&file.fingerprint).into_iter().flat_map(|drafts| drafts.animations());
        let drafts = compiled.map(|(draft, animation)| (animation.id(), &draft.location));
        let animations = file
            .content
            .animations
            .iter()
            .map(|animation| (animation.id(), &animation.location))
            .chain(drafts);
        let animations =
            animations.filter_map(|(id, location)| Some((id, location, &self.animations.last(id)?.location)));
        let controllers = file
            .content
            .controllers
            .iter()
            .filter(|(_, controller)| !controller.is_bedrock())
            .filter_map(|(id, _)| {
                Some((id.as_str(), &id.location, &self.controllers.last(&*normalize_id(id))?.id().location))
            });
        for (id, location, winner) in
            animations.chain(controllers).filter(|(.., winner)| *winner.file() != file.name)
        {
            report.replaced(location, id, winner.file());
        }
        file.content.models.iter().for_each(|model| self.warn_of_replaced_clip(model, file, report));
    }

    fn warn_of_replaced_clip(&self, part: &Model, file: &LoadedFile, report: &mut Report) {
        let first_lost_in = |model: &Arc<Model>| {
            let is_lost = |name, origin| model.clip(name).is_some_and(|winner| winner.origin != origin);
            part.clips().find(|(name, clip)| is_lost(name, clip.origin)).map(|(name, _)| name)
        };
        let Some(clip) = self.models.get(part.name()).and_then(first_lost_in) else { return };
        let (id, location) = (format!("{}/{clip}", part.name()), SourceLocation::of_file(&file.name));
        let in_folder = folder_names(&file.name).pop().and_then(|name| self.models.get(&name));
        match in_folder.filter(|model| first_lost_in(model).is_none()) {
            None => report.replaced(&location, &id, "a later file with a model of that name"),
            // The entities of a pack find its own clips first.
            Some(_) if file.pack.has_manifest => {}
            Some(model) => {
                let message = format!("`{id}` is the clip of a later file with the same name");
                report
                    .note(&location, "shared-name", message)
                    .suggest(format!("this file's is `{}/{clip}`", model.name()));
            }
        }
    }
}
