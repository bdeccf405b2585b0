//! Collects the problems of one file, or of one linking.

use super::{Diagnostic, Severity, SourceLocation, VariableUses};
use crate::limits::{MAX_DIAGNOSTICS, MAX_NAME_BYTES};
use crate::spelling::nearest;

#[derive(Default)]
pub(in crate::format) struct Report {
    diagnostics: Vec<Diagnostic>,
    notes: usize,
    warnings: usize,
    errors: usize,
    /// Where the first problem past the cap was.
    overflow: Option<SourceLocation>,
    is_fatal: bool,
    /// Set for other tools' formats, in which a bad entry is a warning and costs only itself.
    pub(in crate::format) tolerates_bad_entries: bool,
    has_bad_entry: bool,
    /// A muted report only counts.
    is_muted: bool,
    /// The variables that the file uses. Whether one is a problem shows only once every file is read.
    pub(in crate::format) variables: VariableUses,
    pub(in crate::format) bone_uses: Vec<super::BoneUse>,
    pub(in crate::format) name_uses: Vec<super::NameUse>,
    pub(in crate::format) effect_uses: Vec<super::EffectUse>,
    /// Whether a key that means nothing keeps the file from loading.
    pub(in crate::format) refuses_unknown_keys: bool,
    /// Where each query that no server senses is first read. How bad that is depends on the kind of file.
    pub(in crate::format) unsensed_queries: indexmap::IndexMap<String, SourceLocation>,
}

/// The diagnostic just made, unless it was past the cap.
pub(in crate::format) struct Reported<'a>(Option<&'a mut Diagnostic>);

impl Report {
    pub(in crate::format) fn muted_if(is_muted: bool) -> Self {
        Self { is_muted, ..Self::default() }
    }

    /// A fault that keeps the file from loading, unless bad entries are tolerated.
    pub(in crate::format) fn error(
        &mut self,
        location: &SourceLocation,
        code: &'static str,
        message: impl Into<String>,
    ) -> Reported<'_> {
        self.has_bad_entry = true;
        if self.tolerates_bad_entries && code != "limit" {
            return self.warning(location, code, message.into() + ", so it is passed over");
        }
        self.is_fatal = true;
        self.add(Severity::Error, location, code, message.into())
    }

    /// A fault after which the rest of the file is still of use, as when an expression counts as 0.
    pub(in crate::format) fn contained_error(
        &mut self,
        location: &SourceLocation,
        code: &'static str,
        message: impl Into<String>,
    ) -> Reported<'_> {
        self.add(Severity::Error, location, code, message.into())
    }

    pub(in crate::format) fn warning(
        &mut self,
        location: &SourceLocation,
        code: &'static str,
        message: impl Into<String>,
    ) -> Reported<'_> {
        self.add(Severity::Warning, location, code, message.into())
    }

    pub(in crate::format) fn note(
        &mut self,
        location: &SourceLocation,
        code: &'static str,
        message: impl Into<String>,
    ) -> Reported<'_> {
        self.add(Severity::Note, location, code, message.into())
    }

    pub(in crate::format) fn replaced(&mut self, location: &SourceLocation, id: &str, by_file: &str) {
        self.warning(
            location,
            "duplicate-id",
            format!("`{id}` is also defined in {by_file}, which counts instead"),
        );
    }

    fn add(
        &mut self,
        severity: Severity,
        location: &SourceLocation,
        code: &'static str,
        mut message: String,
    ) -> Reported<'_> {
        let count = match severity {
            Severity::Note => &mut self.notes,
            Severity::Warning => &mut self.warnings,
            Severity::Error => &mut self.errors,
        };
        *count += 1;
        if self.is_muted {
            return Reported(None);
        }
        if *count > MAX_DIAGNOSTICS {
            self.overflow.get_or_insert_with(|| SourceLocation::of_file(location.file()));
            return Reported(None);
        }
        if message.len() > MAX_NAME_BYTES {
            let half = MAX_NAME_BYTES / 4;
            let middle = message.floor_char_boundary(half)..message.ceil_char_boundary(message.len() - half);
            message.replace_range(middle, "...");
        }
        self.diagnostics.push(
            Diagnostic::unplaced(severity, code, message).at(location.file().clone(), location.excerpt()),
        );
        Reported(self.diagnostics.last_mut())
    }

    pub(in crate::format) fn has_errors(&self) -> bool {
        self.errors > 0
    }

    pub(in crate::format) fn has_warnings(&self) -> bool {
        self.warnings > 0
    }

    /// Whether something could not be read, tolerated or not.
    pub(in crate::format) fn has_bad_entry(&self) -> bool {
        self.has_bad_entry
    }

    /// Whether one more would not be shown, so that a costly search for it can be left out.
    pub(in crate::format) fn has_enough_warnings(&self) -> bool {
        self.warnings > MAX_DIAGNOSTICS
    }

    /// Takes back or restores the verdict that the file cannot load.
    pub(in crate::format) fn set_fatal(&mut self, is_fatal: bool) {
        self.is_fatal = is_fatal;
    }

    pub(in crate::format) fn is_fatal(&self) -> bool {
        self.is_fatal
    }

    /// The diagnostics in the order of their places, each once.
    pub(in crate::format) fn finish(self) -> Vec<Diagnostic> {
        let omitted = self.errors + self.warnings + self.notes - self.diagnostics.len();
        let mut diagnostics = self.diagnostics;
        diagnostics.sort_by(|left, right| order(left).cmp(&order(right)));
        diagnostics.dedup();
        diagnostics.extend(self.overflow.map(|location| {
            Diagnostic::unplaced(
                Severity::Warning,
                "too-many-problems",
                format!("{omitted} more problems are not shown"),
            )
            .at(location.file().clone(), None)
        }));
        diagnostics
    }
}

fn order(diagnostic: &Diagnostic) -> impl Ord {
    (diagnostic.file(), diagnostic.line(), diagnostic.column(), diagnostic.message())
}

impl Reported<'_> {
    pub(in crate::format) fn suggest(mut self, suggestion: impl Into<String>) -> Self {
        if let Some(diagnostic) = &mut self.0 {
            diagnostic.suggest(suggestion);
        }
        self
    }

    /// Suggests the candidate that `name` is a slip for, if there is one, in place of any earlier suggestion.
    pub(in crate::format) fn nearest<'a>(
        self,
        name: &str,
        candidates: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        self.one_of(|| nearest(name, candidates).into_iter().collect())
    }

    /// Suggests what `search` finds. It is not run for a problem that will not be shown.
    pub(in crate::format) fn one_of<'a>(self, search: impl FnOnce() -> Vec<&'a str>) -> Self {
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
