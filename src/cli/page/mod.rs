//! `cueline run --html`: a scenario's timeline as one self-contained page.

mod history;
mod lanes;
mod scene;
mod story;

use std::path::Path;

use indexmap::IndexMap;
use serde_json::{Value as Json, json};

use super::Failure;
use super::runner::{Entry, Runner};
use crate::format::scenario::Scenario;
use crate::limits::{MAX_PAGE_ENTITIES, MAX_PAGE_EVENTS, MAX_PAGE_TICKS};
use crate::{Diagnostic, Severity};
use history::Tables;
use scene::Scene;
use story::Story;

const STYLE: &str = concat!(
    include_str!("style/page.css"),
    include_str!("style/chart.css"),
    include_str!("style/marks.css"),
    include_str!("style/panel.css"),
    include_str!("style/scene.css"),
);

/// Each script uses only those before it.
const SCRIPT: &str = concat!(
    include_str!("script/basics.js"),
    include_str!("script/story.js"),
    include_str!("script/track.js"),
    include_str!("script/rows.js"),
    include_str!("script/chart.js"),
    include_str!("script/explanation.js"),
    include_str!("script/panel.js"),
    include_str!("script/painter.js"),
    include_str!("script/scene.js"),
    include_str!("script/main.js"),
);

/// What a step changes is drawn from the middle of its tick, after what the tick's calls set.
const STEP_OFFSET_TICKS: f64 = 0.5;

/// A whole run, as the page tells it.
pub(super) struct Page<'a> {
    scenario: &'a Scenario,
    entity_count: usize,
    stories: IndexMap<String, Story>,
    tables: Tables,
    scene: Scene,
}

impl<'a> Page<'a> {
    pub(super) fn record(scenario: &'a Scenario, runner: &mut Runner<'_>) -> Result<Self, Failure> {
        if scenario.ticks > MAX_PAGE_TICKS {
            let cause = format!("a page shows at most {MAX_PAGE_TICKS} ticks, not {}", scenario.ticks);
            return Err(Failure::Input(cause));
        }
        let names = runner.entity_names().take(MAX_PAGE_ENTITIES);
        let stories: IndexMap<_, _> = names.map(|name| (name.to_owned(), Story::default())).collect();
        runner.show(stories.len());
        runner.watch(stories.len());
        let (entity_count, scene) = (runner.entity_names().count(), Scene::new(stories.len()));
        let mut page = Self { scenario, entity_count, stories, tables: Tables::default(), scene };
        while let Some(tick) = runner.make_calls(&mut |entry| page.add_entry(&entry))? {
            page.record_step(tick, runner)?;
        }
        Ok(page)
    }

    fn add_entry(&mut self, entry: &Entry<'_>) -> std::io::Result<()> {
        if let Some((index, _, story)) = self.stories.get_full_mut(entry.entity) {
            self.scene.add_entry(index, entry);
            story.add_entry(entry, &mut self.tables);
        }
        Ok(())
    }

    fn add_values(&mut self, time_ticks: f64, runner: &mut Runner<'_>) {
        for (index, story) in self.stories.values_mut().enumerate() {
            story.add_values(time_ticks, runner.take_changed_values(index));
        }
    }

    fn record_step(&mut self, tick: u32, runner: &mut Runner<'_>) -> Result<(), Failure> {
        for (story, (_, explanation)) in self.stories.values_mut().zip(runner.explanations()) {
            story.add_explanation(tick, explanation, &mut self.tables);
        }
        self.add_values(tick.into(), runner);
        runner.step_entities(tick, &mut |entry| self.add_entry(&entry))?;
        self.add_values(f64::from(tick) + STEP_OFFSET_TICKS, runner);
        for (index, story) in self.stories.values_mut().enumerate() {
            story.lanes.settle_states(tick, &runner.layer_states(index));
            if !self.scene.is_full() {
                self.scene.add_figure(index, tick, runner.figure(index));
            }
        }
        if self.scene.is_full() {
            runner.show(0);
        }
        if self.stories.values().map(Story::len).sum::<usize>() > MAX_PAGE_EVENTS {
            let cause = format!("a page holds at most {MAX_PAGE_EVENTS} events and changed values");
            return Err(Failure::Input(format!("{cause}, and tick {tick} passes that")));
        }
        Ok(())
    }

    pub(super) fn to_html(&self, title: &str, diagnostics: &[Diagnostic]) -> String {
        let data = json!({
            "title": title,
            "ticks": self.scenario.ticks,
            "entityCount": self.entity_count,
            "entities": Vec::from_iter(self.stories.iter().map(|(name, story)| story.to_json(name))),
            "problems": problems(diagnostics),
            "scene": self.scene.to_json(&self.scenario.dummies),
            "paths": Vec::from_iter(&self.tables.paths),
            "values": Vec::from_iter(&self.tables.values),
        });
        // Users' text appears only in this JSON, which cannot end its element without a `<`.
        let data = data.to_string().replace('<', "\\u003c");
        format!(include_str!("page.html"), style = STYLE, script = SCRIPT, data = data)
    }
}

/// The errors, then the warnings, each once. A page gets passed around, so it names files without their folders.
fn problems(diagnostics: &[Diagnostic]) -> Vec<Json> {
    let shown = diagnostics.iter().filter(|it| it.severity() != Severity::Note);
    let mut distinct: IndexMap<_, _> = shown.map(|it| (it.to_string(), it)).collect();
    distinct.sort_by_cached_key(|_, it| it.severity() != Severity::Error);
    let describe = |diagnostic: &Diagnostic| {
        let mut problem = diagnostic.to_json();
        let file_name = diagnostic.file().and_then(|file| Path::new(file).file_name()?.to_str());
        problem["file"] = json!(file_name);
        problem
    };
    distinct.into_values().map(describe).collect()
}
