//! What the engine tells its host: compact raw events on the way out, and the borrowed view that hosts read.

mod limits;
mod log;
mod outbox;
mod raw;
mod view;

pub use limits::{Limits, Lock};
#[cfg(feature = "jni")]
pub(crate) use log::Pin;
pub(crate) use log::{EventLog, EventRecord, EventWriter, PinIndex};
pub(crate) use outbox::Outbox;
pub(crate) use raw::{PlaybackRef, RawEvent, RehearsalSink, Sink};
pub use view::{Change, Event, EventKind, Listener, Play, Playback, RootMotion, StopReason, Track};
