//! Says why each layer decides as it does, from a step that is rehearsed on a copy of the entity.

mod explanation;
mod layer_snapshot;
mod sink;

pub(crate) use explanation::ChannelStatus;
pub use explanation::Explanation;
pub(crate) use sink::ExplainSink;
