//! The Bedrock pack that a file belongs to.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::sync::Arc;

use super::filter::is_archive;
use super::limits::read_limited;
use crate::format::diagnostics::Report;
use crate::format::document::{self, Syntax, version};
use crate::molang::Dialect;

pub(super) const MANIFEST: &str = "manifest.json";
const SUBPACKS: &str = "subpacks";
/// The folders of a Bedrock pack that hold what we read.
const PACK_FOLDERS: [&str; 5] = ["animations", "animation_controllers", "entity", "entities", "attachables"];

/// The files that refer to each other first, and that share a Molang dialect.
#[derive(Clone, Default)]
pub(in crate::format) struct Pack {
    pub(in crate::format) folder: Arc<str>,
    /// `None` without a manifest that gives one.
    pub(in crate::format) min_engine_version: Option<[u32; 3]>,
    /// The manifest is there but cannot be read or parsed, so the dialect is unknown.
    pub(in crate::format) has_broken_manifest: bool,
    pub(in crate::format) has_manifest: bool,
    /// The file lies in a subpack, whose definitions are meant to replace the pack's.
    pub(in crate::format) is_subpack: bool,
}

impl Pack {
    pub(super) fn with_manifest(folder: &str, manifest: &[u8]) -> Self {
        // The manifest's faults are reported when it is visited as a file.
        let mut report = Report::default();
        let file = document::decode(&MANIFEST.into(), manifest, &mut report);
        let root = document::parse(&file, Syntax::Json, &mut report);
        let min_engine_version =
            root.as_ref().and_then(|root| version(root.get("header")?.get("min_engine_version")?));
        Self {
            folder: folder.into(),
            min_engine_version,
            has_broken_manifest: root.is_none(),
            has_manifest: true,
            is_subpack: false,
        }
    }

    pub(super) fn with_unreadable_manifest() -> Self {
        Self { has_broken_manifest: true, ..Self::default() }
    }

    /// `None` if the folder has no manifest, and an error if it has one that cannot be read.
    pub(super) fn on_disk(folder: &Path) -> io::Result<Option<Self>> {
        let manifest = folder.join(MANIFEST);
        match fs::metadata(&manifest) {
            Ok(metadata) if metadata.is_file() => {
                let bytes = read_limited(File::open(manifest)?)?;
                Ok(Some(Self::with_manifest(&folder.to_string_lossy(), &bytes)))
            }
            Err(error) if error.kind() != io::ErrorKind::NotFound || manifest.is_symlink() => Err(error),
            _ => Ok(None),
        }
    }

    /// The pack of the file `name`. Without a manifest, the names of its folders tell.
    pub(super) fn around(&self, name: &str) -> Self {
        match conventional_pack(Path::new(name)) {
            Some(folder) if !self.has_manifest => {
                Self { folder: folder.to_string_lossy().into(), ..self.clone() }
            }
            _ => Self { is_subpack: self.subpack_of(Path::new(name)).is_some(), ..self.clone() },
        }
    }

    fn subpack_of<'a>(&self, path: &'a Path) -> Option<&'a str> {
        let inside = path.strip_prefix(&*self.folder).ok().filter(|_| self.has_manifest)?;
        inside.strip_prefix(SUBPACKS).ok()?.iter().next()?.to_str()
    }

    /// Whether the name of the pack, or of a folder or archive around it, ends in `@subpack`.
    pub(in crate::format) fn chooses(&self, subpack: &str) -> bool {
        let ending = format!("@{subpack}");
        self.folder.split(['/', '\\']).any(|name| {
            let stem = name.rsplit_once('.').filter(|_| is_archive(name, &[])).map_or(name, |(stem, _)| stem);
            stem.ends_with(&ending)
        })
    }

    /// Whether `path` lies in a subpack that is not chosen, while `root`, which is being loaded, lies outside it.
    pub(super) fn leaves_out(&self, path: &Path, root: &Path) -> bool {
        self.subpack_of(path).is_some_and(|subpack| !self.chooses(subpack) && self.subpack_of(root).is_none())
    }

    pub(in crate::format) fn dialect(&self) -> Dialect {
        self.min_engine_version.map_or(Dialect::LATEST, Dialect::for_engine_version)
    }
}

/// The folder whose manifest counts for a path that is loaded by itself.
pub(super) fn pack_above(path: &Path) -> Option<&Path> {
    let around_subpacks = path.ancestors().find(|folder| folder.ends_with(SUBPACKS)).and_then(Path::parent);
    around_subpacks.filter(|folder| folder.join(MANIFEST).exists()).or_else(|| conventional_pack(path))
}

fn conventional_pack(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| PACK_FOLDERS.iter().any(|name| folder.ends_with(name)))?.parent()
}
