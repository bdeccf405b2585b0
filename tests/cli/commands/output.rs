//! What each command prints, and with which exit status.

use std::io::Read;
use std::process::Stdio;

use crate::support::{Folder, cueline};

const SLAM: &str = "animations:
  slam: {duration: 10, priority: action, keyframes: [{tick: 4, label: impact}]}
  wave: {duration: 3}
models: {golem: {idle: {duration: 9}}}
ticks: 14
entities: {boss: {controller: mob, model: golem}}
script: [{at: 2, play: slam, blend: 2}, {at: 3, play: wave}]";

#[test]
fn eval_prints_numbers_and_text() {
    for (expression, value) in [
        ("-2 * 3", "-6"),
        ("-0", "0"),
        ("1 / 4", "0.25"),
        ("0.1", "0.1"),
        ("v.a = 'hi there'; return v.a;", "hi there"),
        ("v.unset ?? 7", "7"),
        ("q.is_alive && q.is_on_ground && !q.is_moving", "1"),
    ] {
        assert_eq!(cueline(&["eval", expression]).expect(0, &[]).stdout, format!("{value}\n"));
    }
    assert_eq!(cueline(&["eval", "1 + * 2"]).expect(1, &["expression:1:5", "1 + * 2"]).stdout, "");
    let endless = "loop(1024, {loop(1024, {loop(1024, {v.n = v.n + 1;});});}); return 1;";
    assert_eq!(cueline(&["eval", endless]).expect(0, &["warning"]).stdout, "0\n");
}

#[test]
fn wrong_usage_is_status_2() {
    for arguments in
        [&[][..], &["dance"], &["check"], &["run"], &["run", "a", "--fast"], &["preset", "dragon"]]
    {
        assert_eq!(cueline(arguments).expect(2, &[]).stdout, "");
    }
    assert!(cueline(&["run", "--help"]).expect(0, &[]).stdout.contains("entities:"));
}

#[test]
fn a_missing_file_is_status_1() {
    for command in ["check", "run", "export"] {
        cueline(&[command, "nowhere.yml"]).expect(1, &["nowhere.yml", "no such file"]);
    }
    cueline(&["run", "."]).expect(1, &["not a folder"]);
}

#[test]
fn run_prints_a_trace_for_people_or_its_totals() {
    let folder = Folder::with(&[("s.yml", SLAM)]);
    let trace = [
        " 0  boss  state       main: (none) -> idle",
        " 0  boss  play        idle loop=loop layer=main",
        " 2  boss  stop        idle preempted layer=main",
        " 2  boss  play        slam loop=once blend=2",
        " 3  boss  rejected    wave lower_priority",
        " 6  boss  keyframe    slam impact",
        "12  boss  stop        slam finished",
        "12  boss  play        idle loop=loop blend=5 layer=main",
    ];
    assert_eq!(folder.cueline(&["run", "s.yml"]).expect(0, &[]).stdout.lines().collect::<Vec<_>>(), trace);
    assert_eq!(
        folder.cueline(&["run", "s.yml", "--summary"]).stdout,
        "14 ticks, 1 entity, 8 events\n  1 keyframe\n  3 play\n  1 rejected\n  1 state\n  2 stop\n"
    );
    let summary = folder.cueline(&["run", "s.yml", "--summary", "--json"]).trace().events;
    assert_eq!((summary.len(), &summary[0]["by_event"]["play"]), (1, &3.into()));
}

#[test]
fn check_tells_formats_apart_and_passes_over_other_files() {
    let folder = Folder::with(&[
        ("plugin/moves.yml", "animations: {slam: {duration: 3}}"),
        ("plugin/knight.v2.yml", "_shared: &idle {animation: rest}\nmain: {states: {idle: *idle}}"),
        ("plugin/graphs.yml", "g: {layers: [{name: l}], states: [{name: s}]}"),
        ("plugin/config.yml", "regions: {states: {ohio: 1}}\nmap: {layers: [roads]}"),
        ("plugin/one.yml", SLAM),
        ("plugin/two.yml", "load: [.]\nticks: 1\nentities: {k: {controller: knight}}"),
    ]);
    let outcome = folder.cueline(&["check", "plugin"]);
    outcome.expect(0, &["`rest`"]);
    assert_eq!(outcome.stdout, "1 animation, 0 models, 2 controllers, 2 scenarios: 0 errors, 1 warning\n");
    folder.cueline(&["check", "plugin/config.yml"]).expect(1, &["error"]);
}

#[test]
fn check_finds_the_mistakes_of_a_scenario_and_prints_no_trace() {
    let json = r#"{"ticks": 1, "entities": {"it": {"controller": "mop"}}}"#;
    crate::support::check("s.json", json).expect(1, &["s.json:1:", "`mob`"]);

    let folder = Folder::with(&[("all/s.yml", &SLAM.replace("play: wave", "play: wove"))]);
    for path in ["all", "all/s.yml"] {
        assert_eq!(
            folder.cueline(&["check", path]).expect(1, &["s.yml:7:", "`wave`"]).stdout.lines().count(),
            1
        );
    }
}

#[test]
fn export_needs_an_id_only_among_several_graphs() {
    let graph = "{layers: [{name: l}], states: [{name: s}]}";
    let folder = Folder::with(&[("two.yml", &format!("a: {graph}\nb: {graph}")), ("none.yml", SLAM)]);
    folder.cueline(&["export", "two.yml"]).expect(1, &["`a`, `b`"]);
    folder.cueline(&["export", "two.yml", "c"]).expect(1, &["no graph `c`"]);
    folder.cueline(&["export", "none.yml"]).expect(1, &["no graph"]);
    assert!(folder.cueline(&["export", "two.yml", "b"]).expect(0, &[]).stdout.starts_with("{\n  \"b\": {"));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let scenario = r#"animations: {a: {duration: 1, keyframes: [{tick: 0, label: "x\e[2J\x9b\ny"}]}}
ticks: 1
entities: {"e\e[1m": {}}
script: [{at: 0, play: a}, {at: 0, play: "b\e[5m"}]"#;
    let folder = Folder::with(&[("s.yml", scenario)]);
    for arguments in [&["run", "s.yml"][..], &["run", "s.yml", "--json"]] {
        let outcome = folder.cueline(arguments);
        assert_eq!(outcome.stdout.lines().count(), 2);
        assert!(
            !(outcome.stdout + &outcome.stderr)
                .contains(|letter: char| letter.is_control() && letter != '\n')
        );
    }
    assert_eq!(folder.cueline(&["run", "s.yml", "--json"]).trace().events[1]["label"], "x\x1b[2J\u{9b}\ny");
}

#[test]
fn a_closed_pipe_ends_a_run_quietly() {
    let endless = "animations: {a: {duration: 1, loop: loop, keyframes: [{tick: 0}]}}
ticks: 1000000
entities: {it: {}}
script: [{at: 0, play: a}]";
    let folder = Folder::with(&[("s.yml", endless)]);
    let mut child =
        folder.command(&["run", "s.yml"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 16]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]));
}
