//! What the engine has to say about definitions that it accepted.

use std::sync::Arc;

use crate::format::{Diagnostic, Severity};
use crate::handle::RegistrationId;

/// The errors and warnings of a load, a registration or an attach.
#[derive(Debug, Clone, Default)]
pub struct Report(pub(super) Arc<[Diagnostic]>);

impl Report {
    /// In the order they were found.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }

    /// Whether any is more than a warning.
    pub fn has_errors(&self) -> bool {
        self.0.iter().any(|diagnostic| diagnostic.severity() == Severity::Error)
    }
}

/// The result of [`Engine::register`](crate::Engine::register).
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Registration {
    /// For [`Engine::unregister`](crate::Engine::unregister).
    pub id: RegistrationId,
    /// Keyframes that were moved to the end, and action lines that did not compile.
    pub report: Report,
}
