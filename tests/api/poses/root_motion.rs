//! Root motion from a bone.

use cueline::{Definition, LoopMode, PlayOptions};

use super::{clip, model, posed};
use crate::support::Host;

/// Its clip takes the bone a block ahead and half a block to the right, in two ticks.
fn lunger(mode: &str) -> Host {
    let host = posed(&model(&[clip("lunge", mode, 2.0, "position", [[0.0; 3], [8.0, 0.0, -16.0]])]));
    host.load("moves.yml", "animations: {dash: {clip: ogre/lunge, root_motion: arm}}");
    host
}

fn strides(ticks: &[u32]) -> Vec<String> {
    ticks.iter().map(|tick| format!("{tick} root_motion -0.2500 0.0000 0.5000 0.0000")).collect()
}

#[track_caller]
fn expect_strides(host: &mut Host, ticks: &[u32]) {
    assert_eq!(host.offsets(5), [0.0; 5], "the bone stays where it is");
    host.expect_only(&["root_motion"], &Vec::from_iter(strides(ticks).iter().map(String::as_str)));
}

#[test]
fn a_commanded_playback_moves_the_entity_and_not_the_bone() {
    let mut host = lunger("once");
    host.play("dash");
    expect_strides(&mut host, &[1, 2]);
    let mut host = lunger("once");
    host.try_play("dash", PlayOptions::default().loop_mode(LoopMode::Loop)).unwrap();
    expect_strides(&mut host, &[1, 2, 3, 4]);
}

#[test]
fn a_state_that_plays_the_definition_moves_the_entity() {
    let mut host = lunger("hold");
    host.load("ai.yml", "main: {initial_state: s, states: {s: {animation: dash}}}");
    host.attach("ai", Some("ogre"));
    expect_strides(&mut host, &[1, 2]);
}

const GRAPH: &str = "g:
  layers: [{name: body, default: lunge}]
  states: [{name: lunge, rootMotion: true}]
  clips: {lunge: {rootMotion: {mode: bone, bone: arm}}}";

#[test]
fn a_graph_takes_it_from_a_bone_and_a_command_adds_to_that_in_one_event() {
    let mut host = lunger("loop");
    host.load("g.yml", GRAPH);
    host.attach("g", Some("ogre"));
    host.set_variable("applyRootMotion", true);
    expect_strides(&mut host, &[1, 2, 3, 4]);
    host.play("dash");
    host.run_to(7)
        .expect_only(&["root_motion"], &[&strides(&[5])[0], "6 root_motion -0.5000 0.0000 1.0000 0.0000"]);
    assert!(host.engine.export_graph(host.owner, "g").unwrap().contains(r#""bone": "arm""#));
}

#[test]
fn a_bone_that_the_clip_does_not_move_is_a_warning() {
    let host = lunger("once");
    let dash = Definition::new("dash").clip("ogre/lunge").root_motion("amr");
    let report = host.engine.register(host.owner, &dash).unwrap().report;
    let message = "there is no root motion, because the clip has no position keyframes on a bone `amr`; did you mean `arm`?";
    assert_eq!(Vec::from_iter(report.diagnostics().iter().map(|it| it.message())), [message]);
}
