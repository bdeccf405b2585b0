//! On which tick things happen.

use cueline::{Definition, Error, LoopMode, PlayOptions, PlaybackState, Track};

use crate::support::Host;

fn beat() -> Host {
    Host::with([Definition::new("b")
        .duration_ticks(4.0)
        .keyframe(4.0, "end")
        .keyframe(0.0, "start")
        .keyframe(1.0, "mid")])
}

fn looping(mode: LoopMode) -> PlayOptions<'static> {
    PlayOptions::default().loop_mode(mode)
}

#[test]
fn once_lasts_its_duration_and_not_just_to_its_last_keyframe() {
    let mut host = Host::with([Definition::new("slam").duration_ticks(30.0).keyframe(12.0, "impact")]);
    let slam = host.run_to(2).play("slam");
    host.run_to(32);
    assert_eq!(host.engine.playback_state(slam), Some(PlaybackState::Playing));
    host.run_to(99).expect(&["2 play slam", "14 keyframe slam impact", "32 stop slam finished"]);
    assert_eq!(host.engine.playback_state(slam), Some(PlaybackState::Finished));
}

#[test]
fn a_timeline_without_keyframes_lasts_its_duration() {
    let mut host = Host::with([Definition::new("wait").duration_ticks(5.0)]);
    host.play("wait");
    host.run_to(9).expect(&["0 play wait", "5 stop wait finished"]);
}

#[test]
fn a_keyframe_at_the_end_does_not_lengthen_a_loop() {
    let mut host = beat();
    host.try_play("b", looping(LoopMode::Loop)).unwrap();
    host.run_to(9).expect(&[
        "0 play b",
        "0 keyframe b start",
        "1 keyframe b mid",
        "4 keyframe b end",
        "4 keyframe b start",
        "5 keyframe b mid",
        "8 keyframe b end",
        "8 keyframe b start",
    ]);
}

#[test]
fn a_fractional_period_does_not_drift() {
    let mut host =
        Host::with([Definition::new("l").duration_ticks(2.4).loop_mode(LoopMode::Loop).keyframe(0.0, "k")]);
    host.play("l");
    host.run_to(240_000).expect_only(&[], &[]);
    host.run_to(240_006).expect(&["240000 keyframe l k", "240003 keyframe l k", "240005 keyframe l k"]);
}

#[test]
fn hold_neither_wraps_nor_fires_again_and_can_be_stopped() {
    let mut host = beat();
    let held = host.try_play("b", looping(LoopMode::Hold)).unwrap();
    host.run_to(200_000);
    assert_eq!(host.engine.playing(host.entity).unwrap()[0].position_ticks, 4.0);
    assert!(host.engine.cancel(held));
    host.run_to(200_001).expect(&[
        "0 play b",
        "0 keyframe b start",
        "1 keyframe b mid",
        "4 keyframe b end",
        "200000 stop b cancelled",
    ]);
}

#[test]
fn pingpong_fires_each_end_once_per_touch_and_keeps_ties_in_written_order() {
    let ties =
        Definition::new("p").duration_ticks(3.0).keyframe(1.0, "a").keyframe(1.0, "b").keyframe(3.0, "far");
    let mut host = Host::with([ties.keyframe(0.0, "near")]);
    host.try_play("p", looping(LoopMode::PingPong)).unwrap();
    let labels = ["0 near", "1 a", "1 b", "3 far", "5 a", "5 b", "6 near", "7 a", "7 b"];
    let lines = labels.map(|label| label.replace(' ', " keyframe p "));
    host.run_to(8).expect_only(&["keyframe"], &lines.each_ref().map(String::as_str));
}

#[test]
fn a_fast_loop_fires_every_pass_within_one_step() {
    let mut host =
        Host::with([Definition::new("l").duration_ticks(1.0).loop_mode(LoopMode::Loop).keyframe(0.5, "k")]);
    host.try_play("l", PlayOptions::default().speed(3.0)).unwrap();
    host.run_to(2).expect(&["0 play l", "1 keyframe l k", "1 keyframe l k", "1 keyframe l k"]);
}

#[test]
fn an_absurdly_short_loop_cannot_stall_a_step() {
    let mut host =
        Host::with([Definition::new("l").duration_ticks(1e-6).loop_mode(LoopMode::Loop).keyframe(0.0, "k")]);
    host.try_play("l", PlayOptions::default().speed(100.0)).unwrap();
    host.run_to(1).batch.step().unwrap();
    let fired = std::iter::from_fn(|| host.batch.next_event().map(|_| ())).count();
    assert!((1000..=32_768).contains(&fired), "{fired}");
}

