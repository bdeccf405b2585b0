//! A bad entry costs only itself.

use serde_json::json;

use crate::support::Folder;

#[test]
fn a_clip_keeps_all_but_its_bad_entries() {
    let file = json!({"format_version": "1.8.0", "animations": {"odd": 7, "bow": {
        "animation_length": "long", "loop": "mod:shuffle",
        "sound_effects": {"0.1": {"effect": "creak"}, "-1": {"effect": "early"}, "soon": {"effect": "x"}, "0.2": 5},
        "timeline": {"0.15": {"not": "text"}, "0.25": "/say done"},
    }}});
    let folder = Folder::with(&[("a.animation.json", &file.to_string())]);
    let findings = folder.findings("a.animation.json");
    assert!(findings.len() == 7 && findings.iter().all(|it| it.starts_with("warning")), "{findings:?}");
    folder
        .play("{load: [a.animation.json], ticks: 9, entities: {it: {}}, script: [{at: 0, play: a/bow}]}")
        .expect("effect stop", &["2 effect creak", "5 effect", "5 stop reason=finished"]);
}

#[test]
fn so_do_models_controllers_and_entities() {
    let keyframes = json!([{"channel": "sound", "data_points": [{"effect": "x"}]}, 3]);
    let model = json!({"outliner": [], "animations": [
        {"length": 1}, {"name": "nod", "loop": "bounce", "animators": {"effects": {"keyframes": keyframes}}},
    ]});
    let controllers = json!({"animation_controllers": {"controller.animation.c": {"states": {
        "default": {"transitions": [{"far": []}, {"near": "q.is_moving"}], "blend_transition": "slow"}, "near": {}, "far": {},
    }}}});
    let entity = json!({"minecraft:client_entity": {"description": {
        "identifier": "t:e", "animations": {"bad": []}, "sound_effects": [],
    }}});
    for (name, file, count) in [("m.bbmodel", model, 4), ("c.json", controllers, 2), ("e.json", entity, 2)] {
        let findings = Folder::with(&[(name, &file.to_string())]).findings(name);
        assert!(
            findings.len() == count && findings.iter().all(|it| it.starts_with("warning")),
            "{name}: {findings:?}"
        );
    }
}

#[test]
fn bad_entries_that_leave_nothing_are_errors() {
    let folder = Folder::with(&[("a.json", r#"{"format_version": "1.8.0", "animations": []}"#)]);
    assert_eq!(folder.findings("a.json"), ["error wrong-type"]);
}

#[test]
fn our_own_formats_stay_strict() {
    let folder = Folder::with(&[("a.yml", "animations: {a: {duration: 5}, b: {duration: 5, loop: bounce}}")]);
    assert_eq!(folder.findings("a.yml"), ["error unknown-value"]);
}

#[test]
fn a_finished_query_ignores_its_argument() {
    let controller = json!({"animation_controllers": {"c": {"states": {
        "default": {"animations": ["bow"], "transitions": [{"after": "q.all_animations_finished('bow')"}]}, "after": {},
    }}}});
    let folder =
        Folder::with(&[("c.json", &controller.to_string()), ("m.json", &super::clip_file("bow", "s"))]);
    assert_eq!(folder.findings("."), ["warning ignored-arguments"]);
    folder
        .play("{load: [c.json, m.json], ticks: 12, entities: {it: {controller: c, model: m}}}")
        .expect("state", &["0 state default", "10 state after"]);
}

#[test]
fn molang_that_does_nothing_is_a_note() {
    let findings = |line: &str| {
        let file = json!({"format_version": "1.8.0", "animations": {"a": {"timeline": {"0.1": line}}}});
        Folder::with(&[("a.json", &file.to_string())]).findings("a.json")
    };
    assert_eq!(findings("q.play_sound('growl', 1);"), ["note no-effect"]);
    assert_eq!(findings("v.mood = 2;"), [""; 0]);
}

#[test]
fn a_loop_shorter_than_a_tick_is_a_warning_if_it_fires_anything() {
    let findings = |seconds: f64, line: &str| {
        let clip = json!({"loop": true, "animation_length": seconds, "timeline": {"0": line}});
        let file = json!({"format_version": "1.8.0", "animations": {"a": clip}});
        Folder::with(&[("a.json", &file.to_string())]).findings("a.json")
    };
    assert_eq!(findings(0.01, "/say again"), ["warning short-loop"]);
    assert_eq!(findings(0.05, "/say again"), [""; 0]);
    assert_eq!(findings(0.01, "v.n = 1;"), [""; 0]);
}
