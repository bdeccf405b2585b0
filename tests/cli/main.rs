//! The `cueline` program, and the controller formats as it runs them.

mod as_saved;
mod check;
mod commands;
mod compatibility;
mod diagnostics;
mod diagrams;
mod explain;
mod graph;
mod lints;
mod manual;
mod player;
mod presets;
mod recording;
mod root_motion;
mod scenarios;
mod support;
mod tables;
