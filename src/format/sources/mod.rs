//! Finds the files under a root, and the pack that each belongs to.

mod archive;
mod filter;
mod found;
mod limits;
mod pack;
mod walk;

use std::io;
use std::path::{Path, PathBuf};

use crate::limits::MAX_FILE_BYTES;
pub(super) use found::Found;
use found::{Sink, unreadable};
use limits::too_large;
pub(super) use pack::Pack;

#[derive(Debug, Clone)]
pub(crate) enum Source {
    /// A file, a folder or an archive.
    Path(PathBuf),
    Bytes {
        name: String,
        bytes: Vec<u8>,
    },
}

impl Source {
    pub(in crate::format) fn path(&self) -> &Path {
        match self {
            Self::Path(path) => path,
            Self::Bytes { name, .. } => Path::new(name),
        }
    }

    /// Gives `sink` one file, which is taken for neither a folder nor an archive, or why it cannot be read.
    pub(in crate::format) fn visit_plain_file(path: &Path, sink: &mut Sink<'_>) {
        let name = &path.to_string_lossy();
        // Opening a pipe would block.
        let bytes = std::fs::metadata(path).and_then(|metadata| match metadata.is_file() {
            true => limits::read_limited(std::fs::File::open(path)?),
            false => Err(io::Error::other("it is not a regular file")),
        });
        match &bytes {
            Ok(bytes) => sink(Found::File { name, bytes, pack: &Pack::default(), is_named: true }),
            Err(error) => sink(unreadable(name, error)),
        }
    }

    /// Gives `sink` each file in turn, sorted by path.
    pub(in crate::format) fn visit(&self, sink: &mut Sink<'_>) {
        match self {
            Self::Bytes { name, bytes } if filter::is_archive(name, bytes) => {
                archive::visit(name, io::Cursor::new(bytes), sink);
            }
            Self::Bytes { name, bytes } if bytes.len() as u64 > MAX_FILE_BYTES => {
                sink(unreadable(name, &too_large()))
            }
            Self::Bytes { name, bytes } => {
                sink(Found::File { name, bytes, pack: &Pack::default().around(name), is_named: true });
            }
            Self::Path(path) => walk::visit(path, sink),
        }
    }
}