#[test]
fn a_zero_length_timeline_fires_once_in_every_mode() {
    for mode in [LoopMode::Loop, LoopMode::Hold, LoopMode::PingPong] {
        let mut host = Host::with([Definition::new("z").duration_ticks(0.0).keyframe(0.0, "k")]);
        host.try_play("z", looping(mode)).unwrap();
        host.run_to(50).expect(&["0 play z", "0 keyframe z k"]);
        host.play("z");
        host.run_to(51).expect(&["50 stop z replaced", "50 play z", "50 keyframe z k", "50 stop z finished"]);
    }
}

#[test]
fn a_keyframe_is_never_early_at_a_slow_speed() {
    let mut host = beat();
    host.try_play("b", PlayOptions::default().speed(0.3)).unwrap();
    host.run_to(20)
        .expect_only(&["keyframe"], &["0 keyframe b start", "4 keyframe b mid", "14 keyframe b end"]);
}

#[test]
fn keep_ends_a_playback_whatever_its_loop_mode() {
    for (mode, keep) in [
        (LoopMode::Loop, 6),
        (LoopMode::Hold, 9),
        (LoopMode::Once, 2),
        (LoopMode::Once, 9),
        (LoopMode::Loop, 0),
    ] {
        let mut host = beat();
        host.try_play("b", looping(mode).keep_ticks(keep)).unwrap();
        host.run_to(20).expect_only(&["stop"], &[&format!("{keep} stop b finished")]);
    }
}

#[test]
fn pause_and_a_new_speed_apply_from_the_next_step() {
    let mut host = Host::with([Definition::new("a").duration_ticks(20.0).keyframe(10.0, "k")]);
    let playback = host.play("a");
    host.run_to(5).engine.set_paused(playback, true).unwrap();
    host.run_to(50).engine.set_paused(playback, false).unwrap();
    assert_eq!(host.engine.playing(host.entity).unwrap()[0].position_ticks, 4.0);
    host.run_to(52).engine.set_speed(playback, 2.0).unwrap();
    host.run_to(99).expect(&[
        "0 play a",
        "5 change a at 4 x1 paused",
        "50 change a at 4 x1",
        "52 change a at 6 x2",
        "53 keyframe a k",
        "58 stop a finished",
    ]);
    assert_eq!(host.engine.set_speed(playback, 1.0), Err(Error::NotPlaying));
}

#[test]
fn a_late_viewer_can_be_caught_up() {
    let mut host = Host::with([Definition::new("sway").clip("Sway_Anim").duration_ticks(10.0)]);
    host.try_play("sway", looping(LoopMode::PingPong).speed(0.5).channel("arms").blend_ticks(268.0)).unwrap();
    host.run_to(68);
    let playing = host.engine.playing(host.entity).unwrap();
    let [sway] = playing.as_slice() else { panic!("{playing:?}") };
    assert_eq!(
        (sway.playback().animation.clip(), sway.playback().track),
        ("Sway_Anim", Track::Channel("arms"))
    );
    assert_eq!((sway.position_ticks, sway.is_reversed, sway.weight, sway.fade_in), (6.5, true, 1.0, 0.25));
}

#[test]
fn bad_numbers_are_refused_and_change_nothing() {
    let mut host = beat();
    let playback = host.play("b");
    for bad in [f64::NAN, f64::INFINITY, -1.0, 1e12] {
        assert!(matches!(host.try_play("b", PlayOptions::default().speed(bad)), Err(Error::Invalid(_))));
        assert!(matches!(
            host.try_play("b", PlayOptions::default().blend_ticks(bad)),
            Err(Error::Invalid(_))
        ));
        assert!(matches!(host.engine.set_speed(playback, bad), Err(Error::Invalid(_))));
        for definition in [
            Definition::new("b").duration_ticks(bad),
            Definition::new("b").duration_ticks(1.0).keyframe(bad, ""),
        ] {
            assert!(matches!(host.engine.register(host.owner, &definition), Err(Error::Invalid(_))));
        }
    }
    host.run_to(9).expect_only(&["play", "stop"], &["0 play b", "4 stop b finished"]);
}

#[test]
fn a_late_keyframe_and_a_broken_action_are_warnings_and_still_fire() {
    let mut host = Host::new();
    let faulty = Definition::new("f").duration_ticks(3.0).keyframe(9.0, "late").keyframe_with_action(
        1.0,
        "odd",
        "self | 'open",
    );
    let report = host.engine.register(host.owner, &faulty).unwrap().report;
    assert_eq!(
        report.diagnostics().iter().map(|it| it.code()).collect::<Vec<_>>(),
        ["keyframe-past-end", "bad-action"]
    );
    assert!(!report.has_errors());
    host.play("f");
    host.run_to(5).expect_only(&["keyframe"], &["1 keyframe f odd", "3 keyframe f late"]);
}
