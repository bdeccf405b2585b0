//! The commands of the program, and the scenarios that they run.

mod actions;
mod check;
mod diagrams;
mod explain;
mod old_entities;
mod output;
mod plugin_folder;
mod poses;
mod recording;
mod scenarios;
