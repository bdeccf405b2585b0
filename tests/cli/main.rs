//! The `cueline` program, and the controller formats as it runs them.

mod commands;
mod graph;
mod player;
mod presets;
mod root_motion;
mod scenarios;
mod support;
mod tables;
