//! The one state machine that every controller format compiles to.

mod limits;
mod motion_curve;
pub(crate) mod spec;

pub use limits::{Limits, Lock};
pub(crate) use motion_curve::MotionCurve;
