//! Who gets a channel.

use cueline::{ConflictPolicy, Definition, Error, PlayOptions, PlaybackState, Priority, Rejection};

use crate::support::Host;

const PRIORITIES: [Priority; 5] =
    [Priority::Ambient, Priority::Utility, Priority::Action, Priority::Reactive, Priority::Terminal];

fn ranked(id: &str, priority: Priority) -> Definition {
    Definition::new(id).duration_ticks(10.0).priority(priority).keyframe(0.0, "k")
}

#[test]
fn every_pair_of_priorities_and_policies() {
    let policies = [ConflictPolicy::Replace, ConflictPolicy::Reject];
    for (old_rank, old) in PRIORITIES.into_iter().enumerate() {
        for (new_rank, new) in PRIORITIES.into_iter().enumerate() {
            for (old_policy, new_policy) in
                policies.into_iter().flat_map(|old| policies.map(|new| (old, new)))
            {
                let mut host = Host::with([
                    ranked("old", old).conflict_policy(old_policy),
                    ranked("new", new).conflict_policy(new_policy),
                ]);
                host.play("old");
                host.run_to(1).expect_only(&[], &[]);
                let outcome = host.try_play("new", PlayOptions::default()).map(drop);
                let (expected, lines): (_, &[&str]) = match (new_rank as i8 - old_rank as i8, new_policy) {
                    (1.., _) => (Ok(()), &["1 stop old preempted", "1 play new"]),
                    (0, ConflictPolicy::Replace) => (Ok(()), &["1 stop old replaced", "1 play new"]),
                    (0, _) => (Err(Error::Rejected(Rejection::Conflict)), &[]),
                    _ => (Err(Error::Rejected(Rejection::LowerPriority)), &[]),
                };
                assert_eq!(outcome, expected);
                host.run_to(2).expect_only(&["play", "stop"], lines);
            }
        }
    }
}

#[test]
fn the_winner_of_a_conflict_is_still_subject_to_arbitration_stop_and_revocation() {
    let mut host = Host::with([ranked("low", Priority::Ambient), ranked("high", Priority::Action)]);
    host.play("low");
    host.play("high");
    assert_eq!(host.try_play("low", PlayOptions::default()), Err(Error::Rejected(Rejection::LowerPriority)));
    assert_eq!(host.engine.stop(host.owner, host.entity, Some(" HIGH ")), Ok(1));
    host.play("low");
    host.play("high");
    host.engine.revoke_owner(host.owner).unwrap();
    let stops = [
        "0 stop low preempted",
        "0 stop high cancelled",
        "0 stop low preempted",
        "0 stop high owner_revoked",
    ];
    host.run_to(20).expect_only(&["stop", "keyframe"], &stops);
}

#[test]
fn channels_are_independent() {
    let mut host = Host::with([ranked("low", Priority::Ambient), ranked("high", Priority::Terminal)]);
    host.try_play("low", PlayOptions::default().channel("arms")).unwrap();
    host.try_play("high", PlayOptions::default().channel("main")).unwrap();
    host.run_to(3).try_play("high", PlayOptions::default().channel("arms")).unwrap();
    let stops = ["3 stop low preempted", "10 stop high finished", "13 stop high finished"];
    host.run_to(20).expect_only(&["stop"], &stops);
}

#[test]
fn one_stopped_before_its_first_step_reports_play_and_stop_and_no_keyframe() {
    let mut host = Host::with([ranked("a", Priority::Action)]);
    let playback = host.play("a");
    assert!(host.engine.cancel(playback));
    assert!(!host.engine.cancel(playback));
    assert_eq!(host.engine.playback_state(playback), Some(PlaybackState::Cancelled));
    host.run_to(5).expect(&["0 play a", "0 stop a cancelled"]);
}

#[test]
fn stop_touches_only_the_callers_playbacks() {
    let host = Host::with([ranked("a", Priority::Action)]);
    let other = host.engine.create_owner().unwrap();
    host.play("a");
    assert_eq!(host.engine.stop(other, host.entity, None), Ok(0));
    assert_eq!(host.engine.stop(host.owner, host.entity, Some("b")), Ok(0));
    assert_eq!(host.engine.stop(host.owner, host.entity, None), Ok(1));
}

#[test]
fn an_old_handle_is_forgotten_rather_than_misreported() {
    let mut host = Host::with([ranked("a", Priority::Action)]);
    let first = host.play("a");
    host.run_to(11);
    for _ in 0..63 {
        host.play("a");
    }
    assert_eq!(host.engine.playback_state(first), Some(PlaybackState::Finished));
    host.play("a");
    assert_eq!(host.engine.playback_state(first), None);
}

#[test]
fn channels_and_waiting_events_are_bounded() {
    let mut host = Host::with([ranked("a", Priority::Action)]);
    let opened =
        (0..99).take_while(|n| host.try_play("a", PlayOptions::default().channel(&n.to_string())).is_ok());
    assert_eq!(opened.count(), 31);
    let refusal = std::iter::repeat_with(|| host.try_play("a", PlayOptions::default()))
        .take(9999)
        .find_map(Result::err);
    assert!(matches!(refusal, Some(Error::Limit(_))));
    assert_eq!(host.engine.stop(host.owner, host.entity, None), Ok(32));
    host.run_to(1).play("a");
}

#[test]
fn preempting_stops_what_is_below_the_priority_on_one_channel_or_all() {
    let mut host = Host::with([
        ranked("aura", Priority::Ambient),
        ranked("flinch", Priority::Reactive),
        ranked("fall", Priority::Terminal),
    ]);
    host.play("aura");
    for id in ["flinch", "fall"] {
        host.try_play(id, PlayOptions::default().channel(id)).unwrap();
    }
    host.run_to(1).expect_only(&[], &[]);
    assert_eq!(host.engine.preempt_below(host.entity, Priority::Ambient, None), Ok(0));
    assert_eq!(host.engine.preempt_below(host.entity, Priority::Terminal, Some("idle")), Ok(0));
    assert_eq!(host.engine.preempt_below(host.entity, Priority::Terminal, Some("flinch")), Ok(1));
    assert_eq!(host.engine.preempt_below(host.entity, Priority::Terminal, None), Ok(1));
    host.run_to(2).expect_only(&["stop"], &["1 stop flinch preempted", "1 stop aura preempted"]);
}
