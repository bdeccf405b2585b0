//! What the engine tells its host: compact notes on the way out, and the borrowed view that hosts read.

mod log;
mod note;
mod outbox;
mod view;

#[cfg(feature = "jni")]
pub(crate) use log::Pin;
pub(crate) use log::{EventLog, PinIndex, Record, Writer};
pub(crate) use note::{Note, Sink, Subject};
pub(crate) use outbox::Outbox;
pub use view::{Event, EventKind, Listener, Play, Playback, RootMotion, StopReason, Track};
