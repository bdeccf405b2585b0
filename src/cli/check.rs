//! `cueline check`

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use indexmap::IndexMap;
use serde_json::json;
use walkdir::WalkDir;

use super::console::counted;
use super::plugin_folder::PluginFolder;
use super::runner::Runner;
use super::{Console, Failure};
use crate::format::scenario::{find_scenarios, read_scenario};
use crate::format::{Diagnostic, Library, LinkError, LinkRequest, Severity, Source, link};
use crate::limits::MAX_FILES;
use crate::spelling::{did_you_mean, nearest};

const WATCH_INTERVAL: Duration = Duration::from_millis(250);

/// Reports the problems in files, folders and pack archives.
///
/// Formats are told apart by content. In a folder, files of other kinds are passed over.
/// The plugin's folder is read as a reload reads it, with its config.yml.
/// A scenario is checked on its own, together with what it loads.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  cueline check plugins/Cueline                     Everything that a server would load
  cueline check boss.yml golem.bbmodel              A controller, against the clips of a model
  cueline check --watch animations                  Again after each save
  cueline check --deny-warnings --json pack.mcpack  In a build")]
pub(super) struct Check {
    /// What to read. All of it is loaded together, so one file may refer to another.
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Hold every controller against this model, and not the one that fits it best.
    #[arg(long, value_name = "NAME")]
    model: Option<String>,
    /// Print the result as one line of JSON.
    #[arg(long)]
    json: bool,
    /// Exit with status 1 if there is a warning.
    #[arg(long)]
    deny_warnings: bool,
    /// Leave out the warnings and notes with this code, such as `unreachable`. May be repeated.
    #[arg(long, value_name = "CODE")]
    allow: Vec<String>,
    /// Check again whenever a file changes, until interrupted.
    #[arg(long)]
    watch: bool,
}

