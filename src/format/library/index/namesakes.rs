//! The models of one name, folder by folder, so that files which share a name lose no clip.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use crate::format::link::{Model, fingerprint, folder_names};

/// A model as one file gives it.
#[derive(Clone)]
pub(super) struct Part {
    pub(super) model: Arc<Model>,
    /// The file's path, if the model is named after it.
    pub(super) file: Option<Arc<str>>,
}

#[derive(Default)]
pub(super) struct Namesakes {
    /// By every name with folders. Where one fits several, the last to load counts.
    by_name: FxHashMap<String, Arc<Model>>,
    /// By the fingerprint of what each was renamed from, so that an unchanged one keeps its address.
    renamed: FxHashMap<u64, Arc<Model>>,
}

impl Namesakes {
    /// `merged` is what all the parts make together.
    pub(super) fn new(parts: &[&Part], merged: &Arc<Model>, previous: Option<&Self>) -> Self {
        let mut by_folder: IndexMap<Vec<String>, Vec<&Arc<Model>>> = IndexMap::new();
        for Part { model, file } in parts {
            by_folder.entry(file.as_deref().map(folder_names).unwrap_or_default()).or_default().push(model);
        }
        let mut sharers: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
        for (folder, names) in by_folder.keys().enumerate() {
            names.iter().for_each(|name| sharers.entry(name).or_default().push(folder));
        }
        let mut namesakes = Self::default();
        for (folder, (names, models)) in by_folder.iter().enumerate() {
            let is_unique = |name: &&String| sharers[name.as_str()].iter().all(|&other| other == folder);
            let Some(own_name) = names.iter().find(is_unique).or(names.last()) else { continue };
            let model = if by_folder.len() == 1 {
                merged.clone()
            } else {
                namesakes.rename(&Model::merged(merged.name(), models), own_name, previous)
            };
            namesakes.by_name.extend(names.iter().map(|name| (name.clone(), model.clone())));
        }
        namesakes
    }

    /// The new ids lead back to this folder's clips, as a saved entity or a recording needs.
    fn rename(&mut self, model: &Model, name: &str, previous: Option<&Self>) -> Arc<Model> {
        let source = fingerprint((model.fingerprint(), name));
        let kept = previous.and_then(|previous| previous.renamed.get(&source)).cloned();
        self.renamed
            .entry(source)
            .or_insert_with(|| kept.unwrap_or_else(|| Arc::new(model.renamed(name))))
            .clone()
    }

    pub(super) fn get(&self, name: &str) -> Option<&Arc<Model>> {
        self.by_name.get(name)
    }

    pub(super) fn fingerprint(&self) -> u64 {
        self.renamed.keys().fold(0, |all, source| all ^ source)
    }
}
