//! Which entries of a folder or archive are opened.

use crate::format::document::{has_extension, is_model_file};

pub(super) const ARCHIVE_SIGNATURE: &[u8] = b"PK\x03\x04";

pub(super) fn is_archive(name: &str, start: &[u8]) -> bool {
    start.starts_with(ARCHIVE_SIGNATURE) || has_extension(name, &["zip", "mcpack", "mcaddon"])
}

/// Whether a file in a folder or archive is worth opening.
pub(super) fn is_candidate(name: &str) -> bool {
    has_extension(name, &["json", "jsonc", "yml", "yaml"]) || is_model_file(name) || is_archive(name, &[])
}

/// Hidden files, and what macOS adds to archives.
pub(super) fn is_litter(file_name: &str) -> bool {
    file_name == "__MACOSX" || (file_name.starts_with('.') && file_name != ".")
}
