//! The engine as a Rust host sees it.

mod arbitration;
mod bedrock;
mod callbacks;
mod config;
mod controller_files;
mod facts;
mod files;
mod model_check;
mod poses;
mod registry;
mod saving;
mod sequences;
mod support;
mod threads;
mod timelines;
