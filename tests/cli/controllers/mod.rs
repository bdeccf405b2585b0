//! The controller formats and the presets, as `cueline run` plays them.

mod graph;
mod player;
mod presets;
mod root_motion;
mod tables;
