//! The engine as a Rust host sees it.

mod arbitration;
mod callbacks;
mod model_check;
mod registry;
mod support;
mod threads;
mod timelines;
