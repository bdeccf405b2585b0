//! The commands, actions, sounds and particles of files that a Java server would refuse or not understand.

use rustc_hash::FxHashSet;

use super::Server;
use crate::format::diagnostics::{EffectUse, Report, SourceLocation, Used};
use crate::format::kinds::Controller;
use crate::format::kinds::config::{Config, GameRegistry, NAMES_FILE, bare_id, bedrock_syntax_in, effect_of};
use crate::timeline::EffectKind;

pub(super) struct Checker<'a> {
    config: &'a Config,
    server: &'a Server<'a>,
    /// The names that some Bedrock entity maps to others, which are checked in their place.
    short_names: FxHashSet<&'a (EffectKind, String)>,
    reported: FxHashSet<(EffectKind, String)>,
}

impl<'a> Checker<'a> {
    pub(super) fn new(config: &'a Config, server: &'a Server<'a>) -> Self {
        let controllers = server.libraries.iter().flat_map(|library| library.index.controllers());
        let entities = controllers.filter_map(|entry| match entry.controller() {
            Controller::Entity(entity) => Some(entity),
            _ => None,
        });
        let short_names = entities.flat_map(|entity| entity.effect_names.0.keys()).collect();
        Self { config, server, short_names, reported: FxHashSet::default() }
    }

    /// Empty unless the host has listed its particles, since a newer game has more.
    pub(super) fn missing_particles(self) -> FxHashSet<String> {
        let is_certain = self.server.ids.is_listed_by_host(GameRegistry::Particle);
        let particles =
            self.reported.into_iter().filter(|(kind, _)| is_certain && *kind == EffectKind::Particle);
        particles.map(|(_, name)| name).collect()
    }

    pub(super) fn check(&mut self, EffectUse { used, location }: &EffectUse, report: &mut Report) {
        match used {
            Used::ShortName(kind, name) if self.short_names.contains(&(*kind, name.to_lowercase())) => {}
            Used::ShortName(kind, name) | Used::Name(kind, name) => {
                self.check_name(*kind, name, location, report)
            }
            Used::Command(command) => self.check_command(command, location, report),
            Used::Action { name, entity_type } => {
                self.check_action(name, entity_type.as_deref(), location, report)
            }
        }
    }

    /// Each name is reported once, where it first comes.
    fn check_name(&mut self, kind: EffectKind, name: &str, location: &SourceLocation, report: &mut Report) {
        let Some(java_name) = self.config.java_name(kind, name).filter(|_| !name.contains('%')) else {
            return;
        };
        let (noun, is_missing) = match kind {
            EffectKind::Sound => ("sound", self.config.names.lacks_sound(name)),
            _ => ("particle", self.server.ids.lacks(GameRegistry::Particle, java_name)),
        };
        if is_missing && self.reported.insert((kind, bare_id(java_name).into_owned())) {
            let reported = report
                .warning(location, "not-on-java", format!("Java Edition has no {noun} `{java_name}`"))
                .suggest(format!("under `{noun}s` in {NAMES_FILE}, give `{name}` a Java name or `none`"));
            if kind == EffectKind::Particle {
                reported.nearest(&bare_id(java_name), self.server.ids.all(GameRegistry::Particle));
            }
        }
    }

    fn check_command(&mut self, command: &str, location: &SourceLocation, report: &mut Report) {
        if let Some(word) = bedrock_syntax_in(&self.config.in_java_syntax(command)) {
            let message = format!("`{word}` is Bedrock's syntax here, so this command fails on Java Edition");
            report
                .warning(location, "not-on-java", message)
                .suggest("write the command as Java Edition has it");
        } else if let Err(refusal) = self.config.permit_command(command) {
            // What a placeholder names is known only when the line runs.
            if !refusal.contains('%') {
                report.warning(location, "not-allowed", refusal);
            }
        } else if let Some((kind, name)) = effect_of(command) {
            self.check_name(kind, name, location, report);
        }
    }

    fn check_action(
        &self,
        name: &str,
        entity_type: Option<&str>,
        location: &SourceLocation,
        report: &mut Report,
    ) {
        let literal_type = entity_type.filter(|it| !it.contains('%'));
        literal_type.inspect(|it| self.server.check_id(GameRegistry::EntityType, it, location, report));
        let may_turn_out_allowed = literal_type != entity_type && self.config.allowed.allows_some(name);
        if let Err(refusal) = self.config.allowed.check_action(name, literal_type)
            && !may_turn_out_allowed
        {
            report.warning(location, "not-allowed", refusal);
        }
    }
}
