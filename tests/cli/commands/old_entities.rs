//! Loops and cooldowns on entities that a scenario starts at a great age.

use serde_json::json;

use crate::support::{Folder, Trace};

const TICKS_PER_DAY: u64 = 24 * 60 * 60 * 20;
/// The step count wraps during a run that starts at this age.
const NEARLY_2_TO_THE_32: u64 = (1 << 32) - 1000;

/// Runs the entity `it` with `file` loaded as `m.json`.
fn run(file: &serde_json::Value, entity: &str, ticks: u32, script: &str) -> Trace {
    let scenario =
        format!("load: [m.json]\nticks: {ticks}\nentities: {{it: {{{entity}}}}}\nscript: [{script}]");
    let folder = Folder::with(&[("m.json", &file.to_string()), ("scene.yml", &scenario)]);
    folder.cueline(&["run", "scene.yml", "--json"]).expect(0, &[]).trace()
}

/// The loop `m/a`, with one keyframe in the middle.
fn driven_loop(time_update: &str, length_seconds: f64) -> serde_json::Value {
    let timeline = json!({(length_seconds / 2.0).to_string(): "cue:beat"});
    json!({"format_version": "1.8.0", "animations": {"a": {
        "loop": true, "animation_length": length_seconds, "anim_time_update": time_update, "timeline": timeline,
    }}})
}

fn ticks_of(trace: &Trace, kind: &str) -> Vec<u64> {
    trace.of_kinds(kind).map(|event| event["tick"].as_u64().unwrap()).collect()
}

#[test]
fn a_loop_driven_by_life_time_keeps_its_rate_at_any_age() {
    let ages = [0, 30 * TICKS_PER_DAY - 1000, 365 * TICKS_PER_DAY, NEARLY_2_TO_THE_32];
    // In the second case more than 2^32 passes lie behind the oldest entities.
    for (time_update, length_seconds, mode, expected) in [
        ("q.life_time", 1.0, "loop", 200),
        ("q.life_time * 2", 0.05, "loop", 8000),
        ("q.life_time", 1.0, "pingpong", 200),
    ] {
        for age in ages {
            let play = format!("{{at: 0, play: m/a, loop: {mode}}}");
            let trace = run(&driven_loop(time_update, length_seconds), &format!("age: {age}"), 4001, &play);
            let keyframes = trace.of_kinds("keyframe").count();
            // At the greatest ages 32-bit seconds move in leaps, of which a run may lack or gain a part.
            let tolerance = if age > 365 * TICKS_PER_DAY { expected / 4 } else { expected / 50 };
            assert!(
                keyframes.abs_diff(expected) <= tolerance,
                "{time_update}, {mode}, age {age}: {keyframes}"
            );
        }
    }
}

#[test]
fn a_loop_rejoins_a_time_that_leaps_by_more_than_thirty_days() {
    let script = "{at: 0, play: m/a}, {at: 2, facts: {clock: 0.75}}, \
        {at: 4, facts: {clock: 4000000.25}}, {at: 6, facts: {clock: 4000001.5}}, \
        {at: 8, facts: {clock: 0.25}}, {at: 10, facts: {clock: 1.5}}, \
        {at: 12, facts: {clock: 1.0e30}}";
    let trace = run(&driven_loop("q.clock", 1.0), "", 20, script);
    assert_eq!(ticks_of(&trace, "keyframe"), [2, 6, 10]);
}

#[test]
fn the_passes_before_a_loop_joins_give_no_root_motion() {
    let graph = "g:
  layers: [{name: l, default: s}]
  states: [{name: s, clip: a, loop: loop, rootMotion: true}]
  clips: {a: {length: 1, rootMotion: {velocity: [0, 0, 20]}}}";
    let scenario = "load: [m.json, g.yml]
ticks: 5
entities: {it: {controller: g, model: m, age: 2000}}
script: [{at: 0, vars: {applyRootMotion: true}}]";
    let clips = driven_loop("q.life_time * 5", 1.0).to_string();
    let folder = Folder::with(&[("m.json", &clips), ("g.yml", graph), ("scene.yml", scenario)]);
    let trace = folder.cueline(&["run", "scene.yml", "--json"]).expect(0, &[]).trace();
    let blocks = trace.of_kinds("root_motion").map(|event| event["z"].as_f64().unwrap().round());
    assert_eq!(blocks.collect::<Vec<_>>(), [5.0; 4]);
}

/// The manual's table of drift gives these figures.
#[test]
fn a_cooldown_in_seconds_drifts_with_age() {
    let state = |next: &str| json!({"on_entry": ["v.t = q.life_time;"], "transitions": [{next: "q.life_time - v.t >= 0.34"}]});
    let file = json!({"format_version": "1.20.0", "animation_controllers": {
        "controller.animation.c": {"states": {"default": state("other"), "other": state("default")}},
    }});
    let ranges = [0, 6, 7, 13, 25, 100, 365].map(|day| {
        let entity = format!("controller: controller.animation.c, age: {}", day * TICKS_PER_DAY);
        let ticks = ticks_of(&run(&file, &entity, 2000, ""), "state");
        let waits = ticks.windows(2).skip(1).map(|pair| pair[1] - pair[0]);
        (day, waits.clone().min().unwrap(), waits.max().unwrap())
    });
    let expected = [(0, 7, 7), (6, 7, 7), (7, 7, 8), (13, 5, 8), (25, 8, 13), (100, 15, 32), (365, 63, 65)];
    assert_eq!(ranges, expected);
}
