//! Poses and hits.

mod files;
mod hits;
mod mixing;
mod properties;
mod root_motion;

use cueline::{Bone, Placement, PlaybackId};
use serde_json::{Value as Json, json};

use crate::support::Host;

/// A keyframe, on a tick.
fn key(channel: &str, tick: f64, [x, y, z]: [Json; 3]) -> Json {
    json!({"channel": channel, "time": tick / 20.0, "data_points": [{"x": x, "y": y, "z": z}]})
}

fn numbers(values: [f64; 3]) -> [Json; 3] {
    values.map(Json::from)
}

/// A clip that takes one channel of the bone `arm` evenly from one value to another.
fn clip(name: &str, mode: &str, ticks: f64, channel: &str, [from, to]: [[f64; 3]; 2]) -> Json {
    let keyframes = [key(channel, 0.0, numbers(from)), key(channel, ticks, numbers(to))];
    json!({"name": name, "loop": mode, "length": ticks / 20.0, "animators": {"a": {"name": "arm", "keyframes": keyframes}}})
}

/// A loop that keeps `arm` at an offset along x.
fn still(name: &str, x_units: f64) -> Json {
    clip(name, "loop", 20.0, "position", [[x_units, 0.0, 0.0]; 2])
}

/// The bone `arm`, a block up, with a thin blade that reaches two blocks ahead to the locator `tip`.
fn model(clips: &[Json]) -> Json {
    json!({
        "meta": {"format_version": "5.0"},
        "elements": [
            {"uuid": "c", "name": "blade", "from": [-0.5, 15.5, -32], "to": [0.5, 16.5, 0]},
            {"uuid": "l", "name": "tip", "type": "locator", "position": [0, 16, -32]},
        ],
        "groups": [{"uuid": "a", "name": "arm", "origin": [0, 16, 0]}],
        "outliner": [{"uuid": "a", "children": ["c", "l"]}],
        "animations": clips,
    })
}

/// An entity with the model `ogre`, which has already been asked for its pose.
fn posed(model: &Json) -> Host {
    let host = Host::new();
    host.load("ogre.bbmodel", &model.to_string());
    host.engine.set_model(host.owner, host.entity, "ogre").unwrap();
    host.engine.skeleton(host.entity).unwrap();
    host
}

impl Host {
    /// In model units, to two decimals.
    fn place_for(&self, name: &str, asker: Option<PlaybackId>) -> [f64; 3] {
        let placement = Placement::new(self.entity).yaw_degrees(180.0).scale(16.0);
        let placement = asker.map_or(placement, |playback| placement.playback(playback));
        self.engine
            .locate(&placement, Bone::named(name))
            .unwrap()
            .position
            .map(|it| (it * 100.0).round() / 100.0)
    }

    fn place(&self, name: &str) -> [f64; 3] {
        self.place_for(name, None)
    }

    /// The x of `arm` after each of the next steps.
    fn offsets(&mut self, steps: u32) -> Vec<f64> {
        (0..steps).map(|_| self.run_to(self.tick + 1).place("arm")[0]).collect()
    }
}
