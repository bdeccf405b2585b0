//! Tests that need to reach inside the engine.

mod random_machine;
mod skipping;
