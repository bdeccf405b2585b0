//! Listeners that call back into the engine.

use cueline::{
    Definition, Engine, Error, EventKind, Keyframe, Listener, Play, Playback, PlaybackState, StopReason,
};

use crate::support::{Host, describe};

fn volley(duration_ticks: f64) -> Host {
    Host::with([Definition::new("v")
        .duration_ticks(duration_ticks)
        .keyframe(2.0, "first")
        .keyframe(2.0, "second")])
}

struct Canceller<'a> {
    engine: &'a Engine,
    heard: Vec<String>,
}

impl Listener for Canceller<'_> {
    fn on_play(&mut self, playback: Playback<'_>, play: Play) {
        self.heard.push(format!("play {} at speed {}", playback.animation.id(), play.speed));
    }

    fn on_keyframe(&mut self, playback: Playback<'_>, keyframe: &Keyframe) {
        self.heard.push(format!("{}, cancelled: {}", keyframe.label(), self.engine.cancel(playback.id)));
    }

    fn on_stop(&mut self, _: Playback<'_>, reason: StopReason) {
        self.heard.push(format!("{reason:?}"));
    }
}

fn heard_by_canceller(mut host: Host) -> Vec<String> {
    host.play("v");
    let mut listener = Canceller { engine: &host.engine, heard: Vec::new() };
    for _ in 0..20 {
        host.batch.step().unwrap();
        host.batch.dispatch(&mut listener);
    }
    listener.heard
}

#[test]
fn a_cancel_inside_a_keyframe_withholds_the_others_of_that_tick() {
    assert_eq!(heard_by_canceller(volley(9.0)), ["play v at speed 1", "first, cancelled: true", "Cancelled"]);
}

#[test]
fn a_cancel_does_nothing_to_a_playback_that_finished_in_that_step() {
    let heard = heard_by_canceller(volley(2.0));
    assert_eq!(
        heard,
        ["play v at speed 1", "first, cancelled: false", "second, cancelled: false", "Finished"]
    );
}

#[test]
fn a_cancel_inside_a_keyframe_withholds_its_own_action() {
    let mut host = volley(9.0);
    let playback = host.play("v");
    host.run_to(2).batch.step().unwrap();
    assert!(matches!(host.batch.next_event().unwrap().kind, EventKind::Keyframe(..)));
    assert!(!host.batch.is_last_event_withdrawn());
    host.engine.cancel(playback);
    assert!(host.batch.is_last_event_withdrawn());
    assert_eq!(host.engine.playback_state(playback), Some(PlaybackState::Cancelled));
}

#[test]
fn a_removal_inside_a_callback_joins_the_end_of_the_events() {
    for (duration, rest) in
        [(9.0, &["2 stop v entity_removed"][..]), (2.0, &["2 keyframe v second", "2 stop v finished"])]
    {
        let mut host = volley(duration);
        host.play("v");
        host.run_to(2).expect(&["0 play v"]);
        host.batch.step().unwrap();
        let first = host.batch.next_event().unwrap();
        assert_eq!((describe(first).as_str(), first.tag), ("keyframe v first", 7));
        host.batch.remove(host.entity).unwrap();
        host.read();
        host.expect(rest);
    }
}

#[test]
fn a_step_never_discards_unread_events() {
    let mut host = volley(9.0);
    host.play("v");
    host.batch.step().unwrap();
    assert_eq!(host.batch.step(), Err(Error::UnreadEvents));
    host.read();
    host.expect(&["0 play v"]);
}
