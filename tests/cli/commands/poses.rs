//! `cueline pose`, and the places and hits of a scenario.

use crate::support::{Folder, Outcome};

/// An arm, a block above the feet, that reaches two blocks ahead. `swing` turns it to the left in 10 ticks.
const CRANE: &str = r#"{
  "meta": {"format_version": "5.0"},
  "elements": [
    {"uuid": "c", "name": "beam", "from": [-1, 15, -32], "to": [1, 17, 0]},
    {"uuid": "l", "name": "hook", "type": "locator", "position": [0, 16, -32]}
  ],
  "outliner": [{"uuid": "a", "name": "arm", "origin": [0, 16, 0], "children": ["c", "l"]}],
  "animations": [{"name": "swing", "length": 0.5, "loop": "hold", "animators": {
    "a": {"name": "arm", "type": "bone", "keyframes": [
      {"channel": "rotation", "time": 0, "data_points": [{"x": 0, "y": 0, "z": 0}]},
      {"channel": "rotation", "time": 0.5, "data_points": [{"x": 0, "y": 90, "z": 0}]}
    ]},
    "effects": {"type": "effect", "keyframes": [
      {"channel": "particle", "time": 0.5, "data_points": [{"effect": "flame", "locator": "hook"}]}
    ]}
  }}]
}"#;

fn pose(arguments: &[&str]) -> Outcome {
    Folder::with(&[("crane.bbmodel", CRANE)]).cueline(&[&["pose", "crane.bbmodel"], arguments].concat())
}

fn run(model: &str, scenario: &str) -> Outcome {
    let scenario = format!("load: [crane.bbmodel]\nticks: 15\n{scenario}");
    Folder::with(&[("crane.bbmodel", model), ("run.yml", &scenario)]).cueline(&["run", "--json", "run.yml"])
}

fn strike(timing: &str, action: &str) -> Outcome {
    let scenario = format!(
        "animations: {{strike: {{clip: crane/swing, keyframes: [{{{timing}, action: '{action}'}}]}}}}
entities: {{it: {{model: crane}}}}
dummies: {{far: {{at: [0, 0, 1.9]}}, near: {{at: [0, 0, 1]}}, left: {{at: [2, 0, 0]}}, low: {{at: [2.1, 0, 0], height: 0.3}}}}
script: [{{at: 0, play: strike}}]"
    );
    run(CRANE, &scenario)
}

#[test]
fn a_pose_is_at_rest_or_at_a_time_of_its_clips() {
    assert!(pose(&[]).expect(0, &[]).stdout.contains("    0.00    16.00   -32.00  locator      hook"));
    let swung = pose(&["--clip", "swing", "--seconds", "0.5"]);
    assert!(swung.stdout.contains("  -32.00    16.00     0.00  locator      hook"), "{}", swung.stdout);
}

#[test]
fn a_pose_as_json_has_turns_and_corners() {
    let printed = pose(&["--json", "--clip", "swing", "--seconds", "0.5"]).stdout;
    let lines: Vec<serde_json::Value> = printed.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(
        Vec::from_iter(lines.iter().map(|line| line["node"].as_str().unwrap())),
        ["arm", "hook", "beam"]
    );
    assert!((lines[0]["qy"].as_f64().unwrap() - 0.5_f64.sqrt()).abs() < 1e-5);
    let corner: [f64; 3] = serde_json::from_value(lines[2]["corners"][0].clone()).unwrap();
    assert_eq!(corner.map(f64::round), [-32.0, 15.0, 1.0]);
}

#[test]
fn a_pose_names_what_is_wrong() {
    pose(&["--clip", "swign"]).expect(1, &["there is no clip `swign`; did you mean `swing`?"]);
    pose(&["--model", "crame"]).expect(1, &["did you mean `crane`?"]);
    pose(&["--seconds", "soon"]).expect(2, &["not a number"]);
}

#[test]
fn an_effect_is_at_its_locator_in_the_world() {
    let outcome = run(
        CRANE,
        "entities: {it: {model: crane, at: [10, 64, 20], yaw: 90}}\nscript: [{at: 0, play: swing}]",
    );
    outcome.trace().expect("effect", &["10 effect flame x=10 y=65 z=22"]);
}

#[test]
fn a_sweep_hits_each_dummy_once_and_the_nearest_first() {
    let once = ["0 hit target=near", "0 hit target=far", "9 hit target=left"];
    strike("tick: 0, every: 1", "hitbox bone=arm").trace().expect("hit", &once);
    let twice = ["9 hit target=left", "10 hit target=left"];
    strike("tick: 9, every: 1", "hitbox bone=hook radius=0.3 once=false").trace().expect("hit", &twice);
}

#[test]
fn gates_before_a_source_delay_or_stop_it() {
    strike("tick: 0", "after 10 | hitbox bone=arm").trace().expect("hit", &["10 hit target=left"]);
    strike("tick: 0", "where 0 | hitbox bone=arm").trace().expect("hit", &[]);
}

#[test]
fn a_limit_cuts_a_search_and_a_later_one_marks_what_it_drops() {
    strike("tick: 0", "cone radius=3 angle=60 limit=1").trace().expect("hit", &["0 hit target=near"]);
    let outcome = strike("tick: 0", "nearby_players radius=1.95 | sort_by distance order=desc | limit 1");
    outcome.trace().expect("hit", &["0 hit target=near dropped_by=limit", "0 hit target=far"]);
    assert_eq!(outcome.stdout.matches("dropped_by").count(), 1);
}

#[test]
fn root_motion_carries_an_entity_to_its_target() {
    let lunge = CRANE.replace("rotation", "position").replace(r#""y": 90, "z": 0"#, r#""y": 0, "z": -80"#);
    let scenario = "animations:
  lunge: {clip: crane/swing, root_motion: arm, keyframes: [{tick: 10, action: 'after 1 | nearby radius=0.1'}]}
entities: {it: {model: crane, yaw: 90}}
dummies: {start: {}, end: {at: [-5, 0, 0]}}
script: [{at: 0, play: lunge}]";
    run(&lunge, scenario).trace().expect("hit", &["11 hit target=end"]);
}

#[test]
fn a_fault_in_a_pose_is_told_once_and_only_when_asked() {
    let faulty = CRANE.replace(r#""y": 90"#, r#""y": "90 +""#);
    let scenario = "entities: {it: {model: crane, count: 3}}\nscript: [{at: 0, play: swing}]";
    assert_eq!(run(&faulty, scenario).stderr.matches("[bad-pose]").count(), 1);
    assert_eq!(run(&faulty.replace(r#", "locator": "hook""#, ""), scenario).stderr, "");
}

#[test]
fn a_stage_that_does_not_fit_its_newer_builtin_loads_with_a_warning() {
    let outcome = strike("tick: 0", "cone size=3");
    outcome.expect(0, &["`cone` has no argument `size`", "a plugin adds its own `cone`"]);
    assert!(outcome.stdout.contains(r#""action":"cone size=3""#) && !outcome.stdout.contains(r#""hit""#));
}

#[test]
fn a_place_or_a_size_out_of_shape_is_refused() {
    run(CRANE, "entities: {it: {at: [1, 2]}}").expect(1, &["three numbers"]);
    run(CRANE, "entities: {it: {}}\ndummies: {a: {width: -1}}").expect(1, &["between 0 and 30000000"]);
}
