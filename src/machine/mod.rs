//! The one state machine that every controller format compiles to.
//!
//! A [`spec::MachineSpec`] is compiled once into a shared [`Rig`]. Each entity has a small [`Machine`]
//! that runs it, and a [`Memory`] of facts and variables that outlives any one machine.

mod clips;
mod compile;
mod explanation;
mod foresight;
mod handover;
mod inspect;
mod instance;
mod limits;
mod memory;
mod motion_curve;
mod performer;
mod rig;
mod root_motion;
mod runs;
mod scene;
mod select;
mod sleep;
pub(crate) mod spec;
mod stepper;
mod transition;
mod witness;

pub use explanation::Explanation;
pub(crate) use explanation::Occupant;
pub(crate) use inspect::ClipStatus;
pub(crate) use instance::{Machine, Moment, StateError};
pub use limits::{Limits, Lock};
pub(crate) use memory::{Memory, MemoryFull};
pub(crate) use motion_curve::MotionCurve;
pub(crate) use performer::{ClipPerformer, seconds};
pub(crate) use rig::Rig;
pub(crate) use runs::MoveBreak;
pub(crate) use witness::Witness;
