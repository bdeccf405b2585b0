//! A library's clips, controllers and entities by their Bedrock ids, which ignore case.

use std::cmp::Reverse;
use std::sync::Arc;

use rpds::RedBlackTreeSetSync;

use super::multimap::{Edit, LoadOrder, Multimap};
use crate::format::kinds;
use crate::format::kinds::bedrock::controllers::Controller;
use crate::format::kinds::bedrock::entities::{Entity, Role};
use crate::format::kinds::bedrock::geometry::Geometry;
use crate::format::library::files::LoadedFile;
use crate::format::link::{folder_names, model_stem, short_forms_of};
use crate::format::read::stem_of;
use crate::timeline::Animation;

#[derive(Clone, Default)]
pub(in crate::format::library) struct Catalog {
    playables: Multimap<(Scope, Arc<str>), Playable>,
    /// The ids of `playables`, sorted, so that a misspelt one is sought only where it would stand.
    sorted_ids: RedBlackTreeSetSync<(Arc<str>, LoadOrder)>,
    entities: Multimap<(Role, String), Defined<Entity>>,
    /// By model and short form, the controllers of `.bbmodel` files.
    short_forms: Multimap<(Scope, Arc<str>), Playable>,
    /// The files that define each geometry.
    geometry_files: Multimap<String, Arc<LoadedFile>>,
    /// The same files by their names up to the first dot, which are the names of the models that they shape.
    geometry_files_by_model: Multimap<String, Arc<LoadedFile>>,
}

/// Where an id is looked for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::format::library) enum Scope {
    /// A file, by its fingerprint.
    File(u64),
    Pack(Arc<str>),
    Library,
    /// The controllers in a model's `.bbmodel`, which answer to short forms too.
    Model(String),
}

pub(in crate::format::library) struct Defined<T> {
    pub(in crate::format::library) file: Arc<LoadedFile>,
    pub(in crate::format::library) item: Arc<T>,
}

/// What a short name can stand for.
#[derive(Clone)]
pub(in crate::format::library) enum Playable {
    Clip(Arc<Animation>),
    Controller(Defined<Controller>),
}

impl<T> Defined<T> {
    pub(in crate::format::library) fn new(file: &Arc<LoadedFile>, item: &Arc<T>) -> Self {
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
    pub(in crate::format::library) fn around(file: &LoadedFile) -> [Self; 3] {
        [Self::File(file.fingerprint), Self::Pack(file.pack.folder.clone()), Self::Library]
    }
}

impl Catalog {
    pub(super) fn edit_file(&mut self, edit: Edit, order: LoadOrder, file: &Arc<LoadedFile>) {
        let content = &file.content;
        for id in content.geometries.keys() {
            self.geometry_files.edit(edit, id.clone(), order, file.clone());
        }
        if !content.geometries.is_empty() {
            self.geometry_files_by_model.edit(edit, stem_of(&file.name).to_owned(), order, file.clone());
        }
        let mut orders = (0..).map(|position| order.item(position));
        for ((id, clip), order) in content.models.iter().flat_map(|model| model.clips()).zip(&mut orders) {
            self.edit_playable(edit, Scope::around(file), id, order, &Playable::Clip(clip.clone()));
        }
        for ((id, controller), order) in content.controllers.iter().zip(orders) {
            if let kinds::Controller::Entity(entity) = controller {
                self.entities.edit(edit, (entity.role, id.to_lowercase()), order, Defined::new(file, entity));
            } else if let kinds::Controller::Bedrock(controller) = controller {
                let playable = Playable::Controller(Defined::new(file, controller));
                self.edit_playable(edit, Scope::around(file), id, order, &playable);
                let Some(model) = controller.model.clone() else { continue };
                for scope in folder_names(&file.name).into_iter().chain([model]).map(Scope::Model) {
                    for form in short_forms_of(id) {
                        self.short_forms.edit(
                            edit,
                            (scope.clone(), form.to_lowercase().into()),
                            order,
                            playable.clone(),
                        );
                    }
                    self.edit_playable(edit, [scope], id, order, &playable);
                }
            }
        }
    }

