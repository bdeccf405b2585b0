//! What all the files of a library define, by name.

mod catalog;

use std::sync::{Arc, OnceLock};

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Library, LoadedFile};
use crate::format::diagnostics::{Diagnostic, Report, Severity, SourceLocation};
use crate::format::kinds::Controller;
use crate::format::link::Model;
use crate::format::read::Located;
use crate::molang::Key;
use crate::timeline::{Animation, normalize_id};
use catalog::Catalog;
pub(super) use catalog::{Defined, Playable, Scope};

#[derive(Default)]
pub(in crate::format) struct Index {
    pub(in crate::format) animations: IndexMap<String, Located<Arc<Animation>>>,
    pub(in crate::format) models: IndexMap<String, Arc<Model>>,
    /// Built when a controller is first held against the models.
    models_by_clip: OnceLock<FxHashMap<Box<str>, Vec<Arc<Model>>>>,
    /// By normalized id.
    pub(in crate::format) controllers: IndexMap<String, ControllerEntry>,
    pub(in crate::format) catalog: Catalog,
    pub(in crate::format) written_variables: FxHashSet<Key>,
    /// The fingerprints of the files.
    files: FxHashSet<u64>,
    /// By the fingerprint of their file.
    drafts: FxHashMap<u64, CompiledDrafts>,
}

#[derive(Clone)]
pub(in crate::format) struct ControllerEntry {
    pub(in crate::format) file: Arc<LoadedFile>,
    position: usize,
}

/// A file's animations that build on clips, each with the serial of its clip.
struct CompiledDrafts {
    animations: Vec<Option<(Option<u64>, Arc<Animation>)>>,
    diagnostics: Vec<Diagnostic>,
}

impl ControllerEntry {
    pub(in crate::format) fn id(&self) -> &Located<String> {
        &self.file.content.controllers[self.position].0
    }

    pub(in crate::format) fn controller(&self) -> &Controller {
        &self.file.content.controllers[self.position].1
    }
}

impl Index {
    /// Whatever comes out the same as in `previous` is shared with it.
    pub(in crate::format) fn new(files: &[&Arc<LoadedFile>], previous: &Self, others: &[&Library]) -> Self {
        let mut index = Self { models: merge_models(files, previous), ..Self::default() };
        for &file in files {
            index.files.insert(file.fingerprint);
            index.catalog.add(file);
            index.written_variables.extend(&file.content.variables.writes);
            let mut animations = file.content.animations.clone();
            if !file.content.drafts.is_empty() {
                let compiled = index.compile_drafts(file, previous.drafts.get(&file.fingerprint), others);
                for (draft, animation) in file.content.drafts.iter().zip(&compiled.animations) {
                    animations.extend(
                        animation
                            .clone()
                            .map(|(_, value)| Located { value, location: draft.location.clone() }),
                    );
                }
                index.drafts.insert(file.fingerprint, compiled);
            }
            index
                .animations
                .extend(animations.into_iter().map(|animation| (animation.id().to_owned(), animation)));
            for (position, (id, _)) in file.content.controllers.iter().enumerate() {
                index
                    .controllers
                    .insert(normalize_id(id).into_owned(), ControllerEntry { file: file.clone(), position });
            }
        }
        index
    }

    pub(in crate::format) fn models_with(&self, clip: &str) -> &[Arc<Model>] {
        let by_clip = self.models_by_clip.get_or_init(|| {
            let mut by_clip = FxHashMap::<_, Vec<_>>::default();
            for model in self.models.values() {
                model
                    .spellings()
                    .for_each(|name| by_clip.entry(name.into()).or_default().push(model.clone()));
            }
            by_clip
        });
        by_clip.get(clip).map_or(&[], Vec::as_slice)
    }

    pub(in crate::format) fn holds(&self, file: &LoadedFile) -> bool {
        self.files.contains(&file.fingerprint)
    }

