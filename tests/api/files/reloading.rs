//! Loading a path again.

use std::fs;
use std::sync::Arc;

use super::{codes, folder};
use crate::support::Host;

fn clips(length: u32, weight: &str) -> String {
    format!(r#"{{"animations": {{"walk": {{"animation_length": {length}, "blend_weight": "{weight}"}}}}}}"#)
}

#[test]
fn a_root_replaces_what_it_gave_and_leaves_other_roots() {
    let root =
        folder(&[("a.yml", "animations: {a: {duration: 1}}"), ("b.yml", "animations: {b: {duration: 1}}")]);
    let host = Host::new();
    host.load("other.yml", "animations: {other: {duration: 1}}");
    host.load_path(root.path());
    fs::remove_file(root.path().join("b.yml")).unwrap();
    fs::write(root.path().join("a.yml"), "animations: {c: {duration: 1}}").unwrap();
    host.load_path(root.path().join("."));
    assert_eq!(host.engine.animation_ids(), ["c", "other"]);
    host.engine.unload(host.owner, root.path()).unwrap();
    assert_eq!(host.engine.animation_ids(), ["other"]);
}

#[test]
fn a_file_with_any_error_keeps_its_last_good_version() {
    let root = folder(&[("a.yml", "animations: {a: {duration: 1}}"), ("m.json", &clips(1, "1"))]);
    let host = Host::new();
    host.load_path(root.path());
    fs::write(root.path().join("m.json"), clips(2, "1 +")).unwrap();
    for (broken, code) in [
        ("animations: {a: {duration: 2}", "syntax"),
        ("animations: {a: {duration: 2}, b: {duration: x}}", "wrong-type"),
        ("animations: {a: {duration: 2}, b: {clip: m/run}}", "unknown-clip"),
        ("things: {a: {duration: 2}}", "unknown-format"),
    ] {
        fs::write(root.path().join("a.yml"), broken).unwrap();
        let report = host.load_path(root.path());
        assert!(codes(&report).contains(&code) && codes(&report).contains(&"molang"), "{:?}", codes(&report));
        assert_eq!(["a", "b", "m/walk"].map(|name| host.duration_of(name)), [Some(1.0), None, Some(20.0)]);
    }
}

#[test]
fn on_a_first_load_only_a_bad_expression_lets_the_rest_in() {
    let host = Host::new();
    assert!(host.try_load("m.json", clips(2, "1 +")).has_errors());
    assert!(host.try_load("a.yml", "animations: {a: {duration: 2}, b: {duration: x}}").has_errors());
    assert!(host.try_load("c.yml", "animations: {c: {duration: 2}, d: {clip: m/run}}").has_errors());
    assert_eq!(["m/walk", "a", "c"].map(|name| host.duration_of(name)), [Some(40.0), None, None]);
}

#[test]
fn a_folder_that_has_gone_keeps_what_it_gave() {
    let root = folder(&[("a.yml", "animations: {a: {duration: 1}}")]);
    let (host, path) = (Host::new(), root.path().to_owned());
    host.load_path(&path);
    drop(root);
    assert_eq!(codes(&host.load_path(&path)), ["unreadable"]);
    assert_eq!(host.duration_of("a"), Some(1.0));
}

#[test]
fn an_unchanged_file_keeps_its_animations_and_repeats_its_warnings() {
    let text = "animations: {a: {duration: 1, colour: red}, b: {clip: m/walk}}";
    let root = folder(&[("a.yml", text), ("m.json", &clips(1, "1"))]);
    let host = Host::new();
    let animations = || ["a", "b", "m/walk"].map(|name| host.engine.animation(host.owner, name).unwrap());
    let (first, before) = (host.load_path(root.path()), animations());
    assert_eq!(codes(&first), ["unknown-key"]);
    assert_eq!(host.load_path(root.path()).diagnostics(), first.diagnostics());
    assert!(before.iter().zip(animations()).all(|(old, new)| Arc::ptr_eq(old, &new)));
}

#[test]
fn an_animation_follows_its_clip_and_outlives_it() {
    let host = Host::new();
    host.load("m.json", &clips(1, "1"));
    host.load("a.yml", "animations: {stroll: {clip: m/walk}}");
    host.load("m.json", &clips(2, "1"));
    assert_eq!(host.duration_of("stroll"), Some(40.0));
    host.engine.unload(host.owner, "m.json").unwrap();
    assert_eq!((host.duration_of("stroll"), host.duration_of("m/walk")), (Some(40.0), None));
}

#[test]
fn an_animation_follows_another_owners_clip_at_its_own_owners_next_load() {
    let host = Host::new();
    let lender = host.engine.create_owner().unwrap();
    host.engine.load_bytes(lender, "m.json", clips(1, "1")).unwrap();
    host.load("a.yml", "animations: {stroll: {clip: m/walk}}");
    host.engine.load_bytes(lender, "m.json", clips(2, "1")).unwrap();
    host.load("b.yml", "animations: {other: {duration: 1}}");
    assert_eq!(host.duration_of("stroll"), Some(40.0));
}

#[test]
fn a_new_file_ahead_of_others_leaves_their_definitions_as_they_were() {
    let root = folder(&[
        ("b.json", &clips(1, "1")),
        ("c.json", &clips(2, "1")),
        ("d.yml", "animations: {d: {clip: b/walk}}"),
    ]);
    let host = Host::new();
    host.load_path(root.path());
    let animations =
        || ["b/walk", "c/walk", "d"].map(|name| host.engine.animation(host.owner, name).unwrap());
    let before = animations();
    fs::write(root.path().join("a.json"), clips(3, "1")).unwrap();
    host.load_path(root.path());
    assert_eq!(host.engine.model_names(), ["a", "b", "c"]);
    assert!(before.iter().zip(animations()).all(|(old, new)| Arc::ptr_eq(old, &new)));
}
