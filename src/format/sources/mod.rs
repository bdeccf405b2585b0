//! Finds the files under a root, and the pack that each belongs to.

mod archive;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::format::diagnostics::Report;
use crate::format::document::{self, Syntax, has_extension, version};
use crate::limits::{MAX_FILE_BYTES, MAX_FILES, MAX_FOLDER_DEPTH};
use crate::molang::Dialect;

pub(in crate::format) const MANIFEST: &str = "manifest.json";
/// The folders of a Bedrock pack that hold what we read.
const PACK_FOLDERS: [&str; 5] = ["animations", "animation_controllers", "entity", "entities", "attachables"];

#[derive(Debug, Clone)]
pub(crate) enum Source {
    /// A file, a folder or an archive.
    Path(PathBuf),
    Bytes {
        name: String,
        bytes: Vec<u8>,
    },
}

/// The files that refer to each other first, and that share a Molang dialect.
#[derive(Clone, Default)]
pub(in crate::format) struct Pack {
    pub(in crate::format) folder: Arc<str>,
    /// `None` without a manifest that gives one.
    pub(in crate::format) min_engine_version: Option<[u32; 3]>,
    has_manifest: bool,
}

pub(in crate::format) enum Found<'a> {
    /// `is_named` if the caller gave this very file, and not a folder or archive that holds it.
    File { name: &'a str, bytes: &'a [u8], pack: &'a Pack, is_named: bool },
    /// A file, folder or archive that is there but cannot be read.
    Unreadable { name: &'a str, code: &'static str, cause: String },
}

pub(in crate::format) type Sink<'a> = dyn FnMut(Found<'_>) + 'a;

impl Source {
    pub(in crate::format) fn path(&self) -> &Path {
        match self {
            Self::Path(path) => path,
            Self::Bytes { name, .. } => Path::new(name),
        }
    }

    /// Gives `sink` each file in turn, sorted by path.
    pub(in crate::format) fn visit(&self, sink: &mut Sink<'_>) {
        match self {
            Self::Bytes { name, bytes } if archive::is_archive(name, bytes) => {
                archive::visit(name, io::Cursor::new(bytes), sink);
            }
            Self::Bytes { name, bytes } if bytes.len() as u64 > MAX_FILE_BYTES => {
                sink(unreadable(name, &too_large()))
            }
            Self::Bytes { name, bytes } => {
                sink(Found::File { name, bytes, pack: &Pack::default().around(name), is_named: true });
            }
            Self::Path(path) => {
                let pack = conventional_pack(path).and_then(Pack::on_disk).unwrap_or_default();
                Walk { sink, folders: FxHashSet::default(), files: 0 }.visit(path, &pack, 0);
            }
        }
    }
}

impl Pack {
    pub(in crate::format) fn with_manifest(folder: &str, manifest: &[u8]) -> Self {
        Self { folder: folder.into(), min_engine_version: min_engine_version(manifest), has_manifest: true }
    }

    fn on_disk(folder: &Path) -> Option<Self> {
        let manifest = Some(folder.join(MANIFEST)).filter(|manifest| manifest.is_file())?;
        Some(Self::with_manifest(
            &folder.to_string_lossy(),
            &File::open(manifest).and_then(read_limited).ok()?,
        ))
    }

    /// The pack of the file `name`. Without a manifest, the names of its folders tell.
    pub(in crate::format) fn around(&self, name: &str) -> Self {
        match conventional_pack(Path::new(name)) {
            Some(folder) if !self.has_manifest => {
                Self { folder: folder.to_string_lossy().into(), ..Self::default() }
            }
            _ => self.clone(),
        }
    }

    pub(in crate::format) fn dialect(&self) -> Dialect {
        self.min_engine_version.map_or(Dialect::LATEST, Dialect::for_engine_version)
    }
}

fn conventional_pack(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| PACK_FOLDERS.iter().any(|name| folder.ends_with(name)))?.parent()
}

