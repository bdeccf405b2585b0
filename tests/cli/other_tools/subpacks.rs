//! A subpack applies only when it is chosen.

use std::io::{Cursor, Write};

use serde_json::json;

use super::{clip_file, entity_file};
use crate::support::Folder;

fn files() -> [(&'static str, String); 5] {
    let subpacks = json!([{"folder_name": "hushed"}, {"folder_name": "shrill"}]);
    let mut entity: serde_json::Value =
        entity_file("t:bell", &json!({"ring": "animation.bell.ring"})).parse().unwrap();
    entity["minecraft:client_entity"]["description"]["sound_effects"] =
        json!({"plain": "plain", "hushed": "hushed"});
    [
        ("manifest.json", json!({"format_version": 2, "header": {}, "subpacks": subpacks}).to_string()),
        ("entity/bell.json", entity.to_string()),
        ("animations/bell.json", clip_file("animation.bell.ring", "plain")),
        ("subpacks/hushed/animations/bell.json", clip_file("animation.bell.ring", "hushed")),
        ("subpacks/shrill/animations/bell.json", clip_file("animation.bell.ring", "shrill")),
    ]
}

/// The pack as a folder, or as an archive if the name says so.
fn saved_as(name: &str) -> Folder {
    let (folder, mut archive) = (Folder::with(&[]), zip::ZipWriter::new(Cursor::new(Vec::new())));
    for (path, text) in files() {
        archive.start_file(path, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
        if !name.ends_with(".mcpack") {
            folder.write(&format!("{name}/{path}"), text);
        }
    }
    if name.ends_with(".mcpack") {
        folder.write(name, archive.finish().unwrap().into_inner());
    }
    folder
}

fn expect_sound(folder: &Folder, load: &str, sound: &str) {
    folder
        .play(&format!("{{load: [{load}], ticks: 3, entities: {{it: {{controller: 't:bell'}}}}}}"))
        .expect("effect", &[&format!("2 effect {sound}")]);
}

#[test]
fn none_applies_by_default_and_a_note_says_how_to_choose() {
    for name in ["bells", "bells.mcpack"] {
        expect_sound(&saved_as(name), name, "plain");
        assert_eq!(saved_as(name).findings(name), ["note subpacks"]);
    }
}

#[test]
fn the_packs_name_chooses_one() {
    for name in ["bells@hushed", "bells@hushed.mcpack"] {
        expect_sound(&saved_as(name), name, "hushed");
        assert_eq!(saved_as(name).findings(name), [""; 0]);
    }
}

#[test]
fn so_does_loading_it_after_the_pack() {
    expect_sound(&saved_as("bells"), "bells, bells/subpacks/hushed", "hushed");
}
