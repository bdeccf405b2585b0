//! Finds and reads scenario files, and places the faults that show only when they run.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;

use super::entries::{LineEntry, ScenarioFile, setup};
use super::{Dummy, EntityGroup, Line, Scenario, is_scenario};
use crate::format::diagnostics::{Diagnostic, Report, SourceFile, SourceLocation, Span};
use crate::format::document::{self, Node, has_extension, is_model_file, syntax_of};
use crate::format::read::{Located, Reader};
use crate::format::sources::{Found, Source};
use crate::limits::{MAX_HIT_TARGETS, MAX_SCENARIO_ENTITIES, MAX_TICKS};
use crate::molang::{Dialect, Expression};

/// What went wrong when a scenario's calls were made.
#[derive(Default)]
pub(crate) struct Faults(Report);

impl Faults {
    pub(crate) fn error(&mut self, line: &Line, code: &'static str, message: String) {
        self.0.error(&line.location, code, message);
    }

    pub(crate) fn warning(&mut self, line: &Line, code: &'static str, message: String) {
        self.0.warning(&line.location, code, message);
    }

    /// A fault of an action line, which has no place in the scenario.
    pub(crate) fn action_warning(&mut self, scenario: &Scenario, message: String) {
        self.0.warning(&scenario.location, "action", message);
    }

    pub(crate) fn finish(self) -> Vec<Diagnostic> {
        self.0.finish()
    }
}

/// Molang that was typed, not read from a file.
pub(crate) fn parse_expression(source: &str) -> Result<Expression, Vec<Diagnostic>> {
    Expression::parse(source, Dialect::LATEST).map_err(|error| {
        let file = SourceFile::new("expression".into(), source.to_owned());
        let mut report = Report::default();
        report.error(&SourceLocation::new(&file, Span::of(error.range)), "molang", error.message);
        report.finish()
    })
}

