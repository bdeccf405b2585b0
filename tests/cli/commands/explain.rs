//! `cueline run --explain`

use serde_json::{Value, json};

use crate::support::{Folder, NESTING_ENTITY};

const CLIPS: &str =
    "{idle: {duration: 20, loop: loop}, walk: {duration: 9, loop: loop}, attack: {duration: 6},
    draw: {duration: 4}, holster: {duration: 4}}";

fn scene(file: &str, controller: &str, script: &str) -> Folder {
    let load = if file.is_empty() { "" } else { "subject.yml, it.json" };
    let scenario = format!(
        "load: [{load}]\nmodels: {{body: {CLIPS}, other: {CLIPS}}}\nticks: 40
entities: {{it: {{controller: '{controller}', model: body}}}}\nscript: [{script}]"
    );
    Folder::with(&[("subject.yml", file), ("it.json", NESTING_ENTITY), ("scene.yml", &scenario)])
}

#[track_caller]
fn layers(folder: &Folder, tick: u32) -> Value {
    let outcome = folder.cueline(&["run", "scene.yml", "--json", "--explain", &tick.to_string()]);
    outcome.expect(0, &[]).trace().events[0]["explanation"]["layers"].clone()
}

/// Each row is a tick, and the first layer's state after it and reason.
#[track_caller]
fn expect_reasons(folder: &Folder, rows: &[(u32, &str, &str)]) {
    for &(tick, next, reason) in rows {
        let layer = &layers(folder, tick)[0];
        assert_eq!((&layer["next"], &layer["reason"]), (&json!(next), &json!(reason)), "at tick {tick}");
    }
}

#[test]
fn the_text_shows_the_pulse_that_decided_that_tick() {
    let outcome = scene("", "mob", "{at: 5, pulse: [swing_main_hand], facts: {is_moving: true}}").cueline(&[
        "run",
        "scene.yml",
        "--explain",
        "5",
    ]);
    insta::assert_snapshot!(outcome.expect(0, &[]).stdout, @r"
    it at tick 5: controller mob, model body
    layer main: idle -> attack, because this is the highest state whose condition holds
      first   attack  `q.swing_main_hand || q.swing_off_hand` is 1 with q.swing_main_hand = 1, q.swing_off_hand = 0
      later   walk    `q.is_moving && !q.is_sneaking` is 1 with q.is_moving = 1, q.is_sneaking = 0
      later   idle    `true` is 1
      skipped, because the model lacks their clips: die, swim, fly, jump, damage, run, sneak_walk, sneak
    ");
}

#[test]
fn pulses_commands_and_requests_hold_a_layer() {
    let script = "{at: 2, pulse: [swing_main_hand]}, {at: 4, pulse: [swing_main_hand]},
        {at: 20, play: draw}, {at: 21, set_state: {state: walk}}";
    let folder = scene("", "mob", script);
    expect_reasons(
        &folder,
        &[
            (3, "attack", "pulse"),
            (8, "attack", "replayed"),
            (14, "idle", "selected"),
            (23, "idle", "suspended"),
            (24, "walk", "requested"),
            (30, "walk", "requested"),
        ],
    );
    assert_eq!(layers(&folder, 23)[0]["request"], "walk");
}

#[test]
fn exclusive_states_intros_and_outros_hold_a_layer() {
    expect_reasons(
        &scene("", "first_person", "{at: 10, model: other}"),
        &[(2, "draw", "exclusive"), (4, "idle", "selected"), (11, "holster", "outro"), (14, "draw", "intro")],
    );
}

#[test]
fn a_general_state_yields_to_a_specific_one() {
    let file = "main: {states: {use_right: {animation: idle}, bow_right: {animation: walk}}}";
    let layer = &layers(&scene(file, "subject", "{at: 1, facts: {using_hand: main, main_hand: bow}}"), 1)[0];
    assert_eq!(layer["next"], "bow_right");
    assert_eq!(layer["candidates"][0]["verdict"], "yields");
    assert_eq!(layer["candidates"][0]["obstacle"], "it yields to the more specific bow_right");
}

#[test]
fn a_graph_is_forced_or_waits_for_another_layer() {
    let file = "g:
      layers: [{name: legs, default: idle}, {name: head, default: calm}]
      states:
        - {name: idle, layer: legs, clip: idle}
        - {name: walk, layer: legs, clip: walk}
        - {name: calm, layer: head, clip: idle}
        - {name: nod, layer: head, clip: walk}
      transitions:
        - {from: idle, to: walk, condition: v.go}
        - {from: walk, to: nod}";
    let folder = scene(file, "g", "{at: 3, vars: {go: 1}}, {at: 6, vars: {state.legs: idle}}");
    expect_reasons(&folder, &[(2, "idle", "none_holds"), (3, "walk", "transition"), (7, "idle", "forced")]);
    assert_eq!(layers(&folder, 2)[1]["candidates"][0]["obstacle"], "it needs layer legs in walk");
    assert_eq!(layers(&folder, 3)[1]["next"], "nod");
}

#[test]
fn inputs_are_those_that_the_step_read() {
    let file = r#"{"format_version": "1.10.0", "animation_controllers": {
        "controller.animation.outer": {"states": {"default": {
            "animations": [{"inner": "q.is_baby"}],
            "transitions": [
                {"end": "v.n = v.n + 1; return 0;"},
                {"end": "q.mood(v.n) > 1 || q.name == 'rex' || q.state_time > 9"}]}, "end": {}}},
        "controller.animation.inner": {"states": {"default": {"transitions": [{"default": "1"}]}}}}}"#;
    let script = "{at: 0, facts: {name: fido, 'mood(3)': 0.5, is_baby: 1}}, {at: 4, facts: {is_baby: 0}}";
    let folder = scene(file, "demo:it", script);
    let (before, after) = (layers(&folder, 2), layers(&folder, 5));
    assert_eq!(
        before[0]["candidates"][1]["inputs"],
        json!({ "v.n": 3, "q.mood(v.n)": 0.5, "q.name": "fido", "q.state_time": 0.1 })
    );
    assert_eq!([&before[1]["reason"], &after[1]["reason"]], ["self_transition", "paused"]);
    assert_eq!(after[0]["weights"][0]["value"], 0);
}

#[test]
fn a_tick_past_the_end_is_refused_and_a_removed_entity_is_named() {
    let folder = scene("", "mob", "{at: 3, remove: true}");
    folder.cueline(&["run", "scene.yml", "--explain", "40"]).expect(1, &["there is no tick 40"]);
    assert_eq!(folder.cueline(&["run", "scene.yml", "--explain", "3"]).stdout, "it at tick 3: removed\n");
}
