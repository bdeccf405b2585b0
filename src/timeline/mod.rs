//! Animations as timelines of marks, and the cursor that every playback moves along one.

mod animation;
mod compile;
mod cursor;
mod definition;
mod motion_curve;
mod outline;
mod playhead;
mod time;

pub use animation::{Animation, ConflictPolicy, EffectKind, Keyframe, LoopMode, Priority};
pub(crate) use animation::{Cue, Effect};
pub(crate) use compile::Remark;
pub(crate) use cursor::{Cursor, SavedCursor};
pub use definition::Definition;
pub(crate) use definition::{DefinitionError, DraftCue, DraftMark, Drivers, Repeat, normalize_id};
pub(crate) use motion_curve::{Displacement, MotionCurve};
#[cfg(feature = "cli")]
pub(crate) use outline::KeyframeOutline;
pub(crate) use outline::Outline;
pub(crate) use playhead::CueSink;
pub(crate) use time::{RangeError, Speed, Time};
