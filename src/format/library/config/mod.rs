//! Holds a server's configuration and its loaded files against each other.

mod bindings;
mod effects;

use rustc_hash::FxHashSet;

use super::Library;
use crate::format::diagnostics::{Diagnostic, Report, SourceLocation};
use crate::format::kinds::config::{Config, GameIds, GameRegistry, bare_id};
use crate::format::link::FindDefinition;
use crate::limits::MAX_CHECKED_BINDINGS;

/// What a configuration is held against.
pub(crate) struct Server<'a> {
    /// In lookup order. The commands, actions and effects of the first are checked.
    pub(crate) libraries: &'a [&'a Library],
    pub(crate) definition: FindDefinition<'a>,
    pub(crate) ids: &'a GameIds,
}

/// The problems, and the particles that the server is known to lack. Nothing is found before settings are loaded.
pub(crate) fn check_config(config: &Config, server: &Server<'_>) -> (Vec<Diagnostic>, FxHashSet<String>) {
    let Some(settings) = &config.settings else { return Default::default() };
    let mut report = Report::default();
    for entry in settings.actions.iter().flat_map(|list| &list.0) {
        if let Some(entity_type) = entry.split_whitespace().nth(1) {
            server.check_id(GameRegistry::EntityType, entity_type, &entry.location, &mut report);
        }
    }
    for binding in settings.bindings.iter().take(MAX_CHECKED_BINDINGS) {
        bindings::check(binding, server, &mut report);
    }
    let mut diagnostics = report.finish();
    let mut effects = effects::Checker::new(config, server);
    for file in server.libraries[0].files() {
        let mut report = Report::default();
        file.content.effect_uses.iter().for_each(|used| effects.check(used, &mut report));
        diagnostics.extend(report.finish());
    }
    (diagnostics, effects.missing_particles())
}

impl Server<'_> {
    fn check_id(&self, registry: GameRegistry, id: &str, location: &SourceLocation, report: &mut Report) {
        if report.has_enough_warnings() || !self.ids.lacks(registry, id) {
            return;
        }
        let noun = match registry {
            GameRegistry::EntityType => "entity type",
            GameRegistry::Block => "block",
            GameRegistry::Item => "item",
            GameRegistry::Particle => "particle",
        };
        let mut reported = report.warning(location, "unknown-type", format!("the game has no {noun} `{id}`"));
        if !self.ids.is_listed_by_host(registry) {
            reported = reported.suggest("a newer version may have it; a server checks against its own");
        }
        reported.nearest(&bare_id(id), self.ids.all(registry));
    }
}
