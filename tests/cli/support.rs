//! Runs the `cueline` program on files in a scratch folder, and compares its traces with tables.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A Bedrock entity `demo:it`, whose controller `outer` may nest `inner`.
pub(crate) const NESTING_ENTITY: &str = r#"{"format_version": "1.10.0", "minecraft:client_entity": {"description": {
    "identifier": "demo:it",
    "animations": {"outer": "controller.animation.outer", "inner": "controller.animation.inner"},
    "scripts": {"animate": ["outer"]}}}}"#;

pub(crate) struct Folder(TempDir);

pub(crate) struct Outcome {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

pub(crate) struct Trace {
    pub(crate) events: Vec<Value>,
    pub(crate) warnings: String,
}

impl Folder {
    pub(crate) fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub(crate) fn path(&self) -> &std::path::Path {
        self.0.path()
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cueline"));
        command.args(arguments).current_dir(self.0.path());
        command
    }

    pub(crate) fn cueline(&self, arguments: &[&str]) -> Outcome {
        Outcome::of(&mut self.command(arguments))
    }
}

impl Outcome {
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub(crate) fn expect(&self, status: i32, stderr_parts: &[&str]) -> &Self {
        assert_eq!(self.status, status, "{}", self.stderr);
        for part in stderr_parts {
            assert!(self.stderr.contains(part), "no `{part}` in:\n{}", self.stderr);
        }
        self
    }

    pub(crate) fn trace(&self) -> Trace {
        let events = self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        Trace { events, warnings: self.stderr.clone() }
    }
}

pub(crate) fn cueline(arguments: &[&str]) -> Outcome {
    Folder::with(&[]).cueline(arguments)
}

pub(crate) fn check(name: &str, text: &str) -> Outcome {
    Folder::with(&[(name, text)]).cueline(&["check", name])
}

/// Runs a scenario that may load `file` as `subject.yml`.
pub(crate) fn attempt(file: &str, scenario: &str) -> Outcome {
    Folder::with(&[("subject.yml", file), ("scene.yml", scenario)]).cueline(&["run", "scene.yml", "--json"])
}

#[track_caller]
pub(crate) fn run(file: &str, scenario: &str) -> Trace {
    attempt(file, scenario).expect(0, &[]).trace()
}

/// Runs one entity for `ticks`. `file` is loaded unless it is empty, and `clips` is the entity's model.
#[track_caller]
pub(crate) fn drive(file: &str, controller: &str, clips: &str, ticks: u32, script: &[&str]) -> Trace {
    let load = if file.is_empty() { "" } else { "subject.yml" };
    let (models, model) = match clips {
        "" => (String::new(), ""),
        _ => (format!("models: {{body: {{{clips}}}}}"), ", model: body"),
    };
    let script: Vec<_> = script.iter().map(|line| format!("{{{line}}}")).collect();
    let scenario = format!(
        "load: [{load}]\n{models}\nticks: {ticks}\nentities: {{it: {{controller: {controller}{model}}}}}\nscript: [{}]",
        script.join(", ")
    );
    run(file, &scenario)
}

#[track_caller]
pub(crate) fn run_example(path: &str) -> Trace {
    let path = format!("{}/examples/{path}", env!("CARGO_MANIFEST_DIR"));
    cueline(&["run", &path, "--json"]).expect(0, &[]).trace()
}

impl Trace {
    pub(crate) fn of_kinds<'a>(&'a self, kinds: &'a str) -> impl Iterator<Item = &'a Value> {
        self.events.iter().filter(move |event| kinds.split(' ').any(|kind| event["event"] == kind))
    }

    /// The events of `kinds` must match `rows` one for one. A row is a tick, a kind, and any of the event's
    /// fields as `key=value`. A bare word is the animation, or else the new state or the value.
    #[track_caller]
    pub(crate) fn expect(&self, kinds: &str, rows: &[&str]) -> &Self {
        let events: Vec<_> = self.of_kinds(kinds).collect();
        let is_match =
            events.len() == rows.len() && events.iter().zip(rows).all(|(event, row)| matches(event, row));
        let actual: Vec<_> = events.iter().map(ToString::to_string).collect();
        assert!(is_match, "expected:\n{}\ngot:\n{}", rows.join("\n"), actual.join("\n"));
        self
    }
}

fn matches(event: &Value, row: &str) -> bool {
    row.split(' ').enumerate().all(|(index, word)| match (index, word.split_once('=')) {
        (0, _) => is_same(&event["tick"], word),
        (1, _) => is_same(&event["event"], word),
        (_, Some((key, value))) => event.get(key).is_some_and(|actual| is_same(actual, value)),
        (_, None) => {
            let subject = ["animation", "to", "value", "model"].iter().find_map(|key| event.get(key));
            subject.is_some_and(|actual| is_same(actual, word))
        }
    })
}

fn is_same(actual: &Value, expected: &str) -> bool {
    match actual {
        Value::Number(number) => {
            expected.parse().is_ok_and(|wanted: f64| (number.as_f64().unwrap() - wanted).abs() < 1e-5)
        }
        Value::String(text) => text == expected,
        Value::Array(items) => items.iter().filter_map(Value::as_str).eq(expected.split_terminator(',')),
        Value::Null => expected == "null",
        _ => false,
    }
}
