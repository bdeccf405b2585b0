//! Each form that people save, in each format, gives the clean file's trace or a message that names the cause.

use std::io::{Cursor, Write};

use crate::support::{Folder, Outcome};

/// One scenario that shows something of every file. Names include numbers, `on` and `off`.
const FILES: [(&str, &str); 8] = [
    (
        "moves.yml",
        "# 猛击\nanimations:\n  7:\n    loop: hold\n    duration: 2\n    clip: on\n    keyframes: [{tick: 1, label: 命中}]\n",
    ),
    (
        "lamp.yml",
        "# 灯\nmain:\n  initial_state: off\n  states:\n    on:\n      loop: hold\n      speed: 2\n      when: \"!q.is_on_ground\"\n      animation: 7\n    off: {animation: 灯}\n",
    ),
    (
        "graph.yml",
        "# 门\n7:\n  layers: [{name: 门, default: off}]\n  states:\n  - name: off\n  - name: on\n    loop: hold\n    speed: 2\n  transitions:\n  - from: off\n    to: on\n    condition: \"!q.is_on_ground\"\n  clips: {on: {length: 1}, off: {length: 1}}\n",
    ),
    (
        "clips.json",
        "{\"animations\": {\n\"7\": {\"loop\": \"hold_on_last_frame\", \"animation_length\": 2},\n\"灯\": {\"animation_length\": 1}}}",
    ),
    (
        "states.json",
        "{\"animation_controllers\": {\"控\": {\"initial_state\": \"off\", \"states\": {\n\"off\": {\"blend_transition\": 2, \"transitions\": [{\"on\": \"!q.is_on_ground\"}]},\n\"on\": {\"animations\": [7]}}}}}",
    ),
    (
        "entity.json",
        "{\"minecraft:client_entity\": {\"description\": {\"identifier\": \"a:b\",\n\"animations\": {\"7\": 7, \"c\": \"控\"},\n\"scripts\": {\"animate\": [{\"c\": 2}]}}}}",
    ),
    (
        "golem.bbmodel",
        "{\"outliner\": [], \"animations\": [\n{\"name\": \"灯\", \"loop\": \"hold\", \"length\": 2}]}",
    ),
    (
        SCENE,
        "# 场\nload: [moves.yml, lamp.yml, graph.yml, clips.json, states.json, entity.json, golem.bbmodel]\nticks: 50\nentities:\n  on: {controller: lamp, model: clips}\n  off: {controller: 7}\n  7: {controller: \"a:b\"}\n  灯: {}\nscript:\n- {at: 0, entity: 灯, play: 7}\n- {at: 5, entity: 灯, play: golem/灯}\n- {at: 0, entity: on, facts: {is_on_ground: false}}\n- {at: 0, entity: off, facts: {is_on_ground: false}}\n- {at: 0, entity: 7, facts: {is_on_ground: false}}\n- at: 9\n  entity: 灯\n  play: 7\n  channel: arm\n  loop: hold\n  speed: 2\n",
    ),
];
const SCENE: &str = "scene.yml";

fn is_yaml(name: &str) -> bool {
    name.ends_with(".yml")
}

fn run(name: &str, bytes: impl AsRef<[u8]>) -> Outcome {
    let folder = Folder::with(&FILES);
    folder.write(name, bytes);
    folder.cueline(&["run", "--json", SCENE])
}

fn clean_trace() -> String {
    let clean = Folder::with(&FILES).cueline(&["run", "--json", SCENE]);
    assert_eq!((clean.status, clean.stderr.as_str()), (0, ""));
    assert_eq!(clean.stdout.matches("\"to\":\"on\"").count(), 3, "{}", clean.stdout);
    clean.stdout
}

/// Saves each file that `form` changes in that form. It must change `count` of them.
fn each_saved<T: AsRef<[u8]>>(count: usize, form: impl Fn(&str, &str) -> T) -> Vec<(&'static str, Outcome)> {
    let changed = FILES.iter().map(|&(name, text)| (name, text, form(name, text)));
    let changed = changed.filter(|(_, text, saved)| saved.as_ref() != text.as_bytes());
    let outcomes: Vec<_> = changed.map(|(name, _, saved)| (name, run(name, saved))).collect();
    assert_eq!(outcomes.len(), count);
    outcomes
}

#[track_caller]
fn is_read_as_clean<T: AsRef<[u8]>>(count: usize, form: impl Fn(&str, &str) -> T) {
    let clean = clean_trace();
    for (name, outcome) in each_saved(count, form) {
        assert_eq!((outcome.stderr.as_str(), outcome.stdout.as_str()), ("", clean.as_str()), "{name}");
    }
}

#[track_caller]
fn is_refused<T: AsRef<[u8]>>(count: usize, cause: &str, form: impl Fn(&str, &str) -> T) {
    for (name, outcome) in each_saved(count, form) {
        outcome.expect(1, &[name, cause]);
    }
}

/// Puts `lines` ahead of the line `loop: hold` of a YAML file, or with `replaces` in its place.
fn at_loop(text: &str, lines: &str, replaces: bool) -> String {
    let edit = |line: &str| match line.strip_suffix("loop: hold") {
        Some(indent) if replaces => format!("{indent}{lines}\n"),
        Some(indent) => format!("{indent}{lines}\n{line}\n"),
        None => format!("{line}\n"),
    };
    if text.starts_with('#') { text.lines().map(edit).collect() } else { text.to_owned() }
}