    fn edit_playable(
        &mut self,
        edit: Edit,
        scopes: impl IntoIterator<Item = Scope>,
        id: &str,
        order: LoadOrder,
        playable: &Playable,
    ) {
        let id: Arc<str> = id.to_lowercase().into();
        match edit {
            Edit::Add => self.sorted_ids.insert_mut((id.clone(), order)),
            Edit::Remove => _ = self.sorted_ids.remove_mut(&(id.clone(), order)),
        }
        for scope in scopes {
            self.playables.edit(edit, (scope, id.clone()), order, playable.clone());
        }
    }

    /// The last definition of a full id counts, or else the first controller with that short form.
    pub(in crate::format::library) fn playable(&self, scope: Scope, id: &str) -> Option<&Playable> {
        let key = (scope, id.to_lowercase().into());
        self.playables.last(&key).or_else(|| Some(self.short_forms.first(&key)?.1))
    }

    /// The loaded ids that sort next to one in lower case, `count` on each side.
    pub(in crate::format::library) fn ids_around(&self, id: &str, count: usize) -> Vec<&str> {
        let place = (Arc::from(id), LoadOrder::of_file(0, 0));
        let before = self.sorted_ids.range(..&place).rev().take(count);
        before.chain(self.sorted_ids.range(&place..).take(count)).map(|(id, _)| &**id).collect()
    }

    /// A later pack overrides an earlier one. Within a pack, the newest version that the pack allows counts.
    pub(in crate::format::library) fn entity(&self, role: Role, id: &str) -> Option<&Defined<Entity>> {
        let key = (role, id.to_lowercase());
        let last_pack = &self.entities.last(&key)?.file.pack.folder;
        let rivals = self.entities.all(&key).rev().take_while(|entity| entity.file.pack.folder == *last_pack);
        // Of equals, `min_by_key` takes the first, which here is the latest.
        rivals.min_by_key(|entity| {
            let version = entity.item.min_engine_version.unwrap_or_default();
            let is_allowed = entity.file.pack.min_engine_version.is_none_or(|pack| version <= pack);
            Reverse(is_allowed.then_some(version))
        })
    }

    pub(in crate::format::library) fn all_entities(&self) -> impl Iterator<Item = &Entity> {
        self.entities.keys().flat_map(|key| self.entities.all(key)).map(|entity| &*entity.item)
    }

    /// Every geometry of this id, in load order, since any of them may be the one that the game picks.
    pub(in crate::format::library) fn geometries<'a>(
        &'a self,
        id: &'a str,
    ) -> impl Iterator<Item = &'a Geometry> {
        self.geometry_files.all(id).filter_map(move |file| file.content.geometries.get(id))
    }

    pub(in crate::format::library) fn all_geometries(&self) -> impl Iterator<Item = &Geometry> {
        self.geometry_files.keys().flat_map(|id| self.geometries(id))
    }

    /// The last file that defines a geometry of this id.
    pub(in crate::format::library) fn geometry_file(&self, id: &str) -> Option<&LoadedFile> {
        self.geometry_files.last(id).map(|file| &**file)
    }

    pub(in crate::format::library) fn geometry_file_of_model(&self, model: &str) -> Option<&LoadedFile> {
        let namesakes = || self.geometry_files_by_model.all(model_stem(model)).rev();
        let is_in_folder =
            |file: &&Arc<LoadedFile>| folder_names(&file.name).iter().any(|name| name == model);
        let in_folder = model.contains('/').then(|| namesakes().find(is_in_folder)).flatten();
        in_folder.or_else(|| namesakes().next()).map(|file| &**file)
    }

    /// The names of the geometry files up to their first dots, in no particular order.
    #[cfg(feature = "cli")]
    pub(in crate::format::library) fn geometry_models(&self) -> impl Iterator<Item = &str> {
        self.geometry_files_by_model.keys().map(String::as_str)
    }
}
