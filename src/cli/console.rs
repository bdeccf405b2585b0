//! Results to standard output, diagnostics to standard error, and the exit status that follows from them.

use std::borrow::Cow;
use std::fmt::Write as _;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::process::ExitCode;

use rustc_hash::FxHashSet;

use super::Failure;
use crate::format::{Diagnostic, Severity};

pub(super) struct Console {
    results: BufWriter<StdoutLock<'static>>,
    /// A file may be loaded by several scenarios, and its problems are shown once.
    shown: FxHashSet<String>,
    pub(super) errors: usize,
    /// Notes are for `check`. Elsewhere they would be the same words on every run.
    pub(super) shows_notes: bool,
}

impl Console {
    pub(super) fn new() -> Self {
        Self {
            results: BufWriter::new(io::stdout().lock()),
            shown: FxHashSet::default(),
            errors: 0,
            shows_notes: false,
        }
    }

    pub(super) fn print(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.results, "{}", printable(text))
    }

    /// Prints text as it is, which is safe only for text that comes from no file.
    pub(super) fn print_own(&mut self, text: &[u8]) -> io::Result<()> {
        self.results.write_all(text)
    }

    pub(super) fn report(&mut self, diagnostics: &[Diagnostic]) {
        for diagnostic in diagnostics {
            let text = diagnostic.to_string();
            if self.shown.contains(&text) || diagnostic.severity() == Severity::Note && !self.shows_notes {
                continue;
            }
            self.errors += usize::from(diagnostic.severity() == Severity::Error);
            // A failed flush shows again at the next result, and a failure of standard error has nowhere to go.
            let _in_order = self.results.flush();
            let _shown = writeln!(io::stderr(), "{}\n", printable(&text));
            self.shown.insert(text);
        }
    }

    /// Makes the exit status 1.
    pub(super) fn fail(&mut self) {
        self.errors += 1;
    }

    /// Lets diagnostics be shown again.
    pub(super) fn start_over(&mut self) {
        self.shown.clear();
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.results.flush()
    }

    pub(super) fn finish(mut self, outcome: Result<(), Failure>) -> ExitCode {
        match outcome.and_then(|()| Ok(self.results.flush()?)) {
            Ok(()) => {}
            // The reader has all that it wants, as `head` does.
            Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
            Err(failure) => {
                self.fail();
                let _shown = writeln!(io::stderr(), "error: {}", printable(&failure.to_string()));
            }
        }
        if self.errors == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}

/// Keeps text from files from steering the terminal. The escapes are JSON's, so JSON keeps its meaning.
fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe = |letter: char| letter.is_control() && letter != '\n';
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let mut escaped = String::new();
    for letter in text.chars() {
        if is_unsafe(letter) {
            let _infallible = write!(escaped, "\\u{:04x}", u32::from(letter));
        } else {
            escaped.push(letter);
        }
    }
    escaped.into()
}

pub(super) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
