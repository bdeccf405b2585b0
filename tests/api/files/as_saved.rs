//! A file as people really save it gives what a clean one gives, or a message that names the cause.

use cueline::{LoopMode, Priority};

use super::{codes, summary};
use crate::support::Host;

const YAML: &str = "animations:
  猛击:
    duration: 30
    loop: hold
    priority: action
    keyframes:
      - {tick: 12, label: 命中}
";
const JSON: &str = r#"{"format_version": "1.8.0", "animations": {"猛击": {
  "animation_length": 1.5, "loop": "hold_on_last_frame", "timeline": {"0.6": "cue:命中"}}}}"#;

#[track_caller]
fn assert_same_as_clean(name: &str, bytes: impl Into<Vec<u8>>, id: &str) {
    let host = Host::new();
    assert_eq!(summary(&host.try_load(name, bytes)), [""; 0]);
    let slam = host.engine.animation(host.owner, id).unwrap();
    assert_eq!(
        (slam.duration_ticks(), slam.loop_mode(), slam.priority()),
        (30.0, LoopMode::Hold, Priority::Action)
    );
    assert_eq!(slam.keyframes().map(|key| (key.tick(), key.label())).collect::<Vec<_>>(), [(12.0, "命中")]);
}

#[test]
fn byte_order_marks_utf16_and_crlf() {
    for (name, text, id) in [("a.yml", YAML, "猛击"), ("a.json", JSON, "a/猛击")] {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert_same_as_clean(name, text, id);
        assert_same_as_clean(name, windows.as_str(), id);
        assert_same_as_clean(name, windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), id);
        assert_same_as_clean(name, windows.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), id);
    }
}

#[test]
fn the_content_decides_the_format_whatever_the_extension() {
    for name in ["A.YML", "a.Yaml", "a.yml.txt", "a"] {
        assert_same_as_clean(name, YAML, "猛击");
    }
    for name in ["a.JSON", "a.txt", "a.yml"] {
        assert_same_as_clean(name, JSON, "a/猛击");
    }
    let as_json = r#"{"animations": {"猛击": {"duration": 30, "loop": "hold", "priority": "action",
        "keyframes": [{"tick": 12, "label": "命中"}]}}}"#;
    assert_same_as_clean("a.json", as_json, "猛击");
}

#[test]
fn letter_case_quoted_numbers_and_keys_with_no_value() {
    let text = YAML
        .replace("hold", "HOLD")
        .replace("action", "Action")
        .replace("30", "'30'")
        .replace("12", "\"12.0\"");
    assert_same_as_clean(
        "a.yml",
        format!("---\n{text}      -\n    clip:\n    conflict: ~\nmodels:\n"),
        "猛击",
    );
}

#[test]
fn json_comments_trailing_commas_and_raw_tabs() {
    let text = JSON.replace("\"cue:命中\"}", "\"\tcue:命中\", /* hit */ }, // done\n");
    assert_same_as_clean("a.json", format!("// made by hand\n{text}"), "a/猛击");
}

#[test]
fn anchors_and_merge_keys() {
    let text = "x-base: &base {duration: 5, loop: hold}
x-hit: &hit {tick: 12, label: 命中}
x-strong: &strong {priority: action, loop: once}
animations:
  猛击: {duration: 30, <<: [*base, *strong], keyframes: [*hit]}";
    assert_same_as_clean("a.yml", text, "猛击");
}

#[test]
fn a_quoted_merge_key_is_a_name() {
    for key in [r#""<<""#, "'<<'", r#""\x3c<""#] {
        let host = Host::new();
        host.load("a.yml", &format!("models: {{m: {{{key}: {{duration: 3}}, <<: {{b: {{duration: 4}}}}}}}}"));
        assert_eq!(["m/<<", "m/b"].map(|clip| host.duration_of(clip)), [Some(3.0), Some(4.0)], "{key}");
    }
}

#[test]
fn numbers_and_flags_keep_their_spelling_as_names() {
    let host = Host::new();
    host.load(
        "a.yml",
        "models:\n  7: {1.10: {duration: 1}, 007: {duration: 1}, on: {duration: 1}, True: {duration: 1}}",
    );
    let mut names = host.engine.clip_names(host.owner, "7").unwrap();
    names.sort();
    assert_eq!(names, ["007", "1.10", "True", "on"]);
}

#[test]
fn an_empty_file_is_a_warning() {
    for (name, text) in
        [("a.yml", ""), ("a.yml", "# later\n"), ("a.json", " \n"), ("a.json", "{}"), ("a.yml", "\u{feff}")]
    {
        assert_eq!(summary(&Host::new().try_load(name, text)), ["warning empty-file"], "{text:?}");
    }
}

#[test]
fn legacy_encodings_are_refused_rather_than_misread() {
    let unmarked_utf16: Vec<_> = "animations: {}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [encoding_rs::GBK.encode(YAML).0.into_owned(), unmarked_utf16] {
        let report = Host::new().try_load("a.yml", bytes);
        assert_eq!(codes(&report), ["encoding"]);
        assert!(report.diagnostics()[0].suggestion().unwrap().contains("save it as UTF-8"));
    }
}

#[test]
fn what_yaml_would_drop_silently_is_refused() {
    for label in ["!q.is_on_ground", "!q.a && v.b", "! q.a", "!!q.a", "!(q.a || q.b)", "!q.a == 1"] {
        let text = format!(
            "animations:\n  a:\n    duration: 1\n    keyframes:\n    - tick: 0\n      label: {label}\n"
        );
        let report = Host::new().try_load("a.yml", text);
        assert_eq!((codes(&report), report.diagnostics()[0].line()), (vec!["yaml-tag"], Some(6)), "{label}");
    }
}

#[test]
fn numbers_that_cannot_be_times_are_refused() {
    for duration in [".nan", ".inf", "NaN", "inf", "-1", "1e30", "1,5", "30 ticks", "[30]"] {
        let host = Host::new();
        let report = host.try_load("a.yml", format!("animations:\n  a:\n    duration: {duration}\n"));
        assert!(report.has_errors() && report.diagnostics().len() == 1, "{duration}: {:?}", summary(&report));
        assert_eq!(host.duration_of("a"), None);
    }
}

#[test]
fn a_repeated_json_key_is_a_warning_and_the_last_counts() {
    let host = Host::new();
    let text = r#"{"animations": {"a": {"animation_length": 1, "bones": {"x": {}, "x": {}},
"animation_length": 2}}}"#;
    assert_eq!(summary(&host.try_load("m.json", text)), ["warning duplicate-key 2:1"]);
    assert_eq!(host.duration_of("m/a"), Some(40.0));
}

#[test]
fn punctuation_that_only_looks_like_yamls_is_named() {
    for (written, name) in [("duration:\u{a0}30", "no-break space"), ("duration：30", "full-width colon")] {
        let report = Host::new().try_load("a.yml", YAML.replace("duration: 30", written));
        let found = &report.diagnostics()[0];
        assert!(found.message().contains(name) && found.line() == Some(3), "{found}");
    }
}
