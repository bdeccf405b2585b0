//! One entity: what it holds, how it steps, and where it lives.

mod channels;
mod controller;
mod lifecycle;
mod playback;
mod recorded;
mod sleep_timer;
mod slots;
mod values;

pub use channels::PlaybackState;
pub(super) use lifecycle::Entity;
pub(super) use playback::{CheckedOptions, PlaybackScope, UNLIMITED_TICKS};
pub(super) use slots::{PREFETCHED_ENTITIES, Slots};
