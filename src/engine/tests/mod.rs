//! Tests that need to reach inside the engine.

mod explaining;
mod random_machine;
mod skipping;
