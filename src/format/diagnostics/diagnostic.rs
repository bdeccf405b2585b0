//! A problem found in a file or a call, and how it is shown.

use std::fmt;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::location::Excerpt;

/// More than an excerpt can take up, so that the renderer does not trim it again.
const MAX_SHOWN_COLUMNS: usize = 1024;

/// How serious a [`Diagnostic`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// Often right, but worth knowing when something does not play.
    Note,
    /// It works, though perhaps not as the author meant.
    Warning,
    /// An expression counts as 0, or the file was not loaded.
    Error,
}

impl fmt::Display for Severity {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Note => "note",
            Self::Warning => "warning",
            Self::Error => "error",
        })
    }
}

/// A problem, with its place and cause. `Display` shows it as a compiler would, source line included.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagnostic {
    severity: Severity,
    code: &'static str,
    message: String,
    suggestion: Option<String>,
    file: Option<Arc<str>>,
    excerpt: Option<Arc<Excerpt>>,
}

impl Diagnostic {
    pub(crate) fn unplaced(severity: Severity, code: &'static str, message: impl Into<String>) -> Self {
        Self { severity, code, message: message.into(), suggestion: None, file: None, excerpt: None }
    }

    pub(in crate::format) fn at(self, file: Arc<str>, excerpt: Option<Arc<Excerpt>>) -> Self {
        Self { file: Some(file), excerpt, ..self }
    }

    pub(crate) fn suggest(&mut self, suggestion: impl Into<String>) {
        self.suggestion = Some(suggestion.into());
    }

    /// Whether this is an error, a warning or a note.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// A stable name for the kind of problem, such as `unknown-key`.
    pub fn code(&self) -> &str {
        self.code
    }

    /// The cause, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The path as it was given. A file in an archive is `archive/path`.
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// The line, counted from 1.
    pub fn line(&self) -> Option<u32> {
        self.excerpt.as_ref().map(|excerpt| excerpt.line)
    }

    /// The column in characters, counted from 1.
    pub fn column(&self) -> Option<u32> {
        self.excerpt.as_ref().map(|excerpt| excerpt.column)
    }

    /// What to do about it, such as ``did you mean `duration`?``.
    pub fn suggestion(&self) -> Option<&str> {
        self.suggestion.as_deref()
    }

    #[cfg(feature = "cli")]
    pub(crate) fn to_json(&self) -> serde_json::Value {
        serde_json::json!({
            "severity": self.severity.to_string(),
            "code": self.code,
            "message": self.message,
            "file": self.file(),
            "line": self.line(),
            "column": self.column(),
            "suggestion": self.suggestion,
        })
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = match self.severity {
            Severity::Note => Level::NOTE,
            Severity::Warning => Level::WARNING,
            Severity::Error => Level::ERROR,
        };
        let title = Group::with_title(level.primary_title(&self.message).id(self.code));
        let group = match (self.file(), &self.excerpt) {
            (Some(file), Some(excerpt)) => title.element(
                Snippet::source(&excerpt.text)
                    .path(file)
                    .line_start(excerpt.line as usize)
                    .annotation(AnnotationKind::Primary.span(excerpt.marked.clone())),
            ),
            (Some(file), None) => title.element(Origin::path(file)),
            (None, _) => title,
        };
        // Titles are cleared of control characters by the renderer, but messages are not.
        let help =
            self.suggestion.iter().map(|text| Level::HELP.message(text.replace(char::is_control, " ")));
        let mut rendered = Renderer::plain().term_width(MAX_SHOWN_COLUMNS).render(&[group.elements(help)]);
        if let Some(Excerpt { line, column, text, marked }) = self.excerpt.as_deref() {
            // The renderer counts the column from where a long line was trimmed.
            let counted = text[..marked.start].chars().count() + 1;
            rendered = rendered.replacen(&format!(":{line}:{counted}\n"), &format!(":{line}:{column}\n"), 1);
        }
        formatter.write_str(&rendered)
    }
}
