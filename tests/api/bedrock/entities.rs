//! Entities: short names, scripts, nesting, and packs side by side.

use serde_json::{Map, Value, json};

use super::{clips_file, controllers_file, entity_file};
use crate::files::{codes, summary};
use crate::support::Host;

fn says(word: &str) -> Value {
    json!({"states": {"default": {"on_entry": [format!("/say {word}")]}}})
}

fn plays(parts: Value) -> Value {
    json!({"states": {"default": {"animations": parts}}})
}

/// A client entity in one pack with these controllers and two clips.
fn pack(description: Value, controllers: Value) -> Vec<(&'static str, Value)> {
    let clips = json!({
        "animation.mob.idle": {"loop": true},
        "step": {"animation_length": 0.2, "sound_effects": {"0.1": {"effect": "Step"}}},
    });
    vec![
        ("rp/entity/mob.json", entity_file("client_entity", description)),
        ("rp/animations/mob.json", clips_file(clips)),
        ("rp/animation_controllers/mob.json", controllers_file(controllers)),
    ]
}

#[track_caller]
fn running(files: &[(&str, Value)]) -> Host {
    let host = Host::new();
    assert_eq!(summary(&host.load_pack(files)), [""; 0]);
    host.attach("demo:mob", None);
    host
}

#[test]
fn a_root_is_a_controller_or_a_clip_and_pauses_while_its_condition_is_0() {
    let description = json!({
        "animations": {"Idle": "Animation.Mob.Idle", "main": "talk"},
        "scripts": {"animate": ["idle", {"main": "q.has_rider"}], "scale": "0.5", "scalex": "1"},
    });
    let mut host = running(&pack(description, json!({"talk": says("hi")})));
    host.run_to(3).set_fact("has_rider", true);
    host.run_to(4).expect(&["0 play idle", "3 state main default", "3 effect command say hi"]);
}

#[test]
fn effects_are_renamed_in_states_and_clips_even_when_commanded() {
    let description = json!({
        "animations": {"walk": "step", "main": "c"},
        "sound_effects": {"step": "mob.step"},
        "particle_effects": {"step": "demo:dust"},
        "scripts": {"animate": ["main"]},
    });
    let state = json!({"animations": ["walk"], "particle_effects": [{"effect": "step"}]});
    let mut host = running(&pack(description, json!({"c": {"states": {"default": state}}})));
    host.run_to(10).play("walk");
    host.run_to(20).expect_only(
        &["effect"],
        &["0 effect particle demo:dust", "2 effect sound mob.step", "12 effect sound mob.step"],
    );
}

#[test]
fn script_entries_are_joined_so_that_a_block_may_span_them() {
    let scripts = json!({
        "initialize": ["v.count = 10;"],
        "pre_animation": ["t.gain = 2;", "q.is_on_ground ? {", "v.count = v.count + t.gain;", "};"],
    });
    let mut host = running(&pack(json!({"scripts": scripts}), json!({})));
    host.run_to(3);
    assert_eq!(host.engine.variable(host.entity, "count").unwrap(), 16.0.into());
}

#[test]
fn a_bad_script_entry_is_reported_at_its_own_line() {
    for (entries, count) in [
        (["v.a = 1;", "v.b = #;", "v.count = 2;"], 2.0.into()),
        (["1 ? {", "v.b = #;", "};"], cueline::Value::Unset),
    ] {
        let mut host = Host::new();
        let text = format!(
            "{{\"minecraft:entity\": {{\"description\": {{\"identifier\": \"demo:mob\", \"scripts\": {{\"initialize\": [\n\"{}\"]}}}}}}}}",
            entries.join("\",\n\"")
        );
        assert_eq!(summary(&host.try_load("e.json", text)), ["error molang 3:8"]);
        host.attach("demo:mob", None);
        host.run_to(1);
        assert_eq!(host.engine.variable(host.entity, "count").unwrap(), count);
    }
}

