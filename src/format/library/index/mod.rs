//! What all the files of a library define, by name.
//!
//! An index is never rebuilt. A load copies it, which costs nothing, and edits only the entries of the files that
//! come and go, while other threads still read the original.

mod catalog;
mod drafts;
mod models;
mod multimap;
mod namesakes;
mod replaced;

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::files::LoadedFile;
use crate::format::diagnostics::{Diagnostic, Severity};
use crate::format::kinds::Controller;
use crate::format::link::{fingerprint, model_stem, splits_of};
use crate::format::read::Located;
use crate::molang::Key;
use crate::timeline::{Animation, normalize_id};
use catalog::Catalog;
pub(super) use catalog::{Defined, Playable, Scope};
use drafts::CompiledDrafts;
use models::Models;
pub(super) use multimap::LoadOrder;
use multimap::{Edit, Multimap};

#[derive(Clone, Default)]
pub(super) struct Index {
    pub(super) models: Models,
    pub(super) catalog: Catalog,
    animations: Multimap<String, Located<Arc<Animation>>>,
    /// The controllers, by normalized id.
    controllers: Multimap<String, ControllerEntry>,
    written_variables: Multimap<Key, ()>,
    file_fingerprints: Multimap<u64, ()>,
    /// The compiled drafts, by the fingerprint of their file.
    drafts: Multimap<u64, Arc<CompiledDrafts>>,
    /// The compiled drafts, by the name of each model that they build on.
    drafts_by_model: Multimap<String, Arc<CompiledDrafts>>,
    /// The fingerprint of the other libraries' models, as the drafts last saw them.
    foreign_models: u64,
}

#[derive(Clone)]
pub(super) struct ControllerEntry {
    pub(super) file: Arc<LoadedFile>,
    position: usize,
}

