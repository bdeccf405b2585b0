//! The corners of queues and sequences that the model in `model_check` leaves out.

use cueline::{Definition, Error, LoopMode, PlayOptions};

use crate::support::Host;

fn once(id: &str, ticks: f64) -> Definition {
    Definition::new(id).duration_ticks(ticks)
}

#[test]
fn a_cycle_that_takes_no_time_goes_round_once_a_step() {
    let mut host = Host::with([once("a", 0.0).keyframe(0.0, "k").then("b"), once("b", 0.0).then("a")]);
    host.play("a");
    host.run_to(3).expect_only(&["keyframe"], &["0 keyframe a k", "1 keyframe a k", "2 keyframe a k"]);
}

#[test]
fn a_then_that_names_nothing_is_a_warning_and_the_animation_still_plays() {
    let mut host = Host::with([once("a", 2.0).then("gone")]);
    host.play("a");
    let warning = "0 warning nothing follows `a`, because there is no animation `gone`";
    host.run_to(5).expect(&["0 play a", warning, "2 stop a finished"]);
}

#[test]
fn a_full_queue_refuses_one_more() {
    let host = Host::with([once("a", 2.0)]);
    let queue = || host.engine.queue(host.owner, host.entity, "a", &PlayOptions::default());
    assert!((0..65).all(|_| queue().is_ok()));
    assert_eq!(queue(), Err(Error::Limit("at most 64 playbacks wait on one channel".into())));
}

#[test]
fn a_repeated_keyframe_fires_up_to_and_including_its_last_tick_in_each_pass() {
    let burn = once("burn", 10.0).loop_mode(LoopMode::Loop).keyframe(2.0, "k").repeat_every(3.0, Some(8.0));
    let mut host = Host::with([burn]);
    host.play("burn");
    let expected = [2, 5, 8, 12].map(|tick| format!("{tick} keyframe burn k"));
    host.run_to(14).expect_only(&["keyframe"], &expected.each_ref().map(String::as_str));
}

#[test]
fn a_keyframe_that_repeats_too_often_is_refused() {
    let host = Host::new();
    let storm = once("storm", 9000.0).keyframe(0.0, "k").repeat_every(1.0, None);
    assert!(host.engine.register(host.owner, &storm).unwrap_err().to_string().contains("4096"));
}

#[test]
fn a_state_follows_a_definition_that_is_registered_later() {
    let mut host = Host::new();
    host.load("ai.yml", "main: {initial_state: rest, states: {rest: {animation: nap}}}");
    host.attach("ai", None);
    host.run_to(2);
    host.engine.register(host.owner, &once("nap", 30.0).keyframe(9.0, "snore")).unwrap();
    host.run_to(15).expect_only(&["keyframe"], &["9 keyframe nap snore"]);
}
