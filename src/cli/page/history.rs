//! An entity's explanation at every tick, stored as the edits that lead from each to the next.

use indexmap::IndexSet;
use serde_json::{Value as Json, json};

use crate::Explanation;

/// Shared by all entities. Both hold JSON text: a path is an array of keys. Events are among the values.
#[derive(Default)]
pub(super) struct Tables {
    pub(super) paths: IndexSet<String>,
    pub(super) values: IndexSet<String>,
}

#[derive(Default)]
pub(super) struct History {
    latest: Option<Explanation>,
    latest_json: Json,
    /// A tick, a path and the value that it takes, the last two as indices.
    edits: Vec<[usize; 3]>,
}

impl History {
    pub(super) fn add(&mut self, tick: u32, explanation: Option<Explanation>, tables: &mut Tables) {
        if explanation == self.latest {
            return;
        }
        let new = json!(explanation);
        compare(&self.latest_json, &new, &mut Vec::new(), &mut |path, value| {
            let path = tables.paths.insert_full(json!(path).to_string()).0;
            self.edits.push([tick as usize, path, tables.values.insert_full(value.to_string()).0]);
        });
        (self.latest, self.latest_json) = (explanation, new);
    }

    pub(super) fn len(&self) -> usize {
        self.edits.len()
    }

    pub(super) fn edits(&self) -> &[[usize; 3]] {
        &self.edits
    }
}

/// Reports the smallest parts of `new` that differ.
fn compare(old: &Json, new: &Json, path: &mut Vec<String>, report: &mut impl FnMut(&[String], &Json)) {
    let members: Vec<_> = match (old, new) {
        _ if old == new => return,
        (Json::Array(old), Json::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).enumerate().map(|(index, pair)| (index.to_string(), pair)).collect()
        }
        (Json::Object(old), Json::Object(new)) if old.keys().eq(new.keys()) => {
            new.keys().cloned().zip(old.values().zip(new.values())).collect()
        }
        _ => return report(path, new),
    };
    for (key, (old, new)) in members {
        path.push(key);
        compare(old, new, path, report);
        path.pop();
    }
}
