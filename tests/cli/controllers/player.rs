//! The player controller format.

use crate::support::{Trace, check, drive, run_example};

/// `a` to `d` loop. The others play once, for as many ticks as their names say.
const CLIPS: &str = "a: {duration: 9, loop: loop}, b: {duration: 9, loop: loop}, c: {duration: 9, loop: loop}, \
                     d: {duration: 9, loop: loop}, three: {duration: 3}, four: {duration: 4}, ten: {duration: 10}";

#[track_caller]
fn layer(states: &str, script: &[&str]) -> Trace {
    let file = format!("main: {{initial_state: rest, states: {{rest: {{animation: a}}, {states}}}}}");
    drive(&file, "subject", CLIPS, 50, script)
}

fn request(at: u32, state: &str) -> String {
    format!("at: {at}, set_state: {{layer: main, state: {state}}}")
}

const MOVE_AT_5: &str = "at: 5, facts: {is_moving: true}";

#[test]
fn the_example_runs() {
    let trace = run_example("player-controller/duel.scenario.yml");
    assert_eq!(trace.warnings, "");
    trace.expect(
        "play",
        &[
            "0 play guard",
            "4 play charge",
            "14 play skid",
            "20 play guard",
            "22 play jab_low layer=arms",
            "28 play jab_high",
            "40 play vault",
            "60 play pant",
            "70 play collapse",
        ],
    );
}

#[test]
fn the_first_true_state_is_selected_and_with_none_the_initial_one() {
    let script = [
        "at: 2, facts: {is_jumping: true}",
        "at: 4, facts: {is_flying: true}",
        "at: 6, facts: {is_jumping: 0, is_flying: 0}",
    ];
    layer("fly: {animation: b}, jump: {animation: c}", &script)
        .expect("state", &["0 state rest from=null", "2 state jump", "4 state fly", "6 state rest"]);
    layer("jump: {animation: c}, fly: {animation: b}", &script)
        .expect("state", &["0 state rest", "2 state jump", "6 state rest"]);
}

#[test]
fn a_general_state_yields_to_its_specific_ones_wherever_it_is_written() {
    for (general, specific, facts) in [
        ("idle", "jump", "is_jumping: true"),
        ("walk", "run", "is_moving: true, is_sprinting: true"),
        ("sneak", "sneak_walk", "is_moving: true, is_sneaking: true"),
        ("climb", "climb_walk", "is_moving: true, is_crawling: true"),
        ("ride", "ride_pig", "is_riding: true, vehicle: pig"),
        ("ride", "ride_boat", "is_riding: true, vehicle: boat"),
        ("use_right", "eat_right", "using_hand: main, main_hand: food"),
        ("left_use", "left_brush", "using_hand: off, off_hand: brush"),
    ] {
        let file = format!("main: {{states: {{{general}: {{animation: a}}, {specific}: {{animation: b}}}}}}");
        drive(&file, "subject", CLIPS, 1, &[&format!("at: 0, facts: {{{facts}}}")])
            .expect("state", &[&format!("0 state {specific}")]);
    }
}

#[test]
fn when_replaces_a_reserved_condition_or_gives_a_custom_state_one() {
    let script = [MOVE_AT_5, "at: 7, vars: {pace: 2}", "at: 9, vars: {mood: angry}"];
    layer("怒: {animation: c, when: \"v.mood == 'angry'\"}, walk: {animation: b, when: v.pace > 1}", &script)
        .expect("state", &["0 state rest", "7 state walk", "9 state 怒"]);
}

#[test]
fn a_requested_state_lasts_until_its_clip_ends_the_selection_changes_or_another_request() {
    let states = "walk: {animation: b}, swing: {animation: ten}, dance: {animation: c}";
    layer(states, &[&request(2, "swing")])
        .expect("state", &["0 state rest", "2 state swing", "12 state rest"]);
    layer(states, &[&request(2, "dance")]).expect("state", &["0 state rest", "2 state dance"]);
    layer(states, &[&request(2, "dance"), MOVE_AT_5])
        .expect("state", &["0 state rest", "2 state dance", "5 state walk"]);
    layer(states, &[&request(2, "swing"), &request(4, "dance")])
        .expect("state", &["0 state rest", "2 state swing", "4 state dance"]);
}

#[test]
fn a_request_may_give_a_speed_and_be_cancelled_by_movement() {
    let states = "swing: {animation: ten, speed: 0.5, weight: 0.25, exclusive: true}";
    layer(states, &[&request(2, "swing, speed: 4")])
        .expect("play", &["0 play a", "2 play ten speed=2 weight=0.25", "7 play a"]);
    layer(states, &[&request(2, "swing"), MOVE_AT_5])
        .expect("play", &["0 play a", "2 play ten speed=0.5", "22 play a"]);
    layer(states, &[&request(2, "swing, move_break: 6"), MOVE_AT_5])
        .expect("play", &["0 play a", "2 play ten", "8 play a"]);
}

#[test]
fn a_request_may_wait_for_a_fresh_movement() {
    let script = [MOVE_AT_5, &request(6, "dance, move_break: 0, fresh_move: true")];
    layer("dance: {animation: c}", &script).expect("state", &["0 state rest", "6 state dance"]);
    let script =
        [script[0], script[1], "at: 9, facts: {is_moving: false}", "at: 12, facts: {is_moving: true}"];
    layer("dance: {animation: c}", &script)
        .expect("state", &["0 state rest", "6 state dance", "12 state rest"]);
}

