//! `cueline check` of the plugin's folder.

use serde_json::Value;

use crate::support::Folder;

const OGRE: &str =
    "models: {ogre: {idle: {duration: 9}, cleave: {duration: 9}}}\nanimations: {slam: {duration: 3}}";

/// Each problem as its file's name, line and code.
fn problems(files: &[(&str, &str)]) -> Vec<String> {
    let outcome = Folder::with(files).cueline(&["check", "--json", "Cueline"]);
    let result: Value = serde_json::from_str(&outcome.stdout).unwrap();
    let describe = |found: &Value| {
        let file = found["file"].as_str().unwrap().rsplit(['/', '\\']).next().unwrap();
        format!("{file}:{} {}", found["line"], found["code"].as_str().unwrap())
    };
    result["diagnostics"].as_array().unwrap().iter().map(describe).collect()
}

#[test]
fn each_mistake_of_a_binding_is_found_on_its_line() {
    let config = "allowed-actions: [sumon]
bindings:
- {id: a, type: zombie, controller: mob, model: ogre, states: {idle: cleave, walk: slam}}
- {type: zombie, tag: boss, model: ogre}
- {id: a, controller: mbo}
- {type: zombei, model: orge}
- {tag: b, controller: mob, model: ogre, states: {idel: cleave}}
- {tag: c, controller: mob, model: ogre, states: {idle: claeve}}
- {block: iron_door, controller: block}
";
    let expected = [
        "1 unknown-value",
        "4 hidden",
        "5 duplicate-id",
        "9 never-true",
        "5 unknown-id",
        "6 unknown-type",
        "6 unknown-model",
        "7 unknown-state",
        "8 unknown-clip",
    ];
    assert_eq!(
        problems(&[("Cueline/config.yml", config), ("Cueline/animations/ogre.yml", OGRE)]),
        expected.map(|problem| format!("config.yml:{problem}"))
    );
}

#[test]
fn what_a_java_server_would_refuse_is_found_in_its_file() {
    let clip = r#"{"animations": {"animation.a.b": {"timeline": {
"0": ["/playsound random.fizz @a[r=16]", "/title @a clear", "cue:x target | face"],
"1": "/op me",
"2": "/title @a[r=3] clear",
"3": "/playsound random.fizz @a[family=player]",
"4": "cue:x summon type=wither",
"5": "/playsound mob.ogre.roar @a"},
"sound_effects": {"0": [{"effect": "step"}, {"effect": "my:hum"}, {"effect": "entity.pig.hurt"}, {"effect": "own"}],
"1": {"effect": "mob.ogre.roar"}}}}}"#;
    let entity = r#"{"minecraft:client_entity": {"description": {"identifier": "demo:a",
"sound_effects": {"step": "mob.warden.step"},
"particle_effects": {"spark": "demo:spark"}}}}"#;
    let found = problems(&[
        ("Cueline/config.yml", ""),
        ("Cueline/bedrock-names.yml", "sounds: {own: own}"),
        ("Cueline/animations/a.json", clip),
        ("Cueline/animations/e.json", entity),
    ]);
    let expected = [
        "a.json:3 not-allowed",
        "a.json:4 not-on-java",
        "a.json:5 not-on-java",
        "a.json:6 not-allowed",
        "a.json:7 not-on-java",
        "e.json:3 not-on-java",
    ];
    assert_eq!(found, expected);
}

#[test]
fn only_what_a_reload_loads_is_read() {
    let check = |is_on: bool| {
        problems(&[
            (
                "Cueline/config.yml",
                &format!("load-bettermodel-folder: {is_on}\nbindings: [{{tag: a, model: ogre}}]"),
            ),
            ("Cueline/animations/a.yml", "animations: {hum: {duration: 3}}"),
            ("Cueline/old/ogre.yml", OGRE),
            ("BetterModel/models/ogre.yml", OGRE),
        ])
    };
    assert_eq!(check(false), ["config.yml:2 unknown-model"]);
    assert!(check(true).is_empty());
}

#[test]
fn another_programs_config_is_passed_over() {
    let folder =
        Folder::with(&[("Other/config.yml", "allowed-commands: [msg]\nbindings: [{key: f, run: fly}]")]);
    assert_eq!(folder.cueline(&["check", "Other"]).expect(0, &[]).stderr, "");
}