#[test]
fn the_legacy_list_has_its_own_names_and_runs_no_controller_twice() {
    let description = json!({
        "animations": {"move": "animation.mob.idle", "main": "talk"},
        "animation_controllers": [{"move": "mover"}, {"again": "talk"}],
        "scripts": {"animate": ["main"]},
    });
    let mut host =
        running(&pack(description, json!({"mover": plays(json!(["move"])), "talk": says("once")})));
    host.run_to(2).expect(&[
        "0 state main default",
        "0 effect command say once",
        "0 state move default",
        "0 play move",
    ]);
}

#[test]
fn a_nested_controller_starts_afresh_with_its_parent_state() {
    let outer = json!({"states": {
        "default": {"animations": ["inner"], "transitions": [{"away": "q.is_moving"}]},
        "away": {"transitions": [{"default": "!q.is_moving"}]},
    }});
    let inner = json!({"states": {"default": {"on_entry": ["/say start"], "transitions": [{"done": "q.state_time > 0.07"}]}, "done": {}}});
    let description =
        json!({"animations": {"main": "outer", "inner": "inner"}, "scripts": {"animate": ["main"]}});
    let mut host = running(&pack(description, json!({"outer": outer, "inner": inner})));
    host.run_to(5).set_fact("is_moving", true);
    host.run_to(7).set_fact("is_moving", false);
    host.run_to(8).expect_only(&["effect"], &["0 effect command say start", "7 effect command say start"]);
}

#[test]
fn cycles_deep_nesting_and_multiplying_layers_are_refused_on_load_and_attach() {
    let chain = |length: usize, copies: usize, last: &str| {
        let next = |level| if level + 1 == length { last.to_owned() } else { format!("c{}", level + 1) };
        let controllers: Map<_, _> =
            (0..length).map(|level| (format!("c{level}"), plays(json!(vec![next(level); copies])))).collect();
        let mut names: Map<_, _> = controllers.keys().map(|id| (id.clone(), json!(id))).collect();
        names.insert("clip".into(), json!("step"));
        pack(
            json!({"animations": names, "sound_effects": {"step": "mob.step"}, "scripts": {"animate": ["c0"]}}),
            controllers.into(),
        )
    };
    let deepest = chain(16, 1, "clip");
    let run = move || running(&deepest).run_to(1).expect_only(&["play"], &["0 play clip"]);
    std::thread::Builder::new().stack_size(256 * 1024).spawn(run).unwrap().join().unwrap();

    for (files, code) in [
        (chain(3, 1, "c1"), "controller-cycle"),
        (chain(17, 1, "clip"), "limit"),
        (chain(12, 9, "clip"), "limit"),
    ] {
        let host = Host::new();
        let report = host.load_pack(&files);
        assert!(report.has_errors());
        assert_eq!(codes(&report), [code]);
        assert!(host.engine.attach(host.owner, host.entity, "demo:mob", None).is_err());
    }
}

#[test]
fn dangling_references_are_warnings_and_the_rest_plays() {
    let description = json!({
        "animations": {"idle": "animation.mob.idle", "gone": "animation.gone", "main": "c"},
        "animation_controllers": [{"old": "controller.gone"}],
        "scripts": {"animate": ["main", "unlisted"]},
    });
    let mut host = Host::new();
    let report = host.load_pack(&pack(description, json!({"c": plays(json!(["gone", "lacking", "idle"]))})));
    assert_eq!(codes(&report), ["unknown-short-name", "unknown-id", "unknown-id", "unknown-short-name"]);
    host.attach("demo:mob", None);
    host.run_to(1).expect(&["0 state main default", "0 play idle"]);
}

