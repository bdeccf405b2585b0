//! Player controllers, presets and graphs, as a Rust host loads, attaches and exports them.

use cueline::{Error, StateOptions, preset_source};

use crate::support::Host;

const MODELS: &str = "models:
  golem: {idle: {duration: 9}, walk: {duration: 9}, limp: {duration: 9}}
  slime: {idle: {duration: 9}}
  rock: {sit: {duration: 9}}";

fn host() -> Host {
    let host = Host::new();
    host.load("models.yml", MODELS);
    host
}

fn first_error(name: &str, text: &str) -> String {
    let host = Host::new();
    let report = host.engine.load_bytes(host.owner, name, text).unwrap();
    assert!(report.has_errors());
    report.diagnostics()[0].message().to_owned()
}

#[test]
fn every_preset_is_listed_and_its_source_loads_without_a_remark() {
    let host = Host::new();
    let names = host.engine.controller_ids();
    assert_eq!(names, ["armor_stand", "block", "first_person", "item", "mob", "player"]);
    for name in names {
        let report = host.engine.load_bytes(host.owner, "copy.yml", preset_source(&name).unwrap()).unwrap();
        assert_eq!(report.diagnostics(), []);
    }
    assert_eq!(preset_source("dragon"), None);
}

#[test]
fn a_preset_reads_only_the_facts_of_states_that_the_model_has() {
    let host = host();
    host.attach("mob", Some("golem"));
    assert_eq!(host.engine.facts_read(host.entity).unwrap(), ["is_alive", "is_moving", "is_sneaking"]);
}

#[test]
fn a_preset_with_nothing_to_play_says_so() {
    let host = host();
    for (model, cause) in [(None, "has no model"), (Some("rock"), "`rock` has none of its clips")] {
        let report = host.engine.attach(host.owner, host.entity, "mob", model).unwrap();
        assert!(report.diagnostics()[0].message().contains(cause), "{:?}", report.diagnostics());
    }
}

#[test]
fn a_new_model_that_lacks_the_current_state_moves_the_layer_on() {
    let mut host = host();
    host.attach("mob", Some("golem"));
    host.set_fact("is_moving", true);
    host.run_to(2);
    host.engine.set_model(host.owner, host.entity, "slime").unwrap();
    host.run_to(4).expect_only(&["play", "stop"], &["0 play walk", "2 stop walk replaced", "2 play idle"]);
}

#[test]
fn a_remap_is_for_one_entity() {
    let mut host = host();
    let other = host.engine.spawn(8).unwrap();
    host.batch.push(other);
    host.attach("mob", Some("golem"));
    host.engine.attach(host.owner, other, "mob", Some("golem")).unwrap();
    host.engine.remap_clip(other, "idle", Some("limp")).unwrap();
    host.run_to(1).expect_only(&["play"], &["0 play idle", "0 play limp"]);

    let report = host.engine.remap_clip(other, "idle", Some("lump")).unwrap();
    assert_eq!(report.diagnostics()[0].suggestion(), Some("did you mean `limp`?"));
}

#[test]
fn a_graph_state_can_be_remapped_and_requested() {
    let mut host = host();
    host.load("g.yml", "g: {layers: [{name: l, default: idle}], states: [{name: idle}, {name: walk}]}");
    host.attach("g", Some("golem"));
    host.engine.remap_clip(host.entity, "walk", Some("limp")).unwrap();
    host.run_to(2);
    host.engine.set_state(host.entity, "l", "walk", &StateOptions::default()).unwrap();
    host.run_to(3).expect_only(&["play"], &["0 play idle", "2 play limp"]);
    assert!(matches!(host.engine.remap_clip(host.entity, "run", Some("limp")), Err(Error::Invalid(_))));
}

#[test]
fn a_reload_resets_an_entity_only_when_its_controller_changed_for_the_good() {
    let file = |clip: &str| format!("main: {{states: {{idle: {{animation: {clip}}}}}}}");
    let mut host = host();
    host.load("pack/Hero.controller.yml", &file("idle"));
    host.attach("hero", Some("golem"));
    host.run_to(1).load("pack/Hero.controller.yml", &file("idle"));
    host.run_to(2);
    let broken =
        host.engine.load_bytes(host.owner, "pack/Hero.controller.yml", file("walk, when: 1 +")).unwrap();
    assert!(broken.has_errors());
    host.run_to(3).load("pack/Hero.controller.yml", &file("limp"));
    host.run_to(4).expect_only(&["play"], &["0 play idle", "3 play limp"]);
}

#[test]
fn a_controller_as_people_write_it_behaves_like_a_clean_one() {
    let mut host = host();
    let text = "\u{feff}_base: &base {inTick: '0', clientLock: {action: jump}}\r\nmain:\r\n  initial_state: 1\r\n  states:\r\n    \
                on: {<<: *base, animation: walk, when: q.is_moving, loop: LOOP}\r\n    1: {animation: idle, to: , onStart: ''}\r\n";
    host.load("人物.YAML", text);
    host.attach("人物", Some("golem"));
    host.run_to(1).set_fact("is_moving", true);
    host.run_to(2).expect_only(
        &["state", "limits", "effect"],
        &["0 state main 1", "1 state main on", "1 limits 1 [JUMP]"],
    );
}

#[test]
fn an_exported_graph_loads_back_and_exports_the_same() {
    let (host, client) = (host(), Host::new());
    host.load("wolf.yml", include_str!("../../examples/graph/wolf.yml"));
    let json = host.engine.export_graph(host.owner, "Demo:Wolf").unwrap();
    client.load("wolf.json", &json);
    assert_eq!(client.engine.export_graph(client.owner, "demo:wolf"), Ok(json));
    assert!(matches!(host.engine.export_graph(host.owner, "mob"), Err(Error::NotFound(_))));
}

#[test]
fn a_scenario_in_a_loaded_folder_defines_nothing() {
    let host = Host::new();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/player-controller");
    assert_eq!(host.engine.load(host.owner, [folder]).unwrap().diagnostics(), []);
    assert!(host.engine.controller_ids().contains(&"spear".to_owned()));
    assert!(host.engine.model_names().is_empty());
}

#[test]
fn two_names_for_one_thing_are_refused() {
    let graph = "{layers: [{name: l}], states: [{name: s}]}";
    assert!(first_error("g.yml", &format!("boss: {graph}\nBoss: {graph}")).contains("already defined"));
    assert!(
        first_error("c.yml", "main: {states: {eat_left: {}, left_eat: {}}}").contains("another spelling")
    );
}

#[test]
fn oversized_controllers_are_refused() {
    let repeated = |count: u32, item: fn(u32) -> String| (0..count).map(item).collect::<Vec<_>>().join(", ");
    let states = repeated(4097, |index| format!("s{index}: {{}}"));
    assert!(first_error("c.yml", &format!("main: {{states: {{{states}}}}}")).contains("at most 4096 states"));

    let states = repeated(300, |index| format!("{{name: s{index}}}"));
    let transitions = repeated(300, |index| format!("{{from: '*', to: s{index}}}"));
    let graph = format!("g: {{layers: [{{name: l}}], states: [{states}], transitions: [{transitions}]}}");
    assert!(first_error("g.yml", &graph).contains("at most 65536 transitions"));
}