#[derive(Default)]
struct Findings {
    /// The problems by their shown text, so that those of a file that several scenarios load count once.
    diagnostics: IndexMap<String, Diagnostic>,
    /// How many there are of each kind of thing, by its name.
    contents: [(&'static str, usize); 4],
    /// What the scenarios and the plugin's folder load.
    dependencies: Vec<PathBuf>,
}

impl Check {
    pub(super) fn execute(self, console: &mut Console) -> Result<(), Failure> {
        console.shows_notes = true;
        if self.watch {
            return self.keep_checking(console);
        }
        let findings = self.find()?;
        self.show(&findings, console)
    }

    fn keep_checking(&self, console: &mut Console) -> Result<(), Failure> {
        let (mut watched, mut seen) = (self.paths.clone(), None);
        loop {
            // Taken before the check, so that a save during it is not missed.
            let now = Some(stamps(&watched));
            if now == seen {
                std::thread::sleep(WATCH_INTERVAL);
                continue;
            }
            seen = now;
            let findings = self.find()?;
            let wanted = [&self.paths[..], &findings.dependencies].concat();
            if wanted == watched {
                console.start_over();
                self.show(&findings, console)?;
                console.flush()?;
            } else {
                (watched, seen) = (wanted, None);
            }
        }
    }

    fn find(&self) -> Result<Findings, Failure> {
        let (mut sources, mut scenarios) = (Vec::new(), Vec::new());
        let (mut findings, mut paths, mut plugin_folders) = (Findings::default(), Vec::new(), Vec::new());
        for path in &self.paths {
            let Some(mut folder) = PluginFolder::open(path) else {
                paths.push(path.clone());
                continue;
            };
            let roots = folder.roots(self.paths.len() > 1 && !path.is_dir());
            findings.add(std::mem::take(&mut folder.diagnostics));
            findings.dependencies.extend_from_slice(&roots);
            paths.extend(roots);
            plugin_folders.push(folder);
        }
        for path in &paths {
            let found = find_scenarios(path);
            if found.is_empty() || path.is_dir() {
                sources.push(Source::Path(path.clone()));
            }
            scenarios.extend(found);
        }
        let (library, diagnostics) = Library::default().load(&sources, &[]);
        findings.add(diagnostics);
        plugin_folders.iter().for_each(|folder| findings.add(folder.check(&library)));
        if let Some(model) = &self.model {
            findings.add(link_all(&library, model));
        }

        for path in &scenarios {
            let (scenario, diagnostics) = read_scenario(path);
            findings.add(diagnostics);
            let Some(mut scenario) = scenario else { continue };
            // Only a call can be at fault, and it fails alike for every copy of an entity.
            scenario.ticks =
                scenario.ticks.min(scenario.lines.last().map_or(1, |line| line.at.saturating_add(1)));
            scenario.groups.iter_mut().for_each(|group| group.count = 1);
            let mut runner = Runner::new(&scenario)?;
            while runner.step(&mut |_| Ok(()))? {}
            findings.add(runner.take_diagnostics());
            findings.dependencies.extend_from_slice(&scenario.paths);
        }

        findings.diagnostics.retain(|_, found| {
            found.severity() == Severity::Error || !self.allow.iter().any(|code| code == found.code())
        });
        findings.contents = [
            ("animation", library.animation_ids().count()),
            ("model", library.model_names().count()),
            ("controller", library.controller_ids().count()),
            ("scenario", scenarios.len()),
        ];
        Ok(findings)
    }

    fn show(&self, findings: &Findings, console: &mut Console) -> Result<(), Failure> {
        let diagnostics: Vec<_> = findings.diagnostics.values().cloned().collect();
        let count = |severity| diagnostics.iter().filter(|found| found.severity() == severity).count();
        let (errors, warnings) = (count(Severity::Error), count(Severity::Warning));
        let problems = [("error", errors), ("warning", warnings)];
        if errors > 0 || self.deny_warnings && warnings > 0 {
            console.fail();
        }
        if self.json {
            let mut result =
                json!({ "diagnostics": Vec::from_iter(diagnostics.iter().map(Diagnostic::to_json)) });
            for (name, count) in findings.contents.iter().chain(&problems) {
                result[format!("{name}s")] = json!(count);
            }
            return Ok(console.print(&result.to_string())?);
        }
        console.report(&diagnostics);
        let listed = |counts: &[(&str, usize)]| {
            Vec::from_iter(counts.iter().map(|(name, count)| counted(*count, name, &format!("{name}s"))))
                .join(", ")
        };
        Ok(console.print(&format!("{}: {}", listed(&findings.contents), listed(&problems)))?)
    }
}

impl Findings {
    fn add(&mut self, diagnostics: Vec<Diagnostic>) {
        self.diagnostics.extend(diagnostics.into_iter().map(|found| (found.to_string(), found)));
    }
}

/// What attaching each controller together with this model would report.
fn link_all(library: &Library, model: &str) -> Vec<Diagnostic> {
    let error = |code, message| vec![Diagnostic::unplaced(Severity::Error, code, message)];
    let Some(model) = library.model(model) else {
        let hint = did_you_mean(nearest(model, library.model_names()));
        return error("unknown-model", format!("no model `{model}` is loaded{hint}"));
    };
    let attach = |controller| match link(
        &LinkRequest {
            controller,
            model: Some(model),
            remaps: &[],
            definition: &|name| library.definition(name),
            is_muted: false,
        },
        &[library],
    ) {
        Ok(linked) => linked.warnings,
        Err(LinkError::Refused(cause)) => error("unknown-clip", cause),
        Err(LinkError::UnknownController { .. }) => Vec::new(),
    };
    library.controller_ids().flat_map(attach).collect()
}

/// The size and time of each file under `paths`, other than hidden ones such as an editor's.
fn stamps(paths: &[PathBuf]) -> Vec<(PathBuf, u64, Option<SystemTime>)> {
    let entries = paths.iter().flat_map(|path| {
        let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        walk.filter_entry(|entry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.'))
            .take(MAX_FILES)
    });
    let stamp = |entry: walkdir::DirEntry| {
        let metadata = entry.metadata().ok().filter(|metadata| metadata.is_file())?;
        Some((entry.into_path(), metadata.len(), metadata.modified().ok()))
    };
    entries.flatten().filter_map(stamp).collect()
}
