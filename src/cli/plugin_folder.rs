//! Recognises the plugin's folder, so that `check` reads what a reload reads.

use std::path::{Path, PathBuf};

use crate::format::{Config, Diagnostic, GameIds, Library, Server, check_config};

pub(super) struct PluginFolder {
    folder: PathBuf,
    config: Config,
    pub(super) diagnostics: Vec<Diagnostic>,
}

impl PluginFolder {
    /// `None` unless `path` is Cueline's `config.yml`, or the folder that holds it.
    pub(super) fn open(path: &Path) -> Option<Self> {
        const FILE_NAME: &str = "config.yml";
        let file = if path.is_dir() { path.join(FILE_NAME) } else { path.to_owned() };
        if file.file_name()? != FILE_NAME || !Config::is_ours(&file) {
            return None;
        }
        let mut config = Config::default();
        let (_, diagnostics) = config.load(&file);
        Some(Self { folder: file.parent()?.to_owned(), config, diagnostics })
    }

    /// What to load. Without an `animations` folder, the files are taken to lie beside the configuration, unless
    /// other paths name them.
    pub(super) fn roots(&self, has_other_paths: bool) -> Vec<PathBuf> {
        let models =
            self.config.loads_bettermodel_folder().then(|| self.folder.join("../BetterModel/models"));
        let beside = if self.folder.as_os_str().is_empty() { ".".into() } else { self.folder.clone() };
        let animations = Some(self.folder.join("animations")).filter(|folder| folder.is_dir());
        models.into_iter().chain(animations.or((!has_other_paths).then_some(beside))).collect()
    }

    pub(super) fn check(&self, library: &Library) -> Vec<Diagnostic> {
        let definition = &|name: &str| library.definition(name);
        check_config(&self.config, &Server { libraries: &[library], definition, ids: &GameIds::default() }).0
    }
}
