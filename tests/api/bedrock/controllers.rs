//! Every key of a controller's states, on a bare controller with a model.

use cueline::Error;
use serde_json::{Value, json};

use super::{clips_file, controllers_file, entity_file};
use crate::files::codes;
use crate::support::Host;

fn with_model() -> Host {
    let host = Host::new();
    let clips = json!({
        "animation.m.idle": {"loop": true},
        "animation.m.short": {"animation_length": 0.1},
        "animation.m.long": {"animation_length": 0.25},
        "animation.m.faint": {"loop": true, "blend_weight": "0.5"},
    });
    host.load("m.json", &clips_file(clips).to_string());
    host
}

fn running(states: Value) -> Host {
    let host = with_model();
    host.load("c.json", &controllers_file(json!({"c": {"states": states}})).to_string());
    host.attach("c", Some("m"));
    host
}

#[test]
fn the_initial_state_is_the_named_one_or_default_or_the_first() {
    for (controller, entered, warnings) in [
        (
            json!({"initial_state": "b", "states": {"default": {}, "b": {}}}),
            "0 state c b",
            vec!["unreachable"],
        ),
        (json!({"states": {"a": {}, "default": {}}}), "0 state c default", vec!["unreachable"]),
        (json!({"states": {"a": {}, "b": {}}}), "0 state c a", vec!["no-initial-state", "unreachable"]),
        (
            json!({"initial_state": "x", "states": {"default": {}}}),
            "0 state c default",
            vec!["unknown-state"],
        ),
    ] {
        let mut host = Host::new();
        assert_eq!(
            codes(&host.try_load("c.json", controllers_file(json!({"c": controller})).to_string())),
            warnings
        );
        host.attach("c", None);
        host.run_to(2).expect(&[entered]);
    }
}

#[test]
fn a_transition_runs_exit_then_entry_lines_and_effects_in_its_own_tick() {
    let mut host = running(json!({
        "default": {"animations": ["idle"], "on_exit": ["/say bye", "v.left = 1;"], "transitions": [{"Next": "q.is_moving"}]},
        "next": {
            "particle_effects": [{"effect": "dust", "bind_to_actor": false}],
            "sound_effects": [{"effect": "thud"}],
            "on_entry": ["@s demo:hello"],
            "animations": ["long"],
        },
    }));
    host.run_to(3).expect(&["0 state c default", "0 play idle"]);
    host.set_fact("is_moving", true);
    host.run_to(4).expect(&[
        "3 effect command say bye",
        "3 stop idle state_left",
        "3 state c next",
        "3 effect event demo:hello",
        "3 effect sound thud",
        "3 effect particle dust",
        "3 play long",
    ]);
    assert_eq!(host.engine.variable(host.entity, "left").unwrap(), 1.0.into());
}

#[test]
fn a_true_transition_to_the_same_state_ends_the_search() {
    let mut host =
        running(json!({"default": {"transitions": [{"default": "!v.go"}, {"next": true}]}, "next": {}}));
    host.run_to(5).set_variable("go", true);
    host.run_to(7).expect(&["0 state c default", "5 state c next"]);
}

#[test]
fn a_transition_may_be_statements_with_side_effects() {
    let mut host = running(
        json!({"default": {"transitions": [{"next": "v.n = (v.n ?? 0) + 1; return v.n > 3;"}]}, "next": {}}),
    );
    host.run_to(9).expect(&["0 state c default", "3 state c next"]);
}

#[test]
fn one_entry_may_weigh_several_clips() {
    let mut host =
        running(json!({"default": {"animations": [{"idle": 0.25, "long": "q.is_baby", "faint": "0.5"}]}}));
    assert_eq!(host.next_plays(), [("idle".into(), 0.25, 0.0), ("faint".into(), 0.25, 0.0)]);
    host.set_fact("is_baby", true);
    assert_eq!(host.next_plays(), [("long".into(), 1.0, 0.0)]);
}

#[test]
fn the_finished_queries_ignore_weightless_clips_and_hold_in_an_empty_state() {
    let mut host = running(json!({
        "default": {"animations": [{"short": "0", "long": "1"}], "transitions": [{"both": "q.any_animation_finished"}]},
        "both": {"animations": ["short", "long"], "transitions": [{"empty": "q.all_animations_finished"}]},
        "empty": {"transitions": [{"end": "q.all_animations_finished"}]},
        "end": {},
    }));
    host.run_to(20).expect_only(
        &["state"],
        &["0 state c default", "5 state c both", "10 state c empty", "11 state c end"],
    );
}

