//! Molang that runs out of its step budget is switched off for all entities, with one warning.

use cueline::{Error, Value as Variable};
use serde_json::{Value, json};

use super::{clips_file, controllers_file, entity_file};
use crate::support::Host;

/// Counts its evaluations in `v.runs`, and then never ends.
const RUNAWAY: &str = "v.runs = v.runs + 1; loop(1e9, {}); return 1;";
const CONTROLLER: &str = "controller.animation.spin";

fn controller(default_state: Value) -> String {
    let states = json!({"default": default_state, "other": {}});
    format!("{:#}", controllers_file(json!({CONTROLLER: {"states": states}})))
}

fn clips(mut clip: Value) -> String {
    (clip["loop"], clip["animation_length"]) = (true.into(), 0.1.into());
    format!("{:#}", clips_file(json!({"a": clip})))
}

/// The event that names the place where `source` stands in the file.
fn warning(tick: u32, (name, text): (&str, &str), source: &str) -> String {
    let (line, column) = (1..).zip(text.lines()).find_map(|(n, it)| Some((n, it.find(source)? + 1))).unwrap();
    format!(
        "{tick} warning Molang at {name}:{line}:{column} took too many steps, \
         and counts as 0 for every entity until its file changes: {source}"
    )
}

/// Starts three more entities, steps five times, and gives how often they evaluated [`RUNAWAY`] in all.
fn runs_of_three(host: &mut Host, start: impl Fn(&Host)) -> f32 {
    let entities = [1, 2, 3].map(|tag| {
        host.entity = host.engine.spawn(tag).unwrap();
        host.batch.push(host.entity);
        start(host);
        host.entity
    });
    host.run_to(host.tick + 5);
    let runs = entities.map(|entity| match host.engine.variable(entity, "runs").unwrap() {
        Variable::Number(runs) => runs,
        _ => 0.0,
    });
    runs.iter().sum()
}

#[test]
fn every_kind_of_expression_runs_out_once_and_is_named_once() {
    let entity = |scripts| {
        let description = json!({"animations": {"a": "a"}, "scripts": scripts});
        format!("{:#}", entity_file("client_entity", description))
    };
    let graph = format!(
        "spin:
  layers: [{{name: legs, default: a}}]
  states: [{{name: a, layer: legs, clip: a}}, {{name: b, layer: legs, clip: a}}]
  transitions: [{{from: a, to: b, condition: '{RUNAWAY}'}}]"
    );
    let player = format!("body:\n  states:\n    odd: {{animation: a, when: '{RUNAWAY}'}}");
    let cases = [
        ("e.json", entity(json!({"pre_animation": [RUNAWAY]})), Some("demo:mob"), 0),
        ("e.json", entity(json!({"initialize": [RUNAWAY]})), Some("demo:mob"), 0),
        ("e.json", entity(json!({"animate": [{"a": RUNAWAY}]})), Some("demo:mob"), 0),
        ("c.json", controller(json!({"on_entry": [RUNAWAY]})), Some(CONTROLLER), 0),
        ("c.json", controller(json!({"transitions": [{"other": RUNAWAY}]})), Some(CONTROLLER), 0),
        ("c.json", controller(json!({"animations": [{"a": RUNAWAY}]})), Some(CONTROLLER), 0),
        ("spin.yml", graph, Some("spin"), 0),
        ("spin.yml", player, Some("spin"), 0),
        ("n.json", clips(json!({"blend_weight": RUNAWAY})), None, 0),
        ("n.json", clips(json!({"start_delay": RUNAWAY})), None, 0),
        ("n.json", clips(json!({"timeline": {"0": RUNAWAY}})), None, 0),
        ("n.json", clips(json!({"anim_time_update": RUNAWAY})), None, 1),
        ("n.json", clips(json!({"loop_delay": RUNAWAY})), None, 2),
    ];
    for (name, text, controller, tick) in cases {
        let mut host = Host::new();
        host.load("m.json", &clips(json!({})));
        host.load(name, &text);
        let runs = runs_of_three(&mut host, |host| match controller {
            Some(controller) => host.attach(controller, Some("m")),
            None => _ = host.play("n/a"),
        });
        assert_eq!(runs, 1.0, "{text}");
        host.expect_only(&["warning"], &[&warning(tick, (name, &text), RUNAWAY)]);
    }
}

