//! The engine as a Rust host sees it.

mod arbitration;
mod callbacks;
mod controller_files;
mod facts;
mod model_check;
mod registry;
mod support;
mod threads;
mod timelines;
