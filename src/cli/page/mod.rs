//! `cueline run --html`: a scenario's timeline as one self-contained page.

mod history;
mod lanes;
mod scene;

use indexmap::IndexMap;
use serde_json::json;

use super::Failure;
use super::runner::{Entry, Runner};
use crate::format::scenario::Scenario;
use crate::limits::{MAX_PAGE_ENTITIES, MAX_PAGE_EVENTS, MAX_PAGE_TICKS};
use history::{History, Tables};
use lanes::Lanes;
use scene::Scene;

pub(super) fn render(title: &str, scenario: &Scenario, runner: &mut Runner<'_>) -> Result<String, Failure> {
    if scenario.ticks > MAX_PAGE_TICKS {
        return Err(Failure::Input(format!(
            "a page shows at most {MAX_PAGE_TICKS} ticks, not {}",
            scenario.ticks
        )));
    }
    let names: Vec<_> = runner.entity_names().take(MAX_PAGE_ENTITIES).map(str::to_owned).collect();
    let mut lanes: IndexMap<_, _> = names.iter().map(|name| (name.as_str(), Lanes::default())).collect();
    let mut histories: Vec<_> = names.iter().map(|_| History::default()).collect();
    let (mut tables, mut event_count) = (Tables::default(), 0);
    let mut scene = Scene::new(names.len());
    runner.show(names.len());
    for _ in 0..scenario.ticks {
        let mut draw = |entry: Entry<'_>| {
            if let Some((index, _, lanes)) = lanes.get_full_mut(entry.entity) {
                scene.add_entry(index, &entry);
                lanes.add(&entry);
                event_count += 1;
            }
            Ok(())
        };
        let Some(tick) = runner.make_calls(&mut draw)? else { break };
        for (history, (_, explanation)) in histories.iter_mut().zip(runner.explanations()) {
            history.add(tick, explanation, &mut tables);
        }
        runner.step_entities(tick, &mut draw)?;
        for index in 0..names.len() {
            if !scene.is_full() {
                scene.add_figure(index, tick, runner.figure(index));
            }
        }
        if scene.is_full() {
            runner.show(0);
        }
        if event_count + histories.iter().map(History::len).sum::<usize>() > MAX_PAGE_EVENTS {
            let cause = format!("a page holds at most {MAX_PAGE_EVENTS} events and changed values");
            return Err(Failure::Input(format!("{cause}, and tick {tick} passes that")));
        }
    }

    let groups =
        scenario.groups.iter().enumerate().flat_map(|(index, group)| (0..group.count).map(move |_| index));
    let entities = names.iter().zip(groups).zip(&histories).map(|((name, group), history)| {
        let facts = lanes::facts(scenario, group);
        json!({ "name": name, "lanes": lanes[name.as_str()].to_json(), "facts": facts, "edits": history.edits() })
    });
    let data = json!({
        "title": title,
        "ticks": scenario.ticks,
        "entityCount": runner.entity_names().count(),
        "entities": entities.collect::<Vec<_>>(),
        "scene": scene.to_json(&scenario.dummies),
        "paths": Vec::from_iter(&tables.paths),
        "values": Vec::from_iter(&tables.values),
    });
    // Users' text appears only in this JSON, which cannot end its element without a `<`.
    Ok(format!(
        include_str!("page.html"),
        style = include_str!("page.css"),
        script = concat!(
            include_str!("dom.js"),
            include_str!("chart.js"),
            include_str!("panel.js"),
            include_str!("painter.js"),
            include_str!("scene.js"),
            include_str!("main.js")
        ),
        data = data.to_string().replace('<', "\\u003c"),
    ))
}
