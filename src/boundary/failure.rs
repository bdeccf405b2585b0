//! Every way in which a call from another language can fail.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::Error;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    Engine(#[from] Error),
    /// Names the argument.
    #[error("`{0}` is null")]
    Null(&'static str),
    /// Names the kind of handle.
    #[error("the {0} was freed or never existed")]
    Stale(&'static str),
    /// Names the argument.
    #[error("`{0}` is not valid UTF-8")]
    NotUtf8(&'static str),
    #[error("the batch is in use, by another thread or by the call that is dispatching it")]
    Busy,
    #[error("internal error in Cueline: {0}")]
    Panic(String),
}

/// Runs the body of an export. A panic comes back as a failure.
#[inline]
pub(crate) fn guarded<T>(body: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|payload| Err(Failure::Panic(message_of(&*payload))))
}

fn message_of(payload: &(dyn Any + Send)) -> String {
    let literal = payload.downcast_ref::<&str>().map(|message| (*message).to_owned());
    literal.or_else(|| payload.downcast_ref::<String>().cloned()).unwrap_or_else(|| "no message".into())
}
