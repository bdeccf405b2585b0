//! What the lints find in each controller format, and what they leave alone.

use serde_json::{Value, json};

use crate::support::Folder;

fn found(files: &[(&str, &str)]) -> Vec<String> {
    let result: Value =
        serde_json::from_str(&Folder::with(files).cueline(&["check", "--json", "."]).stdout).unwrap();
    result["diagnostics"]
        .as_array()
        .unwrap()
        .iter()
        .map(|found| found["code"].as_str().unwrap().to_owned())
        .collect()
}

/// The same ordered conditions as a graph, a player controller, a Bedrock controller and a Blockbench one.
fn in_every_format(conditions: &[&str]) -> [(&'static str, Value); 4] {
    let each = |entry: fn(&str) -> Value| Vec::from_iter(conditions.iter().copied().map(entry));
    let graph = json!({"g": {
        "layers": [{"name": "l", "default": "a"}],
        "states": [{"name": "a"}, {"name": "b"}],
        "transitions": each(|it| json!({"from": "a", "to": "b", "condition": it})),
    }});
    let ranked =
        conditions.iter().enumerate().map(|(n, it)| (format!("s{n}"), json!({"animation": "x", "when": it})));
    let bedrock = json!({"animation_controllers": {"c": {"states": {
        "default": {"transitions": each(|it| json!({"b": it}))}, "b": {},
    }}}});
    let model = json!({"outliner": [], "animation_controllers": [{"name": "c", "states": [
        {"name": "default", "transitions": each(|it| json!({"target": "2", "condition": it}))},
        {"name": "b", "uuid": "2"},
    ]}]});
    let player = json!({"main": {"states": Value::from_iter(ranked)}});
    [("g.yml", graph), ("p.yml", player), ("c.json", bedrock), ("m.bbmodel", model)]
}

#[track_caller]
fn expect(conditions: &[&str], codes: &[&str]) {
    for (name, file) in in_every_format(conditions) {
        assert_eq!(found(&[(name, &format!("{file:#}"))]), codes, "{conditions:?} in {name}");
    }
}

#[test]
fn hidden_conditions() {
    for conditions in [
        &["true", "q.is_baby"][..],
        &["q.is_moving", "q.is_sprinting && q.is_moving"],
        &["q.is_baby || q.is_tamed", "q.is_tamed"],
        &["q.health >= 2", "q.health == 2"],
        &["q.is_on_ground == 1", "!q.is_on_ground", "q.is_baby"],
        &["q.main_hand == 'bow'", "q.main_hand == 'bow' && q.is_sneaking"],
        &["math.sin(q.life_time) > 0", "math.sin(q.life_time) > 0"],
    ] {
        expect(conditions, &["hidden"]);
    }
}

#[test]
fn conditions_that_can_all_be_taken() {
    for conditions in [
        &["q.is_sprinting && q.is_moving", "q.is_moving"][..],
        &["q.health > 2", "q.health >= 2", "true"],
        &["q.main_hand == 'bow'", "q.main_hand == 'sword'", "q.main_hand"],
        &["math.random(0, 1) > 0.5", "math.random(0, 1) > 0.5"],
        &["q.is_baby && math.sin(q.life_time)", "q.is_baby"],
        &["v.n > 1", "v.n = v.n + 1; return 0;", "v.n > 1"],
        &["q.health > 1", "q.is_baby", "q.is_leashed", "(v.stamina ?? 9) < 1"],
    ] {
        expect(conditions, &[]);
    }
}

#[test]
fn conditions_that_are_never_true() {
    for condition in
        ["q.is_baby && !q.is_baby", "q.is_moving == 2", "q.health < 1 && q.health >= 1", "q.is_baby;"]
    {
        expect(&[condition], &["never-true"]);
    }
    expect(&["q.is_baby &&", "q.is_baby"], &["molang"]);
}

#[test]
fn names_in_conditions() {
    expect(&["q.is_sneking", "q.on_ground", "q.propety('a:b')"], &["unknown-query"; 3]);
    expect(&["v.speed > 1", "v.angry"], &["unset-variable"]);
}

#[test]
fn a_variable_may_be_set_by_any_file() {
    let reader = ("p.yml", "main: {states: {a: {animation: a, when: v.enraged}}}");
    for setter in [
        r#"{"animations": {"x": {"duration": 1, "keyframes": [{"tick": 0, "action": "set_variable name=enraged value=1"}]}}}"#,
        r#"{"animation_controllers": {"c": {"states": {"default": {"variables": {"enraged": {"input": "1"}}}}}}}"#,
        r#"{"minecraft:entity": {"description": {"identifier": "a:b", "scripts": {"initialize": ["v.Enraged = 0;"]}}}}"#,
    ] {
        assert_eq!(found(&[reader, ("setter.json", setter)]), [""; 0], "{setter}");
    }
}

#[test]
fn a_transition_from_any_state_is_hidden_only_if_it_is_from_all() {
    let graph = |transitions: &str| {
        let states = "states: [{name: a}, {name: b}, {name: c}]";
        found(&[(
            "g.yml",
            &format!("g: {{layers: [{{name: l, default: a}}], {states}, transitions: [{transitions}]}}"),
        )])
    };
    assert_eq!(graph("{from: '*', to: b}, {from: '*', to: c}"), [""; 0]);
    assert_eq!(graph("{from: '*', to: b}, {from: a, to: c}"), ["hidden"]);
    assert_eq!(graph("{from: a, to: b}, {from: b, to: a}, {from: '*', to: c}"), ["hidden"]);
}

#[test]
fn clips_are_held_against_the_model_that_fits_best() {
    let models =
        ("m.yml", "models: {bat: {idle: {duration: 1}}, golem: {idle: {duration: 1}, smash: {duration: 1}}}");
    let with = |clips: &str, skips: bool| {
        found(&[
            models,
            ("p.yml", &format!("main: {{skipMissing: {skips}, states: {{x: {{animation: [{clips}]}}}}}}")),
        ])
    };
    assert_eq!(with("idle, smash", false), [""; 0]);
    assert_eq!(with("idle, smash, roar", false), ["unknown-clip"]);
    assert_eq!(with("idle, smash, roar", true), [""; 0]);
    assert_eq!(with("idle, smahs", true), ["unknown-clip"]);
    assert_eq!(with("idle, swim, dive", false), [""; 0], "no loaded model is the one meant");
}

#[test]
fn the_model_that_fits_is_found_in_a_crowd() {
    let model = |name: &str, clips: &[&str]| {
        let clips = clips.iter().map(|clip| (clip.to_string(), json!({"duration": 1})));
        (name.to_owned(), Value::Object(clips.collect()))
    };
    let crowd = (0..600).map(|at| model(&format!("a{at}"), &["idle", ["fly", "swim"][at % 2]]));
    let last = model("z", &["idle", "fly", "swim", "animation.z.dive", "quack"]);
    let models = json!({"models": Value::Object(crowd.chain([last]).collect())}).to_string();
    let with = |clips: &str| {
        found(&[("m.yml", &models), ("p.yml", &format!("main: {{states: {{x: {{animation: [{clips}]}}}}}}"))])
    };
    assert_eq!(with("idle, fly, swim"), [""; 0]);
    assert_eq!(with("idle, fly, swim, dive"), [""; 0]);
    assert_eq!(with("idle, fly, swim, dive, qauck"), ["unknown-clip"]);
    assert_eq!(with("idle, fyl"), ["unknown-clip"]);
}

#[test]
fn the_presets_are_clean_even_when_nothing_is_skipped() {
    for name in ["mob", "player", "first_person", "armor_stand", "block", "item"] {
        let source = cueline::preset_source(name).unwrap().replace("skipMissing: true", "");
        assert_eq!(found(&[("copy.yml", &source)]), [""; 0], "{name}");
    }
}

#[test]
fn the_games_own_variables_are_known_in_bedrock_files_only() {
    let noted = in_every_format(&["v.attack_time > v.historical_frame_7.y"])
        .map(|(name, file)| found(&[(name, &file.to_string())]).len());
    assert_eq!(noted, [1, 1, 0, 0]);
}

#[test]
fn a_clips_effect_that_its_entity_does_not_map() {
    let clips = r#"{"animations": {"a": {"sound_effects": {"0": {"effect": "stpe"}}, "timeline": {"0": "/say hi"}}}}"#;
    let entity = r#"{"minecraft:client_entity": {"description": {"identifier": "a:b", "animations": {"a": "a"},
        "sound_effects": {"step": "mob.step"}}}}"#;
    assert_eq!(found(&[("a.json", clips), ("e.json", entity)]), ["unknown-effect"]);
    assert_eq!(found(&[("a.json", &clips.replace("stpe", "step")), ("e.json", entity)]), [""; 0]);
}