#[test]
fn both_halves_of_an_entity_run_each_with_the_ids_of_its_own_pack() {
    let description = |name: &str| json!({"animations": {name: "same.id"}, "scripts": {"animate": [name]}});
    let mut host = running(&[
        ("bp/entities/mob.json", entity_file("entity", description("server"))),
        ("bp/animation_controllers/c.json", controllers_file(json!({"same.id": says("behaviour")}))),
        ("rp/entity/mob.json", entity_file("client_entity", description("client"))),
        ("rp/animation_controllers/c.json", controllers_file(json!({"same.id": says("resource")}))),
    ]);
    host.run_to(1)
        .expect_only(&["effect"], &["0 effect command say resource", "0 effect command say behaviour"]);
}

#[test]
fn an_attachable_may_use_the_ids_of_another_owner() {
    let mut host = Host::new();
    let other = host.engine.create_owner().unwrap();
    host.engine
        .load_bytes(other, "c.json", controllers_file(json!({"shared": says("borrowed")})).to_string())
        .unwrap();
    let attachable = entity_file(
        "attachable",
        json!({"animations": {"main": "shared"}, "scripts": {"animate": ["main"]}}),
    );
    assert_eq!(summary(&host.load_pack(&[("a.json", attachable)])), [""; 0]);
    host.attach("demo:mob", None);
    host.run_to(1).expect_only(&["effect"], &["0 effect command say borrowed"]);
}

#[test]
fn of_a_controller_defined_twice_the_later_counts() {
    let mut host = Host::new();
    let report = host.load_pack(&[
        ("2.json", controllers_file(json!({"c": says("two")}))),
        ("1.json", controllers_file(json!({"c": says("one")}))),
    ]);
    assert_eq!(codes(&report), ["duplicate-id"]);
    host.attach("c", None);
    host.run_to(1).expect_only(&["effect"], &["0 effect command say two"]);
}

fn manifest(version: Value) -> (&'static str, Value) {
    ("rp/manifest.json", json!({"format_version": 2, "header": {"min_engine_version": version}}))
}

fn value_of_x(files: &[(&str, Value)]) -> cueline::Value<'static> {
    let mut host = running(files);
    host.run_to(1);
    host.engine.variable(host.entity, "x").unwrap()
}

#[test]
fn of_several_versions_of_an_entity_the_newest_that_the_pack_allows_counts() {
    let version = |version: Value, x: u32| {
        entity_file(
            "client_entity",
            json!({"min_engine_version": version, "scripts": {"initialize": [format!("v.x = {x};")]}}),
        )
    };
    let files = [
        ("rp/entity/a.json", version(json!("1.10.0"), 1)),
        ("rp/entity/b.json", version(json!("1.8.0"), 2)),
        ("rp/entity/c.json", version(json!("1.21.0"), 3)),
        ("rp/entity/d.json", version(json!(null), 4)),
    ];
    assert_eq!(value_of_x(&files), 3.0.into());
    assert_eq!(value_of_x(&[&files[..], &[manifest(json!([1, 20, 0]))]].concat()), 1.0.into());
}

#[test]
fn the_manifest_chooses_the_precedence_rules() {
    let entity = (
        "rp/entity/a.json",
        entity_file("client_entity", json!({"scripts": {"initialize": ["v.x = 1 ? 2 : 3 ? 4 : 5;"]}})),
    );
    assert_eq!(value_of_x(&[entity.clone(), manifest(json!([1, 16, 0]))]), 4.0.into());
    assert_eq!(value_of_x(&[entity.clone(), manifest(json!("1.20.0"))]), 2.0.into());

    let pack = tempfile::TempDir::new().unwrap();
    std::fs::create_dir_all(pack.path().join("rp/entity")).unwrap();
    for (name, file) in [entity, manifest(json!([1, 16, 0]))] {
        std::fs::write(pack.path().join(name), file.to_string()).unwrap();
    }
    for root in ["", "rp", "rp/entity", "rp/entity/a.json"] {
        let mut host = Host::new();
        host.engine.load(host.owner, [pack.path().join(root)]).unwrap();
        host.attach("demo:mob", None);
        host.run_to(1);
        assert_eq!(host.engine.variable(host.entity, "x").unwrap(), 4.0.into(), "{root}");
    }
}
