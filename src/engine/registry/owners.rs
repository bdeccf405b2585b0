//! Who has defined what, and which definition a name means to whom.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::engine::error::Error;
use crate::format::{Library, Model, follow_clip_path};
use crate::handle::{OwnerId, RegistrationId};
use crate::text::Text;
use crate::timeline::{Animation, Definition, Remark, normalize_id};

#[derive(Default)]
pub(crate) struct Registry {
    /// The owners, earliest first.
    owners: IndexMap<OwnerId, Owner, FxBuildHasher>,
    /// The registrations that have been neither closed nor replaced.
    registrations: FxHashMap<RegistrationId, (OwnerId, Text)>,
    last_owner: u32,
    is_closed: bool,
}

#[derive(Default)]
pub(crate) struct Owner {
    /// What stands for the owner in a saved entity.
    name: Option<Box<str>>,
    /// Definitions from code, which outrank the owner's files, and outlive a reload of them.
    registered: FxHashMap<Box<str>, Registered>,
    library: Arc<Library>,
}

struct Registered {
    id: RegistrationId,
    animation: Arc<Animation>,
    /// The definition, kept if it takes its timing from `model/clip`, so that it can follow a reload of that model.
    source: Option<Definition>,
    /// The serial of the clip that it was last compiled against.
    base_serial: Option<u64>,
}

impl Owner {
    pub(crate) fn has_definitions(&self) -> bool {
        !self.registered.is_empty() || self.library.roots().next().is_some()
    }
}

impl Registry {
    pub(crate) fn check_open(&self) -> Result<(), Error> {
        if self.is_closed { Err(Error::Closed) } else { Ok(()) }
    }

    /// Returns what was held, to be dropped once the lock is free.
    pub(crate) fn close(&mut self) -> Result<Self, Error> {
        self.check_open()?;
        Ok(std::mem::replace(self, Self { is_closed: true, ..Self::default() }))
    }

    pub(crate) fn create_owner(&mut self) -> Result<OwnerId, Error> {
        self.check_open()?;
        self.last_owner =
            self.last_owner.checked_add(1).ok_or_else(|| Error::Limit("no owner ids are left".into()))?;
        self.owners.insert(OwnerId(self.last_owner), Owner::default());
        Ok(OwnerId(self.last_owner))
    }

    pub(crate) fn remove_owner(&mut self, owner: OwnerId) -> Result<Owner, Error> {
        self.check_open()?;
        let removed = self.owners.shift_remove(&owner).ok_or(Error::UnknownOwner)?;
        self.registrations.retain(|_, registration| registration.0 != owner);
        Ok(removed)
    }

    pub(crate) fn owner(&self, owner: OwnerId) -> Result<&Owner, Error> {
        self.check_open()?;
        self.owners.get(&owner).ok_or(Error::UnknownOwner)
    }

    pub(crate) fn set_owner_name(&mut self, owner: OwnerId, name: &str) -> Result<(), Error> {
        self.owner(owner)?;
        self.owners[&owner].name = Some(name.into());
        Ok(())
    }

    pub(crate) fn owner_name(&self, owner: OwnerId) -> Option<&str> {
        self.owners.get(&owner)?.name.as_deref()
    }

    /// The earliest owner of that name.
    pub(crate) fn owner_named(&self, name: &str) -> Option<OwnerId> {
        self.owners.iter().find(|(_, owner)| owner.name.as_deref() == Some(name)).map(|(id, _)| *id)
    }

    /// The caller, then the others from the earliest on.
    fn lookup_order(&self, caller: OwnerId) -> impl Iterator<Item = &Owner> + Clone {
        let others = self.owners.iter().filter(move |(id, _)| **id != caller).map(|(_, owner)| owner);
        self.owners.get(&caller).into_iter().chain(others)
    }

    pub(crate) fn libraries(&self, caller: OwnerId) -> impl Iterator<Item = &Arc<Library>> + Clone {
        self.lookup_order(caller).map(|owner| &owner.library)
    }

    /// Returns the old library, to be dropped once the lock is free.
    pub(crate) fn replace_library(
        &mut self,
        owner: OwnerId,
        library: Library,
    ) -> Result<Arc<Library>, Error> {
        self.owner(owner)?;
        let old = std::mem::replace(&mut self.owners[&owner].library, Arc::new(library));
        self.follow_models();
        Ok(old)
    }

