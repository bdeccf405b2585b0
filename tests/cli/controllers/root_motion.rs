//! A graph's root motion, step by step.

use crate::support::drive;

const CLIPS: &str = "clips: {
    slow: {length: 1, rootMotion: {mode: velocity, velocity: [0, 0, 20]}},
    fast: {length: 1, rootMotion: {velocity: [0, 0, 100]}},
    still: {length: 1, rootMotion: {mode: disabled}},
    veer: {length: 0.125, rootMotion: {mode: velocity, velocity: [20, -40, 60], yawSpeed: 90}},
    lunge: {length: 0.15, rootMotion: {mode: curve,
        curve: [{t: 0.05, pos: [0, 0, 1]}, {t: 0.15, pos: [0, 0, 7]}], yaw: [{t: 0, yaw: 0}, {t: 0.15, yaw: 30}]}}}";

const APPLY: &str = "at: 0, vars: {applyRootMotion: true}";

/// Compares the movement along `axis` in each step from step 1 on.
#[track_caller]
fn expect_steps(body: &str, script: &[&str], axis: &str, expected: &[f64]) {
    let trace = drive(&format!("g: {{{body}, {CLIPS}}}"), "g", "", expected.len() as u32 + 1, script);
    let mut steps = vec![0.0; expected.len()];
    for event in trace.of_kinds("root_motion") {
        steps[event["tick"].as_u64().unwrap() as usize - 1] = event[axis].as_f64().unwrap();
    }
    assert!(steps.iter().zip(expected).all(|(got, wanted)| (got - wanted).abs() < 1e-5), "{axis}: {steps:?}");
}

fn single(keys: &str) -> String {
    format!("layers: [{{name: l, default: s}}], states: [{{name: s, rootMotion: true, {keys}}}]")
}

#[test]
fn it_needs_the_variable_and_the_states_flag() {
    let script = ["at: 2, vars: {applyRootMotion: true}", "at: 4, vars: {applyRootMotion: false}"];
    expect_steps(&single("clip: slow"), &script, "z", &[0.0, 1.0, 1.0, 0.0]);
    expect_steps(&single("clip: slow").replace("true", "false"), &[APPLY], "z", &[0.0, 0.0]);
}

#[test]
fn a_velocity_is_steady_across_seams_that_fall_between_steps() {
    for (axis, step) in [("x", 1.0), ("y", -2.0), ("z", 3.0), ("yaw", 4.5)] {
        expect_steps(&single("clip: veer"), &[APPLY], axis, &[step; 12]);
    }
    expect_steps(&single("clip: veer, speed: 7"), &[APPLY], "z", &[21.0; 6]);
}

#[test]
fn a_curve_is_exact_in_every_loop_mode() {
    for (keys, steps) in [
        ("loop: loop", [1.0, 3.0, 3.0, 1.0, 3.0, 3.0, 1.0]),
        ("loop: loop, speed: 2", [4.0, 4.0, 6.0, 4.0, 4.0, 6.0, 4.0]),
        ("loop: pingpong", [1.0, 3.0, 3.0, -3.0, -3.0, -1.0, 1.0]),
        ("loop: pingpong, speed: 2", [4.0, 0.0, -4.0, 4.0, 0.0, -4.0, 4.0]),
        ("loop: hold, speed: 2", [4.0, 3.0, 0.0, 0.0, 0.0, 0.0, 0.0]),
        ("loop: once", [1.0, 3.0, 3.0, 0.0, 0.0, 0.0, 0.0]),
    ] {
        expect_steps(&single(&format!("clip: lunge, {keys}")), &[APPLY], "z", &steps);
    }
    expect_steps(&single("clip: lunge"), &[APPLY], "yaw", &[10.0; 7]);
}

#[test]
fn a_fade_mixes_the_two_states() {
    let body = |blend_seconds: f64| {
        format!(
            "layers: [{{name: l, default: slow}}], states: [{{name: slow, rootMotion: true}}, {{name: fast, rootMotion: true}}], \
             transitions: [{{from: slow, to: fast, condition: q.hurt, blendTime: {blend_seconds}}}]"
        )
    };
    let script = [APPLY, "at: 2, pulse: [hurt]"];
    expect_steps(&body(0.0), &script, "z", &[1.0, 1.0, 5.0, 5.0]);
    expect_steps(&body(0.2), &script, "z", &[1.0, 1.0, 2.0, 3.0, 4.0, 5.0, 5.0]);
}

#[test]
fn an_override_layer_replaces_by_its_weight_and_an_additive_one_adds() {
    for (layer, state, step) in [
        ("blend: OVERRIDE", "clip: fast, rootMotion: true", 5.0),
        ("blend: OVERRIDE, weight: 0.25", "clip: fast, rootMotion: true", 2.0),
        ("blend: OVERRIDE", "clip: still, rootMotion: true", 0.0),
        ("blend: OVERRIDE", "clip: fast, rootMotion: false", 1.0),
        ("blend: ADDITIVE", "clip: fast, rootMotion: true", 6.0),
        ("blend: additive, weight: 0.5", "clip: fast, rootMotion: true", 3.5),
    ] {
        let body = format!(
            "layers: [{{name: low, default: slow}}, {{name: high, default: s, {layer}}}], \
             states: [{{name: slow, rootMotion: true}}, {{name: s, layer: high, {state}}}]"
        );
        expect_steps(&body, &[APPLY], "z", &[step; 3]);
    }
}
