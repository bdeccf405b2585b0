//! What each kind of problem looks like to its author.

use super::{summary, zipped};
use crate::support::Host;

fn rendered(files: &[(&str, &[u8])]) -> String {
    let host = Host::new();
    let reports: Vec<_> = files.iter().map(|(name, bytes)| host.try_load(name, *bytes)).collect();
    reports.iter().flat_map(|report| report.diagnostics()).map(|found| format!("{found}\n\n")).collect()
}

#[test]
fn files_that_cannot_be_read() {
    insta::assert_snapshot!(rendered(&[
        ("gbk.yml", b"animations:\n  \xc3\xcd\xbb\xf7: {duration: 1}\n"),
        ("tab.yml", b"animations:\n\tslam: {duration: 1}\n"),
        ("tag.yml", b"animations:\n  slam:\n    clip: !q.is_on_ground\n"),
        ("ternary.yml", b"animations:\n  slam:\n    clip: v.a ? 1 : 2\n"),
        ("twice.yml", b"animations:\n  slam: {duration: 1}\n  slam: {duration: 2}\n"),
        ("two.yml", b"animations: {}\n---\nmodels: {}\n"),
        ("comma.json", b"{\"animations\": {\n  \"a\": {}\n  \"b\": {}\n}}"),
        ("old.bbmodel", b"<lz>\xc4\x05{"),
        ("config.yml", b"debug: true\n"),
        ("slip.yml", b"animatoins:\n  slam: {duration: 1}\n"),
        ("empty.yml", b""),
        ("future.bbmodel", br#"{"meta": {"format_version": "6.0"}}"#),
    ]));
}

#[test]
fn every_problem_of_a_file_is_reported_at_once() {
    let text = "animations:
  slam:
    duration: long
    priority: actoin
    lop: hold
  wave:
    duration: 10
    keyframes:
      - {label: 挥手}
      - {tick: -1}
      - {tick: 11, action: \"self | | play_sound\"}
  bare:
  SLAM: {duration: 1, colour: red}
";
    insta::assert_snapshot!(rendered(&[("boss.yml", text.as_bytes())]));
}

#[test]
fn references_between_files() {
    insta::assert_snapshot!(rendered(&[
        ("golem.json", br#"{"animations": {"a.idle": {}, "b.idle": {}, "a.slam": {}}}"#),
        ("uses.yml", b"animations:\n  a: {clip: golem/slma}\n  b: {clip: golem/idle}\n  c: {clip: ogre/x}\n"),
        ("timed.yml", b"animations:\n  a: {clip: golem/slma, duration: 3}\n"),
        (
            "both.zip",
            &zipped(&[
                ("1.yml", "animations: {x: {duration: 1}}"),
                ("2.yml", "animations: {x: {duration: 2}}")
            ])
        ),
        (
            "same.zip",
            &zipped(&[
                ("a/m.json", r#"{"animations": {"x": {}}}"#),
                ("b/m.json", r#"{"animations": {"x": {}}}"#)
            ])
        ),
    ]));
}

#[test]
fn bedrock_packs() {
    let controllers = r#"{"format_version": "1.10.0", "animation_controllers": {"controller.animation.a": {"states": {
  "idle": {
    "animations": ["wlak", "main"],
    "sound_effects": [{"effect": "stpe"}],
    "on_entry": ["say hello"],
    "transitions": [{"idel": "1"}, {"idle": "q.is_moving &&"}, {"idle": "q.get_name == 'Bob'"}]
}}}}}"#;
    let clips = r#"{"animations": {"animation.a.walk": {"timeline": {"0": "v.x = (1;"}}}}"#;
    let entity = r#"{"minecraft:client_entity": {"description": {"identifier": "demo:a",
  "animations": {"walk": "animation.a.wakl", "main": "controller.animation.a"},
  "sound_effects": {"step": "mob.step"}, "scripts": {"animate": ["main"]}}}}"#;
    let pack = zipped(&[("c.json", controllers), ("a.json", clips), ("e.json", entity)]);
    insta::assert_snapshot!(rendered(&[("rp.mcpack", &pack)]));
}

#[test]
fn a_long_line_is_trimmed_and_keeps_its_column() {
    let padding = "é".repeat(5000);
    let text = format!(
        r#"{{"_a": "{padding}", "animations": {{"a": {{"loop": "forever", "bones": {{"{padding}": {{}}}}}}}}}}"#
    );
    insta::assert_snapshot!(rendered(&[("wide.json", text.as_bytes())]));
}

#[test]
fn a_fault_inside_a_string_is_found_through_escapes_and_folds() {
    let in_yaml = |action: &str| {
        let text = format!(
            "animations:\n  a:\n    duration: 1\n    keyframes:\n    - tick: 0\n      action: {action}\n"
        );
        summary(&Host::new().try_load("a.yml", text))
    };
    assert_eq!(in_yaml("self | | bad"), ["warning action 6:22"]);
    assert_eq!(in_yaml("'self | | bad'"), ["warning action 6:23"]);
    assert_eq!(in_yaml("\"\\u0073elf\\t| | bad\""), ["warning action 6:29"]);
    assert_eq!(in_yaml(">-\n        self |\n        | bad"), ["warning action 8:9"]);
    assert_eq!(in_yaml("self |\n        | bad"), ["warning action 7:9"]);

    let in_json = r#"{"animations": {"a": {"blend_weight":
"1 +\n\t'\u4e2d' == #"}}}"#;
    assert_eq!(summary(&Host::new().try_load("a.json", in_json)), ["error molang 2:21"]);
}

#[test]
fn a_flood_of_warnings_is_cut_short_and_hides_no_error() {
    let noise: String = (0..500).map(|index| format!("    key{index}: 1\n")).collect();
    let lines =
        summary(&Host::new().try_load("a.yml", format!("animations:\n  a:\n{noise}    duration: x\n")));
    assert_eq!(lines.len(), 102);
    assert_eq!(lines[100..], ["error wrong-type 503:15", "warning too-many-problems"]);
}
