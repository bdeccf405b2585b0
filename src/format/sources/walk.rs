//! Visits a file, or every file under a folder, on disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::archive;
use super::filter::{ARCHIVE_SIGNATURE, is_archive, is_candidate, is_litter};
use super::found::{Found, Sink, unreadable, unreadable_entry};
use super::limits::{read_limited, too_large, too_many_files};
use super::pack::{MANIFEST, Pack, pack_above};
use crate::limits::{MAX_FILE_BYTES, MAX_FILES, MAX_FOLDER_DEPTH};

pub(super) fn visit(path: &Path, sink: &mut Sink<'_>) {
    // A manifest above the root is not visited as a file, so its failure is reported here.
    let pack = pack_above(path).filter(|_| path.exists()).and_then(|folder| {
        Pack::on_disk(folder).unwrap_or_else(|error| {
            sink(unreadable(&folder.join(MANIFEST).to_string_lossy(), &error));
            Some(Pack::with_unreadable_manifest())
        })
    });
    let pack = pack.unwrap_or_default();
    Walk { sink, root: path, folders: FxHashSet::default(), files: 0 }.visit(path, &pack, 0);
}

struct Walk<'a, 'b> {
    sink: &'a mut Sink<'b>,
    root: &'a Path,
    /// Real paths, so that links neither loop nor load a folder twice.
    folders: FxHashSet<PathBuf>,
    files: usize,
}

impl Walk<'_, '_> {
    fn visit(&mut self, path: &Path, pack: &Pack, depth: usize) {
        if pack.leaves_out(path, self.root) {
            return;
        }
        let name = path.to_string_lossy();
        let is_named = depth == 0;
        let is_wanted = is_named || is_candidate(&name);
        let outcome = match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => self.folder(path, pack, depth),
            Ok(_) if !is_wanted => Ok(()),
            // Opening a pipe would block.
            Ok(metadata) if !metadata.is_file() => Err(io::Error::other("it is not a regular file")),
            Ok(metadata) => self.file(path, metadata.len(), pack, is_named),
            Err(error) => return (self.sink)(unreadable_entry(&name, &error, is_wanted)),
        };
        if let Err(error) = outcome {
            (self.sink)(unreadable(&name, &error));
        }
    }

    fn file(&mut self, path: &Path, length: u64, pack: &Pack, is_named: bool) -> io::Result<()> {
        let (name, mut file) = (&*path.to_string_lossy(), File::open(path)?);
        let mut start = Vec::new();
        (&mut file).take(ARCHIVE_SIGNATURE.len() as u64).read_to_end(&mut start)?;
        if is_archive(name, &start) {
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
        let mut entries = fs::read_dir(path)?.take(MAX_FILES + 1).collect::<io::Result<Vec<_>>>()?;
        self.files += entries.len();
        // A plain file of another kind is dropped here, so that it is not reported if the folder cannot be searched.
        entries.retain(|entry| {
            let name = entry.file_name();
            let name = &name.to_string_lossy();
            !is_litter(name) && (is_candidate(name) || !entry.file_type().is_ok_and(|kind| kind.is_file()))
        });
        let mut names: Vec<_> = entries.into_iter().map(|entry| entry.file_name()).collect();
        names.sort();
        // An unreadable manifest is reported when it is visited as a file.
        let own_pack = Pack::on_disk(path).unwrap_or_else(|_| Some(Pack::with_unreadable_manifest()));
        for name in names {
            if self.files > MAX_FILES {
                break;
            }
            self.visit(&path.join(name), own_pack.as_ref().unwrap_or(pack), depth + 1);
        }
        if depth == 0 && self.files > MAX_FILES { Err(too_many_files()) } else { Ok(()) }
    }
}
