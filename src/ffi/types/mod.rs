//! What crosses the boundary in several calls: arguments, handles, enums, events and visitors.

pub(super) mod arguments;
pub(super) mod enums;
pub(super) mod event;
pub(super) mod geometry;
pub(super) mod handles;
pub(super) mod host_batch;
pub(super) mod visitors;
