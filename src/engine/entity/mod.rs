//! One entity: what it holds, how it steps, and where it lives.

mod channels;
mod controller;
mod lifecycle;
mod playback;
mod posing;
mod queue;
mod recorded;
mod restoring;
mod saving;
mod sleep_timer;
mod slots;
mod values;

pub(super) use channels::Command;
pub use channels::PlaybackState;
pub(super) use lifecycle::Entity;
pub(super) use playback::{CheckedOptions, Playback, UNLIMITED_TICKS};
pub(super) use restoring::Restoration;
pub(super) use slots::{PREFETCHED_ENTITIES, Slots};
