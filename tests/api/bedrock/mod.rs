//! Bedrock packs and Blockbench models, from their files to their events.

mod blockbench;
mod clips;
mod controllers;
mod entities;
mod step_budget;

use cueline::{EventKind, Report};
use serde_json::{Value, json};

use crate::files::zipped;
use crate::support::Host;

fn clips_file(clips: Value) -> Value {
    json!({"format_version": "1.8.0", "animations": clips})
}

fn controllers_file(controllers: Value) -> Value {
    json!({"format_version": "1.20.0", "animation_controllers": controllers})
}

/// `kind` is `client_entity`, `attachable` or `entity`. The identifier is `demo:mob`.
fn entity_file(kind: &str, mut description: Value) -> Value {
    description["identifier"] = "demo:mob".into();
    json!({"format_version": "1.20.0", format!("minecraft:{kind}"): {"description": description}})
}

impl Host {
    fn load_pack(&self, files: &[(&str, Value)]) -> Report {
        let files: Vec<_> = files.iter().map(|(name, file)| (*name, file.to_string())).collect();
        self.try_load("pack.mcaddon", zipped(&files))
    }

    /// Steps once, and gives the id, weight and blend of each clip that starts.
    fn next_plays(&mut self) -> Vec<(String, f32, f32)> {
        self.batch.step().unwrap();
        self.tick += 1;
        let mut plays = Vec::new();
        while let Some(event) = self.batch.next_event() {
            if let EventKind::Play(playback, play) = event.kind {
                plays.push((playback.animation.id().to_owned(), play.weight, play.blend_ticks));
            }
        }
        plays
    }
}
