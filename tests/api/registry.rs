//! Owners, definitions, and the end of entities and engines.

use cueline::{Batch, Definition, Engine, Error, PlayOptions};

use crate::files::codes;
use crate::support::Host;

fn lasting(id: &str, ticks: f64) -> Definition {
    Definition::new(id).duration_ticks(ticks)
}

#[test]
fn lookup_tries_the_caller_and_then_the_earliest_other_owner() {
    let engine = Engine::new();
    let [first, second, third] = [(); 3].map(|()| engine.create_owner().unwrap());
    engine.register(second, &lasting("Wave ", 2.0)).unwrap();
    engine.register(first, &lasting("wave", 1.0)).unwrap();
    let seen_by = |owner| engine.animation(owner, " WAVE").unwrap().duration_ticks();
    assert_eq!([first, second, third].map(seen_by), [1.0, 2.0, 1.0]);
    engine.revoke_owner(first).unwrap();
    assert_eq!(seen_by(third), 2.0);
    assert_eq!(engine.animation_ids(), ["wave"]);
}

#[test]
fn closing_a_stale_registration_leaves_its_replacement() {
    let host = Host::new();
    let register = |ticks| host.engine.register(host.owner, &lasting("a", ticks)).unwrap().id;
    let (stale, current) = (register(1.0), register(2.0));
    assert!(!host.engine.is_registered(stale) && !host.engine.unregister(stale));
    assert_eq!(host.engine.animation(host.owner, "a").unwrap().duration_ticks(), 2.0);
    assert!(host.engine.is_registered(current));
    host.engine.revoke_owner(host.owner).unwrap();
    assert!(!host.engine.is_registered(current));
}

#[test]
fn a_playback_keeps_the_definition_that_it_began_with() {
    let mut host = Host::with([lasting("a", 5.0)]);
    host.play("a");
    let replacement = host.engine.register(host.owner, &lasting("a", 1.0)).unwrap().id;
    assert!(host.engine.unregister(replacement));
    host.run_to(9).expect(&["0 play a", "5 stop a finished"]);
}

#[test]
fn an_unknown_name_gets_a_suggestion() {
    let host = Host::with([lasting("stomp", 5.0)]);
    let error = host.try_play("stmop", PlayOptions::default()).unwrap_err();
    assert_eq!(error.to_string(), "there is no animation `stmop`; did you mean `stomp`?");
}

#[test]
fn a_revoked_owners_stops_can_be_had_without_a_step() {
    let mut host = Host::with([lasting("a", 50.0)]);
    let other = host.engine.create_owner().unwrap();
    host.play("a");
    host.engine.play_with(other, host.entity, "a", &PlayOptions::default().channel("side")).unwrap();
    host.run_to(3).expect_only(&[], &[]);
    host.engine.revoke_owner(host.owner).unwrap();
    host.batch.flush(host.entity).unwrap();
    host.read();
    host.run_to(60).expect(&["3 stop a owner_revoked", "50 stop a finished"]);
    assert_eq!(host.try_play("a", PlayOptions::default()), Err(Error::UnknownOwner));
}

#[test]
fn removal_hands_over_the_last_events_and_later_calls_are_answered() {
    let mut host = Host::with([lasting("a", 5.0)]);
    host.play("a");
    host.batch.remove(host.entity).unwrap();
    host.read();
    let heir = host.engine.spawn(0).unwrap();
    host.engine.play(host.owner, heir, "a").unwrap();
    assert_eq!(host.try_play("a", PlayOptions::default()), Err(Error::UnknownEntity));
    assert_eq!(host.batch.remove(host.entity), Err(Error::UnknownEntity));
    host.run_to(9).expect(&["0 play a", "0 stop a entity_removed"]);
    assert_eq!(host.engine.entity_count(), 1);
}

#[test]
fn closing_the_engine_ends_every_playback() {
    let mut host = Host::with([lasting("a", 5.0)]);
    host.play("a");
    host.run_to(2).batch.close_engine().unwrap();
    host.read();
    host.expect(&["0 play a", "2 stop a entity_removed"]);
    assert_eq!(host.engine.spawn(0), Err(Error::Closed));
    assert_eq!(host.try_play("a", PlayOptions::default()), Err(Error::Closed));
    assert_eq!(host.batch.step(), Err(Error::Closed));
}

#[test]
fn one_engines_entity_is_unknown_to_another() {
    let (first, second) = (Host::new(), Host::new());
    assert_eq!(Batch::new(&second.engine).remove(first.entity), Err(Error::UnknownEntity));
}

const GOLEM: &str =
    "models: {golem: {animation.golem.Slam: {duration: 8, keyframes: [{tick: 3, label: hit}]}}}";

#[test]
fn a_clip_is_commanded_by_model_or_by_bare_name() {
    let mut host = Host::new();
    host.load("golem.yml", GOLEM);
    assert!(matches!(host.try_play("Slam", PlayOptions::default()), Err(Error::NotFound(_))));
    host.play("golem/Slam");
    host.engine.set_model(host.owner, host.entity, "golem").unwrap();
    host.run_to(4).play("golem.Slam");
    host.run_to(5);
    assert_eq!(host.engine.stop(host.owner, host.entity, Some("Slam")), Ok(1));
    let lines = ["0 play {}", "3 keyframe {} hit", "4 stop {} replaced", "4 play {}", "5 stop {} cancelled"];
    let lines = lines.map(|line| line.replace("{}", "golem/animation.golem.Slam"));
    host.run_to(9).expect(&lines.each_ref().map(String::as_str));
}

#[test]
fn the_bare_name_that_played_a_clip_stops_it_after_a_change_of_model() {
    for clip in ["Slam", "other"] {
        let host = Host::new();
        host.load("golem.yml", GOLEM);
        host.load("bat.yml", &format!("models: {{bat: {{{clip}: {{duration: 1}}}}}}"));
        host.engine.set_model(host.owner, host.entity, "golem").unwrap();
        host.play("Slam");
        host.engine.set_model(host.owner, host.entity, "bat").unwrap();
        let stop = |name| host.engine.stop(host.owner, host.entity, Some(name));
        assert_eq!(["lam", "slam", "Slam"].map(stop), [Ok(0), Ok(0), Ok(1)]);
    }
}

#[test]
fn a_duration_that_ends_before_a_keyframe_of_its_clip_is_a_warning() {
    let host = Host::new();
    host.load("golem.yml", GOLEM);
    for (ticks, warnings) in [(2, 1), (3, 0)] {
        let definition = Definition::new("jab").clip("golem/Slam").duration_ticks(ticks.into());
        assert_eq!(
            codes(&host.engine.register(host.owner, &definition).unwrap().report),
            ["keyframe-past-end"].repeat(warnings)
        );
        let file = format!("animations: {{jab: {{clip: golem/Slam, duration: {ticks}}}}}");
        assert_eq!(codes(&host.try_load("jab.yml", file)), ["past-end"].repeat(warnings));
    }
}

#[test]
fn a_registered_definition_follows_the_clip_that_it_takes_its_timing_from() {
    let mut host = Host::new();
    host.load("golem.yml", GOLEM);
    let registration = host.engine.register(host.owner, &Definition::new("slam").clip("golem/Slam")).unwrap();
    host.load("golem.yml", &GOLEM.replace("tick: 3", "tick: 6"));
    host.play("slam");
    host.run_to(9).expect(&["0 play slam", "6 keyframe slam hit", "8 stop slam finished"]);
    assert!(host.engine.is_registered(registration.id));
}
