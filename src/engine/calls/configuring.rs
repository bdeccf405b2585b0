//! The calls for a Java Edition server: its `config.yml`, what files may run there, and Bedrock's names.

use std::path::Path;

use crate::engine::error::Error;
use crate::engine::report::Report;
use crate::engine::shared::Engine;
use crate::format::{GameIds, Server, check_config};
use crate::handle::OwnerId;
use crate::timeline::{EffectKind, normalize_id};

/// The result of [`Engine::load_config`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct LoadedConfig {
    /// The settings under the file's own keys, with defaults filled in. `None` if the file cannot be read.
    pub json: Option<String>,
    /// The problems of `config.yml` and of `bedrock-names.yml`.
    pub report: Report,
}

impl Engine {
    /// Reads a `config.yml`, and the `bedrock-names.yml` beside it if there is one.
    ///
    /// Their allow lists and names count from now on. To apply the bindings is up to the host. A file with errors
    /// keeps its last good version.
    pub fn load_config(&self, file: impl AsRef<Path>) -> Result<LoadedConfig, Error> {
        let (json, report) = self.load_config_tree(file.as_ref())?;
        Ok(LoadedConfig { json: json.map(|json| json.to_string()), report })
    }

    pub(crate) fn load_config_tree(&self, file: &Path) -> Result<(Option<serde_json::Value>, Report), Error> {
        let _loading = self.0.loading.lock();
        self.0.registry.read().check_open()?;
        // A copy reads the disk, so that no keyframe waits for that.
        let mut config = self.0.config.read().clone();
        let (json, diagnostics) = config.load(file);
        *self.0.config.write() = config;
        Ok((json, Report(diagnostics.into())))
    }

    /// Holds the loaded configuration and an owner's files against each other, as `cueline check` does.
    ///
    /// `game_ids` are what the server has, as `entity_type/zombie`, `block/stone`, `item/bow` and `particle_type/flame`.
    /// Where it has none of a kind, entity types and particles are held against built-in lists, and the others pass.
    pub fn check_config(
        &self,
        owner: OwnerId,
        game_ids: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Report, Error> {
        let ids = &GameIds::new(game_ids).map_err(Error::Invalid)?;
        let _loading = self.0.loading.lock();
        let mut config = self.0.config.read().clone();
        config.missing_particles.clear();
        let definition = &|name: &str| self.0.registry.read().definition(owner, &normalize_id(name)).cloned();
        let (diagnostics, missing_particles) = self.with_libraries(owner, |libraries| {
            check_config(&config, &Server { libraries, definition, ids })
        })?;
        self.0.config.write().missing_particles = missing_particles;
        Ok(Report(diagnostics.into()))
    }

    /// Replaces `allowed-commands`, which at first is empty. A refusal says that a command "is not among" `list_name`.
    pub fn allow_commands(&self, names: impl IntoIterator<Item = impl AsRef<str>>, list_name: &str) {
        self.0.config.write().allowed.set_commands(names, list_name);
    }

    /// Replaces `allowed-actions`, which at first has only `face`.
    pub fn allow_actions(&self, entries: impl IntoIterator<Item = impl AsRef<str>>) {
        self.0.config.write().allowed.set_actions(entries);
    }

    /// A file's command, without its `/`, as a Java server is to run it. [`Error::Invalid`] says why it may not.
    pub fn permit_command(&self, command: &str) -> Result<String, Error> {
        self.0.config.read().permit_command(command).map_err(Error::Invalid)
    }

    /// Whether a file may use a built-in action, given its `type` if it has one. [`Error::Invalid`] says why not.
    pub fn permit_action(&self, name: &str, entity_type: Option<&str>) -> Result<(), Error> {
        self.0.config.read().allowed.check_action(name, entity_type).map_err(Error::Invalid)
    }

    /// What a Java server calls a sound or a particle of a file. `None` if nothing is to be sent.
    pub fn java_name(&self, kind: EffectKind, name: &str) -> Option<String> {
        self.0.config.read().java_name(kind, name).map(str::to_owned)
    }
}
