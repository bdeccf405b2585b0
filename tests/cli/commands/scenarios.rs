//! The scenario format.

use crate::support::{Folder, attempt, drive, run};

const MOVES: &str = "animations:
  slam: {duration: 10, priority: action, keyframes: [{tick: 4, label: impact}]}
  wave: {duration: 6, priority: utility}
models: {golem: {idle: {duration: 9}, animation.golem.roar: {duration: 8}}}";

fn scenario(entities: &str, script: &[&str]) -> String {
    let lines: String = script.iter().map(|line| format!("  - {{{line}}}\n")).collect();
    format!("load: [subject.yml]\nticks: 30\nentities: {{{entities}}}\nscript:\n{lines}")
}

#[test]
fn lines_apply_in_order_before_their_step_wherever_they_are_written() {
    let script = ["at: 5, stop: slam", "at: 2, play: wave", "at: 2, play: slam", "at: 2, play: WAVE"];
    run(MOVES, &scenario("it: {}", &script)).expect(
        "play stop rejected keyframe",
        &[
            "2 rejected wave reason=lower_priority",
            "2 play wave",
            "2 stop wave",
            "2 play slam",
            "5 stop reason=cancelled",
        ],
    );
}

#[test]
fn play_takes_overrides() {
    run(
        MOVES,
        &scenario("it: {}", &["at: 0, play: slam, speed: 2, loop: loop, blend: 1.5, keep: 8, channel: arms"]),
    )
    .expect(
        "play keyframe stop",
        &[
            "0 play speed=2 loop=loop blend=1.5 channel=arms",
            "2 keyframe",
            "7 keyframe",
            "8 stop reason=finished",
        ],
    );
}

#[test]
fn a_clip_is_stopped_by_its_bare_name_after_a_change_of_model() {
    for clip in ["roar", "other"] {
        let models =
            format!("models: {{golem: {{a.roar: {{duration: 8}}}}, bat: {{{clip}: {{duration: 1}}}}}}");
        let script = ["at: 0, play: roar", "at: 1, model: bat", "at: 2, stop: roar"];
        run(&models, &scenario("it: {model: golem}", &script)).expect("stop", &["2 stop reason=cancelled"]);
    }
}

#[test]
fn a_playback_is_steered_by_the_name_that_played_it() {
    let script = [
        "at: 0, play: roar",
        "at: 2, pause: roar",
        "at: 12, resume: roar",
        "at: 13, set_speed: roar, speed: 3",
    ];
    run(MOVES, &scenario("it: {model: golem}", &script)).expect("stop", &["14 stop reason=finished"]);

    let script = [
        "at: 0, play: slam",
        "at: 0, play: slam, channel: arms",
        "at: 0, play: wave, channel: head",
        "at: 1, stop: slam, channel: arms",
        "at: 2, stop: '*'",
    ];
    run(MOVES, &scenario("it: {}", &script))
        .expect("stop", &["1 stop channel=arms", "2 stop slam channel=main", "2 stop wave"]);
}

#[test]
fn a_line_reaches_every_copy_and_a_removal_reports_at_once() {
    let script = [
        "at: 0, entity: ant, play: slam",
        "at: 3, entity: bee, play: wave",
        "at: 3, entity: ant, remove: true",
    ];
    run(MOVES, &scenario("bee: {}, ant: {count: 2}", &script)).expect(
        "play stop",
        &[
            "0 play entity=ant#0",
            "0 play entity=ant#1",
            "3 stop entity=ant#0 reason=entity_removed",
            "3 stop entity=ant#1",
            "3 play entity=bee",
            "9 stop entity=bee",
        ],
    );
}

#[test]
fn a_controller_can_be_attached_reset_and_detached() {
    let script = ["at: 2, attach: mob, model: golem", "at: 4, reset: true", "at: 6, detach: true"];
    run(MOVES, &scenario("it: {}", &script)).expect(
        "play stop",
        &["2 play idle", "4 stop reason=cancelled", "4 play idle", "6 stop reason=cancelled"],
    );
}