/// The files that one load or unload takes out of an index and puts into it.
#[derive(Default)]
pub(super) struct Changes<'a> {
    pub(super) removed: Vec<(LoadOrder, &'a Arc<LoadedFile>)>,
    pub(super) added: Vec<(LoadOrder, &'a Arc<LoadedFile>)>,
}

impl ControllerEntry {
    pub(super) fn id(&self) -> &Located<String> {
        &self.file.content.controllers[self.position].0
    }

    pub(super) fn controller(&self) -> &Controller {
        &self.file.content.controllers[self.position].1
    }
}

impl Index {
    /// `others` lend their models.
    pub(super) fn with(&self, changes: &Changes<'_>, others: &[&Self]) -> Self {
        let mut index = self.clone();
        for &(order, file) in &changes.removed {
            index.edit_file(Edit::Remove, order, file);
            index.remove_drafts(order, file);
        }
        for &(order, file) in &changes.added {
            index.edit_file(Edit::Add, order, file);
        }
        let parts = changes.removed.iter().chain(&changes.added).flat_map(|(_, file)| &file.content.models);
        let changed_models = parts.map(|part| part.name().as_str()).collect();
        index.models.merge(&changed_models);
        index.compile_drafts(self, changes, &changed_models, others);
        index
    }

    fn edit_file(&mut self, edit: Edit, order: LoadOrder, file: &Arc<LoadedFile>) {
        let content = &file.content;
        self.file_fingerprints.edit(edit, file.fingerprint, order, ());
        self.catalog.edit_file(edit, order, file);
        for &variable in &content.variables.writes {
            self.written_variables.edit(edit, variable, order, ());
        }
        for (position, model) in content.models.iter().enumerate() {
            self.models.edit_part(edit, order.item(position), model, &file.name);
        }
        // No file defines an animation's id twice, so the file's order is enough.
        for animation in &content.animations {
            self.animations.edit(edit, animation.id().to_owned(), order, animation.clone());
        }
        for (position, (id, _)) in content.controllers.iter().enumerate() {
            let entry = ControllerEntry { file: file.clone(), position };
            self.controllers.edit(edit, normalize_id(id).into_owned(), order.item(position), entry);
        }
    }

    /// Compiles the drafts of the added files, and of those whose models are not what they were in `previous`.
    fn compile_drafts(
        &mut self,
        previous: &Self,
        changes: &Changes<'_>,
        changed_models: &FxHashSet<&str>,
        others: &[&Self],
    ) {
        let own_models = self.models.clone();
        let models: Vec<_> =
            [&own_models].into_iter().chain(others.iter().map(|other| &other.models)).collect();
        self.foreign_models =
            fingerprint(Vec::from_iter(others.iter().map(|other| other.models.fingerprint())));
        let affected: BTreeMap<_, _> = if self.foreign_models == previous.foreign_models {
            let dependents = changed_models.iter().flat_map(|&name| self.drafts_by_model.all(name));
            dependents.map(|drafts| (drafts.order, drafts)).collect()
        } else {
            self.drafts
                .keys()
                .flat_map(|file| self.drafts.all(file))
                .map(|drafts| (drafts.order, drafts))
                .collect()
        };
        let outdated = affected.into_values().filter(|drafts| drafts.is_outdated(&models));
        let added = changes.added.iter().filter(|(_, file)| !file.content.drafts.is_empty());
        let files: Vec<_> = outdated
            .map(|drafts| (drafts.order, drafts.file.clone()))
            .chain(added.map(|&(order, file)| (order, file.clone())))
            .collect();
        for (order, file) in files {
            self.remove_drafts(order, &file);
            let before = previous.drafts.last(&file.fingerprint).map(|drafts| &**drafts);
            self.edit_drafts(Edit::Add, &Arc::new(CompiledDrafts::new(file, order, before, &models)));
        }
    }

    fn remove_drafts(&mut self, order: LoadOrder, file: &LoadedFile) {
        if let Some(drafts) = self.drafts.at(&file.fingerprint, order).cloned() {
            self.edit_drafts(Edit::Remove, &drafts);
        }
    }

    fn edit_drafts(&mut self, edit: Edit, drafts: &Arc<CompiledDrafts>) {
        let CompiledDrafts { file, order, .. } = &**drafts;
        self.drafts.edit(edit, file.fingerprint, *order, drafts.clone());
        let splits = file.content.drafts.iter().filter_map(|draft| draft.clip_path()).flat_map(splits_of);
        for model in splits.flat_map(|(model, _)| [model, model_stem(model)]) {
            self.drafts_by_model.edit(edit, model.to_owned(), *order, drafts.clone());
        }
        for (draft, animation) in drafts.animations() {
            let located = Located { value: animation.clone(), location: draft.location.clone() };
            self.animations.edit(edit, animation.id().to_owned(), *order, located);
        }
    }

    pub(super) fn animation(&self, normalized_id: &str) -> Option<&Arc<Animation>> {
        self.animations.last(normalized_id).map(|animation| &animation.value)
    }

    /// The definition that a name means in the first index that has one.
    pub(super) fn definition<'a>(indexes: &[&'a Self], name: &str) -> Option<&'a Arc<Animation>> {
        indexes.iter().find_map(|index| index.animation(&normalize_id(name)))
    }

    /// The ids come in no particular order.
    pub(super) fn animation_ids(&self) -> impl Iterator<Item = &str> {
        self.animations.keys().map(String::as_str)
    }

    pub(super) fn controller(&self, normalized_id: &str) -> Option<&ControllerEntry> {
        self.controllers.last(normalized_id)
    }

    /// The controllers that count, in load order.
    pub(super) fn controllers(&self) -> impl Iterator<Item = &ControllerEntry> {
        self.controllers.last_of_each()
    }

    pub(super) fn sets_variable(&self, variable: Key) -> bool {
        self.written_variables.count(&variable) > 0
    }

    pub(super) fn holds(&self, file: &LoadedFile) -> bool {
        self.file_fingerprints.count(&file.fingerprint) > 0
    }

    pub(super) fn draft_diagnostics(&self, file: &LoadedFile) -> &[Diagnostic] {
        self.drafts.last(&file.fingerprint).map_or(&[], |drafts| &drafts.diagnostics)
    }

    /// What is wrong, if some animation of `file` could not be built on its clip.
    pub(super) fn unresolved(&self, file: &LoadedFile) -> Option<&[Diagnostic]> {
        Some(self.draft_diagnostics(file))
            .filter(|all| all.iter().any(|fault| fault.severity() == Severity::Error))
    }
}
