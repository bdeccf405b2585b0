//! What the presets do beyond their tables.

use crate::support::{attempt, cueline, drive, run};

const GOLEM: &str = "idle: {duration: 40}, walk: {duration: 20}, attack: {duration: 10}, damage: {duration: 6}, \
                     die: {duration: 20}, limp: {duration: 30}, roar: {duration: 10}";

#[test]
fn a_printed_preset_is_a_controller_that_behaves_the_same() {
    let script = ["at: 2, facts: {is_moving: true, player_distance: 3}", "at: 9, pulse: [swing_main_hand]"];
    let clips = format!("{GOLEM}, closeTo: {{duration: 5}}, punch_1: {{duration: 4}}");
    for name in ["mob", "player", "first_person", "armor_stand", "block", "item"] {
        let source = cueline(&["preset", name]).expect(0, &[]).stdout.clone();
        let (copy, built_in) =
            (drive(&source, "subject", &clips, 30, &script), drive("", name, &clips, 30, &script));
        assert!(!copy.events.is_empty());
        assert_eq!(copy.events, built_in.events, "{name}");
        assert_eq!(copy.warnings, "");
    }
}

#[test]
fn a_layer_with_nothing_to_select_rests() {
    let script = ["at: 3, facts: {is_moving: true}", "at: 6, facts: {is_moving: false}"];
    drive("", "mob", "walk: {duration: 20}", 10, &script).expect(
        "state play stop",
        &["3 state walk from=null layer=main", "3 play walk", "6 stop walk", "6 state null"],
    );
}

#[test]
fn a_command_suspends_the_preset_and_hands_back() {
    drive("", "mob", GOLEM, 20, &["at: 5, play: roar"]).expect(
        "play stop",
        &[
            "0 play idle",
            "5 stop idle reason=preempted",
            "5 play",
            "15 stop reason=finished",
            "15 play idle position=0",
        ],
    );
}

#[test]
fn a_command_on_another_channel_suspends_nothing() {
    drive("", "mob", GOLEM, 20, &["at: 5, play: roar, channel: voice"])
        .expect("play stop", &["0 play idle", "5 play", "15 stop reason=finished"]);
}

#[test]
fn death_holds_and_the_corpse_expires_after_100_ticks() {
    drive("", "mob", GOLEM, 250, &["at: 7, facts: {is_alive: false}"]).expect(
        "play stop corpse_expired",
        &["0 play idle", "7 stop idle", "7 play die", "107 corpse_expired"],
    );
}

