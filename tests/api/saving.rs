//! Saved entities: what comes back, what is refused, and what an edited file costs.

use cueline::{Definition, Error, PlayOptions, Value};

use crate::support::Host;

const FILES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/compatibility/saved-1");
const ANIMATIONS: &str = include_str!("../compatibility/saved-1/animations.yml");
const CONTROLLER: &str = include_str!("../compatibility/saved-1/troll_ai.yml");

fn host_with(animations: &str, controller: &str) -> Host {
    let host = Host::new();
    host.load("animations.yml", animations);
    host.load("troll_ai.yml", controller);
    host
}

/// In its second phase, four ticks into a swing, with a paused aura and another behind it.
fn angry_troll() -> Vec<u8> {
    let mut host = host_with(ANIMATIONS, CONTROLLER);
    host.attach("troll_ai", Some("troll"));
    host.run_to(3).set_variable("phase", 2.0);
    host.set_variable("foe", "knight");
    let aura = PlayOptions::default().channel("aura");
    let glow = host.try_play("glow", aura.speed(0.5)).unwrap();
    host.engine.queue(host.owner, host.entity, "glow", &aura).unwrap();
    host.run_to(8).engine.set_paused(glow, true).unwrap();
    host.engine.save(host.entity).unwrap()
}

fn restore(host: &Host, bytes: &[u8]) -> Vec<String> {
    let report = host.engine.restore(host.owner, host.entity, bytes).unwrap();
    report.diagnostics().iter().map(|it| it.message().to_owned()).collect()
}

#[track_caller]
fn expect_angry_troll(bytes: &[u8]) {
    let mut host = host_with(ANIMATIONS, CONTROLLER);
    assert_eq!(restore(&host, bytes), [""; 0]);
    host.run_to(30).expect(&[
        "0 state main swing",
        "0 play swing",
        "0 play glow",
        "0 change glow at 2 x0.5 paused",
        "0 queued glow",
        "1 keyframe swing blow",
        "5 stop swing finished",
        "5 state main rest",
        "5 play idle",
        "25 stop idle state_left",
        "25 state main swing",
        "25 play swing",
    ]);
    assert_eq!(host.engine.variable(host.entity, "foe"), Ok("knight".into()));
}

#[test]
fn an_entity_saved_in_mid_swing_lands_that_blow_once() {
    expect_angry_troll(&angry_troll());
}

#[test]
fn bytes_of_the_first_version_still_restore() {
    expect_angry_troll(&std::fs::read(format!("{FILES}/troll.bin")).unwrap());
}

#[test]
fn damaged_bytes_are_refused_and_change_nothing() {
    let bytes = angry_troll();
    let mut host = host_with(ANIMATIONS, CONTROLLER);
    host.play("swing");
    for position in 0..bytes.len() {
        let mut flipped = bytes.clone();
        flipped[position] ^= 4;
        for damaged in [&flipped, &bytes[..position]] {
            let outcome = host.engine.restore(host.owner, host.entity, damaged);
            assert_eq!(outcome.err(), Some(Error::Invalid("the saved entity is damaged".into())));
        }
    }
    host.run_to(12).expect(&["0 play swing", "6 keyframe swing blow", "10 stop swing finished"]);
}

#[test]
fn a_layer_whose_state_is_gone_starts_afresh_and_the_variables_stay() {
    let mut host = host_with(ANIMATIONS, &CONTROLLER.replace("    swing:", "    smash:"));
    let warning = "not all was restored: the state `swing` is gone, so the layer `main` starts afresh";
    assert_eq!(restore(&host, &angry_troll()), [warning]);
    assert_eq!(host.engine.variable(host.entity, "phase"), Ok(Value::Number(2.0)));
    host.run_to(1).expect_only(&["state"], &["0 state main rest", "0 state main smash"]);
}

#[test]
fn a_playback_whose_animation_is_gone_is_left_out() {
    let mut host = host_with(&ANIMATIONS.replace("glow:", "shine:"), CONTROLLER);
    assert_eq!(restore(&host, &angry_troll()), ["not all was restored: there is no animation `glow`"; 2]);
    host.run_to(2).expect(&["0 state main swing", "0 play swing", "1 keyframe swing blow"]);
}

#[test]
fn a_moved_keyframe_fires_only_if_it_still_lies_ahead() {
    for (tick, expected) in [(2, &[][..]), (4, &[]), (8, &["3 keyframe swing blow"])] {
        let mut host = host_with(&ANIMATIONS.replace("tick: 6", &format!("tick: {tick}")), CONTROLLER);
        restore(&host, &angry_troll());
        host.run_to(9).expect_only(&["keyframe"], expected);
    }
}

#[test]
fn a_playback_goes_back_to_the_owner_of_that_name() {
    let host = Host::new();
    let plugin = host.engine.create_owner().unwrap();
    host.engine.set_owner_name(plugin, "Bosses").unwrap();
    host.engine.register(plugin, &Definition::new("bow").duration_ticks(9.0)).unwrap();
    host.engine.play(plugin, host.entity, "bow").unwrap();
    restore(&host, &host.engine.save(host.entity).unwrap());
    assert_eq!(host.engine.stop(host.owner, host.entity, None), Ok(0));
    assert_eq!(host.engine.stop(plugin, host.entity, None), Ok(1));
}
