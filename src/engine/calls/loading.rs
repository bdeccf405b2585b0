//! The calls that change the registry: owners, definitions from code, and files.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::engine::error::{Error, check_name};
use crate::engine::registry::LinkedController;
use crate::engine::report::{Registration, Report};
use crate::engine::shared::Engine;
use crate::format::{self, Diagnostic, Library, Severity, Source};
use crate::handle::{EntityId, OwnerId, RegistrationId};
use crate::limits::MAX_NAME_BYTES;
use crate::timeline::{Animation, Definition, Remark};

impl Engine {
    /// Adds an owner. A name that the caller has not defined is looked up among owners in this order.
    pub fn create_owner(&self) -> Result<OwnerId, Error> {
        self.0.registry.write().create_owner()
    }

    /// Names an owner, so that what it plays on a [saved](Self::save) entity goes back to the owner of that name.
    pub fn set_owner_name(&self, owner: OwnerId, name: &str) -> Result<(), Error> {
        self.0.registry.write().set_owner_name(owner, &name[..name.floor_char_boundary(MAX_NAME_BYTES)])
    }

    /// Drops an owner's definitions and files, stops its playbacks, and detaches the controllers it attached.
    ///
    /// [`Batch::flush`](crate::Batch::flush) gets the stops without waiting for a step.
    pub fn revoke_owner(&self, owner: OwnerId) -> Result<(), Error> {
        let _loading = self.0.loading.lock();
        let revoked = self.0.registry.write().remove_owner(owner)?;
        // Editing wakes an entity, and waking them all would make the next tick a slow one.
        let is_concerned = |&id: &EntityId| self.inspect(id, |entity| entity.depends_on(owner)) == Ok(true);
        for entity in self.0.slots.entities().filter(is_concerned) {
            let _gone = self.edit(entity, |entity| {
                entity.revoke(owner);
                Ok(())
            });
        }
        if revoked.has_definitions() {
            self.refresh_links(false);
        }
        Ok(())
    }

    /// Adds a definition, replacing any that this owner has registered under its id.
    ///
    /// Commanded playbacks keep the definition that they began with. A state that plays the id goes on with the new one.
    pub fn register(&self, owner: OwnerId, definition: &Definition) -> Result<Registration, Error> {
        let (id, name, remarks) = self.0.registry.write().register(owner, definition)?;
        self.follow_definition(&name);
        let warning =
            |remark: &Remark| Diagnostic::unplaced(Severity::Warning, remark.code(), remark.to_string());
        Ok(Registration { id, report: Report(remarks.iter().map(warning).collect()) })
    }

    /// Takes a definition away. Returns false, and changes nothing, if it was already replaced or gone.
    pub fn unregister(&self, registration: RegistrationId) -> bool {
        let name = self.0.registry.write().unregister(registration);
        name.inspect(|name| self.follow_definition(name)).is_some()
    }

    /// Gives the states that play an id its new meaning.
    fn follow_definition(&self, id: &str) {
        if self.0.links.depends_on(id) {
            let _loading = self.0.loading.lock();
            self.refresh_links(true);
        }
    }

    /// Whether a registration is still in force.
    pub fn is_registered(&self, registration: RegistrationId) -> bool {
        self.0.registry.read().is_registered(registration)
    }

