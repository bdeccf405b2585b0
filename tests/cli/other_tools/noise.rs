//! A pack that works in its game gets no warning for what the game supplies.

use serde_json::json;

use super::{MANIFEST, entity_file};
use crate::support::Folder;

fn pack(own_clips: &[&str], mapped_ids: &[&str]) -> Folder {
    let clips = serde_json::Value::from_iter(own_clips.iter().map(|id| (*id, json!({}))));
    let clips = json!({"format_version": "1.8.0", "animations": clips}).to_string();
    let folder = Folder::with(&[("manifest.json", MANIFEST), ("animations/a.json", &clips)]);
    for (number, id) in mapped_ids.iter().enumerate() {
        folder
            .write(&format!("entity/{number}.json"), entity_file(&format!("t:e{number}"), &json!({"a": id})));
    }
    folder
}

#[test]
fn the_games_animations_share_one_note() {
    let ids = ["animation.quadruped.walk", "controller.animation.humanoid.move", "animation.wolf.sitting"];
    let folder = pack(&["animation.golf.sitting"], &ids);
    assert_eq!(folder.findings("."), ["note game-animation"]);
    assert!(folder.diagnostics(".")[0]["suggestion"].as_str().unwrap().contains("bedrock-samples"));
}

#[test]
fn a_slip_is_a_warning_whoever_owns_the_id() {
    let suggestion = |own: &str, mapped: &str| {
        let folder = pack(&[own], &[mapped]);
        assert_eq!(folder.findings("."), ["warning unknown-id"]);
        folder.diagnostics(".")[0]["suggestion"].as_str().map(str::to_owned)
    };
    assert_eq!(
        suggestion("animation.imp.walk", "animation.imp.wlak").unwrap(),
        "did you mean `animation.imp.walk`?"
    );
    assert_eq!(
        suggestion("animation.wolf.howl", "animation.wolf.hwol").unwrap(),
        "did you mean `animation.wolf.howl`?"
    );
    assert_eq!(suggestion("animation.imp.walk", "animation.imp.wave"), None);
}

#[test]
fn the_games_queries_share_one_note() {
    let folder = pack(&[], &[]);
    for (name, query) in [("b", "q.is_sheared"), ("c", "q.is_charged")] {
        let file = json!({"format_version": "1.8.0", "animations": {name: {"blend_weight": query}}});
        folder.write(&format!("animations/{name}.json"), file.to_string());
    }
    assert_eq!(folder.findings("."), ["note unsensed-query"]);
    assert_eq!(folder.diagnostics(".")[0]["message"], "no server senses `q.is_sheared`, `q.is_charged`");
}

#[test]
fn a_shared_controller_may_play_what_only_some_entities_map() {
    let folder = pack(&["animation.imp.ride"], &[]);
    let controller =
        json!({"animation_controllers": {"c": {"states": {"default": {"animations": ["ride"]}}}}});
    folder.write("animation_controllers/c.json", controller.to_string());
    for name in ["one", "two"] {
        folder
            .write(&format!("entity/{name}.json"), entity_file(&format!("t:{name}"), &json!({"main": "c"})));
    }
    assert_eq!(folder.findings("."), ["warning unknown-short-name"]);
    folder.write(
        "entity/rider.json",
        entity_file("t:rider", &json!({"main": "c", "ride": "animation.imp.ride"})),
    );
    assert_eq!(folder.findings("."), [""; 0]);
}
