//! The animations of one file that build on a `model/clip`, compiled against the models of the moment.

use std::sync::Arc;

use super::models::Models;
use super::multimap::LoadOrder;
use crate::format::diagnostics::{Diagnostic, Report};
use crate::format::kinds::animations::Draft;
use crate::format::library::files::LoadedFile;
use crate::format::link::{Model, follow_clip_path};
use crate::timeline::Animation;

pub(super) struct CompiledDrafts {
    pub(super) file: Arc<LoadedFile>,
    pub(super) order: LoadOrder,
    pub(super) diagnostics: Vec<Diagnostic>,
    /// For each draft, the fingerprint of the model that it was compiled against.
    model_fingerprints: Vec<Option<u64>>,
    /// For each draft, the serial of its clip and the result.
    animations: Vec<Option<(Option<u64>, Arc<Animation>)>>,
}

impl CompiledDrafts {
    /// `models` are in lookup order. An animation whose clip is unchanged is shared with `previous`.
    pub(super) fn new(
        file: Arc<LoadedFile>,
        order: LoadOrder,
        previous: Option<&Self>,
        models: &[&Models],
    ) -> Self {
        let mut report = Report::default();
        let animations = file.content.drafts.iter().enumerate().map(|(position, draft)| {
            let model = model_of(draft, models);
            let base = model.and_then(|(model, clip)| model.clip(clip)).map(|clip| clip.serial);
            let before = previous.and_then(|previous| previous.animations[position].clone());
            // An animation whose clip has gone keeps the timing that it had.
            let Some(compiled) = draft.compile(model, &mut report) else { return before };
            before.filter(|(old_base, _)| *old_base == base).or(Some((base, compiled)))
        });
        let animations = animations.collect();
        let model_fingerprints = model_fingerprints(&file, models).collect();
        Self { file, order, diagnostics: report.finish(), model_fingerprints, animations }
    }

    pub(super) fn is_outdated(&self, models: &[&Models]) -> bool {
        model_fingerprints(&self.file, models).ne(self.model_fingerprints.iter().copied())
    }

    /// The drafts that have compiled, now or earlier.
    pub(super) fn animations(&self) -> impl Iterator<Item = (&Draft, &Arc<Animation>)> {
        let pairs = self.file.content.drafts.iter().zip(&self.animations);
        pairs.filter_map(|(draft, compiled)| Some((draft, &compiled.as_ref()?.1)))
    }
}

fn model_of<'a>(draft: &'a Draft, models: &[&'a Models]) -> Option<(&'a Model, &'a str)> {
    follow_clip_path(draft.clip_path()?, |name| {
        models.iter().find_map(|models| models.get(name)).map(|it| &**it)
    })
}

fn model_fingerprints(file: &LoadedFile, models: &[&Models]) -> impl Iterator<Item = Option<u64>> {
    file.content.drafts.iter().map(|draft| model_of(draft, models).map(|(model, _)| model.fingerprint()))
}
