//! What one more load costs in a library that is already large. This is its own program because it counts allocations.

#[path = "../benches/engine/rig.rs"]
mod rig;

use allocation_counter::measure;
use cueline::Engine;

const FEW: usize = 25;
const MANY: usize = 8 * FEW;

const ANIMATIONS: (&str, &str) = (
    "a@.yml",
    "animations: {slam@: {duration: 30, keyframes: [{tick: 1, action: 'self | set_variable name=hit value=1'}]}}",
);
const MODEL: (&str, &str) =
    ("m@.yml", "models: {golem@: {idle: {duration: 9}, walk: {duration: 9}, own@: {duration: 9}}}");
const ON_A_CLIP: (&str, &str) =
    ("c@.yml", "animations: {stroll@: {clip: golem@/walk}, amble@: {clip: golem0/walk}}");
const GRAPH: (&str, &str) = (
    "g@.yml",
    "graph@:
      layers: [{name: base, default: idle}]
      states: [{name: idle, clip: idle}, {name: own, clip: own@}]
      transitions: [{from: idle, to: own, condition: 'v.hit ?? 0'}]",
);
const PLAYER_CONTROLLER: (&str, &str) =
    ("p@.yml", "main: {states: {idle: {animation: idle}, walk: {animation: walk}}}");
const BLOCKBENCH: (&str, &str) = (
    "b@.bbmodel",
    r#"{"meta": {"format_version": "4.5"}, "outliner": [], "animations": [{"name": "walk", "length": 1}]}"#,
);
const BEDROCK: [(&str, &str); 4] = [
    (
        "pack/models/e@.geo.json",
        r#"{"minecraft:geometry": [{"description": {"identifier": "geometry.e@"}, "bones": [{"name": "leg"}]}]}"#,
    ),
    (
        "pack/animations/e@.json",
        r#"{"format_version": "1.8.0", "animations":
            {"animation.e@.walk": {"animation_length": 1, "bones": {"leg": {"rotation": [1, 0, 0]}}}}}"#,
    ),
    (
        "pack/animation_controllers/e@.json",
        r#"{"animation_controllers": {"controller.animation.e@": {"states": {"default": {"animations": ["walk"]}}}}}"#,
    ),
    (
        "pack/entity/e@.json",
        r#"{"minecraft:client_entity": {"description": {"identifier": "demo:e@", "geometry": {"default": "geometry.e@"},
            "animations": {"walk": "animation.e@.walk", "main": "controller.animation.e@"},
            "scripts": {"initialize": ["v.ready = 1;"], "animate": ["main"]}}}}"#,
    ),
];

/// Loads `count` numbered copies of `files` with one call each, then edits and unloads each in the same way.
fn load_edit_and_unload(files: &[(&str, &str)], count: usize) {
    let engine = Engine::new();
    let owner = engine.create_owner().unwrap();
    let numbered = |number: usize| {
        let fill = move |text: &str| text.replace('@', &number.to_string());
        files.iter().map(move |(name, text)| (fill(name), fill(text)))
    };
    for edit in ["", "\n"] {
        for (name, text) in (0..count).flat_map(numbered) {
            let report = engine.load_bytes(owner, &name, text + edit).unwrap();
            assert!(!report.has_errors(), "{:?}", report.diagnostics());
        }
    }
    let names = || engine.animation_ids().len() + engine.model_names().len() + engine.controller_ids().len();
    let loaded = names();
    (0..count).flat_map(numbered).for_each(|(name, _)| engine.unload(owner, name).unwrap());
    assert!(loaded - names() >= count);
}

/// Linear work is 8 times as much for 8 times the files, and quadratic work 64 times. Trees deepen a little.
fn assert_linear(files: &[(&str, &str)]) {
    assert_linear_in_count(|count| load_edit_and_unload(files, count));
}

fn assert_linear_in_count(work: impl Fn(usize)) {
    let [few, many] = [FEW, MANY].map(|count| measure(|| work(count)));
    assert!(many.count_total < 12 * few.count_total, "{few:?}\n{many:?}");
    assert!(many.bytes_total < 12 * few.bytes_total, "{few:?}\n{many:?}");
}

#[test]
fn animations_load_in_linear_work() {
    assert_linear(&[ANIMATIONS]);
}

#[test]
fn models_and_the_animations_on_their_clips_load_in_linear_work() {
    assert_linear(&[MODEL, ON_A_CLIP]);
}

#[test]
fn blockbench_models_load_in_linear_work() {
    assert_linear(&[BLOCKBENCH]);
}

#[test]
fn a_model_loads_in_work_that_is_linear_in_its_bones() {
    let [small, large] = [FEW, MANY].map(rig::bbmodel);
    assert_linear_in_count(|bones| {
        let engine = Engine::new();
        let (owner, entity) = (engine.create_owner().unwrap(), engine.spawn(0).unwrap());
        engine.load_bytes(owner, "rig.bbmodel", if bones == FEW { &*small } else { &*large }).unwrap();
        engine.set_model(owner, entity, "rig").unwrap();
        assert_eq!(engine.skeleton(entity).unwrap().nodes().len(), bones);
    });
}

#[test]
fn graphs_and_their_models_load_in_linear_work() {
    assert_linear(&[MODEL, GRAPH]);
}

#[test]
fn player_controllers_load_in_linear_work() {
    assert_linear(&[PLAYER_CONTROLLER]);
}

#[test]
fn a_bedrock_pack_loads_in_linear_work() {
    assert_linear(&BEDROCK);
}

#[test]
fn unknown_ids_are_reported_in_linear_work() {
    let entity = BEDROCK[3]
        .1
        .replace("@.walk", "@.wlak")
        .replace("controller.animation.e@", "controller.animation.f@");
    assert_linear(&[BEDROCK[1], BEDROCK[2], (BEDROCK[3].0, &entity)]);
}

#[test]
fn a_model_of_many_keyframes_takes_a_few_times_its_size() {
    let keyframe = r#"{"channel":"rotation","data_points":[{"x":"1.5","y":"0","z":"-2"}],"time":@,"interpolation":"linear"}"#;
    let keyframes: Vec<_> =
        (0..20_000).map(|number| keyframe.replace('@', &format!("{number}e-2"))).collect();
    let animators = format!(r#"{{"1": {{"name": "arm", "keyframes": [{}]}}}}"#, keyframes.join(","));
    let model = format!(r#"{{"outliner": [], "animations": [{{"name": "a", "animators": {animators}}}]}}"#);
    let engine = Engine::new();
    let owner = engine.create_owner().unwrap();
    let cost =
        measure(|| assert!(engine.load_bytes(owner, "m.bbmodel", &*model).unwrap().diagnostics().is_empty()));
    assert!(cost.bytes_max < 6 * model.len() as u64, "{} bytes took {cost:?}", model.len());
}
