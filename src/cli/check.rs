//! `cueline check`

use std::path::PathBuf;

use super::console::counted;
use super::runner::Runner;
use super::{Console, Failure};
use crate::format::scenario::{find_scenarios, read_scenario};
use crate::format::{Library, Source};

/// Reports the problems in files, folders and pack archives.
///
/// Formats are told apart by content. In a folder, files of other kinds are passed over.
/// A scenario is checked on its own, together with what it loads.
#[derive(clap::Args)]
pub(super) struct Check {
    /// What to read. All of it is loaded together, so one file may refer to another.
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

impl Check {
    pub(super) fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let (mut sources, mut scenarios) = (Vec::new(), Vec::new());
        for path in self.paths {
            let found = find_scenarios(&path);
            if found.is_empty() || path.is_dir() {
                sources.push(Source::Path(path));
            }
            scenarios.extend(found);
        }
        let (library, diagnostics) = Library::default().load(&sources, &[]);
        console.report(&diagnostics);

        for path in &scenarios {
            let (scenario, diagnostics) = read_scenario(path);
            console.report(&diagnostics);
            let Some(mut scenario) = scenario else { continue };
            // Only a call can be at fault, and it is so for every copy alike.
            scenario.ticks =
                scenario.lines.last().map_or(0, |line| scenario.ticks.min(line.at.saturating_add(1)));
            scenario.cast.iter_mut().for_each(|cast| cast.count = 1);
            let mut runner = Runner::new(&scenario)?;
            while runner.step(&mut |_| Ok(()))? {}
            console.report(&runner.take_diagnostics());
        }

        let found = [
            counted(library.animation_ids().count(), "animation", "animations"),
            counted(library.model_names().count(), "model", "models"),
            counted(library.controller_ids().count(), "controller", "controllers"),
            counted(scenarios.len(), "scenario", "scenarios"),
        ];
        let problems =
            [counted(console.errors, "error", "errors"), counted(console.warnings, "warning", "warnings")];
        Ok(console.print(&format!("{}: {}", found.join(", "), problems.join(", ")))?)
    }
}