    fn compile_drafts(
        &self,
        file: &LoadedFile,
        previous: Option<&CompiledDrafts>,
        others: &[&Library],
    ) -> CompiledDrafts {
        let mut report = Report::default();
        let animations = file.content.drafts.iter().enumerate().map(|(position, draft)| {
            let (model, clip) = draft.clip_path()?;
            let model = self.models.get(model).or_else(|| others.iter().find_map(|other| other.model(model)));
            let base = model.and_then(|model| model.clip(clip)).map(|clip| clip.serial);
            let before = previous.and_then(|previous| previous.animations[position].clone());
            // An animation whose clip has gone keeps the timing that it had.
            let Some(compiled) = draft.compile(model.map(|model| &**model), &mut report) else {
                return before;
            };
            before.filter(|(old_base, _)| *old_base == base).or(Some((base, compiled)))
        });
        CompiledDrafts { animations: animations.collect(), diagnostics: report.finish() }
    }

    pub(in crate::format) fn draft_diagnostics(&self, file: &LoadedFile) -> &[Diagnostic] {
        self.drafts.get(&file.fingerprint).map_or(&[], |drafts| &drafts.diagnostics)
    }

    /// What is wrong, if some animation of `file` could not be built on its clip.
    pub(in crate::format) fn unresolved(&self, file: &LoadedFile) -> Option<&[Diagnostic]> {
        Some(self.draft_diagnostics(file))
            .filter(|all| all.iter().any(|fault| fault.severity() == Severity::Error))
    }

    /// Warns at each definition whose id a later file takes. Bedrock packs have their own rules for that.
    pub(in crate::format) fn warn_of_replaced(&self, file: &LoadedFile, report: &mut Report) {
        let compiled = self.drafts.get(&file.fingerprint).into_iter().flat_map(|drafts| &drafts.animations);
        let drafts = compiled
            .zip(&file.content.drafts)
            .filter_map(|(compiled, draft)| Some((compiled.as_ref()?.1.id(), &draft.location)));
        let animations = file
            .content
            .animations
            .iter()
            .map(|animation| (animation.id(), &animation.location))
            .chain(drafts);
        let animations =
            animations.filter_map(|(id, location)| Some((id, location, &self.animations.get(id)?.location)));
        let controllers = file
            .content
            .controllers
            .iter()
            .filter(|(_, controller)| !controller.is_bedrock())
            .filter_map(|(id, _)| {
                Some((id.as_str(), &id.location, &self.controllers.get(&*normalize_id(id))?.id().location))
            });
        for (id, location, winner) in
            animations.chain(controllers).filter(|(.., winner)| *winner.file() != file.name)
        {
            report.replaced(location, id, winner.file());
        }
        for model in &file.content.models {
            let merged = self.models.get(model.name().as_str());
            let is_replaced = |(name, clip): &(&str, &Arc<Animation>)| {
                merged.and_then(|merged| merged.clip(name)).is_some_and(|winner| !Arc::ptr_eq(winner, clip))
            };
            if let Some((clip, _)) = model.clips().find(is_replaced) {
                let id = format!("{}/{clip}", model.name());
                report.replaced(
                    &SourceLocation::of_file(&file.name),
                    &id,
                    "a later file with a model of that name",
                );
            }
        }
    }
}

/// Files whose names agree up to the first dot make one model together.
fn merge_models(files: &[&Arc<LoadedFile>], previous: &Index) -> IndexMap<String, Arc<Model>> {
    let mut parts: IndexMap<&str, Vec<&Arc<Model>>> = IndexMap::new();
    for model in files.iter().flat_map(|file| &file.content.models) {
        parts.entry(model.name()).or_default().push(model);
    }
    let merge = |name: &str, parts: &[&Arc<Model>]| {
        if let [only] = parts {
            return Arc::clone(only);
        }
        let merged = Model::new(name, parts.iter().flat_map(|part| part.clips()));
        let same = previous.models.get(name).filter(|before| before.fingerprint() == merged.fingerprint());
        same.cloned().unwrap_or_else(|| Arc::new(merged))
    };
    parts.iter().map(|(&name, parts)| (name.to_owned(), merge(name, parts))).collect()
}
