//! One owner's loaded files. Loading makes a new library, which shares whatever did not change.

mod bedrock;
mod graphs;
mod index;
mod linking;
mod lint;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use crate::format::diagnostics::{Diagnostic, Report, SourceLocation};
use crate::format::kinds::Content;
use crate::format::kinds::file::{self, Input};
use crate::format::link::{Model, fingerprint};
use crate::format::sources::{Found, Pack, Source};
use crate::timeline::Animation;
pub(crate) use graphs::export_graph;
#[cfg(feature = "cli")]
pub(crate) use graphs::graph_ids;
use index::Index;
pub(crate) use linking::link;

#[derive(Clone, Default)]
pub(crate) struct Library {
    /// In the order they were first loaded. Of two definitions with one id, the later counts.
    roots: IndexMap<PathBuf, Arc<[Arc<LoadedFile>]>>,
    pub(in crate::format) index: Arc<Index>,
}

/// A version of a file that was accepted.
pub(in crate::format) struct LoadedFile {
    pub(in crate::format) name: Arc<str>,
    pub(in crate::format) pack: Pack,
    /// Of the bytes and of everything else that decides how they are read.
    pub(in crate::format) fingerprint: u64,
    pub(in crate::format) content: Content,
    has_errors: bool,
    diagnostics: Vec<Diagnostic>,
}

/// A file of a root that is being loaded.
struct Slot {
    file: Arc<LoadedFile>,
    previous: Option<Arc<LoadedFile>>,
}

impl Library {
    /// Each source is a root, and replaces what that root gave before. `others` lend their models.
    pub(crate) fn load(&self, sources: &[Source], others: &[&Library]) -> (Library, Vec<Diagnostic>) {
        let mut diagnostics = Vec::new();
        let mut loading = IndexMap::new();
        for source in sources {
            let root = root_of(source.path());
            let previous = self.roots.get(&root).map_or(&[][..], |files| files);
            loading.insert(root, read_root(source, previous, &mut diagnostics));
        }

        // Whether a `model/clip` exists is known only now, and a file that names a missing one is turned away too.
        let mut library = self.with(&loading, others);
        let mut is_stale = false;
        for slots in loading.values_mut() {
            *slots = std::mem::take(slots)
                .into_iter()
                .filter_map(|slot| {
                    let is_new =
                        slot.previous.as_ref().is_none_or(|previous| !Arc::ptr_eq(previous, &slot.file));
                    let Some(faults) = library.index.unresolved(&slot.file).filter(|_| is_new) else {
                        return Some(slot);
                    };
                    diagnostics.extend_from_slice(faults);
                    is_stale = true;
                    slot.previous.map(Slot::unchanged)
                })
                .collect();
        }
        if is_stale {
            library = self.with(&loading, others);
        }
        for slot in loading.values().flatten() {
            diagnostics.extend(library.cross_check(&slot.file, others));
        }
        (library, diagnostics)
    }

    pub(crate) fn without(&self, root: &Path, others: &[&Library]) -> Library {
        let mut roots = self.roots.clone();
        roots.shift_remove(&root_of(root));
        self.reindexed(roots, others)
    }

    /// The paths that were loaded, made absolute.
    pub(crate) fn roots(&self) -> impl Iterator<Item = &Path> {
        self.roots.keys().map(PathBuf::as_path)
    }

    pub(crate) fn animation(&self, normalized_id: &str) -> Option<&Arc<Animation>> {
        self.index.animations.get(normalized_id).map(|animation| &animation.value)
    }

    pub(crate) fn model(&self, name: &str) -> Option<&Arc<Model>> {
        self.index.models.get(name)
    }

    pub(crate) fn animation_ids(&self) -> impl Iterator<Item = &str> {
        self.index.animations.keys().map(String::as_str)
    }

    pub(crate) fn model_names(&self) -> impl Iterator<Item = &str> {
        self.index.models.keys().map(String::as_str)
    }

    /// Everything that can be attached.
    pub(crate) fn controller_ids(&self) -> impl Iterator<Item = &str> {
        self.index.controllers.values().map(|entry| entry.id().as_str())
    }

