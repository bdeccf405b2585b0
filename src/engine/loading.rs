//! The calls that fill the registry, from code and from files.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use super::error::check_name;
use super::{Engine, Error, Registration, Report};
use crate::format::{self, Diagnostic, Library, Severity, Source};
use crate::handle::{OwnerId, RegistrationId};
use crate::timeline::{Animation, Definition, Remark};

impl Engine {
    /// Adds a definition, replacing any that this owner has registered under its id.
    ///
    /// Running playbacks keep the definition that they began with.
    pub fn register(&self, owner: OwnerId, definition: &Definition) -> Result<Registration, Error> {
        let (id, remarks) = self.change_registry().register(owner, definition)?;
        let warning =
            |remark: &Remark| Diagnostic::unplaced(Severity::Warning, remark.code(), remark.to_string());
        Ok(Registration { id, report: Report(remarks.iter().map(warning).collect()) })
    }

    /// Takes a definition away. Returns false, and changes nothing, if it was already replaced or gone.
    pub fn unregister(&self, registration: RegistrationId) -> bool {
        self.change_registry().unregister(registration)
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
        let _replaced = self.change_registry().replace_library(owner, library)?;
        self.refresh_bindings();
        Ok(outcome)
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

pub(super) fn sorted<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    names.collect::<BTreeSet<_>>().into_iter().map(str::to_owned).collect()
}
