//! The public methods of the engine, by subject. Each checks its arguments and goes through `edit` or `inspect`.

mod control;
mod evaluation;
mod explaining;
mod facts;
mod loading;
mod playing;
mod recording;

pub use control::{LayerState, StateOptions};
pub use facts::EntitySummary;
pub use playing::{PlayOptions, Playing};
pub use recording::Recording;
