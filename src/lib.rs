//! The animation timing engine for Minecraft servers.
//!
//! Cueline decides when things happen in an animation, and renders nothing. An [`Engine`] holds
//! definitions and entities and may be called from any thread. Each owner thread steps its own
//! entities once a tick with a [`Batch`], whose page has a complete example, and reads their [`Event`]s.

mod action;
#[cfg(any(feature = "ffi", feature = "jni"))]
mod boundary;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod engine;
mod event;
#[cfg(feature = "ffi")]
mod ffi;
mod format;
mod handle;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
#[cfg(feature = "jni")]
mod jni;
mod limits;
mod machine;
mod model;
mod molang;
mod spelling;
mod text;
mod timeline;
#[cfg(test)]
mod tripwire;

pub use action::{ActionError, ActionLine, Argument, Stage, StageKind};
pub use engine::{
    Batch, Engine, EntitySummary, Error, Fact, LayerState, LoadedConfig, Location, Placement, PlayOptions,
    PlaybackState, Playing, Recording, Registration, Rejection, Report, Shape, StateOptions, Target, Value,
};
pub use event::{
    Change, Event, EventKind, Limits, Listener, Lock, Play, Playback, RootMotion, StopReason, Track,
};
pub use format::{Diagnostic, Severity, preset_source};
pub use handle::{EntityId, OwnerId, PlaybackId, RegistrationId};
pub use machine::Explanation;
pub use model::{Bone, Bounds, Cube, Matrix, Node, NodeKind, Skeleton, Volume};
pub use timeline::{Animation, ConflictPolicy, Definition, EffectKind, Keyframe, LoopMode, Priority};
