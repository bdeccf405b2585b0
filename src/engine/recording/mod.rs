//! Records the calls and facts that reach one entity, as a scenario that replays to the same events.

mod dictionary;
pub(super) mod paths;
mod recorder;

pub(super) use recorder::{EndedRecording, Entry, Recorder, on_channel};
