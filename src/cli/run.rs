//! `cueline run`

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde_json::{Map, Value, json};

use super::console::counted;
use super::page::Page;
use super::runner::{Entry, Runner, telling_fields};
use super::{Console, Failure};
use crate::Diagnostic;
use crate::format::scenario::{Scenario, read_scenario};

const EXAMPLE: &str = "A scenario:

  load: [golem.bbmodel]
  ticks: 60
  entities:
    boss: {controller: mob, model: golem}
  script:
    - {at: 5, facts: {is_moving: true}}
    - {at: 20, play: slam}";

/// Runs a scenario, and prints each event with its tick.
#[derive(clap::Args)]
#[command(after_long_help = EXAMPLE)]
pub(super) struct Run {
    /// A YAML file with `ticks`, `entities` and a `script`.
    scenario: PathBuf,
    /// Print one JSON object a line.
    #[arg(long)]
    json: bool,
    /// Print only the totals.
    #[arg(long)]
    summary: bool,
    /// In place of the trace, print what each layer decided in this tick, and why.
    #[arg(long, value_name = "TICK", conflicts_with = "summary")]
    explain: Option<u32>,
    /// In place of the trace, write a page that shows the timeline and explains every tick.
    #[arg(long, value_name = "FILE", conflicts_with_all = ["json", "summary", "explain"])]
    html: Option<PathBuf>,
}

/// The number of events of each kind.
type Totals = BTreeMap<&'static str, usize>;

impl Run {
    pub(super) fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let (scenario, diagnostics) = read_scenario(&self.scenario);
        console.report(&diagnostics);
        let Some(scenario) = scenario else { return Ok(()) };
        let mut runner = Runner::new(&scenario)?;
        let diagnostics = [diagnostics, reported(&mut runner, console)].concat();

        let outcome = match (self.explain, &self.html) {
            (Some(tick), _) => self.print_explanations(tick, &scenario, &mut runner, console),
            (_, Some(path)) => Page::record(&scenario, &mut runner).and_then(|page| {
                self.write_page(path, &page, &[diagnostics, reported(&mut runner, console)].concat())
            }),
            _ => self.print_trace(&scenario, &mut runner, console),
        };
        reported(&mut runner, console);
        outcome
    }

    fn write_page(&self, path: &Path, page: &Page<'_>, diagnostics: &[Diagnostic]) -> Result<(), Failure> {
        let title = self.scenario.file_name().unwrap_or_default().to_string_lossy();
        fs::write(path, page.to_html(&title, diagnostics))
            .map_err(|error| Failure::Input(format!("{} cannot be written: {error}", path.display())))
    }

    fn print_explanations(
        &self,
        tick: u32,
        scenario: &Scenario,
        runner: &mut Runner<'_>,
        console: &mut Console,
    ) -> Result<(), Failure> {
        if tick >= scenario.ticks {
            let ticks = counted(scenario.ticks as usize, "tick", "ticks");
            return Err(Failure::Input(format!(
                "there is no tick {tick}: the scenario has {ticks}, counted from 0"
            )));
        }
        for _ in 0..tick {
            runner.step(&mut |_| Ok(()))?;
        }
        runner.make_calls(&mut |_| Ok(()))?;
        for (entity, explanation) in runner.explanations() {
            console.print(&match explanation {
                _ if self.json => {
                    json!({ "tick": tick, "entity": entity, "explanation": explanation }).to_string()
                }
                Some(explanation) => format!("{entity} at tick {tick}: {explanation}"),
                None => format!("{entity} at tick {tick}: removed"),
            })?;
        }
        Ok(())
    }

    fn print_trace(
        &self,
        scenario: &Scenario,
        runner: &mut Runner<'_>,
        console: &mut Console,
    ) -> Result<(), Failure> {
        let name_width = runner.entity_names().map(|name| name.chars().count()).max().unwrap_or(0);
        let columns = Columns { tick: scenario.ticks.to_string().len(), name: name_width };
        let mut totals = Totals::new();
        let mut take = |entry: Entry<'_>| {
            if self.summary {
                *totals.entry(entry.kind()).or_default() += 1;
                Ok(())
            } else if self.json {
                console.print(&entry.to_json().to_string())
            } else {
                console.print(&columns.line(&entry))
            }
        };
        while runner.step(&mut take)? {}
        if self.summary {
            self.print_totals(scenario, runner.entity_names().count(), &totals, console)?;
        }
        Ok(())
    }

    fn print_totals(
        &self,
        scenario: &Scenario,
        entities: usize,
        totals: &Totals,
        console: &mut Console,
    ) -> io::Result<()> {
        let events: usize = totals.values().sum();
        if self.json {
            let summary = json!({ "ticks": scenario.ticks, "entities": entities, "events": events, "by_event": totals });
            return console.print(&summary.to_string());
        }
        let heading = [
            counted(scenario.ticks as usize, "tick", "ticks"),
            counted(entities, "entity", "entities"),
            counted(events, "event", "events"),
        ];
        console.print(&heading.join(", "))?;
        let width = events.to_string().len();
        totals.iter().try_for_each(|(kind, count)| console.print(&format!("  {count:>width$} {kind}")))
    }
}

/// Prints the runner's new problems, and returns them.
fn reported(runner: &mut Runner<'_>, console: &mut Console) -> Vec<Diagnostic> {
    let diagnostics = runner.take_diagnostics();
    console.report(&diagnostics);
    diagnostics
}

/// The widths of a trace for people.
struct Columns {
    tick: usize,
    name: usize,
}

impl Columns {
    fn line(&self, entry: &Entry<'_>) -> String {
        let (tick, name, kind) = (entry.tick, word(&entry.entity.into()), entry.kind());
        let details = details(kind, &entry.fields());
        let line = format!("{tick:>0$}  {name:1$}  {kind:11} {details}", self.tick, self.name);
        line.trim_end().to_owned()
    }
}

/// What the event is about, then the fields that are not at their usual value.
fn details(kind: &str, fields: &Map<String, Value>) -> String {
    if kind == "state" {
        let [layer, from, to] = ["layer", "from", "to"].map(|key| word(&fields[key]));
        return format!("{layer}: {from} -> {to}");
    }
    let shown = telling_fields(kind, fields).map(|(key, value, is_bare)| match value {
        Value::Bool(true) => key.to_owned(),
        _ if is_bare => word(value),
        _ => format!("{key}={}", word(value)),
    });
    shown.collect::<Vec<_>>().join(" ")
}

/// Text is quoted only where it would run into its neighbours.
fn word(value: &Value) -> String {
    match value {
        Value::Null => "(none)".to_owned(),
        Value::String(text) if !text.is_empty() && !text.contains(char::is_whitespace) => text.clone(),
        Value::Array(items) => format!("[{}]", items.iter().map(word).collect::<Vec<_>>().join(",")),
        _ => value.to_string(),
    }
}