#[test]
fn a_variable_follows_its_curve_and_clamps_at_the_ends() {
    for (speed, weight) in [(-5.0, 0.25), (6.0, 0.5), (99.0, 0.75)] {
        let variables =
            json!({"Pace": {"input": "q.ground_speed", "remap_curve": {"10": 0.75, "2.0": 0.25}}});
        let mut host =
            running(json!({"default": {"variables": variables, "animations": [{"idle": "v.pace"}]}}));
        host.set_fact("ground_speed", speed);
        assert_eq!(host.next_plays(), [("idle".into(), weight, 0.0)]);
    }
}

#[test]
fn the_blend_belongs_to_the_state_being_left() {
    for (blend, ticks) in [(json!(0.15), 3.0), (json!({"0.5": 0, "0.1": 0.2}), 10.0), (json!(0), 0.0)] {
        let mut host = running(json!({
            "default": {"blend_transition": blend, "blend_via_shortest_path": true, "transitions": [{"next": "v.go"}]},
            "next": {"animations": ["idle"], "blend_transition": 2},
        }));
        host.run_to(1).set_variable("go", true);
        assert_eq!(host.next_plays(), [("idle".into(), 1.0, ticks)]);
    }
}

#[test]
fn a_bad_line_or_condition_fails_alone() {
    let mut host = Host::new();
    let states = json!({"default": {"on_entry": ["say hi", "/say hi"], "transitions": [{"a": "1 +"}, {"x": "1"}, {"b": "v.go"}]}, "a": {}, "b": {}});
    let report = host.try_load("c.json", controllers_file(json!({"c": {"states": states}})).to_string());
    assert_eq!(codes(&report), ["molang", "molang", "unknown-state", "unset-variable"]);
    host.attach("c", None);
    host.run_to(2).set_variable("go", true);
    host.run_to(3).expect(&["0 state c default", "0 effect command say hi", "2 state c b"]);
}

#[test]
fn old_formats_put_the_strings_of_a_transition_in_lower_case() {
    for (version, name) in [("1.10.0", "bob"), ("1.17.30", "Bob")] {
        let states = json!({"default": {"transitions": [{"named": "q.get_name == 'Bob'"}]}, "named": {}});
        let mut host = Host::new();
        host.load(
            "c.json",
            &json!({"format_version": version, "animation_controllers": {"c": {"states": states}}})
                .to_string(),
        );
        host.attach("c", None);
        host.run_to(1).set_fact("get_name", name);
        host.run_to(2).expect(&["0 state c default", "1 state c named"]);
    }
}

#[test]
fn a_clip_that_the_model_lacks_is_left_out_with_a_warning() {
    let mut host = with_model();
    host.load(
        "c.json",
        &controllers_file(json!({"c": {"states": {"default": {"animations": ["idel", "long"]}}}}))
            .to_string(),
    );
    let report = host.engine.attach(host.owner, host.entity, "c", Some("m")).unwrap();
    assert_eq!(report.diagnostics()[0].suggestion(), Some("did you mean `idle`?"));
    host.run_to(1).expect_only(&["play"], &["0 play long"]);
}

#[test]
fn a_state_can_be_remapped_to_another_clip() {
    let mut host = running(json!({"default": {"animations": ["idle", "faint"]}}));
    let remap = |state, clip| host.engine.remap_clip(host.entity, state, Some(clip));
    assert!(
        remap("defualt", "long")
            .is_err_and(|error: Error| error.to_string().contains("did you mean `default`?"))
    );
    assert!(remap("default", "missing").is_err());
    remap("default", "long").unwrap();
    host.run_to(1).expect_only(&["play"], &["0 play long"]);
}

#[test]
fn a_reload_resets_an_entity_only_if_its_files_changed() {
    let file =
        |line| controllers_file(json!({"c": {"states": {"default": {"on_entry": [line]}}}})).to_string();
    let mut host = Host::new();
    host.load("c.json", &file("/say one"));
    host.attach("c", None);
    host.run_to(2).load("c.json", &file("/say one"));
    host.load("other.yml", "animations: {a: {duration: 1}}");
    host.run_to(4).load("c.json", &file("/say two"));
    host.run_to(6).expect_only(&["effect"], &["0 effect command say one", "4 effect command say two"]);
}

#[test]
fn a_paused_controller_keeps_the_time_that_it_has_slept() {
    let states = json!({"default": {"transitions": [{"late": "q.state_time > 1"}]}, "late": {}});
    let entity = json!({"animations": {"c": "c"}, "scripts": {"animate": [{"c": "!q.is_sneaking"}]}});
    let mut host = Host::new();
    host.load("c.json", &controllers_file(json!({"c": {"states": states}})).to_string());
    host.load("e.json", &entity_file("client_entity", entity).to_string());
    host.attach("demo:mob", None);
    host.run_to(10).set_fact("is_sneaking", true);
    host.run_to(15).set_fact("is_sneaking", false);
    host.run_to(40).expect(&["0 state c default", "27 state c late"]);
}
