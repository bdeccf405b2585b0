//! A library's clips, controllers and entities by their Bedrock ids, which ignore case.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::format::kinds;
use crate::format::kinds::bedrock::bones::Bones;
use crate::format::kinds::bedrock::controllers::Controller;
use crate::format::kinds::bedrock::entities::{Entity, Role};
use crate::format::library::LoadedFile;
use crate::format::link::short_forms_of;
use crate::timeline::Animation;

#[derive(Default)]
pub(in crate::format) struct Catalog {
    playables: FxHashMap<(Scope, Arc<str>), Playable>,
    entities: FxHashMap<(Role, String), Defined<Entity>>,
    pub(in crate::format) bones: Bones,
}

/// Where an id is looked for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::format) enum Scope {
    /// By its fingerprint.
    File(u64),
    Pack(Arc<str>),
    Library,
    /// The controllers in a model's `.bbmodel`, which answer to short forms too.
    Model(String),
}

pub(in crate::format) struct Defined<T> {
    pub(in crate::format) file: Arc<LoadedFile>,
    pub(in crate::format) item: Arc<T>,
}

/// What a short name can stand for.
#[derive(Clone)]
pub(in crate::format) enum Playable {
    Clip(Arc<Animation>),
    Controller(Defined<Controller>),
}

impl<T> Defined<T> {
    pub(in crate::format) fn new(file: &Arc<LoadedFile>, item: &Arc<T>) -> Self {
        Self { file: file.clone(), item: item.clone() }
    }
}

impl<T> Clone for Defined<T> {
    fn clone(&self) -> Self {
        Self::new(&self.file, &self.item)
    }
}

impl Scope {
    /// The scopes that hold what `file` defines, nearest first.
    pub(in crate::format) fn around(file: &LoadedFile) -> [Self; 3] {
        [Self::File(file.fingerprint), Self::Pack(file.pack.folder.clone()), Self::Library]
    }
}

impl Catalog {
    pub(in crate::format) fn add(&mut self, file: &Arc<LoadedFile>) {
        self.bones.extend(&file.content.bones);
        for (id, clip) in file.content.models.iter().flat_map(|model| model.clips()) {
            self.insert(Scope::around(file), id, &Playable::Clip(clip.clone()));
        }
        for (id, controller) in &file.content.controllers {
            if let kinds::Controller::Entity(entity) = controller {
                self.add_entity(id, Defined::new(file, entity));
            } else if let kinds::Controller::Bedrock(controller) = controller {
                let playable = Playable::Controller(Defined::new(file, controller));
                self.insert(Scope::around(file), id, &playable);
                let Some(scope) = controller.model.clone().map(Scope::Model) else { continue };
                for form in short_forms_of(id) {
                    self.playables
                        .entry((scope.clone(), form.to_lowercase().into()))
                        .or_insert_with(|| playable.clone());
                }
                self.insert([scope], id, &playable);
            }
        }
    }

    fn insert(&mut self, scopes: impl IntoIterator<Item = Scope>, id: &str, playable: &Playable) {
        let id: Arc<str> = id.to_lowercase().into();
        self.playables.extend(scopes.into_iter().map(|scope| ((scope, id.clone()), playable.clone())));
    }

    /// A later pack overrides an earlier one. Within a pack, the newest version that the pack allows counts.
    fn add_entity(&mut self, id: &str, entity: Defined<Entity>) {
        let rank = |entity: &Defined<Entity>| {
            let version = entity.item.min_engine_version.unwrap_or_default();
            Some(version)
                .filter(|&version| entity.file.pack.min_engine_version.is_none_or(|pack| version <= pack))
        };
        let key = (entity.item.role, id.to_lowercase());
        let outranks = |old: &Defined<Entity>| {
            old.file.pack.folder == entity.file.pack.folder && rank(old) > rank(&entity)
        };
        if !self.entities.get(&key).is_some_and(outranks) {
            self.entities.insert(key, entity);
        }
    }

    pub(in crate::format) fn playable(&self, scope: Scope, id: &str) -> Option<&Playable> {
        self.playables.get(&(scope, id.to_lowercase().into()))
    }

    pub(in crate::format) fn playable_ids(&self) -> impl Iterator<Item = &str> {
        self.playables.keys().filter(|(scope, _)| *scope == Scope::Library).map(|(_, id)| &**id)
    }

    pub(in crate::format) fn entity(&self, role: Role, id: &str) -> Option<&Defined<Entity>> {
        self.entities.get(&(role, id.to_lowercase()))
    }
}
