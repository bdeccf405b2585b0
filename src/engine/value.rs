//! Facts and values as a host gives them.

use std::borrow::Cow;

use super::error::{Error, check_name};
use crate::molang::{self, Key};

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
