//! Why a call was refused.

use crate::limits::{MAX_NAME_BYTES, MAX_STORED_VALUES};
use crate::machine::MemoryFull;
use crate::spelling::did_you_mean;
use crate::timeline::{DefinitionError, RangeError};

/// Why a call was refused. A refused call changes nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The engine has been closed.
    #[error("the engine is closed")]
    Closed,
    /// The owner was revoked, or never existed.
    #[error("the owner was revoked or never existed")]
    UnknownOwner,
    /// The entity was removed, or never existed.
    #[error("the entity was removed or never existed")]
    UnknownEntity,
    /// The playback has ended, or belongs to a controller.
    #[error("the playback has ended or belongs to a controller")]
    NotPlaying,
    /// No animation, model, controller, layer or state has that name. The message suggests one that does.
    #[error("{0}")]
    NotFound(String),
    /// The channel is taken.
    #[error("{0}")]
    Rejected(Rejection),
    /// An argument makes no sense, such as a negative speed.
    #[error("{0}")]
    Invalid(String),
    /// The call would pass one of the engine's limits.
    #[error("{0}")]
    Limit(String),
    /// A batch was stepped before its last events had been read.
    #[error("the batch still has unread events")]
    UnreadEvents,
}

/// Why an animation lost the contest for a channel.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    /// The one playing has a higher priority.
    #[error("an animation of higher priority is playing")]
    LowerPriority,
    /// The one playing has the same priority, and the incoming one's policy is to give way.
    #[error("an animation of equal priority is playing")]
    Conflict,
}

impl Error {
    pub(super) fn not_found<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self::not_found_with_hint(what, name, crate::spelling::nearest(name, known))
    }

    pub(super) fn not_found_with_hint(what: &str, name: &str, hint: Option<&str>) -> Self {
        let hint = did_you_mean(hint);
        Self::NotFound(format!("there is no {what} `{name}`{hint}"))
    }
}

/// Refuses a name before any work is spent on it.
pub(super) fn check_name(what: &str, name: &str) -> Result<(), Error> {
    if name.len() > MAX_NAME_BYTES {
        return Err(Error::Limit(format!("the name of {what} has at most {MAX_NAME_BYTES} bytes")));
    }
    Ok(())
}

impl From<RangeError> for Error {
    fn from(error: RangeError) -> Self {
        Self::Invalid(error.to_string())
    }
}

impl From<DefinitionError> for Error {
    fn from(error: DefinitionError) -> Self {
        match error {
            DefinitionError::TooLarge(cause) => Self::Limit(cause),
            other => Self::Invalid(other.to_string()),
        }
    }
}

impl From<MemoryFull> for Error {
    fn from(_: MemoryFull) -> Self {
        Self::Limit(format!(
            "an entity holds at most {MAX_STORED_VALUES} values that its controller does not read"
        ))
    }
}
