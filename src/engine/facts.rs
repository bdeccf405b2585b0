//! The calls that set and read an entity's facts and variables.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::error::check_name;
use super::{Engine, Entity, Error};
use crate::format::scenario::Call;
use crate::handle::EntityId;
use crate::machine::Machine;
use crate::molang::{self, KNOWN_TEXTS, Key, Programs};
use crate::text::Text;

/// Something that the host knows about an entity, and Molang reads as `query.*`.
///
/// It is a hash of the name, the same in every engine, so look it up once and keep it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fact(pub(crate) Key);

impl Fact {
    /// Takes any query as Molang writes it, with or without `q.`: `is_moving`, `property('demo:phase')`.
    pub fn named(name: &str) -> Result<Self, Error> {
        check_name("a fact", name)?;
        Key::parse_query(name)
            .map(Self)
            .map_err(|error| Error::Invalid(format!("`{name}` is not a fact: {}", error.message)))
    }
}

/// The value of a fact or a variable.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Value<'a> {
    /// Reads as 0, and is what `??` looks for.
    Unset,
    /// A finite number. True is 1 and false is 0.
    Number(f32),
    /// A string. The empty string is the number 0, as it is in Molang.
    Text(Cow<'a, str>),
}

impl From<bool> for Value<'_> {
    fn from(flag: bool) -> Self {
        Self::Number(flag.into())
    }
}

impl From<f32> for Value<'_> {
    fn from(number: f32) -> Self {
        Self::Number(number)
    }
}

impl<'a> From<&'a str> for Value<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl Value<'_> {
    #[inline]
    pub(crate) fn to_molang(&self) -> Result<molang::Value, Error> {
        match self {
            Self::Unset => Ok(molang::Value::UNSET),
            Self::Number(number) if number.is_finite() => Ok(molang::Value::number(*number)),
            Self::Number(number) => Err(Error::Invalid(format!("a value must be finite, not {number}"))),
            Self::Text(text) => Ok(molang::Value::text(text)),
        }
    }
}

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
    /// The facts that its controller and playbacks read, sorted.
    pub facts_read: Vec<String>,
}

fn variable_key(name: &str) -> Result<Key, Error> {
    check_name("a variable", name)?;
    if name.trim().is_empty() {
        return Err(Error::Invalid("a variable needs a name".into()));
    }
    Ok(Key::variable(name.trim()))
}

impl Entity {
    fn all_programs(&self) -> impl Iterator<Item = &Programs> {
        let commanded = self.playbacks().filter_map(|(_, playback)| playback.animation.scripts.as_deref());
        self.machine()
            .into_iter()
            .flat_map(|machine| machine.rig().all_programs())
            .chain(commanded.map(|scripts| &scripts.programs))
    }

    /// Turns a string's hash back into the string, if the entity has seen it spelt out.
    pub(super) fn describe(&self, value: molang::Value) -> Value<'static> {
        if value == molang::Value::UNSET {
            return Value::Unset;
        }
        if !value.is_text() {
            return Value::Number(value.as_number());
        }
        let mut given = self.seldom().into_iter().flat_map(|seldom| &seldom.texts).map(|(_, text)| text);
        let known = given.find(|text| text.value() == value).map(Text::as_str);
        let known = known.or_else(|| self.all_programs().find_map(|programs| programs.text_of(value)));
        let known = known.or_else(|| KNOWN_TEXTS.iter().copied().find(|it| molang::Value::text(it) == value));
        Value::Text(known.map_or_else(|| format!("#{:016x}", value.to_bits()), str::to_owned).into())
    }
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
            Ok(entity.supply(fact.0, stored, 0)?)
        })
    }

    /// The facts that the entity's controller and playbacks read, sorted. A host need sense no others.
    pub fn facts_read(&self, entity: EntityId) -> Result<Vec<String>, Error> {
        Ok(self.summary(entity)?.facts_read)
    }

    /// What an entity has, and which facts it reads: all that a host needs to decide whether to keep and sense it.
    pub fn summary(&self, entity: EntityId) -> Result<EntitySummary, Error> {
        self.inspect(entity, |entity, _| {
            let implicit = entity.machine().into_iter().flat_map(Machine::implicit_facts).map(str::to_owned);
            let names: BTreeSet<_> =
                entity.all_programs().flat_map(Programs::query_names).chain(implicit).collect();
            let rig = entity.machine().map(Machine::rig);
            EntitySummary {
                has_controller: rig.is_some(),
                has_model: entity.latest_binding().is_some_and(|binding| binding.model.is_some()),
                has_variables: entity.extension.as_ref().is_some_and(|it| it.memory.has_variables(rig)),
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
            entity.supply(key, stored, 0)?;
            entity.record_spelling(Some(name.trim()), &value);
            if let Value::Text(text) = &value {
                let extension = entity.extended();
                let mut texts = std::mem::take(&mut extension.seldom().texts);
                let (memory, rig) = extension.memory_and_rig();
                texts.retain(|(held_in, text)| *held_in != key && memory.get(rig, *held_in) == text.value());
                texts.push((key, Text::new(text)));
                extension.seldom().texts = texts;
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
        self.inspect(entity, |entity, _| match &entity.extension {
            Some(extension) => entity.describe(extension.memory.get(entity.machine().map(Machine::rig), key)),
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

/// What only the replay of a recording does.
#[cfg(feature = "cli")]
impl Engine {
    /// Sets a fact or a variable whose name or value may be known only as a hash.
    pub(crate) fn set_raw(&self, entity: EntityId, key: Key, value: molang::Value) -> Result<(), Error> {
        self.edit_extended(entity, |entity| Ok(entity.set_value(key, value)?))
    }

    /// Has an entity that was never stepped count as this many steps old.
    pub(crate) fn set_age(&self, entity: EntityId, ticks: u32) -> Result<(), Error> {
        self.0.slots.lock(entity).ok_or(Error::UnknownEntity)?.entity.steps_taken = ticks;
        Ok(())
    }
}