    /// Reads files, folders and pack archives, telling formats apart by content.
    ///
    /// Loading a path again replaces what it gave before, except that a file with errors keeps its last
    /// good version. Entities whose controller or model has changed are reset. Files are read on the
    /// calling thread and swapped in at once, so other threads go on stepping meanwhile.
    pub fn load(
        &self,
        owner: OwnerId,
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<Report, Error> {
        let sources: Vec<_> = paths.into_iter().map(|path| Source::Path(path.as_ref().to_owned())).collect();
        self.load_sources(owner, &sources)
    }

    /// Like [`load`](Self::load), for a file that the host has in memory. `name` stands for its path.
    pub fn load_bytes(&self, owner: OwnerId, name: &str, bytes: impl Into<Vec<u8>>) -> Result<Report, Error> {
        self.load_sources(owner, &[Source::Bytes { name: name.to_owned(), bytes: bytes.into() }])
    }

    /// Drops what a path gave. Entities keep the controllers and models that they already have.
    pub fn unload(&self, owner: OwnerId, path: impl AsRef<Path>) -> Result<(), Error> {
        self.change_library(owner, |own, others| (own.without(path.as_ref(), others), ()))
    }

    pub(crate) fn load_sources(&self, owner: OwnerId, sources: &[Source]) -> Result<Report, Error> {
        self.change_library(owner, |own, others| own.load(sources, others)).map(|found| Report(found.into()))
    }

    fn change_library<T>(
        &self,
        owner: OwnerId,
        change: impl FnOnce(&Library, &[&Library]) -> (Library, T),
    ) -> Result<T, Error> {
        let _loading = self.0.loading.lock();
        let (library, outcome) =
            self.with_libraries(owner, |libraries| change(libraries[0], &libraries[1..]))?;
        let _replaced = self.0.registry.write().replace_library(owner, library)?;
        self.refresh_links(false);
        Ok(outcome)
    }

    /// Moves entities on to the current version of their controller and model. The loading lock is held.
    ///
    /// They are reset, unless `keeps_state` is set or only the definitions that their states play have changed.
    pub(crate) fn refresh_links(&self, keeps_state: bool) {
        let _outdated = {
            // Waits for any call that has taken an outdated link, so that the walk finds it on its entity.
            let _no_call_under_way = self.0.registry.write();
            self.0.links.take()
        };
        // Holding each old link keeps its address from being reused during the walk.
        let mut successors: FxHashMap<
            *const LinkedController,
            (Arc<LinkedController>, Option<Arc<LinkedController>>),
        > = FxHashMap::default();
        for id in self.0.slots.entities() {
            while let Ok(Some(old)) = self.inspect(id, |entity| entity.latest_linked().cloned()) {
                let (_, successor) = successors.entry(Arc::as_ptr(&old)).or_insert_with(|| {
                    let new = self.0.links.get(&self.0.registry.read(), old.choice.clone(), Some(&old));
                    (
                        old.clone(),
                        new.ok().filter(|new| !new.has_same_sources(&old) || !new.has_same_definitions(&old)),
                    )
                });
                let Some(new) = successor else { break };
                // If the host has relinked the entity meanwhile, look again.
                if self.edit(id, |entity| {
                    Ok(entity.reload(&old, new, keeps_state || new.has_same_sources(&old)))
                }) != Ok(false)
                {
                    break;
                }
            }
        }
    }

    /// Runs `read` with no lock held, on the owner's library followed by the others.
    pub(crate) fn with_libraries<T>(
        &self,
        owner: OwnerId,
        read: impl FnOnce(&[&Library]) -> T,
    ) -> Result<T, Error> {
        let libraries: Vec<_> = {
            let registry = self.0.registry.read();
            registry.owner(owner)?;
            registry.libraries(owner).cloned().collect()
        };
        Ok(read(&libraries.iter().map(|library| &**library).collect::<Vec<_>>()))
    }

    /// What an id or `model/clip` means to this owner.
    pub fn animation(&self, owner: OwnerId, name: &str) -> Result<Arc<Animation>, Error> {
        check_name("an animation", name)?;
        let registry = self.0.registry.read();
        registry.owner(owner)?;
        registry.animation(owner, name).cloned().ok_or_else(|| registry.unknown_animation(owner, name, None))
    }

    /// The ids of all owners' definitions, sorted.
    pub fn animation_ids(&self) -> Vec<String> {
        sorted(self.0.registry.read().animation_ids())
    }

    /// The names of all owners' models, sorted.
    pub fn model_names(&self) -> Vec<String> {
        sorted(self.0.registry.read().model_names())
    }

    /// The full names of a model's clips, sorted.
    pub fn clip_names(&self, owner: OwnerId, model: &str) -> Result<Vec<String>, Error> {
        check_name("a model", model)?;
        let registry = self.0.registry.read();
        registry.owner(owner)?;
        let found = registry
            .model(owner, model)
            .ok_or_else(|| Error::not_found("model", model, registry.model_names()))?;
        Ok(sorted(found.clip_names()))
    }

    /// The ids of all owners' controllers and of the presets, sorted.
    pub fn controller_ids(&self) -> Vec<String> {
        sorted(self.0.registry.read().controller_ids().chain(format::preset_names()))
    }

    /// A graph as JSON, for clients. It is itself a graph file, and behaves the same.
    pub fn export_graph(&self, owner: OwnerId, id: &str) -> Result<String, Error> {
        check_name("a graph", id)?;
        let json = self.with_libraries(owner, |libraries| format::export_graph(id, libraries))?;
        json.ok_or_else(|| Error::not_found_with_hint("graph", id, None))
    }
}

fn sorted<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    names.collect::<BTreeSet<_>>().into_iter().map(str::to_owned).collect()
}
