//! The graph format, and its JSON form.

use crate::support::{Folder, Trace, check, drive, run_example};

#[track_caller]
fn graph(body: &str, script: &[&str]) -> Trace {
    let clips = "a: {duration: 8, loop: loop}, b: {duration: 8, loop: loop}, c: {duration: 8, loop: loop}, hit: {duration: 4}";
    drive(&format!("g: {{{body}}}"), "g", clips, 30, script)
}

const TWO_LAYERS: &str = "layers: [{name: low, default: a}, {name: high, default: a}], \
    states: [{name: a, layer: low}, {name: b, layer: low}, {name: c, layer: high}, {name: hit, layer: high}]";

#[test]
fn the_example_runs() {
    let trace = run_example("graph/hunt.scenario.yml");
    assert_eq!(trace.warnings, "");
    trace.expect(
        "play",
        &[
            "0 play stand",
            "2 play trot blend=2",
            "7 play pounce",
            "13 play stand",
            "16 play howl weight=0.8 blend=1",
        ],
    );
}

#[test]
fn loop_names_speeds_and_lengths() {
    for (keys, clips, play, returns_at) in [
        ("loop: repeat", "", "loop=loop", None),
        ("loop: PingPong", "", "loop=pingpong", None),
        ("loop: hold", "", "loop=hold", None),
        ("loop: once", "", "loop=once", Some(6)),
        ("speed: 0.5", "", "loop=once speed=0.5", Some(10)),
        ("loop: once", "hit: {length: 0.35}", "loop=once", Some(9)),
    ] {
        let body = format!(
            "layers: [{{name: l, default: a}}], states: [{{name: a}}, {{name: hit, {keys}}}], \
             transitions: [{{from: a, to: hit, condition: q.hurt, blendTime: 0.15}}], clips: {{{clips}}}"
        );
        let (play, back) =
            (format!("2 play hit blend=3 {play}"), returns_at.map(|tick| format!("{tick} play a blend=0")));
        let rows: Vec<_> = ["0 play a", &play].into_iter().chain(back.as_deref()).collect();
        graph(&body, &["at: 2, pulse: [hurt]"]).expect("play", &rows);
    }
}

#[test]
fn a_once_state_with_its_own_way_out_waits_for_it_but_a_wildcard_is_not_one() {
    let body = |from: &str| {
        format!(
            "layers: [{{name: l, default: a}}], states: [{{name: a}}, {{name: b}}, {{name: hit}}], \
             transitions: [{{from: a, to: hit, condition: q.hurt}}, {{from: '{from}', to: b, condition: v.go}}]"
        )
    };
    let script = ["at: 2, pulse: [hurt]", "at: 20, vars: {go: 1}"];
    graph(&body("hit"), &script).expect("state", &["0 state a", "2 state hit", "20 state b"]);
    graph(&body("*"), &script).expect("state", &["0 state a", "2 state hit", "6 state a", "20 state b"]);
}

#[test]
fn the_first_true_transition_wins_and_there_is_one_a_step() {
    let body = "layers: [{name: l, default: a}], states: [{name: a}, {name: b}, {name: c}], transitions: [\
                {from: '*', to: a, condition: v.go == 2}, {from: a, to: b, condition: v.go == 1}, \
                {from: a, to: c, condition: v.go == 1}, {from: b, to: c}]";
    graph(body, &["at: 2, vars: {go: 1}", "at: 9, vars: {go: 2}"])
        .expect("state", &["0 state a", "2 state b", "3 state c", "9 state a"]);
}

#[test]
fn a_transition_between_layers_needs_its_source_and_moves_only_its_target() {
    let body = format!(
        "{TWO_LAYERS}, transitions: [{{from: a, to: b, condition: q.is_moving}}, {{from: b, to: c, condition: v.go}}]"
    );
    graph(&body, &["at: 2, vars: {go: 1}", "at: 5, facts: {is_moving: true}"]).expect(
        "state stop",
        &["0 state a layer=low", "5 stop a", "5 state b layer=low", "5 state c layer=high from=null"],
    );
}

#[test]
fn a_once_state_returns_to_rest() {
    let body = format!("{TWO_LAYERS}, transitions: [{{from: '*', to: hit, condition: q.hurt}}]");
    graph(&body, &["at: 2, pulse: [hurt]"]).expect(
        "state stop",
        &["0 state a", "2 state hit layer=high", "6 stop hit reason=finished", "6 state null layer=high"],
    );
}

