//! What a visit of a source finds.

use std::io;
use std::path::Path;

use super::pack::Pack;

pub(in crate::format) enum Found<'a> {
    /// `is_named` if the caller gave this very file, and not a folder or archive that holds it.
    File { name: &'a str, bytes: &'a [u8], pack: &'a Pack, is_named: bool },
    /// A file, folder or archive that is there but cannot be read. `is_wanted` is false for an entry of a
    /// folder, such as a broken link, of which nothing tells whether it would have been opened.
    Unreadable { name: &'a str, code: &'static str, cause: String, is_wanted: bool },
}

pub(in crate::format) type Sink<'a> = dyn FnMut(Found<'_>) + 'a;

pub(super) fn unreadable<'a>(name: &'a str, error: &io::Error) -> Found<'a> {
    unreadable_entry(name, error, true)
}

pub(super) fn unreadable_entry<'a>(name: &'a str, error: &io::Error, is_wanted: bool) -> Found<'a> {
    let (code, cause) = match error.kind() {
        io::ErrorKind::FileTooLarge => ("limit", error.to_string()),
        io::ErrorKind::NotFound if Path::new(name).is_symlink() => {
            ("unreadable", "this is a link to something that is not there".to_owned())
        }
        io::ErrorKind::NotFound => ("unreadable", "there is no such file or folder".to_owned()),
        _ => ("unreadable", format!("this cannot be read: {error}")),
    };
    Found::Unreadable { name, code, cause, is_wanted }
}