#[test]
fn byte_order_marks_utf16_and_crlf() {
    is_read_as_clean(8, |_, text| format!("\u{feff}{text}"));
    is_read_as_clean(8, |_, text| text.replace('\n', "\r\n"));
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        is_read_as_clean(8, |_, text| {
            Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes))
        });
    }
}

#[test]
fn gbk() {
    is_refused(8, "save it as UTF-8", |_, text| encoding_rs::GBK.encode(text).0.into_owned());
}

#[test]
fn tabs() {
    is_refused(4, "yaml-tab", |_, text| text.replace("\n  ", "\n\t"));
    is_read_as_clean(4, |_, text| text.replace("\n\"", "\n\t\"").replace("\n{", "\n\t{"));
}

#[test]
fn enum_values_in_any_case_and_quoted_numbers() {
    is_read_as_clean(6, |_, text| text.replace("hold", "HoLD"));
    is_read_as_clean(8, |_, text| text.replace(": 2", ": \"2\""));
}

#[test]
fn numbers_on_and_off_are_the_same_names_as_in_quotes() {
    is_read_as_clean(6, |_, text| {
        let quoted = ["7", "on", "off"].iter().fold(text.to_owned(), |text, name| {
            let text = text.replace(&format!(": {name}"), &format!(": \"{name}\""));
            text.replace(&format!(" {name}:"), &format!(" \"{name}\":"))
        });
        quoted.replace("[7]", "[\"7\"]").replace("\n7:", "\n'7':")
    });
}

#[test]
fn keys_with_no_value() {
    is_read_as_clean(8, |name, text| match name {
        "moves.yml" => at_loop(text, "priority:", false),
        "lamp.yml" => at_loop(text, "inTick:", false),
        "graph.yml" => at_loop(text, "clip:", false),
        SCENE => at_loop(text, "blend:", false),
        "states.json" => text.replace("\"blend_", "\"on_entry\": null, \"blend_"),
        "entity.json" => text.replace("\"animate", "\"initialize\": null, \"animate"),
        _ => text.replace("\"loop", "\"start_delay\": null, \"loop"),
    });
}

#[test]
fn empty_files() {
    for (name, outcome) in each_saved(8, |_, _| "") {
        let cause = if name == SCENE { "this is not a scenario" } else { "this file is empty" };
        assert!(outcome.stderr.contains(cause), "{name}: {}", outcome.stderr);
    }
}

#[test]
fn comments_and_trailing_commas_in_json() {
    is_read_as_clean(4, |name, text| match is_yaml(name) {
        true => text.to_owned(),
        false => format!("// by hand\n{}, /* end */ }}", text.strip_suffix('}').unwrap()),
    });
}

#[test]
fn duplicate_keys() {
    is_refused(4, "duplicate-key", |_, text| at_loop(text, "loop: once", false));
    let repeated = |_: &str, text: &str| {
        ["loop", "initial_state", "identifier"].iter().fold(text.to_owned(), |text, key| {
            text.replace(&format!("\"{key}\""), &format!("\"{key}\": \"once\", \"{key}\""))
        })
    };
    for (name, outcome) in each_saved(4, repeated) {
        assert_eq!(outcome.expect(0, &[name, "duplicate-key"]).stdout, clean_trace());
    }
}

#[test]
fn anchors_and_merge_keys() {
    is_read_as_clean(4, |name, text| match is_yaml(name) {
        true => format!("x-held: &held {{loop: hold}}\n{}", at_loop(text, "<<: *held", true)),
        false => text.to_owned(),
    });
}

#[test]
fn an_unquoted_negation() {
    is_refused(2, "yaml-tag", |name, text| match is_yaml(name) {
        true => text.replace("\"!q.is_on_ground\"", "!q.is_on_ground"),
        false => text.to_owned(),
    });
    is_refused(2, "yaml-tag", |_, text| {
        text.replace("clip: on", "clip: !q.x").replace("channel: arm", "channel: !q.x")
    });
}

#[test]
fn odd_paths_upper_case_extensions_and_litter_in_a_zip() {
    let scene = &FILES[7].1[FILES[7].1.find("ticks").unwrap()..];
    let folder = Folder::with(&[]);
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in &FILES[..7] {
        let (stem, extension) = name.split_once('.').unwrap();
        let name = format!("{stem}.{}", extension.to_uppercase());
        folder.write(&format!("我的 动画/{name}"), text);
        for (path, text) in
            [(format!("我的 包/{name}"), *text), (format!("__MACOSX/我的 包/._{name}"), "\0\x05\x16")]
        {
            archive.start_file(path, zip::write::SimpleFileOptions::default()).unwrap();
            archive.write_all(text.as_bytes()).unwrap();
        }
    }
    folder.write("我的 包.McPack", archive.finish().unwrap().into_inner());
    for path in ["我的 动画", "我的 包.McPack"] {
        folder.write("场景 1.YAML", format!("load: [{path}]\n{scene}"));
        let outcome = folder.cueline(&["run", "--json", "场景 1.YAML"]);
        assert_eq!((outcome.stderr, outcome.stdout), (String::new(), clean_trace()), "{path}");
    }
}

#[test]
fn a_code_fence_that_was_copied_along() {
    is_refused(8, "Markdown code fence", |_, text| format!("```\n{text}\n```\n"));
}
