//! `.bbmodel` files, old and new.

use cueline::LoopMode;
use serde_json::{Value, json};

use crate::files::{codes, summary};
use crate::support::Host;

fn model(clips: Value, controllers: Value) -> String {
    json!({"meta": {"format_version": "5.0"}, "animations": clips, "animation_controllers": controllers})
        .to_string()
}

fn key(channel: &str, time: f64, points: Value) -> Value {
    json!({"channel": channel, "time": time, "data_points": points})
}

#[test]
fn effect_keyframes_fire_in_time_order_line_by_line() {
    let keyframes = json!([
        key(
            "timeline",
            0.1,
            json!([{"script": "cue:hit\r\n\n/say hi\n@s demo:hit\nv.hits = 1; v.seen = 2\nplay(\"x\")"}])
        ),
        key("sound", 0.05, json!([{"effect": "a", "file": "C:\\a.ogg"}, {"effect": ""}, {"effect": "b"}])),
        key("particle", 0.0, json!([{"effect": "dust", "locator": "", "script": "v.size = 1;"}])),
    ]);
    let clip = json!({
        "name": "slam", "loop": "once", "length": 0.2, "anim_time_update": "", "blend_weight": "", "start_delay": "", "loop_delay": "",
        "animators": {"effects": {"type": "effect", "keyframes": keyframes}, "uuid-1": {"type": "bone"}},
    });
    let mut host = Host::new();
    assert_eq!(summary(&host.try_load("golem.v2.bbmodel", model(json!([clip]), json!([])))), [""; 0]);
    host.play("golem/slam");
    host.run_to(5).expect(&[
        "0 play golem/slam",
        "0 effect particle dust",
        "1 effect sound a",
        "1 effect sound b",
        "2 keyframe golem/slam hit",
        "2 effect command say hi",
        "2 effect event demo:hit",
        "2 effect script play(\"x\")",
        "4 stop golem/slam finished",
    ]);
    assert_eq!(host.engine.variable(host.entity, "seen").unwrap(), 2.0.into());
}

#[test]
fn older_shapes_of_a_keyframe_give_the_same_events() {
    let flat = json!([{"channel": "sound", "time": 0, "effect": "a"}, {"channel": "timeline", "time": 0.1, "instructions": "/say hi"}]);
    let nested = json!([
        key("sound", 0.0, json!([{"values": {"effect": "a"}}])),
        key("timeline", 0.1, json!([{"values": {"script": "/say hi"}}]))
    ]);
    for (field, animator) in [
        ("bones", flat.clone()),
        ("animators", json!({"keyframes": flat})),
        ("animators", json!({"keyframes": nested})),
    ] {
        let file = json!({"meta": {"format": "3.2"}, "outliner": [], "animations": [{"name": "a", "length": 1, field: {"effects": animator}}]});
        let mut host = Host::new();
        host.load("m.bbmodel", &file.to_string());
        host.play("m/a");
        host.run_to(3).expect_only(&["effect"], &["0 effect sound a", "2 effect command say hi"]);
    }
}

#[test]
fn loop_modes_and_a_length_left_to_the_keyframes() {
    let arm = json!({"uuid-1": {"keyframes": [{"time": 1.5}, {"time": 0.5}]}});
    let clips = json!([{"name": "a", "loop": "hold", "length": 0, "animators": arm}, {"name": "b", "loop": true, "length": 1, "animators": arm}]);
    let host = Host::new();
    host.load("m.bbmodel", &model(clips, json!(null)));
    let timing = |name| {
        host.engine.animation(host.owner, name).map(|clip| (clip.duration_ticks(), clip.loop_mode())).unwrap()
    };
    assert_eq!([timing("m/a"), timing("m/b")], [(30.0, LoopMode::Hold), (20.0, LoopMode::Loop)]);
}

fn model_with_controllers(greeting: &str) -> String {
    let clips = json!([{"uuid": "clip-1", "name": "animation.m.swing", "length": 1}]);
    let main = json!({"uuid": "main", "name": "main", "initial_state": "s2", "states": [
        {"uuid": "s1", "name": "attack", "sounds": [{"effect": "whoosh"}], "particles": [{"effect": "dust"}], "animations": [
            {"key": "hit", "animation": "clip-1", "blend_value": "0.5"},
            {"key": "voice", "animation": "", "blend_value": ""},
            {"key": "", "animation": ""},
        ]},
        {"uuid": "s2", "name": "rest", "on_exit": "v.a = 1; v.b = 2\n/say go", "on_entry": "", "blend_transition": 0.5,
         "blend_transition_curve": {"0": 1, "1": 0}, "transitions": [{"target": "s1", "condition": "v.go"}]},
    ]});
    let voice = json!({"name": "controller.animation.m.voice", "initial_state": "", "states": [
        {"uuid": "s3", "name": "default", "on_entry": format!("/say {greeting}")},
    ]});
    model(clips, json!([main, voice]))
}

#[test]
fn a_stored_controller_runs_with_the_clips_and_controllers_of_its_model() {
    let mut host = Host::new();
    for (name, greeting) in [("m.bbmodel", "mine"), ("other.bbmodel", "theirs")] {
        assert_eq!(
            crate::files::codes(&host.try_load(name, model_with_controllers(greeting))),
            ["unset-variable"]
        );
    }
    host.attach("main", Some("m"));
    host.run_to(2).set_variable("go", true);
    host.run_to(3).expect(&[
        "0 state main rest",
        "2 effect command say go",
        "2 state main attack",
        "2 effect sound whoosh",
        "2 effect particle dust",
        "2 play hit",
        "2 state voice default",
        "2 effect command say mine",
    ]);
    host.engine.reset(host.entity).unwrap();
    host.run_to(5).set_variable("go", true);
    assert_eq!(host.next_plays(), [("hit".into(), 0.5, 10.0)]);
}

#[test]
fn slips_in_a_model_are_warnings() {
    let clips = json!([{"name": "a", "length": 1}, {"name": "a", "length": 2}]);
    let state = json!({"uuid": "s", "name": "default", "transitions": [{"target": "", "condition": "1"}]});
    let host = Host::new();
    let report = host.try_load("m.bbmodel", model(clips, json!([{"name": "c", "states": [state]}])));
    assert_eq!(codes(&report), ["duplicate-id", "incomplete-transition"]);
    assert_eq!(host.duration_of("m/a"), Some(40.0));
}
