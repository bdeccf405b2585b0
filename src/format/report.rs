//! Collects the problems of one file, or of one linking.

use super::lint::VariableUses;
use super::place::Place;
use super::{Diagnostic, Severity};
use crate::limits::{MAX_DIAGNOSTICS, MAX_NAME_BYTES};
use crate::spelling::nearest;

#[derive(Default)]
pub(super) struct Report {
    diagnostics: Vec<Diagnostic>,
    notes: usize,
    warnings: usize,
    errors: usize,
    /// Where the first problem past the cap was.
    overflow: Option<Place>,
    is_fatal: bool,
    /// Whether these are problems shows only once every file is read.
    pub(super) variables: VariableUses,
}

/// The diagnostic just made, unless it was past the cap.
pub(super) struct Reported<'a>(Option<&'a mut Diagnostic>);

impl Report {
    /// A fault that keeps the file from loading.
    pub(super) fn error(
        &mut self,
        place: &Place,
        code: &'static str,
        message: impl Into<String>,
    ) -> Reported<'_> {
        self.is_fatal = true;
        self.add(Severity::Error, place, code, message.into())
    }

    /// A fault after which the rest of the file is still of use, as when an expression counts as 0.
    pub(super) fn contained_error(
        &mut self,
        place: &Place,
        code: &'static str,
        message: impl Into<String>,
    ) -> Reported<'_> {
        self.add(Severity::Error, place, code, message.into())
    }

    pub(super) fn warning(
        &mut self,
        place: &Place,
        code: &'static str,
        message: impl Into<String>,
    ) -> Reported<'_> {
        self.add(Severity::Warning, place, code, message.into())
    }

    pub(super) fn note(
        &mut self,
        place: &Place,
        code: &'static str,
        message: impl Into<String>,
    ) -> Reported<'_> {
        self.add(Severity::Note, place, code, message.into())
    }

    pub(super) fn replaced(&mut self, place: &Place, id: &str, by_file: &str) {
        self.warning(
            place,
            "duplicate-id",
            format!("`{id}` is also defined in {by_file}, which counts instead"),
        );
    }

    fn add(
        &mut self,
        severity: Severity,
        place: &Place,
        code: &'static str,
        mut message: String,
    ) -> Reported<'_> {
        let count = match severity {
            Severity::Note => &mut self.notes,
            Severity::Warning => &mut self.warnings,
            Severity::Error => &mut self.errors,
        };
        *count += 1;
        if *count > MAX_DIAGNOSTICS {
            self.overflow.get_or_insert_with(|| Place::of_file(place.file()));
            return Reported(None);
        }
        if message.len() > MAX_NAME_BYTES {
            let half = MAX_NAME_BYTES / 4;
            let middle = message.floor_char_boundary(half)..message.ceil_char_boundary(message.len() - half);
            message.replace_range(middle, "...");
        }
        self.diagnostics
            .push(Diagnostic::unplaced(severity, code, message).at(place.file().clone(), place.excerpt()));
        Reported(self.diagnostics.last_mut())
    }

    pub(super) fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// Whether one more would not be shown, so that a costly search for it can be left out.
    pub(super) fn has_enough_warnings(&self) -> bool {
        self.warnings > MAX_DIAGNOSTICS
    }

    pub(super) fn is_fatal(&self) -> bool {
        self.is_fatal
    }

    /// The diagnostics in the order of their places, each once.
    pub(super) fn finish(self) -> Vec<Diagnostic> {
        let omitted = self.errors + self.warnings + self.notes - self.diagnostics.len();
        let mut diagnostics = self.diagnostics;
        diagnostics.sort_by(|left, right| order(left).cmp(&order(right)));
        diagnostics.dedup();
        diagnostics.extend(self.overflow.map(|place| {
            Diagnostic::unplaced(
                Severity::Warning,
                "too-many-problems",
                format!("{omitted} more problems are not shown"),
            )
            .at(place.file().clone(), None)
        }));
        diagnostics
    }
}

fn order(diagnostic: &Diagnostic) -> impl Ord {
    (diagnostic.file(), diagnostic.line(), diagnostic.column(), diagnostic.message())
}

impl Reported<'_> {
    pub(super) fn suggest(mut self, suggestion: impl Into<String>) -> Self {
        if let Some(diagnostic) = &mut self.0 {
            diagnostic.suggest(suggestion);
        }
        self
    }

    /// Suggests the candidate that `name` is a slip for, if there is one, in place of any earlier suggestion.
    pub(super) fn nearest<'a>(self, name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Self {
        self.one_of(|| nearest(name, candidates).into_iter().collect())
    }

    /// Suggests what `search` finds. It is not run for a problem that will not be shown.
    pub(super) fn one_of<'a>(self, search: impl FnOnce() -> Vec<&'a str>) -> Self {
        const MOST_SHOWN: usize = 5;
        let mut found = self.0.as_ref().map(|_| search()).unwrap_or_default();
        found.truncate(MOST_SHOWN);
        if found.is_empty() {
            self
        } else {
            self.suggest(format!("did you mean `{}`?", found.join("` or `")))
        }
    }
}
