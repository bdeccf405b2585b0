//! Batches: the loop that steps an owner thread's entities, and the reading of their events.

mod batch;
mod stepping;

pub use batch::Batch;
#[cfg(any(feature = "ffi", feature = "jni"))]
pub(crate) use stepping::FactUpdate;
