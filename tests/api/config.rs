//! A server's `config.yml` and `bedrock-names.yml`, and what they let files run.

use std::fs;

use cueline::{EffectKind, Engine, LoadedConfig};
use serde_json::{Value, json};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn load(engine: &Engine, config: impl AsRef<[u8]>, names: &str) -> LoadedConfig {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("config.yml"), config).unwrap();
    fs::write(folder.path().join("bedrock-names.yml"), names).unwrap();
    engine.load_config(folder.path().join("config.yml")).unwrap()
}

#[track_caller]
fn settings(config: impl AsRef<[u8]>) -> Value {
    let loaded = load(&Engine::new(), config, "");
    serde_json::from_str(&loaded.json.unwrap_or_else(|| panic!("{:?}", loaded.report))).unwrap()
}

/// A map may gain keys.
fn holds(actual: &Value, frozen: &Value) -> bool {
    match (actual, frozen) {
        (_, Value::Object(entries)) => entries.iter().all(|(key, value)| holds(&actual[key], value)),
        (Value::Array(actual), Value::Array(frozen)) => {
            actual.len() == frozen.len()
                && actual.iter().zip(frozen).all(|(actual, frozen)| holds(actual, frozen))
        }
        _ => actual == frozen,
    }
}

#[test]
fn the_frozen_sample_means_what_it_did() {
    let (engine, folder) = (Engine::new(), format!("{ROOT}/tests/compatibility/config-2"));
    let loaded = engine.load_config(format!("{folder}/config.yml")).unwrap();
    assert_eq!(loaded.report.diagnostics(), []);
    let actual: Value = serde_json::from_str(&loaded.json.unwrap()).unwrap();
    let frozen = serde_json::from_slice(&fs::read(format!("{folder}/settings.json")).unwrap()).unwrap();
    assert!(holds(&actual, &frozen), "{actual:#}");
    assert_eq!(engine.java_name(EffectKind::Sound, "mob.ogre.roar").unwrap(), "entity.ravager.roar");
    assert_eq!(engine.java_name(EffectKind::Sound, "random.pop"), None);
    assert_eq!(engine.java_name(EffectKind::Particle, "ogre:sparks").unwrap(), "crit");
    assert!(engine.permit_action("summon", Some("minecraft:ZOMBIE")).is_ok());
    assert!(engine.permit_action("summon", Some("wither")).is_err());
    assert!(engine.permit_action("teleport", None).is_err());
}

#[test]
fn first_files_keep_their_meaning() {
    assert_eq!(settings("")["allowed-commands"].as_array().unwrap().len(), 4);
    assert_eq!(settings("allowed-commands:\nbindings:\nmodel-plugins:\n")["allowed-commands"], json!([]));
    assert_eq!(settings("stop-on-death: 'ON'")["stop-on-death"], true);
    let odd = settings("bindings:\n- {name: Null, tag: 007, model: 1.10, level-of-detail: , persist: }");
    assert!(holds(
        &odd["bindings"],
        &json!([{"name": "Null", "tag": "007", "model": "1.10", "persist": false}])
    ));
    let text = "\u{feff}bindings: [{name: 首领, model: a}]\r\n";
    for encode in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(settings(Vec::from_iter(text.encode_utf16().flat_map(encode))), settings(text));
    }
}

#[test]
fn a_file_that_cannot_be_read_changes_nothing() {
    let engine = Engine::new();
    load(&engine, "allowed-commands: [say]", "sounds: {a: b}");
    for (text, code) in [
        ("bindngs: []", "unknown-key"),
        ("bindings: [{type: pig, tga: a, model: a}]", "unknown-key"),
        ("bindings: [{type: pig, tag: , model: a}]", "wrong-type"),
        ("bindings: [{model: a}]", "missing-key"),
        ("bindings: [{type: pig, model: a, states: {a: b}}]", "missing-key"),
        ("bindings: [{type: pig, model: a, variables: {a b: 1}}]", "wrong-type"),
        ("bindings: [{type: pig, model: a, level-of-detail: {distance: 9, every: 0}}]", "out-of-range"),
        ("bindings: [{block: a, model: a, within: {world: w, from: [0, 0], to: [1, 1, 1]}}]", "wrong-type"),
        ("bindings: [{block: a, model: a, within: {world: w, from: [0, 0, 0], to: [999, 9, 999]}}]", "limit"),
    ] {
        let loaded = load(&engine, text, "sounds: {a: b run op}");
        let codes: Vec<_> = loaded.report.diagnostics().iter().map(|found| found.code()).collect();
        assert_eq!((loaded.json, codes), (None, vec![code, "wrong-type"]), "{text}");
        assert!(engine.permit_command("say hi").is_ok());
        assert_eq!(engine.java_name(EffectKind::Sound, "a").unwrap(), "b");
    }
}