fn with_document<T>(
    name: &str,
    bytes: &[u8],
    read: impl FnOnce(&Node<'_>, &mut Reader) -> Option<T>,
) -> (Option<T>, Report) {
    let mut report = Report::default();
    let file = document::decode(&name.into(), bytes, &mut report);
    let root = if report.is_fatal() { None } else { document::parse(&file, syntax_of(&file), &mut report) };
    let mut reader = Reader { file: file.clone(), dialect: Dialect::LATEST, report };
    (root.and_then(|root| read(&root, &mut reader)), reader.report)
}

/// The scenarios at or under `path`, leaving out those inside archives. In a folder only YAML is opened.
pub(crate) fn find_scenarios(path: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    Source::Path(path.to_owned()).visit(&mut |found| {
        if let Found::File { name, bytes, is_named, .. } = found
            && (has_extension(name, &["yml", "yaml"]) || is_named && !is_model_file(name))
            && Path::new(name).is_file()
        {
            paths.extend(with_document(name, bytes, |root, _| is_scenario(root).then(|| name.into())).0);
        }
    });
    paths
}

/// `None` if nothing of the file can run.
pub(crate) fn read_scenario(path: &Path) -> (Option<Scenario>, Vec<Diagnostic>) {
    let (mut scenario, mut report) = (None, Report::default());
    let mut is_file = false;
    if !path.is_dir() {
        Source::Path(path.to_owned()).visit(&mut |found| match found {
            Found::File { name, bytes, is_named: true, .. } => {
                is_file = true;
                (scenario, report) = with_document(name, bytes, |root, reader| read(path, root, reader));
            }
            Found::File { .. } => {}
            Found::Unreadable { name, code, cause, .. } => {
                report.error(&SourceLocation::of_file(name), code, cause);
            }
        });
    }
    if !is_file && !report.has_errors() {
        let location = SourceLocation::of_file(&path.to_string_lossy());
        report.error(&location, "unknown-format", "a scenario is one YAML file, not a folder or an archive");
    }
    (scenario.filter(|_| !report.is_fatal()), report.finish())
}

fn read(path: &Path, root: &Node<'_>, reader: &mut Reader) -> Option<Scenario> {
    if !is_scenario(root) {
        reader
            .error(root.span, "unknown-format", "this is not a scenario, which has `ticks` and `entities`")
            .suggest("to try out a controller or a model, name it under a scenario's `load`");
        return None;
    }
    let file: ScenarioFile = reader.read(root)?;
    let report = &mut reader.report;
    if f64::from(file.ticks.value) > MAX_TICKS {
        report.error(
            &file.ticks.location,
            "limit",
            format!("a scenario may run for at most {MAX_TICKS} ticks"),
        );
    }
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut paths: Vec<_> = file.load.iter().map(|relative| folder.join(relative)).collect();
    if file.animations.is_some() || file.models.is_some() {
        paths.push(path.to_owned());
    }
    // The first recordings had no `actions` key, and are known by their entity.
    let is_recording =
        matches!(&file.entities.0[..], [(name, entry)] if name.0 == "recorded" && entry.seed.is_some());
    let applies_actions = file.applies_actions.0.unwrap_or(!is_recording);
    if let Some((name, _)) = file.dummies.0.get(MAX_HIT_TARGETS) {
        report.error(
            &name.location,
            "limit",
            format!("a scenario may have at most {MAX_HIT_TARGETS} dummies"),
        );
    }
    let dummies = file.dummies.into_iter().map(|(name, entry)| Dummy {
        name: name.value.0,
        feet: entry.feet.0,
        width_blocks: entry.width.0,
        height_blocks: entry.height.0,
    });
    let mut scenario = Scenario {
        paths,
        ticks: file.ticks.value,
        applies_actions,
        location: SourceLocation::of_file(&reader.file.name),
        groups: Vec::new(),
        dummies: dummies.collect(),
        setup: Vec::new(),
        lines: Vec::new(),
    };

    let mut indices = IndexMap::new();
    let mut total = 0;
    for (group, (name, entry)) in file.entities.into_iter().enumerate() {
        total += u64::from(entry.count);
        if total > MAX_SCENARIO_ENTITIES {
            report.error(
                &name.location,
                "limit",
                format!("a scenario may have at most {MAX_SCENARIO_ENTITIES} entities"),
            );
        }
        let calls = setup(entry.controller, entry.model);
        scenario.setup.extend(calls.into_iter().map(|(call, location)| Line {
            at: 0,
            group,
            call,
            location,
        }));
        indices.insert(name.0.clone(), group);
        scenario.groups.push(EntityGroup {
            name: name.value.0,
            count: entry.count,
            seed: entry.seed.map(|seed| seed.0),
            age_ticks: entry.age_ticks,
            feet: entry.feet.0,
            yaw_degrees: entry.yaw_degrees % 360.0,
        });
    }
    for line in file.script {
        let Some(group) = group_of(&line, &indices, report) else { continue };
        let at = line.at;
        if at >= scenario.ticks {
            let message = format!(
                "this line is never applied, because there are only {} ticks, counted from 0",
                scenario.ticks
            );
            report.warning(&line.location, "past-end", message);
        }
        let calls = line.value.into_calls(&line.location, report);
        scenario.lines.extend(calls.into_iter().map(|(call, location)| Line { at, group, call, location }));
    }
    scenario.lines.sort_by_key(|line| line.at);
    Some(scenario)
}

fn group_of(
    line: &Located<LineEntry>,
    indices: &IndexMap<String, usize>,
    report: &mut Report,
) -> Option<usize> {
    match &line.entity {
        None if indices.len() == 1 => return Some(0),
        Some(name) if indices.contains_key(&name.0) => return Some(indices[&name.0]),
        None => report.contained_error(
            &line.location,
            "missing-key",
            "this line must say which `entity` it is for",
        ),
        Some(name) => report
            .contained_error(&name.location, "unknown-entity", format!("there is no entity `{}`", **name))
            .nearest(name, indices.keys().map(String::as_str)),
    };
    None
}
