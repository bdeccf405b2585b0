//! Folders and archives.

use super::{codes, folder, summary, zipped};
use crate::support::Host;

const SLAM: &str = "animations: {slam: {duration: 30}}";
const WALK: &str =
    r#"{"format_version": "1.8.0", "animations": {"animation.golem.walk": {"animation_length": 1}}}"#;

#[test]
fn files_of_other_kinds_are_passed_over_unless_they_are_named() {
    let others = [
        ("config.yml", "animations: true\nmodels: [a, b]\n"),
        ("menu.yml", "title: Shop\nanimations: {open: {sound: click}}\n"),
        ("golem.geo.json", r#"{"format_version": "1.12.0", "minecraft:geometry": []}"#),
        ("texts/languages.json", r#"["en_US"]"#),
        ("notes.txt", "to do"),
        ("empty.yml", ""),
        (".git/broken.yml", "animations: ["),
    ];
    let root =
        folder(&[&others[..], &[("我的 动画/Boss.YML", SLAM), ("golem.animation.JSON", WALK)]].concat());
    let host = Host::new();
    assert_eq!(summary(&host.load_path(root.path())), [""; 0]);
    assert_eq!(
        (host.engine.animation_ids(), host.engine.model_names()),
        (vec!["slam".into()], vec!["golem".into()])
    );
    for name in ["texts/languages.json", "notes.txt"] {
        assert_eq!(summary(&host.load_path(root.path().join(name))), ["error unknown-format 1:1"]);
    }
    assert_eq!(summary(&host.load_path(root.path().join("missing.yml"))), ["error unreadable"]);
}

#[test]
fn a_broken_file_in_a_folder_is_never_silent() {
    let root = folder(&[
        ("a.yml", "animations: {x: ["),
        ("b.json", "{\"colour\": "),
        ("c.yml", "animatons: {x: {duration: 1}}"),
    ]);
    let report = Host::new().load_path(root.path());
    assert_eq!(
        summary(&report),
        ["error syntax 1:18", "warning unknown-format", "warning unknown-format 1:1"]
    );
}

#[test]
fn an_animation_finds_its_clip_in_a_later_file_or_with_another_owner() {
    let root = folder(&[("a.yml", "animations: {stroll: {clip: golem/walk}}"), ("golem.json", WALK)]);
    let host = Host::new();
    assert_eq!(summary(&host.load_path(root.path())), [""; 0]);
    assert_eq!(host.duration_of("stroll"), Some(20.0));

    let other = host.engine.create_owner().unwrap();
    assert!(
        !host
            .engine
            .load_bytes(other, "b.yml", "animations: {amble: {clip: golem/walk}}")
            .unwrap()
            .has_errors()
    );
    assert_eq!(host.duration_of("amble"), Some(20.0));
}

#[test]
fn files_with_one_stem_make_one_model() {
    let root = folder(&[("golem.animation.json", WALK), ("golem.extra.json", &WALK.replace("walk", "run"))]);
    let host = Host::new();
    assert_eq!(summary(&host.load_path(root.path())), [""; 0]);
    assert_eq!((host.duration_of("golem/walk"), host.duration_of("golem/run")), (Some(20.0), Some(20.0)));
}

#[cfg(unix)]
#[test]
fn a_link_back_to_a_parent_folder_is_followed_once() {
    let root = folder(&[("inner/a.yml", SLAM)]);
    std::os::unix::fs::symlink(root.path(), root.path().join("inner/up")).unwrap();
    let host = Host::new();
    assert_eq!(summary(&host.load_path(root.path())), [""; 0]);
    assert_eq!(host.duration_of("slam"), Some(30.0));
}

#[test]
fn an_add_on_holds_packs_and_litter() {
    let pack =
        zipped(&[("animations\\傀儡.json", WALK), ("__MACOSX/animations/._傀儡.json", "\0\u{5}animations")]);
    let add_on = zipped(&[("rp.mcpack", &pack[..]), ("._rp.mcpack", b"\0"), ("icon.png", b"\x89PNG")]);
    let root = folder(&[]);
    std::fs::write(root.path().join("Golem.MCADDON"), add_on).unwrap();
    let host = Host::new();
    assert_eq!(summary(&host.load_path(root.path())), [""; 0]);
    assert_eq!(host.duration_of("傀儡/walk"), Some(20.0));
}

#[test]
fn a_problem_in_an_archive_names_the_file_inside() {
    let report =
        Host::new().try_load("pack.zip", zipped(&[("anim/a.yml", "animations: {x: {duration: no}}")]));
    assert_eq!(report.diagnostics()[0].file(), Some("pack.zip/anim/a.yml"));
}

#[test]
fn a_damaged_archive_keeps_all_that_it_gave_before() {
    let host = Host::new();
    let whole = zipped(&[("a.yml", SLAM)]);
    host.try_load("pack.zip", whole.clone());
    let fails_halfway =
        zipped(&[("a.yml", SLAM.replace("30", "5").as_str()), ("b.mcpack", "not an archive")]);
    for damaged in [whole[..whole.len() / 2].to_vec(), fails_halfway] {
        assert_eq!(codes(&host.try_load("pack.zip", damaged)), ["unreadable"]);
        assert_eq!(host.duration_of("slam"), Some(30.0));
    }
}
