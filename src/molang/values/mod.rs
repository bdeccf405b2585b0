//! What expressions compute with and refer to: values, the keys of names, and random numbers.

mod key;
mod namespace;
mod queries;
mod random;
mod value;

pub(super) use key::PULSE_PREFIX;
pub(super) use key::without_variable_prefix;
pub(crate) use key::{FLAG_NAMES, Key};
pub(super) use namespace::Namespace;
pub(crate) use queries::{CLOSED_TEXT_FACTS, ID_FACTS, KNOWN_QUERIES, SUPPLIED_QUERIES};
pub(crate) use random::Random;
pub(crate) use value::Value;
