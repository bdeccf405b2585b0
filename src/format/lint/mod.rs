//! What loads and runs, but is probably not what its author meant.

mod names;

pub(super) use names::{check_queries, check_stages};
