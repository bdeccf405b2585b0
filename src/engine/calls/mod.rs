//! The public methods of the engine, by subject. Each checks its arguments and goes through `edit` or `inspect`.

mod configuring;
mod control;
mod evaluation;
mod explaining;
mod facts;
mod listing;
mod loading;
mod playing;
mod posing;
mod recording;
mod saving;

pub use configuring::LoadedConfig;
pub use control::{LayerState, StateOptions};
pub use facts::EntitySummary;
pub use listing::Playing;
pub use playing::PlayOptions;
pub use posing::{Location, Placement, Shape, Target};
pub use recording::Recording;
