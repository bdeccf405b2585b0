//! The flags of `check`, and what `cueline` gives editors and shells.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Folder, cueline};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const SLIP: &str = "animations:\n  slam: {duration: 9, lop: hold}\n";

#[test]
fn json_is_one_object_and_all_that_is_printed() {
    let outcome = Folder::with(&[("a.yml", SLIP)]).cueline(&["check", "--json", "a.yml"]);
    assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""));
    let diagnostic = json!({
        "severity": "warning", "code": "unknown-key", "message": "the key `lop` means nothing here",
        "file": "a.yml", "line": 2, "column": 23, "suggestion": "did you mean `loop`?",
    });
    let expected = json!({
        "diagnostics": [diagnostic], "animations": 1, "models": 0, "controllers": 0, "scenarios": 0,
        "errors": 0, "warnings": 1,
    });
    assert_eq!(serde_json::from_str::<Value>(&outcome.stdout).unwrap(), expected);
    cueline(&["check", "--json", "gone.yml"]).expect(1, &[]);
}

#[test]
fn warnings_can_be_denied_and_allowed_but_errors_cannot_be_allowed() {
    let folder = Folder::with(&[("a.yml", SLIP)]);
    folder.cueline(&["check", "--deny-warnings", "a.yml"]).expect(1, &["unknown-key"]);
    folder.cueline(&["check", "--deny-warnings", "--allow", "unknown-key", "a.yml"]).expect(0, &[]);
    folder.cueline(&["check", "--allow", "unreadable", "gone.yml"]).expect(1, &["unreadable"]);
}

#[test]
fn a_graph_that_its_host_drives_has_notes_and_passes() {
    cueline(&["check", "--deny-warnings", &format!("{ROOT}/examples/graph")])
        .expect(0, &["note[unset-variable]"]);
}

#[test]
fn a_named_model_is_held_against_every_controller() {
    let folder = Folder::with(&[
        ("m.yml", "models: {bat: {fly: {duration: 1}}, golem: {smash: {duration: 1}}}"),
        ("p.yml", "main: {states: {idle: {animation: fly}}}"),
    ]);
    folder.cueline(&["check", "--deny-warnings", "."]).expect(0, &[]);
    folder.cueline(&["check", "--model", "golem", "."]).expect(0, &["`golem` has no clip `fly`"]);
    folder.cueline(&["check", "--model", "golme", "."]).expect(1, &["did you mean `golem`?"]);
}

#[test]
fn watching_follows_what_a_scenario_loads() {
    let folder = Folder::with(&[("a.yml", SLIP), ("scene.yml", "load: [a.yml]\nticks: 1\n")]);
    let mut command = folder.command(&["check", "--watch", "--json", "scene.yml"]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let (sender, receiver) = mpsc::channel();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let next = || receiver.recv_timeout(Duration::from_secs(60)).unwrap_or_default();

    let first = next();
    let path = command.get_current_dir().unwrap();
    fs::write(path.join("saving"), SLIP.replace("lop", "loop")).unwrap();
    fs::rename(path.join("saving"), path.join("a.yml")).unwrap();
    let second = next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(first.contains("\"warnings\":1") && second.contains("\"warnings\":0"), "{first}\n{second}");
}

#[test]
fn the_committed_schemas_are_current() {
    for format in ["animations", "player-controller", "graph", "scenario", "config", "bedrock-names"] {
        let path = format!("schemas/{format}.schema.json");
        let committed = fs::read_to_string(Path::new(ROOT).join(&path)).unwrap().replace("\r\n", "\n");
        assert!(cueline(&["schema", format]).stdout == committed, "run: cueline schema {format} > {path}");
    }
}

#[test]
fn every_example_points_to_a_schema() {
    let folders = fs::read_dir(Path::new(ROOT).join("examples")).unwrap().map(|entry| entry.unwrap().path());
    let files =
        folders.filter_map(|folder| fs::read_dir(folder).ok()).flatten().map(|entry| entry.unwrap().path());
    // What an owner copies to a server cannot point into the checkout.
    let files = files.filter(|path| !path.ends_with("config.yml"));
    let examples: Vec<_> = files.filter(|path| path.extension().is_some_and(|it| it == "yml")).collect();
    assert!(!examples.is_empty());
    for path in examples {
        let text = fs::read_to_string(&path).unwrap();
        let schema = text.lines().find_map(|line| line.strip_prefix("# yaml-language-server: $schema="));
        assert!(schema.is_some_and(|schema| path.with_file_name(schema).is_file()), "{}", path.display());
    }
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = cueline(&["completions", shell]).stdout;
        assert!(script.contains("deny-warnings") && !script.contains("\\u00"), "{shell}");
    }
}
