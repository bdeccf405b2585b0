//! What a page follows beside the trace: values and states as the engine holds them, and calls that failed.

use std::io;

use indexmap::IndexMap;
use serde_json::Value as Json;

use super::{Entry, Happening, Runner, TraceSink};
use crate::format::scenario::{Call, parse_hashed_name};
use crate::molang::{Key, Value};
use crate::{LayerState, Severity};

/// One entity's facts and variables, each under its key, so that two spellings of a name are one.
#[derive(Default, Clone)]
pub(super) struct Watch(IndexMap<Key, Watched>);

#[derive(Clone)]
struct Watched {
    name: String,
    latest: Option<Value>,
}

impl Watch {
    /// Follows what `call` sets, if it sets anything.
    fn follow(&mut self, call: &Call) -> Option<Key> {
        let (written, prefix, key_of): (_, _, fn(&str) -> Option<Key>) = match call {
            Call::SetFact { name, .. } => (name, "q", |name| Key::parse_query(name).ok()),
            Call::SetVariable { name, .. } => (name, "v", |name| Some(Key::variable(name))),
            _ => return None,
        };
        let key = parse_hashed_name(written).map(Key::from_bits).or_else(|| key_of(written))?;
        self.0.entry(key).or_insert_with(|| {
            // The name as an explanation has it, unless that would be another name.
            let paths = written.split_once('.').map(|(_, path)| path).into_iter().chain([written.as_str()]);
            let name = paths.map(|path| format!("{prefix}.{path}")).find(|name| key_of(name) == Some(key));
            Watched { name: name.unwrap_or_else(|| written.clone()), latest: None }
        });
        Some(key)
    }
}

impl Runner<'_> {
    /// Before the first step: follows the first entities, whose traces gain `Set` and `Problem` entries.
    pub(in crate::cli) fn watch(&mut self, entity_count: usize) {
        let scenario = self.scenario;
        self.watches = vec![Watch::default(); entity_count];
        for line in scenario.setup.iter().chain(&scenario.lines).filter(|line| line.at < scenario.ticks) {
            for index in self.copies[line.group].clone().take_while(|&index| index < entity_count) {
                self.watches[index].follow(&line.call);
            }
        }
    }

    /// The names and values that differ from when this was last asked, whoever changed them.
    pub(in crate::cli) fn take_changed_values(&mut self, index: usize) -> Vec<(String, Json)> {
        let mut watch = std::mem::take(&mut self.watches[index]);
        let values = self.engine.get_raw(self.entities[index].id, watch.0.keys().copied());
        let changed = (watch.0.values_mut().zip(values.unwrap_or_default()))
            .filter_map(|(it, value)| (it.latest.replace(value) != Some(value)).then_some((it, value)))
            .map(|(it, value)| (it.name.clone(), self.describe(index, value)))
            .collect();
        self.watches[index] = watch;
        changed
    }

    /// Empty for an entity that has been removed.
    pub(in crate::cli) fn layer_states(&self, index: usize) -> Vec<LayerState> {
        self.engine.states(self.entities[index].id).unwrap_or_default()
    }

    /// After a call that the engine took: reports the value that it left, if it set one.
    pub(super) fn report_set(
        &mut self,
        index: usize,
        call: &Call,
        tick: u32,
        sink: &mut TraceSink<'_>,
    ) -> io::Result<()> {
        let Some(key) = self.watches.get_mut(index).and_then(|watch| watch.follow(call)) else {
            return Ok(());
        };
        let entity = &self.entities[index];
        self.engine.get_raw(entity.id, [key]).into_iter().flatten().try_for_each(|value| {
            let (name, value) = (&self.watches[index].0[&key].name, &self.describe(index, value));
            sink(Entry { tick, entity: &entity.name, happening: Happening::Set { name, value } })
        })
    }

    pub(super) fn report_problem(
        &self,
        index: usize,
        (severity, message): (Severity, &str),
        tick: u32,
        sink: &mut TraceSink<'_>,
    ) -> io::Result<()> {
        if index >= self.watches.len() {
            return Ok(());
        }
        let happening = Happening::Problem { severity, message };
        sink(Entry { tick, entity: &self.entities[index].name, happening })
    }

    fn describe(&self, index: usize, value: Value) -> Json {
        let id = self.entities[index].id;
        self.engine.describe_knowing(id, value, &|value| self.spell(value)).unwrap_or_default()
    }
}
