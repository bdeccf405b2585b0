//! Bones, their keyframes, the poses that they give, and the shapes that hit.
//!
//! A [`Skeleton`] and each clip's [`BoneClip`] are built once and shared. A [`Pose`] is a list of clips at their times.
//! It holds no matrices, and works out only what it is asked. Nothing here knows of entities or of ticks.
//!
//! Model space is right-handed with y up, has 16 units to a block, and faces -z. Angles are degrees.
//! Vectors are combined only lane by lane, since sums across lanes round differently on each processor.

mod channel;
mod clip;
mod easing;
mod pose;
mod rotation;
mod scripts;
mod shapes;
mod skeleton;
mod sweep;

pub(crate) use channel::{BezierHandles, Channel, Interpolation, Key, Point};
pub(crate) use clip::{BoneClip, Property, Track};
pub(crate) use easing::Easing;
pub(crate) use pose::{ClipSample, Pose, Replaces};
pub(crate) use scripts::{Environment, Scripts};
pub use shapes::{Bounds, Volume};
pub(crate) use shapes::{UNITS_PER_BLOCK, WorldFrame};
pub use skeleton::{Bone, Cube, Matrix, Node, NodeKind, Skeleton};
pub(crate) use skeleton::{CubeSpec, NodeSpec, SkeletonBuilder};
pub(crate) use sweep::Sweep;
