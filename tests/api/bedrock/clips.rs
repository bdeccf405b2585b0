//! Every key of an animation file.

use cueline::{EventKind, LoopMode};
use serde_json::{Value, json};

use super::clips_file;
use crate::files::codes;
use crate::support::Host;

fn playing(clip: Value) -> Host {
    let host = Host::new();
    host.load("m.animation.json", &clips_file(json!({"a": clip})).to_string());
    host.play("m/a");
    host
}

#[test]
fn the_length_defaults_to_the_last_key_of_any_kind() {
    let bones = json!({"arm": {"scale": 2, "position": {"vector": [0, 0, 0]}, "rotation": {"2": [0, 0, 0], "0.5": {"post": 1}}}});
    for (clip, ticks) in [
        (json!({"bones": bones}), 40.0),
        (json!({"bones": bones, "sound_effects": {"3": {"effect": "x"}}}), 60.0),
        (json!({"bones": bones, "animation_length": 0.15, "override_previous_animation": true}), 3.0),
        (json!({"bones": {"arm": {"rotation": ["q.anim_time", 0, 0]}}}), 0.0),
    ] {
        assert_eq!(playing(clip).duration_of("m/a"), Some(ticks));
    }
}

#[test]
fn loop_modes_of_bedrock_and_geckolib() {
    for (written, mode) in [
        (json!(true), LoopMode::Loop),
        (json!(false), LoopMode::Once),
        (json!("hold_on_last_frame"), LoopMode::Hold),
        (json!("loop"), LoopMode::Loop),
        (json!("play_once"), LoopMode::Once),
    ] {
        let host = playing(json!({"loop": written}));
        assert_eq!(host.engine.animation(host.owner, "m/a").unwrap().loop_mode(), mode);
    }
}

#[test]
fn a_clip_answers_to_last_segments_that_only_it_has() {
    let host = Host::new();
    let clips =
        json!({"animation.a.idle": {"animation_length": 1}, "animation.b.idle": {}, "animation.a.Slam": {}});
    host.load("m.json", &clips_file(clips).to_string());
    let found =
        ["m/animation.a.idle", "m/a.idle", "m/idle", "m/Slam", "m/slam"].map(|name| host.duration_of(name));
    assert_eq!(found, [Some(20.0), Some(20.0), None, Some(0.0), None]);
}

#[test]
fn effects_and_lines_fire_in_written_order_and_also_at_the_very_end() {
    let mut host = playing(json!({
        "particle_effects": {"0.1": [{"effect": "dust", "pre_effect_script": "v.size = 1;"}, {"effect": "spark"}]},
        "timeline": {
            "0.1": ["/say done;", "@s demo:done;", "cue:hit self | play_sound sound=boom;", "mm:skill{a=1};"],
            "0": "v.count = v.count + 2;",
        },
        "sound_effects": {"0.1": {"effect": "thud"}},
    }));
    host.run_to(4).expect(&[
        "0 play m/a",
        "2 effect particle dust",
        "2 effect particle spark",
        "2 effect command say done;",
        "2 effect event demo:done",
        "2 keyframe m/a hit",
        "2 effect script mm:skill{a=1};",
        "2 effect sound thud",
        "2 stop m/a finished",
    ]);
    assert_eq!(host.engine.variable(host.entity, "count").unwrap(), 2.0.into());
    let clip = host.engine.animation(host.owner, "m/a").unwrap();
    assert_eq!(clip.keyframes().next().unwrap().action_text(), "self | play_sound sound=boom");
}

#[test]
fn an_effect_carries_its_locator() {
    let mut host = playing(json!({"particle_effects": {"0": {"effect": "dust", "locator": "foot"}}}));
    host.batch.step().unwrap();
    host.batch.next_event();
    assert!(matches!(host.batch.next_event().unwrap().kind, EventKind::Effect { locator: Some("foot"), .. }));
}

#[test]
fn broken_molang_in_a_timeline_is_a_script_with_a_warning() {
    let mut host = Host::new();
    let file = clips_file(json!({"a": {"timeline": {"0": ["v.x = ;", "sounds:play('x')"]}}}));
    assert_eq!(codes(&host.try_load("m.json", file.to_string())), ["not-molang"]);
    host.play("m/a");
    host.run_to(1).expect_only(&["effect"], &["0 effect script v.x = ;", "0 effect script sounds:play('x')"]);
}

#[test]
fn anim_time_update_drives_the_position() {
    let clip =
        |update| json!({"animation_length": 1, "anim_time_update": update, "timeline": {"0.5": "cue:half"}});
    playing(clip("q.anim_time + 2 * q.delta_time"))
        .run_to(30)
        .expect_only(&["keyframe"], &["5 keyframe m/a half"]);
    playing(clip("Query.anim_time + query.delta_time"))
        .run_to(30)
        .expect_only(&["keyframe"], &["10 keyframe m/a half"]);

    let mut by_distance = playing(clip("q.modified_distance_moved"));
    by_distance.run_to(30).set_fact("modified_distance_moved", 0.6);
    by_distance.run_to(40).expect_only(&["keyframe"], &["30 keyframe m/a half"]);
}

#[test]
fn delays_hold_back_the_start_and_each_loop() {
    let clip = json!({
        "loop": true, "animation_length": 0.2, "start_delay": "0.1", "loop_delay": {"expression": "0.3", "version": 12},
        "timeline": {"0.05": "cue:beat"},
    });
    playing(clip)
        .run_to(24)
        .expect_only(&["keyframe"], &["3 keyframe m/a beat", "13 keyframe m/a beat", "23 keyframe m/a beat"]);
}