#[test]
fn an_exclusive_state_plays_through_keeps_the_latest_request_and_yields_only_to_death() {
    let states = "die: {animation: four}, walk: {animation: b}, swing: {animation: ten, exclusive: true}, \
                  spin: {animation: c, exclusive: true}, bow: {animation: three}";
    layer(states, &[&request(2, "swing"), MOVE_AT_5])
        .expect("state", &["0 state rest", "2 state swing", "12 state walk"]);
    layer(states, &[&request(2, "spin"), MOVE_AT_5])
        .expect("state", &["0 state rest", "2 state spin", "11 state walk"]);
    layer(states, &[&request(2, "swing"), &request(3, "spin"), &request(4, "bow")])
        .expect("state", &["0 state rest", "2 state swing", "12 state bow", "15 state rest"]);
    layer(states, &[&request(2, "swing"), "at: 4, facts: {is_alive: false}"])
        .expect("play stop", &["0 play a", "2 stop a", "2 play ten", "4 stop ten", "4 play four loop=hold"]);
}

#[test]
fn a_one_shot_whose_condition_holds_keeps_its_last_frame() {
    layer("walk: {animation: four}", &[MOVE_AT_5, "at: 30, facts: {is_moving: false}"])
        .expect("play stop", &["0 play a", "5 stop a", "5 play four", "30 stop four", "30 play a"]);
}

#[test]
fn the_blend_is_the_old_out_tick_or_else_the_new_in_tick() {
    let script = [MOVE_AT_5, "at: 7, facts: {is_jumping: true}", "at: 9, facts: {is_jumping: false}"];
    layer(
        "jump: {animation: c, inTick: 2, outTick: 7}, walk: {animation: b, inTick: 3, outTick: -1}",
        &script,
    )
    .expect("play", &["0 play a blend=0", "5 play b blend=3", "7 play c blend=2", "9 play b blend=7"]);
}

#[test]
fn bridges_play_in_order_without_blending_and_a_named_one_beats_the_wildcard() {
    let states = "jump: {animation: c, in: {'*': ten, walk: four}}, walk: {animation: b, to: {'*': three}}";
    let jump = "at: 10, facts: {is_jumping: true}";
    layer(states, &[MOVE_AT_5, jump]).expect(
        "state play",
        &[
            "0 state rest",
            "0 play a",
            "5 state walk",
            "5 play b",
            "10 state jump",
            "10 play three blend=0",
            "13 play four blend=0",
            "17 play c blend=0",
        ],
    );
    layer(states, &[jump]).expect("play", &["0 play a", "10 play ten", "20 play c"]);
    layer(states, &[jump, "at: 12, facts: {is_jumping: false}"])
        .expect("play", &["0 play a", "10 play ten", "12 play a"]);
}

#[test]
fn scripts_reach_the_host_unchanged_around_the_state_event() {
    let script = [MOVE_AT_5, "at: 7, facts: {is_moving: false}"];
    layer("walk: {animation: b, onStart: /go(), onEnd: v.x=1;}", &script).expect(
        "state effect",
        &[
            "0 state rest",
            "5 state walk",
            "5 effect /go() kind=script",
            "7 effect value=v.x=1; kind=script",
            "7 state rest",
        ],
    );
}

#[test]
fn a_missing_clip_is_a_warning_and_plays_by_name() {
    let trace = layer(
        "walk: {animation: stroll}, kick: {animation: boot, exclusive: true}",
        &[MOVE_AT_5, &request(27, "kick")],
    );
    trace
        .expect("play", &["0 play a", "5 play stroll loop=loop", "27 play boot loop=once", "47 play stroll"]);
    assert!(trace.warnings.contains("warning") && trace.warnings.contains("`stroll`"), "{}", trace.warnings);
}

#[test]
fn limits_multiply_and_unite_and_a_suspended_layer_adds_nothing() {
    let file = "legs: {states: {walk: {animation: a, moveLimit: 0.5, clientLock: {action: [SNEAK, jump]}}}}
arms: {states: {use_right: {animation: b, moveLimit: 0.4, clientLock: {input: [LOCK], action: [JUMP]}}}}";
    drive(file, "subject", CLIPS, 20, &[MOVE_AT_5, "at: 7, facts: {using_hand: main}", "at: 9, play: three"])
        .expect(
            "limits",
            &[
                "5 limits move_limit=0.5 locks=JUMP,SNEAK",
                "7 limits move_limit=0.2 locks=JUMP,LOCK,SNEAK",
                "9 limits move_limit=1 locks=",
                "12 limits move_limit=0.2",
            ],
        );
}

#[test]
fn mistakes_are_placed_and_named() {
    for (states, status, message) in [
        ("idle: {animaton: a}", 0, "`animation`"),
        ("run: {animation: a, to: {idel: b}}\n    idle: {animation: a}", 0, "`idle`"),
        ("idle: {animation: a, moveLimit: 2}", 1, "between 0 and 1"),
        ("idle: {animation: a, speed: -1}", 1, "speed"),
        ("idle: {animation: a, inTick: -3}", 1, "between 0 and"),
        ("idle: {animation: a, outTick: -2}", 1, "between 0 and"),
        ("idle: {animation: a, when: 1 +}", 1, "error"),
        ("idle: {animation: a, clientLock: {input: [JUMP]}}", 1, "DIRECTION"),
    ] {
        check("c.yml", &format!("main:\n  states:\n    {states}\n")).expect(status, &["c.yml:3:", message]);
    }
    check("c.yml", "main:\n  initial_state: idel\n  states: {idle: {animation: a}}")
        .expect(1, &["c.yml:2:", "`idle`"]);
}
