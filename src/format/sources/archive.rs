//! `.zip`, `.mcpack` and `.mcaddon`, read in memory and never unpacked to disk.

use std::io::{self, Read, Seek};
use std::path::Path;

use rustc_hash::FxHashMap;
use zip::ZipArchive;

use super::filter::{is_archive, is_candidate, is_litter};
use super::found::{Found, Sink, unreadable};
use super::limits::{read_limited, too_many_files};
use super::pack::{MANIFEST, Pack};
use crate::limits::{MAX_ARCHIVE_BYTES, MAX_ARCHIVE_DEPTH, MAX_FILES};

pub(super) fn visit(name: &str, input: impl Read + Seek, sink: &mut Sink<'_>) {
    let mut unpacker = Unpacker { sink, bytes: 0, files: 0 };
    if let Err(error) = unpacker.archive(name, input, 1) {
        (unpacker.sink)(unreadable(name, &error));
    }
}

/// Counts across nested archives, so that nesting cannot multiply the limits.
struct Unpacker<'a, 'b> {
    sink: &'a mut Sink<'b>,
    bytes: u64,
    files: usize,
}

impl Unpacker<'_, '_> {
    fn archive(&mut self, name: &str, input: impl Read + Seek, depth: usize) -> io::Result<()> {
        if depth > MAX_ARCHIVE_DEPTH {
            return Err(past_limit(format!("archives may be nested at most {MAX_ARCHIVE_DEPTH} deep")));
        }
        let mut archive = ZipArchive::new(input).map_err(io::Error::other)?;
        self.files += archive.len();
        if self.files > MAX_FILES {
            return Err(too_many_files());
        }
        let (mut entries, mut declared_bytes) = (Vec::new(), self.bytes);
        for index in 0..archive.len() {
            // Many tools write UTF-8 names without saying so, and some on Windows write backslashes.
            let entry = archive.by_index_raw(index).map_err(io::Error::other)?;
            let path = str::from_utf8(entry.name_raw()).unwrap_or(entry.name()).replace('\\', "/");
            if is_candidate(&path) && !path.split('/').any(is_litter) {
                declared_bytes = declared_bytes.saturating_add(entry.size());
                entries.push((format!("{name}/{path}"), index));
            }
        }
        if declared_bytes > MAX_ARCHIVE_BYTES {
            return Err(too_much_unpacked());
        }
        entries.sort();

        let mut packs = FxHashMap::default();
        for (path, index) in &entries {
            if let Some((folder, MANIFEST)) = path.rsplit_once('/') {
                packs.insert(folder, Pack::with_manifest(folder, &self.unpack(&mut archive, *index)?));
            }
        }
        for (path, index) in &entries {
            let declared = path.rmatch_indices('/').find_map(|(slash, _)| packs.get(&path[..slash]));
            if declared.is_some_and(|pack| pack.leaves_out(Path::new(path), Path::new(name))) {
                continue;
            }
            let bytes = &self.unpack(&mut archive, *index)?;
            if is_archive(path, &[]) {
                self.archive(path, io::Cursor::new(&bytes[..]), depth + 1)?;
            } else {
                let pack = &declared.cloned().unwrap_or_default().around(path);
                (self.sink)(Found::File { name: path, bytes, pack, is_named: false });
            }
        }
        Ok(())
    }

    fn unpack(&mut self, archive: &mut ZipArchive<impl Read + Seek>, index: usize) -> io::Result<Vec<u8>> {
        // The size that an entry declares may be false, so what comes out is counted.
        let bytes = read_limited(archive.by_index(index).map_err(io::Error::other)?)?;
        self.bytes += bytes.len() as u64;
        if self.bytes > MAX_ARCHIVE_BYTES {
            return Err(too_much_unpacked());
        }
        Ok(bytes)
    }
}

fn past_limit(cause: String) -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, cause)
}

fn too_much_unpacked() -> io::Error {
    past_limit(format!("an archive may unpack to at most {MAX_ARCHIVE_BYTES} bytes"))
}
