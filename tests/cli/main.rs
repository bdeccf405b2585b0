//! The `cueline` program, and the controller formats as it runs them.

mod as_saved;
mod commands;
mod compatibility;
mod controllers;
mod diagnostics;
mod jobs;
mod lints;
mod manual;
mod other_tools;
mod support;
