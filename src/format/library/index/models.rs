//! A library's models. Files whose names agree up to the first dot make one model together.

use std::sync::Arc;

use rpds::RedBlackTreeMapSync;
use rustc_hash::FxHashSet;

use super::multimap::{Edit, LoadOrder, Map, Multimap};
use super::namesakes::{Namesakes, Part};
use crate::format::link::{Model, model_stem};
use crate::format::read::stem_of;

#[derive(Clone, Default)]
pub(in crate::format::library) struct Models {
    /// The models as their files give them, by name.
    parts: Multimap<String, Part>,
    namesakes: Map<String, Arc<Namesakes>>,
    /// Each merged model has the order of its first part.
    by_name: Map<String, (LoadOrder, Arc<Model>)>,
    by_order: RedBlackTreeMapSync<LoadOrder, Arc<Model>>,
    /// The models that have a clip, by every spelling of that clip.
    by_clip: Multimap<Box<str>, Arc<Model>>,
    fingerprint: u64,
}

impl Models {
    pub(in crate::format::library) fn get(&self, name: &str) -> Option<&Arc<Model>> {
        self.by_name
            .get(name)
            .map(|(_, model)| model)
            .or_else(|| self.namesakes.get(model_stem(name))?.get(name))
    }

    pub(in crate::format::library) fn all(&self) -> impl Iterator<Item = &Arc<Model>> {
        self.by_order.values()
    }

    pub(in crate::format::library) fn with_clip(
        &self,
        clip: &str,
    ) -> impl Iterator<Item = &Arc<Model>> + use<'_> {
        self.by_clip.all(clip)
    }

    pub(in crate::format::library) fn count_with_clip(&self, clip: &str) -> usize {
        self.by_clip.count(clip)
    }

    /// Changes whenever any model does.
    pub(super) fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// The model itself changes only with the next `merge`.
    pub(super) fn edit_part(&mut self, edit: Edit, order: LoadOrder, model: &Arc<Model>, file: &Arc<str>) {
        let file = (stem_of(file) == model.name().as_str()).then(|| file.clone());
        self.parts.edit(edit, model.name().to_string(), order, Part { model: model.clone(), file });
    }

    /// Makes the models of these names anew from their parts.
    pub(super) fn merge(&mut self, names: &FxHashSet<&str>) {
        let merged: Vec<_> = names.iter().filter_map(|name| self.merged(name)).collect();
        // Every old model goes first, because a new one may take over another's order.
        for &name in names {
            let Some((order, model)) = self.by_name.get(name).cloned() else { continue };
            self.by_name.remove_mut(name);
            self.by_order.remove_mut(&order);
            self.edit_clips(Edit::Remove, order, &model);
        }
        for (order, model) in merged {
            self.by_name.insert_mut(model.name().to_string(), (order, model.clone()));
            self.by_order.insert_mut(order, model.clone());
            self.edit_clips(Edit::Add, order, &model);
        }
        names.iter().for_each(|name| self.sort_by_folder(name));
    }

    fn sort_by_folder(&mut self, name: &str) {
        let previous = self.namesakes.get(name).cloned();
        self.namesakes.remove_mut(name);
        self.fingerprint ^= previous.as_ref().map_or(0, |previous| previous.fingerprint());
        let Some((_, merged)) = self.by_name.get(name) else { return };
        let namesakes = Namesakes::new(&Vec::from_iter(self.parts.all(name)), merged, previous.as_deref());
        self.fingerprint ^= namesakes.fingerprint();
        self.namesakes.insert_mut(name.to_owned(), Arc::new(namesakes));
    }

    /// A model that comes out the same keeps its address, so that its entities are not reset.
    fn merged(&self, name: &str) -> Option<(LoadOrder, Arc<Model>)> {
        let (&order, _) = self.parts.first(name)?;
        let merged = Model::merged(name, &Vec::from_iter(self.parts.all(name).map(|part| &part.model)));
        let same = self.get(name).filter(|old| old.fingerprint() == merged.fingerprint());
        Some((order, same.cloned().unwrap_or(merged)))
    }

    fn edit_clips(&mut self, edit: Edit, order: LoadOrder, model: &Arc<Model>) {
        // A second XOR undoes the first, so this serves for both edits.
        self.fingerprint ^= model.fingerprint();
        for spelling in model.spellings() {
            self.by_clip.edit(edit, spelling.into(), order, model.clone());
        }
    }
}
