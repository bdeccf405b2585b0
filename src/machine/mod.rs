//! The one state machine that every controller format compiles to.
//!
//! A [`spec::MachineSpec`] is compiled once into a shared [`CompiledMachine`]. Each entity has a small [`Machine`]
//! that runs it, and a [`Memory`] of facts and variables that outlives any one machine.
//!
//! Each part imports only from those before it: `build`, `memory`, `run`, and then `explain` and `saving`.

mod build;
mod explain;
mod memory;
mod run;
mod saving;

pub(crate) use build::{CompiledMachine, spec};
pub use explain::Explanation;
pub(crate) use explain::{ChannelStatus, ExplainSink};
pub(crate) use memory::{Memory, MemoryFull};
pub(crate) use run::{
    ClipSink, ClipStatus, Machine, MoveBreak, StateError, StepContext, StepSink, report_root_motion, seconds,
};
pub(crate) use saving::{Finite, SavedMachine};
