//! From the description of a machine to the immutable form that entities share.

mod compile;
pub(super) mod compiled;
pub(crate) mod spec;

pub(crate) use compiled::CompiledMachine;
