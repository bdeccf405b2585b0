//! Reads the files of one root, and decides for each whether its new or its last good version counts.

use std::collections::BTreeMap;
use std::ops::Bound;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;
use xxhash_rust::xxh3::xxh3_64;

use crate::format::diagnostics::{Diagnostic, Report, SourceLocation};
use crate::format::kinds::Content;
use crate::format::kinds::file::{self, Input};
use crate::format::link::fingerprint;
use crate::format::sources::{Found, Pack, Source};

/// A version of a file that was accepted.
pub(super) struct LoadedFile {
    pub(super) name: Arc<str>,
    pub(super) pack: Pack,
    /// A hash of the bytes and of everything else that decides how they are read.
    pub(super) fingerprint: u64,
    pub(super) content: Content,
    has_errors: bool,
    diagnostics: Vec<Diagnostic>,
}

/// A file of a root that is being loaded, and the version to fall back on.
pub(super) struct PendingFile {
    pub(super) file: Arc<LoadedFile>,
    pub(super) previous: Option<Arc<LoadedFile>>,
}

impl PendingFile {
    pub(super) fn unchanged(file: Arc<LoadedFile>) -> Self {
        Self { previous: Some(file.clone()), file }
    }

    pub(super) fn is_new(&self) -> bool {
        self.previous.as_ref().is_none_or(|previous| !Arc::ptr_eq(previous, &self.file))
    }
}

/// A key that is the same for every way to spell a path, and also once the path is gone.
pub(super) fn path_key(path: impl AsRef<Path>) -> PathBuf {
    std::path::absolute(&path).unwrap_or_else(|_| path.as_ref().to_owned())
}

/// `before` is what the root gave last time. Of that, whatever lies at or under an unreadable path stays.
pub(super) fn read_root(
    source: &Source,
    before: &[Arc<LoadedFile>],
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<PendingFile> {
    let positions: BTreeMap<_, _> = before.iter().map(|file| path_key(&*file.name)).zip(0..).collect();
    let mut pending = IndexMap::new();
    source.visit(&mut |found| match found {
        Found::Unreadable { name, code, cause, is_wanted } => {
            let failed = path_key(name);
            let from_failed = positions.range::<Path, _>((Bound::Included(&*failed), Bound::Unbounded));
            let mut kept: Vec<(&PathBuf, &usize)> =
                from_failed.take_while(|(path, _)| path.starts_with(&failed)).collect();
            kept.sort_unstable_by_key(|(_, position)| **position);

            let (mut report, location) = (Report::default(), SourceLocation::of_file(name));
            if is_wanted || !kept.is_empty() {
                report.error(&location, code, cause);
            } else {
                report.warning(&location, code, cause);
            }
            diagnostics.extend(report.finish());

            // An archive may fail halfway, so all that it gave is put back as it was.
            while pending.last().is_some_and(|(path, _): (&PathBuf, _)| path.starts_with(&failed)) {
                pending.pop();
            }
            for (path, &position) in kept {
                pending.insert(path.clone(), PendingFile::unchanged(before[position].clone()));
            }
        }
        Found::File { name, bytes, pack, is_named } => {
            let (path, name) = (path_key(name), &name.into());
            let previous = positions.get(&path).map(|&position| &before[position]);
            let pack = previous.filter(|_| pack.has_broken_manifest).map_or(pack, |previous| &previous.pack);
            let input = Input { name, bytes, pack, is_ours: is_named || previous.is_some() };
            if let Some(file) = read_file(&input, previous, diagnostics) {
                pending.insert(path, PendingFile { file, previous: previous.cloned() });
            }
        }
    });
    pending.into_values().collect()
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
