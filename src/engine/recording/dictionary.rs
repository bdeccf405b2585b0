//! Finds names for the hashes that the engine keeps of facts, variables and strings.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::engine::registry::LinkedController;
use crate::format::scenario::{Call, Datum, hashed_name};
use crate::limits::{MAX_NAME_BYTES, MAX_STORED_VALUES};
use crate::molang::{CLOSED_TEXT_FACTS, FLAG_NAMES, KNOWN_QUERIES, Key, Programs, Value};
use crate::timeline::Animation;

/// What it cannot spell is written as a hash, which replays just as well.
#[derive(Default)]
pub(crate) struct Dictionary {
    names: FxHashMap<Key, String>,
    texts: FxHashMap<u64, String>,
}

impl Dictionary {
    pub(crate) fn learn_variable(&mut self, name: &str) {
        let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || "_.".contains(letter));
        if is_plain && self.names.len() < MAX_STORED_VALUES {
            self.names.entry(Key::variable(name)).or_insert_with(|| name.to_owned());
        }
    }

    fn learn_fact(&mut self, name: &str) {
        if let Some(key) = Key::parse_query(name).ok().filter(|_| name.len() <= MAX_NAME_BYTES) {
            self.names.entry(key).or_insert_with(|| name.to_owned());
        }
    }

    pub(crate) fn learn_text(&mut self, text: &str) {
        if text.len() <= MAX_NAME_BYTES && self.texts.len() < MAX_STORED_VALUES {
            self.texts.entry(Value::text(text).to_bits()).or_insert_with(|| text.to_owned());
        }
    }

    pub(crate) fn learn_animation(&mut self, animation: &Animation) {
        animation.scripts.iter().for_each(|scripts| self.learn_programs(&scripts.programs));
    }

    fn learn_programs(&mut self, programs: &Programs) {
        for slot in programs.slots() {
            match slot.name.strip_prefix("v.") {
                _ if self.names.contains_key(&slot.key) => {}
                Some(name) => self.learn_variable(name),
                None => self.learn_fact(slot.name.strip_prefix("q.").unwrap_or(&slot.name)),
            }
        }
        programs.texts().for_each(|text| self.learn_text(text));
    }

    /// Adds all that need not be caught as it passes.
    pub(crate) fn complete(&mut self, links: &[Arc<LinkedController>]) {
        let mut machines: Vec<_> = links.iter().filter_map(|linked| linked.compiled.as_ref()).collect();
        machines.sort_by_key(|compiled| Arc::as_ptr(compiled));
        machines.dedup_by_key(|compiled| Arc::as_ptr(compiled));
        for compiled in machines {
            compiled.all_programs().for_each(|programs| self.learn_programs(programs));
            compiled.layer_names().for_each(|layer| self.learn_variable(&format!("state.{layer}")));
        }
        self.learn_variable("state");
        FLAG_NAMES.iter().chain(KNOWN_QUERIES).for_each(|name| self.learn_fact(name));
        CLOSED_TEXT_FACTS.iter().flat_map(|fact| fact.1).for_each(|text| self.learn_text(text));
    }

    /// The call that gives `key` this value.
    pub(crate) fn call(&self, key: Key, value: Value) -> Call {
        let name = self.names.get(&key).cloned().unwrap_or_else(|| hashed_name(key.to_bits()));
        let value = match self.texts.get(&value.to_bits()) {
            _ if value == Value::UNSET => Datum::Unset,
            _ if !value.is_text() => Datum::Number(value.as_number()),
            Some(text) => Datum::Text(text.clone()),
            None => Datum::Bits(value.to_bits()),
        };
        if key.is_variable() { Call::SetVariable { name, value } } else { Call::SetFact { name, value } }
    }
}