    fn follow_models(&mut self) {
        for index in 0..self.owners.len() {
            let Some((&owner, held)) = self.owners.get_index(index) else { continue };
            let recompiled = |registered: &Registered| {
                let source = registered.source.as_ref()?;
                let base =
                    self.base_of(owner, source).filter(|it| Some(it.serial) != registered.base_serial)?;
                let (animation, _) = source.compile(Some(base)).ok()?;
                Some((Arc::new(animation), base.serial))
            };
            for (animation, base_serial) in
                held.registered.values().filter_map(recompiled).collect::<Vec<_>>()
            {
                if let Some(registered) = self.owners[index].registered.get_mut(animation.id()) {
                    (registered.animation, registered.base_serial) = (animation, Some(base_serial));
                }
            }
        }
    }

    fn base_of(&self, owner: OwnerId, definition: &Definition) -> Option<&Animation> {
        let (model, clip) = self.follow(owner, definition.clip_path()?)?;
        model.clip(clip).map(|clip| &**clip)
    }

    fn follow<'p>(&self, caller: OwnerId, clip_path: &'p str) -> Option<(&Model, &'p str)> {
        follow_clip_path(clip_path, |name| self.model(caller, name).map(|model| &**model))
    }

    pub(crate) fn register(
        &mut self,
        owner: OwnerId,
        definition: &Definition,
    ) -> Result<(RegistrationId, Text, Vec<Remark>), Error> {
        self.owner(owner)?;
        let base = self.base_of(owner, definition);
        let ((animation, remarks), base_serial) = (definition.compile(base)?, base.map(|base| base.serial));
        let (id, name) = (RegistrationId(animation.serial), animation.id.clone());
        let source = definition.clip_path().map(|_| definition.clone());
        let registered = Registered { id, animation: Arc::new(animation), source, base_serial };
        if let Some(replaced) = self.owners[&owner].registered.insert(name.as_str().into(), registered) {
            self.registrations.remove(&replaced.id);
        }
        self.registrations.insert(id, (owner, name.clone()));
        Ok((id, name, remarks))
    }

    /// Returns the id of the definition, if it was still in force.
    pub(crate) fn unregister(&mut self, id: RegistrationId) -> Option<Text> {
        let (owner, name) = self.registrations.remove(&id)?;
        self.owners[&owner].registered.remove(name.as_str());
        Some(name)
    }

    pub(crate) fn is_registered(&self, id: RegistrationId) -> bool {
        self.registrations.contains_key(&id)
    }

    pub(crate) fn definition(&self, caller: OwnerId, normalized_id: &str) -> Option<&Arc<Animation>> {
        self.lookup_order(caller).find_map(|owner| {
            let registered = owner.registered.get(normalized_id).map(|registered| &registered.animation);
            registered.or_else(|| owner.library.animation(normalized_id))
        })
    }

    /// A definition by its id, or a clip as `model/clip`.
    pub(crate) fn animation(&self, caller: OwnerId, name: &str) -> Option<&Arc<Animation>> {
        self.definition(caller, &normalize_id(name)).or_else(|| {
            let (model, clip) = self.follow(caller, name.trim())?;
            model.clip(clip)
        })
    }

    /// Whether all owners' files, loaded by one owner, might give this id another meaning than the caller sees.
    pub(crate) fn needs_inlining(&self, caller: OwnerId, id: &str) -> bool {
        self.owners.values().any(|owner| owner.registered.contains_key(id))
            || self.libraries(caller).filter(|library| library.animation(id).is_some()).count() > 1
    }

    pub(crate) fn model(&self, caller: OwnerId, name: &str) -> Option<&Arc<Model>> {
        self.libraries(caller).find_map(|library| library.model(name))
    }

    pub(crate) fn animation_ids(&self) -> impl Iterator<Item = &str> {
        self.owners
            .values()
            .flat_map(|owner| owner.registered.keys().map(|id| &**id).chain(owner.library.animation_ids()))
    }

    pub(crate) fn model_names(&self) -> impl Iterator<Item = &str> {
        self.owners.values().flat_map(|owner| owner.library.model_names())
    }

    pub(crate) fn controller_ids(&self) -> impl Iterator<Item = &str> {
        self.owners.values().flat_map(|owner| owner.library.controller_ids())
    }

    /// Says what the caller may have meant, given the model of the entity in question.
    pub(crate) fn unknown_animation(&self, caller: OwnerId, name: &str, own_model: Option<&Model>) -> Error {
        let (model, clip) = match name.trim().rsplit_once('/') {
            Some((model, _)) => match self.follow(caller, name.trim()) {
                Some((model, clip)) => (Some(model), clip),
                None => return Error::not_found("model", model, self.model_names()),
            },
            None => (own_model, name.trim()),
        };
        match model.map(|model| model.candidates(clip)).unwrap_or_default().as_slice() {
            [] => Error::not_found("animation", name, self.animation_ids()),
            [nearest] => Error::not_found_with_hint("animation", name, Some(nearest)),
            several => Error::NotFound(format!("`{name}` could be any of `{}`", several.join("`, `"))),
        }
    }
}