#[test]
fn only_a_change_to_its_file_switches_an_expression_on_again() {
    let text = controller(json!({"transitions": [{"other": RUNAWAY}]}));
    let mut host = Host::new();
    host.load("c.json", &text);
    assert_eq!(runs_of_three(&mut host, |host| host.attach(CONTROLLER, None)), 1.0);
    host.expect_only(&["warning"], &[&warning(0, ("c.json", &text), RUNAWAY)]);

    host.load("c.json", &text);
    host.load("m.json", &clips(json!({})));
    let relink = |host: &Host| {
        host.attach(CONTROLLER, Some("m"));
        host.engine.remap_clip(host.entity, "default", Some("a")).unwrap();
        host.engine.reset(host.entity).unwrap();
    };
    assert_eq!(runs_of_three(&mut host, relink), 0.0);
    host.expect_only(&["warning"], &[]);

    let edited = format!("\n{text}");
    host.load("c.json", &edited);
    host.run_to(15).expect_only(&["warning"], &[&warning(10, ("c.json", &edited), RUNAWAY)]);
}

#[test]
fn another_engine_has_its_own_switch() {
    let text = controller(json!({"on_entry": [RUNAWAY]}));
    for mut host in [Host::new(), Host::new()] {
        host.load("c.json", &text);
        assert_eq!(runs_of_three(&mut host, |host| host.attach(CONTROLLER, None)), 1.0);
    }
}

/// The presets are parsed once for all engines, so a switch of theirs would be shared.
#[test]
fn no_preset_loops_or_rolls_dice() {
    let presets = Host::new().engine.controller_ids();
    assert!(!presets.is_empty());
    for name in presets {
        let source = cueline::preset_source(&name).unwrap();
        assert_eq!(["loop(", "die_roll"].into_iter().find(|it| source.contains(it)), None, "{name}");
    }
}

#[test]
fn the_other_expressions_of_the_file_go_on_and_each_runaway_has_its_warning() {
    let second = "loop(2e9, {});";
    let text = controller(json!({"on_entry": [RUNAWAY, second], "transitions": [{"other": "v.runs == 1"}]}));
    let mut host = Host::new();
    host.load("c.json", &text);
    host.attach(CONTROLLER, None);
    let warnings = [RUNAWAY, second].map(|source| warning(0, ("c.json", &text), source));
    let (first, last) = (format!("0 state {CONTROLLER} default"), format!("0 state {CONTROLLER} other"));
    host.run_to(3).expect(&[&first, &warnings[0], &warnings[1], &last]);
}

#[test]
fn asking_neither_switches_off_nor_takes_the_warning() {
    let costly = "q.is_moving ? loop(1e9, {}); return 1;";
    let (state, clip) = (json!({"transitions": [{"other": RUNAWAY}]}), json!({"blend_weight": costly}));
    let (controller, clips) = (controller(state), clips(clip));
    let mut host = Host::new();
    host.load("c.json", &controller);
    host.load("m.json", &clips);
    host.play("m/a");
    host.run_to(2).attach(CONTROLLER, None);
    host.set_fact("is_moving", true);

    host.engine.explain(host.entity).unwrap();
    host.engine.playing(host.entity).unwrap();
    assert!(matches!(host.engine.evaluate(host.entity, RUNAWAY, &[]), Err(Error::Limit(_))));
    // A commanded playback computes its weight when it is played.
    host.play("m/a");
    let warnings = [warning(2, ("m.json", &clips), costly), warning(2, ("c.json", &controller), RUNAWAY)];
    host.run_to(5).expect_only(&["warning"], &[&warnings[0], &warnings[1]]);
}

#[test]
fn looking_ahead_leaves_the_switch_to_the_step_that_runs_out() {
    let costly = "q.state_time >= 0.5 ? loop(1e9, {}); return q.is_moving;";
    let text = controller(json!({"transitions": [{"other": costly}]}));
    let started = || {
        let mut host = Host::new();
        host.load("c.json", &text);
        host.attach(CONTROLLER, None);
        host.run_to(5).expect(&["0 state controller.animation.spin default"]);
        host
    };
    let mut moving = started();
    moving.set_fact("is_moving", true);
    moving.run_to(40).expect(&["5 state controller.animation.spin other"]);

    let mut resting = started();
    resting.run_to(40).expect(&[&warning(10, ("c.json", &text), costly)]);
}

#[test]
fn a_recording_says_that_its_replay_begins_with_the_expression_on() {
    let mut host = Host::new();
    host.load("m.json", &clips(json!({"blend_weight": RUNAWAY})));
    host.load("n.json", &clips(json!({"blend_weight": "q.is_alive"})));
    let warnings = ["m/a", "m/a", "n/a"].map(|clip| {
        host.engine.start_recording(host.entity, 100).unwrap();
        host.play(clip);
        host.run_to(host.tick + 3);
        let recording = host.engine.finish_recording(host.entity, ".").unwrap();
        recording.warnings.iter().filter(|warning| warning.contains("switched off")).count()
    });
    assert_eq!(warnings, [1, 1, 0]);
}
