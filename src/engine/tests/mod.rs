//! Tests that need to reach inside the engine.

mod explaining;
mod loops;
mod panics;
mod races;
mod random_machine;
mod saving;
mod skipping;
mod twin;
