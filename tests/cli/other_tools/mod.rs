//! Add-ons, mods and models as their own tools save them.

mod bad_entries;
mod blueprints;
mod driven_loops;
mod namesakes;
mod noise;
mod subpacks;

use serde_json::{Value, json};

use crate::support::{Folder, Trace};

const MANIFEST: &str = r#"{"format_version": 2, "header": {}, "modules": []}"#;

impl Folder {
    fn diagnostics(&self, path: &str) -> Vec<Value> {
        let result: Value = serde_json::from_str(&self.cueline(&["check", "--json", path]).stdout).unwrap();
        result["diagnostics"].as_array().unwrap().clone()
    }

    /// Each as its severity and code.
    fn findings(&self, path: &str) -> Vec<String> {
        let describe =
            |it: &Value| format!("{} {}", it["severity"].as_str().unwrap(), it["code"].as_str().unwrap());
        self.diagnostics(path).iter().map(describe).collect()
    }

    #[track_caller]
    fn play(&self, scenario: &str) -> Trace {
        self.write("scene.yml", scenario);
        self.cueline(&["run", "scene.yml", "--json"]).expect(0, &[]).trace()
    }
}

/// A file with one clip, which makes a sound on tick 2.
fn clip_file(clip: &str, sound: &str) -> String {
    let clip_entry = json!({"animation_length": 0.5, "sound_effects": {"0.1": {"effect": sound}}});
    json!({"format_version": "1.8.0", "animations": {clip: clip_entry}}).to_string()
}

/// An entity that plays all that it maps.
fn entity_file(id: &str, animations: &Value) -> String {
    let animate: Vec<_> = animations.as_object().unwrap().keys().collect();
    let description = json!({"identifier": id, "animations": animations, "scripts": {"animate": animate}});
    json!({"format_version": "1.10.0", "minecraft:client_entity": {"description": description}}).to_string()
}
