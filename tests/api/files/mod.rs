//! Reading files: as people save them, with their faults, in folders and archives, and again after an edit.

mod as_saved;
mod diagnostics;
mod folders;
mod history;
mod limits;
mod reloading;
#[cfg(unix)]
mod unreadable;

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use cueline::Report;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use crate::support::Host;

/// Each diagnostic as `severity code line:column`.
pub(crate) fn summary(report: &Report) -> Vec<String> {
    let lines = report.diagnostics().iter().map(|found| {
        let place = found.line().zip(found.column()).map(|(line, column)| format!(" {line}:{column}"));
        format!("{} {}{}", found.severity(), found.code(), place.unwrap_or_default())
    });
    lines.collect()
}

pub(crate) fn codes(report: &Report) -> Vec<&str> {
    report.diagnostics().iter().map(|found| found.code()).collect()
}

pub(crate) fn zipped(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

impl Host {
    pub(crate) fn try_load(&self, name: &str, bytes: impl Into<Vec<u8>>) -> Report {
        self.engine.load_bytes(self.owner, name, bytes).unwrap()
    }

    fn load_path(&self, path: impl AsRef<Path>) -> Report {
        self.engine.load(self.owner, [path]).unwrap()
    }

    /// `None` if there is no such animation.
    pub(crate) fn duration_of(&self, name: &str) -> Option<f64> {
        self.engine.animation(self.owner, name).ok().map(|animation| animation.duration_ticks())
    }
}
