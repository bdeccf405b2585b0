//! The engine that hosts call: its registry, its entities, and the batches that step them.
//!
//! Each part imports only from those before it: `registry`, `recording`, `pose`, `entity`, `shared`, `calls`, `step`.
//! The remaining files are plain types that any part may use.

mod calls;
mod entity;
mod error;
mod expression_cache;
mod pose;
mod recording;
mod registry;
mod report;
mod saved;
mod shared;
mod step;
#[cfg(test)]
mod tests;
mod value;

pub use calls::{
    EntitySummary, LayerState, LoadedConfig, Location, Placement, PlayOptions, Playing, Recording, Shape,
    StateOptions, Target,
};
pub use entity::PlaybackState;
pub use error::{Error, Rejection};
pub use report::{Registration, Report};
#[cfg(feature = "internals")]
pub(crate) use saved::with_checksum;
pub use shared::Engine;
pub use step::Batch;
#[cfg(any(feature = "ffi", feature = "jni"))]
pub(crate) use step::FactUpdate;
pub use value::{Fact, Value};
