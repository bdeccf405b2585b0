//! One entity's running machine: its step, its sleep, and the calls that steer it.

mod clip_sink;
mod clips;
mod inspect;
mod lookahead;
mod machine;
mod model_change;
mod posing;
mod root_motion;
pub(super) mod runs;
mod select;
mod sleep;
mod stepper;
mod transition;

pub(crate) use clip_sink::{ClipSink, seconds};
pub(crate) use inspect::ClipStatus;
pub(super) use machine::Corpse;
pub(crate) use machine::{Machine, StateError, StepContext};
pub(crate) use root_motion::report_root_motion;
pub(crate) use runs::MoveBreak;
pub(super) use stepper::MachineView;
pub(crate) use stepper::StepSink;