fn min_engine_version(manifest: &[u8]) -> Option<[u32; 3]> {
    // Its faults are reported when it is visited as a file.
    let mut report = Report::default();
    let file = document::decode(&MANIFEST.into(), manifest, &mut report);
    version(document::parse(&file, Syntax::Json, &mut report)?.get("header")?.get("min_engine_version")?)
}

/// Whether a file in a folder or archive is worth opening.
pub(in crate::format) fn is_candidate(name: &str) -> bool {
    has_extension(name, &["json", "jsonc", "bbmodel", "yml", "yaml"]) || archive::is_archive(name, &[])
}

/// Hidden files, and what macOS adds to archives.
pub(in crate::format) fn is_litter(file_name: &str) -> bool {
    file_name == "__MACOSX" || (file_name.starts_with('.') && file_name != ".")
}

fn too_large() -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, format!("a file may have at most {MAX_FILE_BYTES} bytes"))
}

pub(in crate::format) fn too_many_files() -> io::Error {
    io::Error::new(
        io::ErrorKind::FileTooLarge,
        format!("a folder or archive may hold at most {MAX_FILES} files"),
    )
}

pub(in crate::format) fn read_limited(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
}

pub(in crate::format) fn unreadable<'a>(name: &'a str, error: &io::Error) -> Found<'a> {
    let (code, cause) = match error.kind() {
        io::ErrorKind::FileTooLarge => ("limit", error.to_string()),
        io::ErrorKind::NotFound => ("unreadable", "there is no such file or folder".to_owned()),
        _ => ("unreadable", format!("this cannot be read: {error}")),
    };
    Found::Unreadable { name, code, cause }
}

struct Walk<'a, 'b> {
    sink: &'a mut Sink<'b>,
    /// Real paths, so that links neither loop nor load a folder twice.
    folders: FxHashSet<PathBuf>,
    files: usize,
}

impl Walk<'_, '_> {
    fn visit(&mut self, path: &Path, pack: &Pack, depth: usize) {
        let name = path.to_string_lossy();
        let is_named = depth == 0;
        let outcome = match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => self.folder(path, pack, depth),
            _ if !is_named && !is_candidate(&name) => Ok(()),
            // Opening a pipe would block.
            Ok(metadata) if !metadata.is_file() => Err(io::Error::other("it is not a regular file")),
            Ok(metadata) => self.file(path, metadata.len(), pack, is_named),
            Err(error) => Err(error),
        };
        if let Err(error) = outcome {
            (self.sink)(unreadable(&name, &error));
        }
    }

    fn file(&mut self, path: &Path, length: u64, pack: &Pack, is_named: bool) -> io::Result<()> {
        let (name, mut file) = (&*path.to_string_lossy(), File::open(path)?);
        let mut start = Vec::new();
        (&mut file).take(archive::SIGNATURE.len() as u64).read_to_end(&mut start)?;
        if archive::is_archive(name, &start) {
            archive::visit(name, io::BufReader::new(file), self.sink);
        } else if length > MAX_FILE_BYTES {
            return Err(too_large());
        } else {
            let bytes = &read_limited(start.chain(file))?;
            (self.sink)(Found::File { name, bytes, pack: &pack.around(name), is_named });
        }
        Ok(())
    }

    fn folder(&mut self, path: &Path, pack: &Pack, depth: usize) -> io::Result<()> {
        if depth > MAX_FOLDER_DEPTH {
            let cause = format!("folders may be nested at most {MAX_FOLDER_DEPTH} deep");
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
        }
        if !self.folders.insert(path.canonicalize()?) {
            return Ok(());
        }
        let entries = fs::read_dir(path)?.take(MAX_FILES + 1).map(|entry| Ok(entry?.file_name()));
        let mut names = entries.collect::<io::Result<Vec<_>>>()?;
        self.files += names.len();
        names.sort();
        let own_pack = Pack::on_disk(path);
        for name in names.iter().filter(|name| !is_litter(&name.to_string_lossy())) {
            if self.files > MAX_FILES {
                break;
            }
            self.visit(&path.join(name), own_pack.as_ref().unwrap_or(pack), depth + 1);
        }
        if depth == 0 && self.files > MAX_FILES { Err(too_many_files()) } else { Ok(()) }
    }
}