#[test]
fn variables_are_numbers_text_or_unset() {
    let file =
        "main: {states: {unset: {when: (v.x ?? 7) == 7}, text: {when: v.x == '1'}, one: {when: v.x == 1}}}";
    drive(
        file,
        "subject",
        "",
        5,
        &["at: 1, vars: {x: true}", "at: 2, vars: {x: '1'}", "at: 3, vars: {x: null}"],
    )
    .expect("state", &["0 state unset", "1 state one", "2 state text", "3 state unset"]);
}

#[test]
fn a_seed_decides_an_entitys_random_numbers() {
    let file = "main: {states: {heads: {when: 'math.random(0, 1) < 0.5'}, idle: {}}}";
    let entities = "a: {controller: subject, seed: 18446744073709551615}, b: {controller: subject, seed: 5, count: 2}, \
                    c: {controller: subject, seed: 6}";
    let trace = run(file, &scenario(entities, &[]));
    let flips = |name: &str| -> Vec<_> {
        trace
            .events
            .iter()
            .filter(|event| event["entity"] == name)
            .map(|event| event["tick"].clone())
            .collect()
    };
    assert_eq!(flips("b#1"), flips("c"));
    assert_ne!(flips("b#0"), flips("c"));
}

#[test]
fn paths_are_relative_to_the_scenario() {
    let scene = scenario("it: {}", &["at: 0, play: wave"]).replace("subject.yml", "../动画 files");
    let folder = Folder::with(&[("动画 files/moves.yml", MOVES), ("scenes/s.yml", &scene)]);
    folder
        .cueline(&["run", "scenes/s.yml", "--json"])
        .expect(0, &[])
        .trace()
        .expect("play", &["0 play wave"]);
}

#[test]
fn a_mistake_is_placed_and_the_rest_still_runs() {
    for (line, status, message) in [
        ("entity: bos, play: wave", 1, "`boss`"),
        ("play: wavve", 1, "`wave`"),
        ("stop: wavve", 1, "`wave`"),
        ("attach: mop", 1, "`mob`"),
        ("model: golen", 1, "`golem`"),
        ("set_state: {layer: main, state: idel}", 1, "`idle`"),
        ("set_state: {layer: mian, state: idle}", 1, "`main`"),
        ("remap: {idel: roar}", 1, "`idle`"),
        ("facts: {is_moving: no}", 1, "`true` or `false`"),
        ("facts: {life_time: 3}", 1, "answered by the engine"),
        ("set_speed: wave", 1, "`speed`"),
        ("pause: wave", 0, "not playing"),
        ("keep: 3", 0, "without `play`"),
        ("paly: wave", 0, "`play`"),
    ] {
        let script = [&format!("at: 1, {line}"), "at: 2, play: slam"];
        attempt(MOVES, &scenario("boss: {controller: mob, model: golem}", &script))
            .expect(status, &["scene.yml:5:", message])
            .trace()
            .expect("keyframe", &["6 keyframe"]);
    }
    attempt(MOVES, &scenario("a: {controller: mop}", &[])).expect(1, &["scene.yml:3:", "`mob`"]);
    attempt(MOVES, &scenario("a: {}, b: {}", &["at: 0, play: wave"]))
        .expect(1, &["scene.yml:5:", "`entity`"]);
    attempt(MOVES, &scenario("a: {}", &["at: 30, play: wave"])).expect(0, &["never applied"]);
    attempt(MOVES, &scenario("a: {}", &["at: 0, remove: true", "at: 1, play: wave"]))
        .expect(1, &["scene.yml:6:", "removed"]);
    attempt(MOVES, &scenario("a: {count: 4000000000}", &[])).expect(1, &["at most"]);
    attempt("", MOVES).expect(1, &["not a scenario"]);
}

#[test]
fn a_loaded_file_with_an_error_is_reported_and_what_can_run_runs() {
    let file = "main: {states: {walk: {when: 1 +}, idle: {}}}";
    attempt(file, &scenario("it: {controller: subject}", &[]))
        .expect(1, &["subject.yml:1:"])
        .trace()
        .expect("state", &["0 state idle"]);
}