/// The first line of each diagnostic of an animation with this action line.
fn of_line(action: &str) -> Vec<String> {
    let file = format!(
        "animations:\n  slam:\n    duration: 9\n    keyframes:\n      - tick: 1\n        action: {action}\n"
    );
    let shown = crate::support::check("a.yml", &file).stderr;
    shown
        .lines()
        .filter(|line| line.starts_with("warning") || line.starts_with("note"))
        .map(str::to_owned)
        .collect()
}

#[test]
fn a_line_that_would_do_nothing_on_a_server_is_not_passed() {
    for (action, expected) in [
        ("self | explode power=3", "note[unknown-stage]: `explode` is not a built-in stage"),
        (
            "play_animation slma",
            "warning[unknown-id]: no loaded file has an animation `slma`, so nothing plays",
        ),
        ("set_state enraged", "warning[unknown-state]: no loaded controller has a state `enraged`"),
        ("set_variable name=n value=%var.n%*2", "warning[not-evaluated]: `%var.n%*2` is stored as text"),
        ("set_variable name=n value=q.health", "warning[not-evaluated]: `q.health` is stored as text"),
        ("set_variable name=n value=1+1", "warning[not-evaluated]: `1+1` is stored as text"),
        ("nearby | where q.armour > %var.n%", "warning[unsensed-query]: no server senses `q.armour`"),
        ("nearby | where \"q.main_hand == 'axe'\"", "warning[never-true]: `q.main_hand` is never 'axe'"),
        ("nearby | where \"'horse' != q.vehicle\"", "warning[never-true]: `q.vehicle` is never 'horse'"),
        ("nearby | where \"q.health == 'full'\"", "warning[never-true]: `q.health` is never 'full'"),
        (
            "nearby | where \"q.main_hand_item == 'minecraft:mace'\"",
            "warning[never-true]: `q.main_hand_item` is never",
        ),
    ] {
        assert!(
            matches!(&of_line(action)[..], [only] if only.starts_with(expected)),
            "{action}: {:?}",
            of_line(action)
        );
    }
}

#[test]
fn a_line_that_works_is_passed() {
    for action in [
        "play_animation SLAM",
        "play_animation %var.next%",
        "set_state attack",
        "set_variable name=n value=%var.m%",
        "set_variable name=n value=-1.5",
        "set_variable name=n value=true",
        "set_variable name=n value=phase-2",
        "set_variable name=n value=%caster_name%-%target_name%",
        "nearby | where \"q.distance < 2 && q.main_hand != '' && q.off_hand_item == 'mace' && !q.right_click\"",
    ] {
        assert_eq!(of_line(action), [""; 0], "{action}");
    }
}
