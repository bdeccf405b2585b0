//! The calls that set and read an entity's facts and variables.

use std::collections::BTreeSet;

use crate::engine::error::{Error, check_name};
use crate::engine::shared::Engine;
use crate::engine::value::{Fact, Value};
use crate::format::scenario::Call;
use crate::handle::EntityId;
use crate::machine::Machine;
use crate::molang::{Key, Programs};
use crate::text::Text;

/// The answer of [`Engine::summary`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct EntitySummary {
    /// Whether a controller is attached, even one that has no states to report.
    pub has_controller: bool,
    /// Whether it has a model, which stays when a controller is detached.
    pub has_model: bool,
    /// Whether any variable is set, by the host or by Molang.
    pub has_variables: bool,
    /// The facts that its controller and playbacks read, sorted. `variable:attack_time` is among them if they read
    /// `v.attack_time`, which Bedrock's client sets, and never assign to it.
    pub facts_read: Vec<String>,
    /// The name under which its controller was attached.
    pub controller: Option<String>,
    /// The name under which it was last given a model.
    pub model: Option<String>,
}

fn variable_key(name: &str) -> Result<Key, Error> {
    check_name("a variable", name)?;
    if name.trim().is_empty() {
        return Err(Error::Invalid("a variable needs a name".into()));
    }
    Ok(Key::variable(name.trim()))
}

impl Engine {
    /// Sets a fact from outside a batch. It keeps its value until it is set again; a pulse lasts one step.
    pub fn set_fact<'a>(
        &self,
        entity: EntityId,
        fact: Fact,
        value: impl Into<Value<'a>>,
    ) -> Result<(), Error> {
        let value = value.into();
        let stored = value.to_molang()?;
        self.edit_extended(entity, |entity| {
            entity.record_spelling(None, &value);
            Ok(entity.set_host_value(fact.0, stored)?)
        })
    }

    /// The facts that the entity's controller and playbacks read, sorted. A host need sense no others.
    pub fn facts_read(&self, entity: EntityId) -> Result<Vec<String>, Error> {
        Ok(self.summary(entity)?.facts_read)
    }

    /// What an entity has, and which facts it reads: all that a host needs to decide whether to keep and sense it.
    pub fn summary(&self, entity: EntityId) -> Result<EntitySummary, Error> {
        self.inspect(entity, |entity| {
            let implicit = entity.machine().into_iter().flat_map(Machine::implicit_facts).map(str::to_owned);
            let mut names: BTreeSet<_> =
                entity.all_programs().flat_map(Programs::query_names).chain(implicit).collect();
            let attack_time = Key::variable("attack_time");
            let is_written = entity.all_programs().flat_map(|programs| programs.writes_of(attack_time)).max();
            if is_written == Some(false) {
                names.insert("variable:attack_time".to_owned());
            }
            let compiled = entity.machine().map(Machine::compiled);
            let choice = entity.latest_linked().map(|linked| &linked.choice);
            EntitySummary {
                controller: choice.and_then(|it| it.controller.as_ref()).map(|it| it.name.to_string()),
                model: choice.and_then(|it| it.model.as_ref()).map(|it| it.name.to_string()),
                has_controller: compiled.is_some(),
                has_model: entity.latest_linked().is_some_and(|linked| linked.model.is_some()),
                has_variables: entity
                    .extension
                    .as_ref()
                    .is_some_and(|it| it.memory.variables(compiled).next().is_some()),
                facts_read: names.into_iter().collect(),
            }
        })
    }

    /// Sets what Molang reads as `v.name`. In a graph, `state` and `state.<layer>` force a state instead.
    pub fn set_variable<'a>(
        &self,
        entity: EntityId,
        name: &str,
        value: impl Into<Value<'a>>,
    ) -> Result<(), Error> {
        let (key, value) = (variable_key(name)?, value.into());
        let stored = value.to_molang()?;
        if let Value::Text(text) = &value {
            check_name("a string in a variable", text)?;
        }
        self.edit_extended(entity, |entity| {
            entity.set_host_value(key, stored)?;
            entity.record_spelling(Some(name.trim()), &value);
            if let Value::Text(text) = &value {
                let extension = entity.extended();
                let mut texts = std::mem::take(&mut extension.rare().texts);
                let (memory, compiled) = extension.memory_and_compiled();
                texts.retain(|(held_in, text)| {
                    *held_in != key && memory.get(compiled, *held_in) == text.value()
                });
                texts.push((key, Text::new(text)));
                extension.rare().texts = texts;
            }
            Ok(())
        })
    }

    /// Reads a variable.
    ///
    /// Molang keeps only a hash of a string. One that neither the host nor the entity's Molang has
    /// spelt out, such as a copy of a string fact, reads as `#` and that hash.
    pub fn variable(&self, entity: EntityId, name: &str) -> Result<Value<'static>, Error> {
        let key = variable_key(name)?;
        self.inspect(entity, |entity| match &entity.extension {
            Some(extension) => {
                entity.describe(extension.memory.get(entity.machine().map(Machine::compiled), key))
            }
            None => Value::Unset,
        })
    }

    /// Restarts the entity's random numbers from `seed`.
    pub fn set_seed(&self, entity: EntityId, seed: u64) -> Result<(), Error> {
        self.edit_extended(entity, |entity| {
            entity.extended().memory.reseed(seed);
            entity.record(|| Call::SetSeed(seed));
            Ok(())
        })
    }
}

/// What only the run of a scenario does.
#[cfg(feature = "cli")]
impl Engine {
    /// Sets a fact or a variable whose name or value may be known only as a hash.
    pub(crate) fn set_raw(
        &self,
        entity: EntityId,
        key: Key,
        value: crate::molang::Value,
    ) -> Result<(), Error> {
        self.edit_extended(entity, |entity| Ok(entity.set_value(key, value)?))
    }

    /// Reads facts and variables as the entity holds them.
    pub(crate) fn get_raw(
        &self,
        entity: EntityId,
        keys: impl IntoIterator<Item = Key>,
    ) -> Result<Vec<crate::molang::Value>, Error> {
        self.inspect(entity, |entity| {
            let untouched = crate::machine::Memory::new(0);
            let memory = entity.extension.as_ref().map_or(&untouched, |extension| &extension.memory);
            keys.into_iter().map(|key| memory.get(entity.machine().map(Machine::compiled), key)).collect()
        })
    }

    /// Gives one entity the facts of another.
    pub(crate) fn copy_facts(&self, from: EntityId, to: EntityId) -> Result<(), Error> {
        let mut source = self.inspect(from, |entity| entity.rehearsal_copy())?;
        source.detach(crate::StopReason::Cancelled);
        let mut facts =
            source.extension.iter().flat_map(|it| it.memory.values()).filter(|it| !it.0.is_variable());
        facts.try_for_each(|(key, value)| self.set_raw(to, key, value))
    }

    /// Has an entity that was never stepped count as this many steps old.
    pub(crate) fn set_age(&self, entity: EntityId, ticks: u32) -> Result<(), Error> {
        self.edit(entity, |entity| {
            entity.steps_taken = ticks;
            Ok(())
        })
    }
}