    fn with(&self, loading: &IndexMap<PathBuf, Vec<Slot>>, others: &[&Library]) -> Library {
        let mut roots = self.roots.clone();
        for (root, slots) in loading {
            roots.insert(root.clone(), slots.iter().map(|slot| slot.file.clone()).collect());
        }
        roots.retain(|_, files| !files.is_empty());
        self.reindexed(roots, others)
    }

    fn reindexed(&self, roots: IndexMap<PathBuf, Arc<[Arc<LoadedFile>]>>, others: &[&Library]) -> Library {
        let files: Vec<_> = roots.values().flat_map(|files| files.iter()).collect();
        Library { index: Arc::new(Index::new(&files, &self.index, others)), roots }
    }

    /// The problems of a file that depend on other files.
    fn cross_check(&self, file: &Arc<LoadedFile>, others: &[&Library]) -> Vec<Diagnostic> {
        let mut report = Report::default();
        self.index.warn_of_replaced(file, &mut report);
        let libraries = &[&[self], others].concat();
        bedrock::check(file, libraries, &mut report);
        let is_bedrock = file.content.controllers.iter().all(|(_, controller)| controller.is_bedrock());
        lint::check_variables(&file.content.variables, is_bedrock, libraries, &mut report);
        for (_, controller) in &file.content.controllers {
            lint::check_clips(&controller.clip_uses(), libraries, &mut report);
        }
        [self.index.draft_diagnostics(file), &report.finish()].concat()
    }
}

impl Slot {
    fn unchanged(file: Arc<LoadedFile>) -> Self {
        Self { previous: Some(file.clone()), file }
    }
}

/// The same for every way to spell a path, and also once the path is gone.
fn root_of(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

fn read_root(source: &Source, before: &[Arc<LoadedFile>], diagnostics: &mut Vec<Diagnostic>) -> Vec<Slot> {
    let key = |name: &str| root_of(Path::new(name));
    let known: FxHashMap<_, _> = before.iter().map(|file| (key(&file.name), file)).collect();
    let mut slots = IndexMap::new();
    source.visit(&mut |found| match found {
        Found::Unreadable { name, code, cause } => {
            let mut report = Report::default();
            report.error(&SourceLocation::of_file(name), code, cause);
            diagnostics.extend(report.finish());
            // An archive may fail halfway, so all that it gave is put back as it was.
            let failed = key(name);
            while slots.last().is_some_and(|(path, _): (&PathBuf, _)| path.starts_with(&failed)) {
                slots.pop();
            }
            let kept = before
                .iter()
                .map(|file| (key(&file.name), file))
                .filter(|(path, _)| path.starts_with(&failed));
            slots.extend(kept.map(|(path, file)| (path, Slot::unchanged(file.clone()))));
        }
        Found::File { name, bytes, pack, is_named } => {
            let (path, name) = (key(name), &name.into());
            let previous = known.get(&path).copied();
            let input = Input { name, bytes, pack, is_ours: is_named || previous.is_some() };
            if let Some(file) = read_file(&input, previous, diagnostics) {
                slots.insert(path, Slot { file, previous: previous.cloned() });
            }
        }
    });
    slots.into_values().collect()
}

/// The version of the file that is to be used from now on.
fn read_file(
    input: &Input<'_>,
    previous: Option<&Arc<LoadedFile>>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Arc<LoadedFile>> {
    let Input { name, pack, .. } = *input;
    let fingerprint = fingerprint((xxh3_64(input.bytes), name, &pack.folder, pack.min_engine_version));
    if let Some(unchanged) = previous.filter(|previous| previous.fingerprint == fingerprint) {
        diagnostics.extend_from_slice(&unchanged.diagnostics);
        return Some(unchanged.clone());
    }
    let reading = file::read(input);
    diagnostics.extend_from_slice(&reading.diagnostics);
    if reading.has_errors
        && previous.is_some_and(|previous| !previous.has_errors || reading.content.is_none())
    {
        return previous.cloned();
    }
    let file::Reading { content, has_errors, diagnostics } = reading;
    Some(Arc::new(LoadedFile {
        name: name.clone(),
        pack: pack.clone(),
        fingerprint,
        content: content?,
        has_errors,
        diagnostics,
    }))
}
