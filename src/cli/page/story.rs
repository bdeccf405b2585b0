//! All that the page tells of one entity. `script/types.d.ts` describes the result.

use indexmap::IndexMap;
use serde_json::{Value as Json, json};

use super::history::{History, Tables};
use super::lanes::Lanes;
use crate::Explanation;
use crate::cli::runner::{Entry, Happening, telling_fields};

#[derive(Default)]
pub(super) struct Story {
    /// In the order of the trace: a tick, an index into the tables' values, and the lane that marks the event.
    events: Vec<(u32, usize, Option<usize>)>,
    pub(super) lanes: Lanes,
    /// The changes of each fact and variable, with their times in ticks.
    values: IndexMap<String, Vec<(f64, Json)>>,
    value_count: usize,
    history: History,
    removed_at: Option<u32>,
}

impl Story {
    pub(super) fn add_entry(&mut self, entry: &Entry<'_>, tables: &mut Tables) {
        let mut parts = parts_of(entry);
        parts.extend(self.lanes.source_of(entry).map(|animation| json!(["from", animation, false])));
        let line = tables.values.insert_full(json!([entry.kind(), parts]).to_string()).0;
        self.events.push((entry.tick, line, self.lanes.add(entry)));
    }

    pub(super) fn add_values(&mut self, time_ticks: f64, changes: Vec<(String, Json)>) {
        self.value_count += changes.len();
        for (name, value) in changes {
            self.values.entry(name).or_default().push((time_ticks, value));
        }
    }

    pub(super) fn add_explanation(
        &mut self,
        tick: u32,
        explanation: Option<Explanation>,
        tables: &mut Tables,
    ) {
        if explanation.is_none() {
            self.removed_at.get_or_insert(tick);
        }
        self.history.add(tick, explanation, tables);
    }

    /// Its events and changed values.
    pub(super) fn len(&self) -> usize {
        self.events.len() + self.value_count + self.history.len()
    }

    pub(super) fn to_json(&self, name: &str) -> Json {
        json!({
            "name": name,
            "events": self.events,
            "lanes": self.lanes.to_json(),
            "values": Vec::from_iter(&self.values),
            "edits": self.history.edits(),
            "removedAt": self.removed_at,
        })
    }
}

/// The fields that the trace for people shows, each as a key, a text and whether that speaks for itself.
fn parts_of(entry: &Entry<'_>) -> Vec<Json> {
    let fields = entry.fields();
    let text = match (entry.happening, entry.kind()) {
        (Happening::Set { name, value: Json::String(text) }, _) => format!("{name} = '{text}'"),
        (Happening::Set { name, value: Json::Null }, _) => format!("{name} unset"),
        (Happening::Set { name, value }, _) => format!("{name} = {value}"),
        (_, "state") => {
            let [layer, from, to] = ["layer", "from", "to"].map(|key| as_typed(&fields[key]));
            format!("{layer}: {from} \u{2192} {to}")
        }
        (_, kind) => {
            let part = |(key, value, is_bare): (&str, &Json, bool)| match value {
                Json::Bool(true) => json!([key, key, true]),
                _ => json!([key, as_typed(value), is_bare]),
            };
            return telling_fields(kind, &fields).map(part).collect();
        }
    };
    vec![json!(["text", text, true])]
}

/// The page sets each field apart, so text needs neither quotes nor escapes.
fn as_typed(value: &Json) -> String {
    match value {
        Json::String(text) => text.clone(),
        Json::Array(items) if !items.is_empty() => Vec::from_iter(items.iter().map(as_typed)).join(", "),
        Json::Null | Json::Array(_) => "(none)".to_owned(),
        _ => value.to_string(),
    }
}
