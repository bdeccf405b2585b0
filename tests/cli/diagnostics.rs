//! A snapshot of every diagnostic code, as `cueline check` shows it.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use cueline::{Definition, Engine};

use crate::support::Folder;

const GRAPH: &str = "g:\n  layers: [{name: body, default: a}]\n  states: [{name: a}, {name: b}]\n";
const SCENE: &str = "ticks: 5\nanimations: {slam: {duration: 2}}\nentities: {it: {}}\nscript:\n";

fn transitions(list: &str) -> String {
    format!("{GRAPH}  transitions:\n  - {}\n", list.replace("} {", "}\n  - {"))
}

fn animation(keys: &str) -> String {
    format!("animations:\n  slam: {{{keys}}}\n")
}

fn states(states: &str) -> String {
    format!(
        "{{\"format_version\": \"1.10.0\", \"animation_controllers\": {{\n\"controller.a\": {{\"states\": {{\n{states}}}}}}}}}"
    )
}

fn entity(keys: &str) -> String {
    format!("{{\"minecraft:client_entity\": {{\"description\": {{\"identifier\": \"demo:a\",\n{keys}}}}}}}")
}

/// Each code, and files that give it and no other.
#[rustfmt::skip]
fn cases() -> Vec<(&'static str, Vec<(&'static str, String)>)> {
    let yaml = |text: String| vec![("a.yml", text)];
    let json = |text: String| vec![("a.json", text)];
    let scene = |line: &str| yaml(format!("{SCENE}- {line}\n"));
    let runs = entity(r#""animations": {"main": "controller.a"}, "scripts": {"animate": ["main"]}"#);
    let pack = |text: &str| vec![("c.json", states(text)), ("e.json", runs.clone())];
    let server = |keys: &str| vec![
        ("config.yml", "stop-on-death: true\n".to_owned()),
        ("a.yml", animation(&format!("duration: 9, keyframes: [{keys}]"))),
    ];
    let clip = |keys: &str| format!("{{\"format_version\": \"1.8.0\", \"animations\": {{\n\"a\": {{{keys}}}}}}}");
    let blueprint = r#"{"meta": {"format": "animated_java_blueprint", "format_version": "1.8.0"}, "animations": [{"name": "a", "animators":
{"effects": {"keyframes": [{"channel": "function", "time": 0, "data_points": [{"function": "say <% 1 %>"}]}]}}}]}"#;
    vec![
        ("game-animation", json(entity(r#""animations": {"walk": "animation.quadruped.walk"}"#))),
        ("ignored-arguments", json(clip(r#""blend_weight": "q.anim_time('a')""#))),
        ("no-effect", json(clip(r#""timeline": {"0": "q.sound('growl');"}"#))),
        ("short-loop", yaml(animation("duration: 0.25, loop: loop, keyframes: [{tick: 0}]"))),
        ("shared-name", vec![("bee/a.json", clip("")), ("cat/a.json", clip(""))]),
        ("subpacks", vec![("manifest.json", r#"{"header": {}, "modules": [], "subpacks": [{"folder_name": "quiet"}]}"#.into())]),
        ("not-a-command", vec![("a.ajblueprint", blueprint.into())]),
        ("action", yaml(animation("duration: 9, keyframes: [{tick: 1, action: damage amuont=2}]"))),
        ("ambiguous", yaml("g:\n  layers: [{name: x}, {name: y}]\n  states: [{name: a}, {name: a, layer: y}]\n  transitions: [{from: '*', to: a}]".into())),
        ("bad-pose", vec![
            ("a.bbmodel", "{\"outliner\": [{\"name\": \"arm\",\n\"origin\": [0, \"high\", 0]}], \"animations\": [{\"name\": \"wave\", \"length\": 1}]}".into()),
            ("b.yml", animation("clip: a/wave, keyframes: [{tick: 1, action: hitbox bone=arm radius=1}]")),
        ]),
        ("compressed-model", vec![("a.bbmodel", "<lz>abc".into())]),
        ("controller-cycle", pack(r#""default": {"animations": ["main"]}"#)),
        ("duplicate-id", vec![("a.yml", animation("duration: 1")), ("b.yml", animation("duration: 2"))]),
        ("duplicate-key", yaml(animation("duration: 1, duration: 2"))),
        ("empty-file", yaml(String::new())),
        ("encoding", yaml("a\0n\0i\0m\0".into())),
        ("hidden", vec![
            ("a.yml", transitions("{from: a, to: b, condition: q.ground_speed > 1} {from: a, to: b, condition: q.ground_speed > 4}")),
            ("b.yml", "main:\n  states:\n    limp: {when: q.is_moving}\n    run: {animation: run}\n".into()),
        ]),
        ("incomplete-transition", vec![("a.bbmodel", "{\"outliner\": [], \"animation_controllers\": [{\"name\": \"c\", \"states\":\n[{\"name\": \"default\", \"transitions\": [{\"condition\": \"1\"}]}]}]}".into())]),
        ("limit", json(format!("{{\"animations\":\n{}", "[".repeat(300)))),
        ("lower-case-text", json(states(r#""default": {"transitions": [{"default": "(v.name ?? 0) == 'Bob'"}]}"#))),
        ("missing-key", yaml(animation("duration: 9, keyframes: [{label: hit}]"))),
        ("molang", yaml(transitions("{from: a, to: b, condition: q.is_moving && mth.abs}"))),
        ("never-ends", yaml("main:\n  states:\n    cast: {animation: cast, exclusive: true, speed: 0}\n    pray: {animation: pray, exclusive: true, loop: loop}\n".into())),
        ("never-true", yaml(transitions("{from: a, to: b, condition: 1 > 2} {from: a, to: b, condition: q.is_moving;} {from: b, to: a, condition: q.health > 5 && q.health < 2}"))),
        ("newer-format", vec![("a.bbmodel", r#"{"meta": {"format_version": "6.0"}}"#.into())]),
        ("no-initial-state", json(states(r#""ground": {}"#))),
        ("not-allowed", server("{tick: 1, action: run_command_as_console command=op}, {tick: 2, action: summon type=zombie}")),
        ("not-evaluated", vec![
            ("a.yml", animation("duration: 9, keyframes: [{tick: 1, action: set_variable name=n value=%var.n%+1}]")),
            ("b.yml", "main:\n  states:\n    idle: {animation: idle, onStart: v.n = 1}\n".into()),
        ]),
        ("not-molang", json(r#"{"animations": {"a": {"timeline": {"0": "v.x = (1;"}}}}"#.into())),
        ("not-on-java", server("{tick: 1, action: play_sound sound=mob.ogre.roar}, {tick: 2, action: spawn_particle particle=flaem}")),
        ("not-playing", scene("{at: 0, pause: slam}")),
        ("out-of-range", yaml(animation("duration: -1"))),
        ("past-end", yaml(animation("duration: 9, keyframes: [{tick: 10}]"))),
        ("refused", scene("{at: 0, attach: first_person, model: rock}\nmodels: {rock: {roll: {duration: 1}}}")),
        ("root-motion", yaml("g:\n  layers: [{name: body}]\n  states: [{name: a, rootMotion: true}, {name: b}, {name: c, rootMotion: true}]\n  clips:\n    a: {rootMotion: {yawSpeed: 9}}\n    b: {length: 1, rootMotion: {yawSpeed: 9}}\n".into())),
        ("syntax", json("{\"animations\": {\"a\": {} \"b\": {}}}".into())),
        ("too-many-problems", yaml(format!("x-a: &a {{duration: 1, lop: 1}}\nanimations:\n{}", (0..101).map(|n| format!("  a{n}: *a\n")).collect::<String>()))),
        ("unknown-bone", vec![
            ("a.json", r#"{"animations": {"wave": {"bones": {"leftarm": {"scale": 2}}}, "wag": {"bones": {"tail": {"scale": 2}}}}}"#.into()),
            ("g.json", r#"{"minecraft:geometry": [{"description": {"identifier": "geometry.a"}, "bones": [{"name": "left_arm"}]}]}"#.into()),
            ("e.json", entity(r#""geometry": {"default": "geometry.a"}, "animations": {"wave": "wave", "wag": "wag"}"#)),
        ]),
        ("unknown-clip", vec![
            ("a.yml", "main:\n  states:\n    walk: {animation: wlak}\n    idle: {animation: idle}\n".into()),
            ("m.yml", "models: {golem: {walk: {duration: 9}, idle: {duration: 9}}}".into()),
        ]),
        ("unknown-effect", pack(r#""default": {"sound_effects": [{"effect": "step"}]}"#)),
        ("unknown-entity", scene("{at: 0, entity: ti, play: slam}")),
        ("unknown-format", yaml("animatoins:\n  slam: {duration: 1}\n".into())),
        ("unknown-id", json(entity(r#""animations": {"walk": "animation.a.walk"}"#))),
        ("unknown-key", yaml(animation("duration: 9, lop: hold"))),
        ("unknown-layer", yaml(GRAPH.replace("name: b}", "name: b, layer: bdoy}"))),
        ("unknown-model", yaml(animation("clip: golem/slam"))),
        ("unknown-name", scene("{at: 0, play: slma}")),
        ("unknown-query", yaml(transitions("{from: a, to: b, condition: q.is_moving && query.is_on_gruond}"))),
        ("unknown-short-name", pack(r#""default": {"animations": ["walk"]}"#)),
        ("unknown-stage", yaml(animation("duration: 9, keyframes: [{tick: 1, action: self | play_suond sound=x}]"))),
        ("unknown-state", vec![
            ("a.yml", transitions("{from: a, to: bb}")),
            ("b.yml", "main:\n  states:\n    wlak: {animation: walk}\n".into()),
        ]),
        ("unknown-type", vec![("config.yml", "bindings: [{type: iron_golm, controller: mob}]".into())]),
        ("unknown-value", yaml(animation("duration: 9, priority: actoin"))),
        ("unknown-variable", json(states(r#""default": {"on_entry": ["v.charge = 1;"], "on_exit": ["v.last = v.chrage;"]}"#))),
        ("unreachable", vec![
            ("a.yml", transitions("{from: b, to: a}")),
            ("c.json", states(r#""default": {}"#)),
            ("e.json", entity(r#""animations": {"main": "controller.a"}"#)),
        ]),
        ("unreadable", vec![]),
        ("unsensed-query", vec![
            ("a.yml", transitions("{from: a, to: b, condition: q.distance_to_target < 4}")),
            ("b.json", states(r#""default": {"transitions": [{"default": "q.variant == 1 || q.is_sheared"}]}"#)),
        ]),
        ("unset-variable", yaml(transitions("{from: a, to: b, condition: v.speed > v.limit}").replace("name: b}", "name: b, rootMotion: true}") + "  clips:\n    b: {length: 1, rootMotion: {yawSpeed: 9}}\n")),
        ("wrong-type", yaml(animation("duration: long"))),
        ("yaml-tab", yaml("animations:\n\tslam: {duration: 1}\n".into())),
        ("yaml-tag", yaml("main:\n  states:\n    fall:\n      when: !q.is_on_ground\n".into())),
    ]
}

fn codes_in(shown: &str) -> BTreeSet<&str> {
    let titles = shown
        .lines()
        .filter_map(|line| ["error[", "warning[", "note["].iter().find_map(|start| line.strip_prefix(start)));
    titles.filter_map(|rest| rest.split(']').next()).collect()
}

#[test]
fn each_code_from_a_file() {
    for (code, files) in cases() {
        let files: Vec<_> = files.iter().map(|(name, text)| (*name, text.as_str())).collect();
        let names = files.iter().map(|(name, _)| *name).chain(files.is_empty().then_some("gone.yml"));
        let shown = Folder::with(&files).cueline(&Vec::from_iter(["check"].into_iter().chain(names))).stderr;
        let mut expected = BTreeSet::from([code]);
        expected.extend((code == "too-many-problems").then_some("unknown-key"));
        assert_eq!(codes_in(&shown), expected, "{shown}");
        insta::assert_snapshot!(code, shown);
    }
}

fn from_a_restoration() -> String {
    let engine = Engine::new();
    let (owner, entity) = (engine.create_owner().unwrap(), engine.spawn(0).unwrap());
    let slam = engine.register(owner, &Definition::new("slam").duration_ticks(5.0)).unwrap();
    engine.play(owner, entity, "slam").unwrap();
    let bytes = engine.save(entity).unwrap();
    engine.unregister(slam.id);
    engine.restore(owner, entity, &bytes).unwrap().diagnostics().iter().map(|it| format!("{it}\n")).collect()
}

#[test]
fn each_code_from_a_restoration() {
    insta::assert_snapshot!(from_a_restoration());
}

/// What only a definition made in code can give.
fn from_a_registration() -> String {
    let engine = Engine::new();
    let definition = Definition::new("slam").duration_ticks(5.0).keyframe_with_action(6.0, "hit", "damage");
    let report = engine.register(engine.create_owner().unwrap(), &definition).unwrap().report;
    report.diagnostics().iter().map(|found| format!("{found}\n")).collect()
}

#[test]
fn each_code_from_a_registration() {
    insta::assert_snapshot!(from_a_registration());
}

/// Formatted source closes a module at the start of a line.
fn without_test_modules(source: &str) -> String {
    let mut pieces = source.split("#[cfg(test)]\nmod tests {");
    let first = pieces.next();
    first.into_iter().chain(pieces.map(|rest| rest.split_once("\n}\n").unwrap().1)).collect()
}

#[test]
fn the_search_for_codes_goes_on_after_code_for_tests() {
    let source = "#[cfg(test)]\nuse a;\n#[cfg(test)]\nmod tests {\n    fn b() {\n    }\n}\nfn c() {}\n";
    assert_eq!(without_test_modules(source), "#[cfg(test)]\nuse a;\nfn c() {}\n");
}

/// A code is the first string in a call that reports, one that is bound to `code`, or any string of hyphenated lower-case words.
fn codes_in_sources(path: &Path, codes: &mut BTreeSet<String>) {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().for_each(|entry| codes_in_sources(&entry.unwrap().path(), codes));
    }
    let text = without_test_modules(&fs::read_to_string(path).unwrap());
    let is_word = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let calls =
        ["error(", ".warning(", ".note(", "unplaced("].into_iter().flat_map(|call| text.split(call).skip(1));
    let first_strings = calls.filter_map(|rest| rest.split(';').next()?.split('"').nth(1));
    let bound = ["let code =", "let (code,"]
        .into_iter()
        .flat_map(|start| text.split(start).skip(1))
        .flat_map(|rest| rest.split(';').next().unwrap().split('"').skip(1).step_by(2));
    let candidates = first_strings.chain(bound).chain(text.split('"').filter(|string| string.contains('-')));
    codes.extend(candidates.filter(|string| string.split('-').all(is_word)).map(str::to_owned));
}

#[test]
fn every_code_in_the_sources_has_a_snapshot_and_is_in_the_manual() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut in_sources = BTreeSet::new();
    for part in [
        "src/format",
        "src/cli/check.rs",
        "src/cli/runner/mod.rs",
        "src/timeline/compile.rs",
        "src/engine/calls/saving.rs",
    ] {
        codes_in_sources(&root.join(part), &mut in_sources);
    }
    // The keys of config.yml have hyphens too.
    let config_schema = fs::read_to_string(root.join("schemas/config.schema.json")).unwrap();
    in_sources.retain(|word| !word.contains('-') || !config_schema.contains(&format!("\"{word}\":")));
    let from_calls = from_a_registration() + &from_a_restoration();
    let tested = cases().into_iter().map(|(code, _)| code).chain(codes_in(&from_calls));
    assert_eq!(in_sources, tested.map(str::to_owned).collect());

    let manual = fs::read_to_string(root.join("docs/reference/diagnostics.md")).unwrap();
    let rows = manual
        .lines()
        .skip_while(|line| !line.starts_with("| Code"))
        .filter_map(|line| line.strip_prefix("| `")?.split('|').next());
    let listed = rows.flat_map(|cell| cell.split(['`', ',', ' '])).filter(|code| !code.is_empty());
    assert_eq!(in_sources, listed.map(str::to_owned).collect());
}