#[test]
fn the_manuals_names_and_commands_are_translated() {
    let (engine, page) =
        (Engine::new(), fs::read_to_string(format!("{ROOT}/docs/formats/bedrock.md")).unwrap());
    let names = page.split("# bedrock-names.yml").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(load(&engine, "allowed-commands: [playsound, particle]", names).report.diagnostics(), []);
    assert_eq!(engine.java_name(EffectKind::Sound, "mob.ogre.step").unwrap(), "mypack:ogre.step");
    let rows = page.lines().skip_while(|line| !line.starts_with("| A file's command")).skip(2);
    let rows: Vec<Vec<_>> =
        rows.take_while(|row| !row.is_empty()).map(|row| row.split('`').collect()).collect();
    assert_eq!(rows.len(), 3);
    rows.iter().for_each(|row| assert_eq!(engine.permit_command(row[1]).unwrap(), row[3]));
}

#[test]
fn only_bedrocks_syntax_is_translated() {
    let engine = Engine::new();
    engine.allow_commands(["playsound", "particle", "execute", "say"], "the list");
    for (bedrock, java) in [
        ("playsound random.orb", "playsound entity.experience_orb.pickup"),
        ("playsound my:hum @s", "playsound my:hum master @s"),
        (
            "playsound a:b @p[rm=2, r=9, tag=x, c=-1]",
            "playsound a:b master @a[distance=2..9,tag=x,limit=1,sort=furthest]",
        ),
        ("execute as @a run particle endrod ^^^1", "execute as @a run particle end_rod ^ ^ ^1"),
    ] {
        assert_eq!(engine.permit_command(bedrock).unwrap(), java);
    }
    for java in [
        "playsound random.fizz  hostile @a[distance=..9] ~ ~ ~",
        "playsound entity.pig.hurt",
        "particle dust{color:[1, 0, 0],scale:2} ~ ~ ~ 0 0 0 0 9 force @a",
        "say run playsound random.fizz @a[r=1]",
    ] {
        assert_eq!(engine.permit_command(java).unwrap(), java);
    }
}

#[test]
fn a_servers_own_ids_count_and_a_particle_that_it_lacks_is_then_left_out() {
    let engine = Engine::new();
    let owner = engine.create_owner().unwrap();
    let clip = r#"{"animations": {"a": {"particle_effects": {"0": {"effect": "my:spark"}, "1": {"effect": "newer"}}}}}"#;
    engine.load_bytes(owner, "a.json", clip).unwrap();
    let config =
        "bindings: [{type: newer_mob, item: bwo, controller: mob}, {id: a, block: stoen, controller: block}]";
    load(&engine, config, "");
    let ids = ["entity_type/newer_mob", "item/bow", "block/minecraft:stone", "particle_type/newer"];
    for _ in 0..2 {
        let report = engine.check_config(owner, ids).unwrap();
        assert_eq!(
            Vec::from_iter(report.diagnostics().iter().map(|found| found.message())),
            [
                "the game has no item `bwo`",
                "the game has no block `stoen`",
                "Java Edition has no particle `my:spark`"
            ]
        );
    }
    assert_eq!(engine.java_name(EffectKind::Particle, "my:spark"), None);
    assert_eq!(engine.java_name(EffectKind::Particle, "newer").unwrap(), "newer");
}