#[test]
fn one_name_may_serve_two_layers() {
    let layers = "layers: [{name: low, default: idle}, {name: high, default: idle}], states: [\
                  {name: idle, layer: low, clip: a}, {name: idle, layer: high, clip: b}, {name: c, layer: high}]";
    let body = format!(
        "{layers}, transitions: [{{from: idle, to: c, condition: q.hurt}}, {{from: c, to: idle, condition: v.go}}]"
    );
    graph(&body, &["at: 2, pulse: [hurt]", "at: 4, vars: {go: 1}"])
        .expect("play", &["0 play a", "0 play b", "2 play c", "4 play b layer=high"]);

    let file = |layer: &str| {
        format!("g: {{{layers}, transitions: [{{from: '*', to: idle, condition: v.go{layer}}}]}}")
    };
    check("g.yml", &file("")).expect(1, &["more than one layer"]);
    check("g.yml", &file(", layer: high")).expect(0, &[]);
}

#[test]
fn a_forced_state_has_no_blend_and_is_hidden_from_molang() {
    let body = "layers: [{name: l, default: a}], states: [{name: a}, {name: b}, {name: c}, {name: hit, loop: hold}], \
                transitions: [{from: '*', to: hit, condition: v.state}, {from: b, to: a, blendTime: 0.1}]";
    let script = [
        "at: 2, vars: {state: b}",
        "at: 5, vars: {state.l: c}",
        "at: 8, vars: {state.l: null}",
        "at: 11, vars: {state: null}",
    ];
    graph(body, &script).expect(
        "play",
        &["0 play a", "2 play b blend=0", "5 play c blend=0", "8 play b blend=0", "11 play a blend=2"],
    );
}

#[test]
fn a_graph_keeps_running_under_a_command() {
    graph(TWO_LAYERS, &["at: 2, play: hit"])
        .expect("play stop", &["0 play a", "2 play", "6 stop reason=finished"]);
}

#[test]
fn a_clip_that_the_model_lacks_is_a_warning() {
    let trace = graph(
        "layers: [{name: l, default: a}], states: [{name: a, clip: hitt}], clips: {hitt: {length: 1}}",
        &[],
    );
    trace.expect("play", &["0 play hitt loop=loop"]);
    assert!(trace.warnings.contains("`hitt`"), "{}", trace.warnings);
}

#[test]
fn the_exported_json_loads_back_to_the_same_behaviour() {
    let scenario = include_str!("../../../examples/graph/hunt.scenario.yml");
    let yaml = Folder::with(&[
        ("wolf.yml", include_str!("../../../examples/graph/wolf.yml")),
        ("scene.yml", scenario),
    ]);
    let exported = yaml.cueline(&["export", "wolf.yml"]).expect(0, &[]).stdout.clone();
    let parsed: serde_json::Value = serde_json::from_str(&exported).unwrap();
    assert_eq!(parsed["demo:wolf"]["layers"][0]["blend"], "OVERRIDE");

    let json =
        Folder::with(&[("wolf.json", &exported), ("scene.yml", &scenario.replace("wolf.yml", "wolf.json"))]);
    let [original, reloaded] = [&yaml, &json].map(|folder| folder.cueline(&["run", "scene.yml", "--json"]));
    assert_eq!(reloaded.expect(0, &[]).stdout, original.stdout);
    assert_eq!(reloaded.stderr, "");
    assert_eq!(json.cueline(&["export", "wolf.json", "demo:wolf"]).stdout, exported);
}

#[test]
fn mistakes_are_placed_and_named() {
    for (line, status, message) in [
        ("transitions: [{from: stand, to: walck}]", 1, "`walk`"),
        ("transitions: [{from: stand, to: walk, condition: v.x >}]", 1, "error"),
        ("transitions: [{from: stand, to: walk, blendTime: -1}]", 1, "between 0 and"),
        ("transitions: [{from: walk, to: walk}]", 0, "never"),
        ("clips: {walk: {rootMotion: {mode: velocity, velocity: [0, 0, 1]}}}", 0, "`length`"),
        ("clips: {walk: {length: 1, rootMotion: {mode: velocity, velocity: [0, 1]}}}", 1, "three numbers"),
        ("clips: {walk: {length: 1, rootMotion: {mode: spline}}}", 1, "curve"),
    ] {
        let file = format!(
            "g:\n  layers: [{{name: l, default: stand}}]\n  states: [{{name: stand}}, {{name: walk}}]\n  {line}\n"
        );
        check("g.yml", &file).expect(status, &["g.yml:4:", message]);
    }
    for (layers, states, message) in [
        ("{name: l, default: nap}", "{name: a}", "`nap`"),
        ("{name: l}", "{name: a, layer: m}", "`m`"),
        ("{name: l}, {name: l}", "{name: a}", "already"),
        ("{name: l}", "{name: a}, {name: a}", "already"),
    ] {
        check("g.yml", &format!("g: {{layers: [{layers}], states: [{states}]}}"))
            .expect(1, &["g.yml:1:", message]);
    }
}