#[test]
fn death_preempts_a_command_below_terminal_but_not_a_later_one() {
    let scenario = |priority: &str, model: &str| {
        format!(
            "animations: {{hum: {{duration: 10, priority: {priority}}}}}
models: {{mortal: {{die: {{duration: 5}}}}, undying: {{other: {{duration: 5}}}}}}
ticks: 35
entities: {{it: {{controller: mob, model: {model}}}}}
script: [{{at: 1, play: hum}}, {{at: 4, facts: {{is_alive: false}}}}, {{at: 20, play: hum}}]"
        )
    };
    let later = ["20 stop die reason=preempted", "20 play hum", "30 stop hum reason=finished", "30 play die"];
    let with_later = |start: [&'static str; 3]| [&start[..], &later[..]].concat();
    run("", &scenario("reactive", "mortal"))
        .expect("play stop", &with_later(["1 play hum", "4 stop hum reason=preempted", "4 play die"]));
    run("", &scenario("terminal", "mortal"))
        .expect("play stop", &with_later(["1 play hum", "11 stop hum reason=finished", "11 play die"]));
    run("", &scenario("ambient", "undying"))
        .expect("stop", &["11 stop reason=finished", "30 stop reason=finished"]);
}

#[test]
fn one_more_pulse_is_remembered() {
    let script = ["at: 1, pulse: [hurt]", "at: 2, pulse: [hurt]", "at: 3, pulse: [hurt]"];
    drive("", "mob", GOLEM, 30, &script)
        .expect("play", &["0 play idle", "1 play damage", "7 play damage", "13 play idle"]);
}

#[test]
fn a_combo_wraps_and_starts_over_after_more_than_20_ticks() {
    let clips = "sword_1: {duration: 4}, sword_2: {duration: 4}, sword_3: {duration: 4}";
    let swings = [0, 5, 10, 15, 39, 64]
        .map(|at| format!("at: {at}, facts: {{main_hand: sword}}, pulse: [swing_main_hand]"));
    let expected = [
        "0 play sword_1",
        "5 play sword_2",
        "10 play sword_3",
        "15 play sword_1",
        "39 play sword_2",
        "64 play sword_1",
    ];
    drive("", "player", clips, 70, &swings.each_ref().map(String::as_str)).expect("play", &expected);

    let clips = format!("{clips}, draw: {{duration: 0}}");
    let trace = drive("", "first_person", &clips, 70, &swings.each_ref().map(String::as_str)[1..4]);
    trace.expect("play", &["0 play draw", "5 play sword_1", "10 play sword_2", "15 play sword_3"]);
}

#[test]
fn a_combo_keeps_the_clips_that_exist() {
    let swings = [
        "at: 0, pulse: [swing_main_hand]",
        "at: 5, pulse: [swing_main_hand]",
        "at: 10, pulse: [swing_main_hand]",
    ];
    drive("", "player", "punch_1: {duration: 4}, punch_2: {duration: 4}", 12, &swings)
        .expect("play", &["0 play punch_1", "5 play punch_2", "10 play punch_1"]);
    drive("", "player", "punch_2: {duration: 4}", 12, &swings)
        .expect("play", &["0 play punch_2", "5 play punch_2", "10 play punch_2"]);
}

#[test]
fn a_remap_replaces_a_clip_and_can_supply_a_missing_one() {
    let script = [
        "at: 0, remap: {walk: limp, swim: walk}",
        "at: 2, facts: {is_moving: true}",
        "at: 4, facts: {is_in_water: true}",
        "at: 6, remap: {walk: null}",
        "at: 8, facts: {is_in_water: false}",
    ];
    drive("", "mob", GOLEM, 10, &script)
        .expect("play", &["0 play idle", "2 play limp loop=loop", "4 play walk", "8 play walk"]);
}

#[test]
fn a_block_takes_its_range_from_a_variable_and_needs_no_approach_clip() {
    let script = [
        "at: 0, vars: {close_distance: 4}, facts: {player_distance: 5}",
        "at: 3, facts: {player_distance: 4}",
    ];
    let clips = "idle: {duration: 9}, closeTo: {duration: 9}";
    drive("", "block", clips, 20, &script).expect("play", &["0 play idle", "3 play closeTo"]);
    drive("", "block", &format!("{clips}, closeTo_in: {{duration: 6, loop: loop}}"), 20, &script)
        .expect("play", &["0 play idle", "3 play closeTo_in loop=once", "9 play closeTo"]);
}

fn first_person(script: &str) -> String {
    format!(
        "models:
  axe: {{draw: {{duration: 6, loop: loop}}, holster: {{duration: 4, loop: loop}}, idle: {{duration: 9}}, walk: {{duration: 9}}}}
  map: {{idle: {{duration: 9}}}}
  rock: {{walk: {{duration: 9}}}}
ticks: 40
entities: {{hand: {{controller: first_person, model: axe}}}}
script: [{script}]"
    )
}

#[test]
fn first_person_holsters_swaps_and_draws() {
    run("", &first_person("{at: 2, facts: {is_moving: true}}, {at: 10, model: map}, {at: 20, model: axe}"))
        .expect(
            "play model",
            &[
                "0 play draw",
                "6 play walk",
                "10 play holster",
                "14 model map",
                "14 play idle",
                "20 model axe",
                "20 play draw",
                "26 play walk",
            ],
        );
}

#[test]
fn first_person_refuses_a_model_with_neither_draw_nor_idle() {
    attempt("", &first_person("{at: 10, model: rock}"))
        .expect(1, &["`rock`", "`draw`", "`idle`"])
        .trace()
        .expect("play model", &["0 play draw", "6 play idle"]);
}

#[test]
fn a_users_controller_takes_the_place_of_a_preset() {
    let files = [
        ("mob.yml", "own: {states: {idle: {animation: sway}}}"),
        ("scene.yml", "load: [mob.yml]\nticks: 1\nentities: {it: {controller: mob}}"),
    ];
    let outcome = crate::support::Folder::with(&files).cueline(&["run", "scene.yml", "--json"]);
    outcome.expect(0, &[]).trace().expect("play", &["0 play sway layer=own"]);
}

#[test]
fn die_plays_a_clip_named_death_if_there_is_no_other() {
    for (clips, played) in
        [("death: {duration: 5}", "death"), ("death: {duration: 5}, die: {duration: 5}", "die")]
    {
        drive("", "mob", clips, 20, &["at: 3, facts: {is_alive: false}"])
            .expect("play stop", &[&format!("3 play {played}")]);
    }
}

#[test]
fn with_no_clip_to_die_to_every_layer_rests_while_dead() {
    let clips = "idle: {duration: 4, keyframes: [{tick: 1}]}, break_left: {duration: 30}";
    let script = [
        "at: 1, facts: {swing_off_hand: true}",
        "at: 3, facts: {is_alive: false}",
        "at: 20, facts: {is_alive: true}",
    ];
    drive("", "player", clips, 21, &script).expect(
        "play keyframe stop",
        &[
            "0 play idle",
            "1 keyframe",
            "1 play break_left",
            "3 stop idle",
            "3 stop break_left",
            "20 play idle",
        ],
    );
}
