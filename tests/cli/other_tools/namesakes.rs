//! Models whose files share a name.

use serde_json::json;

use super::{MANIFEST, clip_file, entity_file};
use crate::support::Folder;

fn zoo() -> Folder {
    Folder::with(&[
        ("zoo/bee/animations/body.animation.json", &clip_file("idle", "buzz")),
        ("zoo/cat/animations/body.animation.json", &clip_file("idle", "purr")),
        ("zoo/elk/antlers.animation.json", &clip_file("idle", "clack")),
    ])
}

#[test]
fn each_is_reached_through_its_folders_and_the_short_name_means_the_last() {
    let paths = ["bee/body", "zoo/bee/animations/body", "cat/body", "body", "elk/antlers"];
    let heard = [
        ("bee/body", "buzz"),
        ("bee/body", "buzz"),
        ("cat/body", "purr"),
        ("body", "purr"),
        ("antlers", "clack"),
    ];
    for (path, (model, sound)) in paths.into_iter().zip(heard) {
        zoo()
            .play(&format!(
                "{{load: [zoo], ticks: 3, entities: {{it: {{}}}}, script: [{{at: 0, play: {path}/idle}}]}}"
            ))
            .expect("play effect", &[&format!("0 play {model}/idle"), &format!("2 effect {sound}")]);
    }
    assert_eq!(zoo().findings("zoo"), ["note shared-name"]);
}

#[test]
fn entities_and_definitions_take_such_a_name() {
    let scenario = "{load: [zoo], animations: {hover: {clip: bee/body/idle}}, ticks: 3,
        entities: {a: {controller: mob, model: bee/body}, b: {}}, script: [{at: 0, entity: b, play: hover}]}";
    zoo().play(scenario).expect("effect", &["2 effect buzz entity=a", "2 effect buzz entity=b"]);
}

#[test]
fn each_has_the_skeleton_of_its_own_folder() {
    let folder = zoo();
    for (animal, bone) in [("bee", "wing"), ("cat", "tail")] {
        let geometry =
            json!({"description": {"identifier": format!("geometry.{animal}")}, "bones": [{"name": bone}]});
        folder.write(
            &format!("zoo/{animal}/geo/body.geo.json"),
            json!({"minecraft:geometry": [geometry]}).to_string(),
        );
    }
    let outcome = folder.cueline(&["pose", "zoo", "--model", "bee/body", "--json"]);
    assert!(outcome.expect(0, &[]).stdout.contains("wing") && !outcome.stdout.contains("tail"));
}

#[test]
fn two_packs_of_an_add_on_may_share_a_file_name_and_an_id() {
    let files = ["BP/animations/gong.json", "RP/animations/gong.animation.json"];
    let folder = Folder::with(&[("BP/manifest.json", MANIFEST), ("RP/manifest.json", MANIFEST)]);
    files.iter().for_each(|name| folder.write(name, clip_file("animation.gong.ring", "bong")));
    assert_eq!(folder.findings("."), [""; 0]);

    folder.write("RP/animations/gong.old.json", clip_file("animation.gong.ring", "ding"));
    folder.write("RP/entity/gong.json", entity_file("t:gong", &json!({})));
    assert_eq!(folder.findings("."), ["warning duplicate-id"]);
}
