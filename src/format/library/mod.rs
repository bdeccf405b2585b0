//! One owner's loaded files. Loading makes a new library, which shares whatever did not change.
//!
//! `files` reads a root, and `index` finds what the files define. `bedrock` and `lint` work on indexes.
//! `config` holds a whole library against a server's configuration.

mod bedrock;
mod config;
mod files;
mod graphs;
mod index;
mod linking;
mod lint;
mod skeletons;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;
use rpds::HashTrieMapSync;

use crate::format::diagnostics::{Diagnostic, Report};
use crate::format::link::Model;
use crate::format::sources::Source;
use crate::timeline::Animation;
use bedrock::Missing;
pub(crate) use config::{Server, check_config};
use files::{LoadedFile, PendingFile, path_key, read_root};
pub(crate) use graphs::export_graph;
#[cfg(feature = "cli")]
pub(crate) use graphs::graph_ids;
use index::{Changes, Index, LoadOrder};
pub(crate) use linking::link;
pub(crate) use skeletons::{skeleton_of_entity, skeleton_of_model};

#[derive(Clone, Default)]
pub(crate) struct Library {
    roots: HashTrieMapSync<PathBuf, Root>,
    next_root_number: u64,
    index: Index,
}

/// What one loaded path gave.
struct Root {
    /// Roots are numbered as they are first loaded. Of two definitions with one id, the later counts.
    number: u64,
    files: Vec<Arc<LoadedFile>>,
}

impl Library {
    /// Each source is a root, and replaces what that root gave before. `others` lend their models.
    pub(crate) fn load(&self, sources: &[Source], others: &[&Library]) -> (Library, Vec<Diagnostic>) {
        let others = &Self::indexes(others);
        let mut diagnostics = Vec::new();
        let mut loading = IndexMap::new();
        for source in sources {
            let path = path_key(source.path());
            let files = read_root(source, self.files_of(&path), &mut diagnostics);
            loading.insert(path, files);
        }

        // Whether a `model/clip` exists is known only now, and a file that names a missing one is turned away too.
        let mut library = self.with(&loading, others);
        let mut is_stale = false;
        for files in loading.values_mut() {
            *files = std::mem::take(files)
                .into_iter()
                .filter_map(|pending| {
                    let Some(faults) = library.index.unresolved(&pending.file).filter(|_| pending.is_new())
                    else {
                        return Some(pending);
                    };
                    diagnostics.extend_from_slice(faults);
                    is_stale = true;
                    pending.previous.map(PendingFile::unchanged)
                })
                .collect();
        }
        if is_stale {
            library = self.with(&loading, others);
        }
        let mut missing = Missing::default();
        for pending in loading.values().flatten() {
            diagnostics.extend(library.cross_check(&pending.file, others, &mut missing));
        }
        diagnostics.extend(missing.finish());
        (library, diagnostics)
    }

    pub(crate) fn without(&self, root: &Path, others: &[&Library]) -> Library {
        self.with(&IndexMap::from([(path_key(root), Vec::new())]), &Self::indexes(others))
    }

    /// The paths that were loaded, made absolute, in load order.
    pub(crate) fn roots(&self) -> impl Iterator<Item = &Path> {
        let mut roots: Vec<_> = self.roots.iter().collect();
        roots.sort_unstable_by_key(|(_, root)| root.number);
        roots.into_iter().map(|(path, _)| path.as_path())
    }

    pub(crate) fn animation(&self, normalized_id: &str) -> Option<&Arc<Animation>> {
        self.index.animation(normalized_id)
    }

    /// What a state plays under this name when its model has no such clip.
    #[cfg(feature = "cli")]
    pub(crate) fn definition(&self, name: &str) -> Option<Arc<Animation>> {
        Index::definition(&[&self.index], name).cloned()
    }

    pub(crate) fn model(&self, name: &str) -> Option<&Arc<Model>> {
        self.index.models.get(name)
    }

    pub(crate) fn animation_ids(&self) -> impl Iterator<Item = &str> {
        self.index.animation_ids()
    }

    pub(crate) fn model_names(&self) -> impl Iterator<Item = &str> {
        self.index.models.all().map(|model| model.name().as_str())
    }

    /// Everything that can be attached.
    pub(crate) fn controller_ids(&self) -> impl Iterator<Item = &str> {
        self.index.controllers().map(|entry| entry.id().as_str())
    }

    fn indexes<'a>(libraries: &[&'a Library]) -> Vec<&'a Index> {
        libraries.iter().map(|library| &library.index).collect()
    }

    /// In load order.
    fn files(&self) -> impl Iterator<Item = &Arc<LoadedFile>> {
        self.roots().flat_map(|root| self.files_of(root))
    }

    fn files_of(&self, root: &Path) -> &[Arc<LoadedFile>] {
        self.roots.get(root).map_or(&[], |root| &root.files)
    }

    /// This library with these roots replaced. A root with no files is forgotten.
    fn with(&self, loading: &IndexMap<PathBuf, Vec<PendingFile>>, others: &[&Index]) -> Library {
        let (mut roots, mut next_root_number) = (self.roots.clone(), self.next_root_number);
        let mut changes = Changes::default();
        for (path, pending) in loading {
            let number = self.roots.get(path).map_or(next_root_number, |root| root.number);
            next_root_number += 1;
            let before = self.files_of(path);
            for position in 0..before.len().max(pending.len()) {
                let (old, new) = (before.get(position), pending.get(position).map(|pending| &pending.file));
                if old.map(Arc::as_ptr) != new.map(Arc::as_ptr) {
                    let order = LoadOrder::of_file(number, position);
                    changes.removed.extend(old.map(|file| (order, file)));
                    changes.added.extend(new.map(|file| (order, file)));
                }
            }
            if pending.is_empty() {
                roots.remove_mut(path);
            } else {
                let files = pending.iter().map(|pending| pending.file.clone()).collect();
                roots.insert_mut(path.clone(), Root { number, files });
            }
        }
        Library { roots, next_root_number, index: self.index.with(&changes, others) }
    }

    /// The problems of a file that depend on other files.
    fn cross_check(
        &self,
        file: &Arc<LoadedFile>,
        others: &[&Index],
        missing: &mut Missing,
    ) -> Vec<Diagnostic> {
        let mut report = Report::default();
        self.index.warn_of_replaced(file, &mut report);
        let indexes = &[&[&self.index], others].concat();
        bedrock::check(file, indexes, missing, &mut report);
        missing.add_queries(file);
        let is_bedrock = file.content.controllers.iter().all(|(_, controller)| controller.is_bedrock());
        lint::check_variables(&file.content.variables, is_bedrock, indexes, &mut report);
        for (_, controller) in &file.content.controllers {
            let mut uses = controller.clip_uses();
            uses.retain(|clip| Index::definition(indexes, clip.name).is_none());
            lint::check_clips(&uses, indexes, &mut report);
        }
        lint::check_bones(&file.content.bone_uses, indexes, &mut report);
        lint::check_names(&file.content, indexes, &mut report);
        [self.index.draft_diagnostics(file), &report.finish()].concat()
    }
}
