//! What a server's owner decides: `config.yml`, and `bedrock-names.yml` beside it.

mod allow_lists;
mod bedrock_commands;
mod bedrock_names;
mod bindings;
mod game_ids;
mod settings;

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::format::diagnostics::{Diagnostic, Report, SourceLocation};
use crate::format::document::{self, Node, Syntax};
use crate::format::read::Reader;
use crate::format::sources::{Found, Source};
use crate::molang::Dialect;
use crate::timeline::EffectKind;
use allow_lists::AllowLists;
pub(in crate::format) use bedrock_commands::{bedrock_syntax_in, effect_of};
pub(in crate::format) use bedrock_names::{BedrockNames, NAMES_FILE, NamesFile};
pub(in crate::format) use bindings::{Binding, Word};
pub(crate) use game_ids::GameIds;
pub(in crate::format) use game_ids::{GameRegistry, bare_id};
pub(in crate::format) use settings::Settings;

/// The last good version of both files. At first it allows no command.
#[derive(Clone, Default)]
pub(crate) struct Config {
    pub(in crate::format) settings: Option<Arc<Settings>>,
    pub(in crate::format) names: Arc<BedrockNames>,
    pub(crate) allowed: AllowLists,
    /// Particles that were reported as missing from the server, so that their uses need not be.
    pub(crate) missing_particles: FxHashSet<String>,
}

impl Config {
    /// Reads `file` and the table of names beside it. Returns the settings as JSON, unless they cannot be read.
    pub(crate) fn load(&mut self, file: &Path) -> (Option<serde_json::Value>, Vec<Diagnostic>) {
        let (settings, mut diagnostics) = read_file(file, Settings::read_checked);
        let json = settings.as_ref().map(Settings::to_json);
        if let Some(settings) = settings {
            self.allowed.set_commands(settings.allowed_commands(), "the allowed-commands of config.yml");
            self.allowed.set_actions(settings.allowed_actions());
            self.settings = Some(Arc::new(settings));
        }
        let names_file = file.with_file_name(NAMES_FILE);
        if names_file.exists() || names_file.is_symlink() {
            let (names, faults) = read_file(&names_file, |root, reader| reader.read::<NamesFile>(root));
            diagnostics.extend(faults);
            self.names = names.map_or(self.names.clone(), |names| Arc::new(names.into()));
        } else {
            self.names = Arc::default();
        }
        self.missing_particles.clear();
        (json, diagnostics)
    }

    /// A file's command as a Java server is to run it, or why it may not run.
    pub(crate) fn permit_command(&self, command: &str) -> Result<String, String> {
        self.allowed.check_command(&self.in_java_syntax(command))
    }

    pub(in crate::format) fn in_java_syntax<'a>(&self, command: &'a str) -> Cow<'a, str> {
        bedrock_commands::translate(command, &self.names).map_or(Cow::Borrowed(command), Cow::Owned)
    }

    /// The name to give a Java server, or `None` if it is to get nothing.
    pub(crate) fn java_name<'a>(&'a self, kind: EffectKind, name: &'a str) -> Option<&'a str> {
        let name = self.names.java_name(kind, name).unwrap_or(name);
        let is_missing = kind == EffectKind::Particle && self.missing_particles.contains(&*bare_id(name));
        (name != bedrock_names::SILENCE && !is_missing).then_some(name)
    }

    #[cfg(feature = "cli")]
    pub(crate) fn loads_bettermodel_folder(&self) -> bool {
        self.settings.as_ref().is_some_and(|settings| settings.loads_bettermodel_folder)
    }

    /// Tells Cueline's `config.yml` from the many others of that name.
    #[cfg(feature = "cli")]
    pub(crate) fn is_ours(file: &Path) -> bool {
        let folder = file.canonicalize().ok().and_then(|file| Some(file.parent()?.file_name()?.to_owned()));
        let has_animations = file.with_file_name("animations").is_dir();
        let recognise = |root: &Node<'_>, _: &mut Reader| Some(settings::is_settings(root, has_animations));
        file.is_file()
            && (folder.is_some_and(|name| name.eq_ignore_ascii_case("cueline"))
                || read_file(file, recognise).0.unwrap_or(has_animations))
    }
}

fn read_file<T>(
    path: &Path,
    read: impl Fn(&Node<'_>, &mut Reader) -> Option<T>,
) -> (Option<T>, Vec<Diagnostic>) {
    let (mut value, mut report) = (None, Report::default());
    Source::visit_plain_file(path, &mut |found| match found {
        Found::File { name, bytes, .. } => (value, report) = read_bytes(name, bytes, &read),
        Found::Unreadable { name, code, cause, .. } => {
            report.error(&SourceLocation::of_file(name), code, cause);
        }
    });
    (value, report.finish())
}

fn read_bytes<T>(
    name: &str,
    bytes: &[u8],
    read: impl Fn(&Node<'_>, &mut Reader) -> Option<T>,
) -> (Option<T>, Report) {
    let mut report = Report::default();
    // To pass over a misspelt key would drop every binding, or widen one to more entities.
    report.refuses_unknown_keys = true;
    let file = document::decode(&name.into(), bytes, &mut report);
    let root = if report.is_fatal() { None } else { document::parse(&file, Syntax::Yaml, &mut report) };
    let mut reader = Reader { file: file.clone(), dialect: Dialect::LATEST, report };
    let value = root.and_then(|root| read(&root, &mut reader));
    (value.filter(|_| !reader.report.is_fatal()), reader.report)
}
