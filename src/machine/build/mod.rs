//! From the description of a machine to the immutable form that entities share.

mod compile;
pub(super) mod compiled;
mod motion_curve;
pub(crate) mod spec;

pub(crate) use compiled::CompiledMachine;
pub(super) use motion_curve::Displacement;
pub(crate) use motion_curve::MotionCurve;
