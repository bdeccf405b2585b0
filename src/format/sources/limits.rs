//! The errors for input that is too large, and a read that stops at the limit.

use std::io::{self, Read};

use crate::limits::{MAX_FILE_BYTES, MAX_FILES};

pub(super) fn too_large() -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, format!("a file may have at most {MAX_FILE_BYTES} bytes"))
}

pub(super) fn too_many_files() -> io::Error {
    io::Error::new(
        io::ErrorKind::FileTooLarge,
        format!("a folder or archive may hold at most {MAX_FILES} files"),
    )
}

pub(super) fn read_limited(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
}
