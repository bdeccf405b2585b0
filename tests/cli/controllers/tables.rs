//! Every row of every preset: its trigger, its rank, its play mode, its blend and its weight.

use crate::support::{Trace, drive};

#[derive(Clone, Copy, PartialEq)]
enum Plays {
    Loop,
    Hold,
    /// Once, and a higher state cuts it short.
    Once,
    /// Once, and nothing cuts it short.
    Exclusive,
}
use Plays::{Exclusive, Hold, Loop, Once};

/// A state's first clip, the facts and pulses that trigger it, how it plays, its blend and its weight.
struct Row(&'static str, &'static str, Plays, u32, i32);

const MOB: &[Row] = &[
    Row("die", "is_alive=false", Hold, 5, 1),
    Row("swim", "is_in_water", Loop, 5, 1),
    Row("fly", "is_gliding", Loop, 5, 1),
    Row("jump", "is_jumping is_player", Loop, 5, 1),
    Row("attack", "swing_main_hand", Once, 5, 1),
    Row("attack", "swing_off_hand", Once, 5, 1),
    Row("damage", "hurt", Once, 5, 1),
    Row("run", "is_moving is_sprinting", Loop, 5, 1),
    Row("sneak_walk", "is_moving is_sneaking", Loop, 5, 1),
    Row("walk", "is_moving", Loop, 5, 1),
    Row("sneak", "is_sneaking", Loop, 5, 1),
    Row("idle", "", Loop, 5, 1),
];

const BODY: &[Row] = &[
    Row("die", "is_alive=false", Hold, 5, 1),
    Row("sleep", "is_sleeping", Hold, 5, 1),
    Row("ride_pig", "is_riding vehicle=pig", Loop, 5, 1),
    Row("ride_boat", "is_riding vehicle=boat", Loop, 5, 1),
    Row("ride", "is_riding", Loop, 5, 1),
    Row("swim", "is_in_water is_swimming", Loop, 5, 1),
    Row("swim_stand", "is_in_water", Loop, 5, 1),
    Row("fly", "is_flying", Loop, 5, 1),
    Row("fall_fly", "is_gliding", Loop, 5, 1),
    Row("climb_walk", "is_crawling is_moving", Loop, 5, 1),
    Row("climb", "is_crawling", Loop, 5, 1),
    Row("ladder_up", "is_on_ladder vertical_speed=2", Loop, 5, 1),
    Row("ladder_down", "is_on_ladder vertical_speed=-2", Loop, 5, 1),
    Row("ladder_idle", "is_on_ladder vertical_speed=0", Loop, 5, 1),
    Row("jump", "is_jumping", Loop, 5, 1),
    Row("run", "is_moving is_sprinting", Loop, 5, 1),
    Row("sneak_walk", "is_moving is_sneaking", Loop, 5, 1),
    Row("walk", "is_moving", Loop, 5, 1),
    Row("sneak", "is_sneaking", Loop, 5, 1),
    Row("idle", "", Loop, 5, 1),
];

const HANDS: &[Row] = &[
    Row("sword_1", "swing_main_hand main_hand=sword", Once, 5, 1),
    Row("punch_1", "swing_main_hand main_hand=''", Once, 5, 1),
    Row("break_right", "swing_main_hand main_hand=other", Exclusive, 5, -1),
    Row("break_left", "swing_off_hand", Exclusive, 5, -1),
    Row("bow_right", "using_hand=main main_hand=bow", Exclusive, 3, -1),
    Row("bow_left", "using_hand=off off_hand=bow", Exclusive, 3, -1),
    Row("crossbow_right", "using_hand=main main_hand=crossbow", Exclusive, 3, -1),
    Row("crossbow_right", "main_hand=charged_crossbow", Exclusive, 5, -1),
    Row("crossbow_left", "using_hand=off off_hand=crossbow", Exclusive, 3, -1),
    Row("crossbow_left", "off_hand=charged_crossbow", Exclusive, 5, -1),
    Row("trident_throw_right", "using_hand=main main_hand=trident", Exclusive, 3, -1),
    Row("trident_throw_left", "using_hand=off off_hand=trident", Exclusive, 3, -1),
    Row("shield_block_right", "using_hand=main main_hand=shield", Exclusive, 3, -1),
    Row("shield_block_left", "using_hand=off off_hand=shield", Exclusive, 3, -1),
    Row("eat_right", "using_hand=main main_hand=food", Exclusive, 3, -1),
    Row("eat_left", "using_hand=off off_hand=food", Exclusive, 3, -1),
    Row("spyglass_right", "using_hand=main main_hand=spyglass", Exclusive, 3, -1),
    Row("spyglass_left", "using_hand=off off_hand=spyglass", Exclusive, 3, -1),
    Row("toot_horn_right", "using_hand=main main_hand=goat_horn", Exclusive, 3, -1),
    Row("toot_horn_left", "using_hand=off off_hand=goat_horn", Exclusive, 3, -1),
    Row("brush_right", "using_hand=main main_hand=brush", Exclusive, 3, -1),
    Row("brush_left", "using_hand=off off_hand=brush", Exclusive, 3, -1),
    Row("use_right", "using_hand=main main_hand=other", Exclusive, 3, -1),
    Row("use_left", "using_hand=off off_hand=other", Exclusive, 3, -1),
    Row("empty", "", Loop, 500, 1),
];

const FIRST_PERSON: &[Row] = &[
    Row("sword_1", "swing_main_hand main_hand=sword", Once, 5, 1),
    Row("run", "is_moving is_sprinting", Loop, 5, 1),
    Row("walk", "is_moving", Loop, 5, 1),
    Row("idle", "", Loop, 5, 1),
];

const BLOCK: &[Row] = &[Row("closeTo", "player_distance=16", Loop, 5, 1), Row("idle", "", Loop, 5, 1)];
const IDLE_ONLY: &[Row] = &[Row("idle", "", Loop, 5, 1)];

/// A preset, one of its layers, and that layer's rows from the highest down.
const TABLES: [(&str, &str, &[Row]); 7] = [
    ("mob", "main", MOB),
    ("player", "main", BODY),
    ("player", "hands", HANDS),
    ("first_person", "main", FIRST_PERSON),
    ("block", "main", BLOCK),
    ("armor_stand", "main", IDLE_ONLY),
    ("item", "main", IDLE_ONLY),
];

const PULSES: [&str; 3] = ["swing_main_hand", "swing_off_hand", "hurt"];

fn facts(trigger: &str) -> impl Iterator<Item = (&str, &str)> {
    trigger.split_terminator(' ').map(|word| word.split_once('=').unwrap_or((word, "true")))
}

fn is_pulsed(trigger: &str) -> bool {
    facts(trigger).any(|(name, _)| PULSES.contains(&name))
}

/// The script line that sets the facts of all `triggers`. The first to name a fact decides it.
fn line(at: u32, triggers: &[&str]) -> String {
    let mut all: Vec<_> = triggers.iter().flat_map(|trigger| facts(trigger)).collect();
    all.sort_by_key(|fact| fact.0);
    all.dedup_by_key(|fact| fact.0);
    let (pulses, kept): (Vec<_>, Vec<_>) = all.into_iter().partition(|fact| PULSES.contains(&fact.0));
    let pulses: Vec<_> = pulses.iter().map(|fact| fact.0).collect();
    let kept: Vec<_> = kept.iter().map(|(name, value)| format!("{name}: {value}")).collect();
    format!("at: {at}, facts: {{{}}}, pulse: [{}]", kept.join(", "), pulses.join(", "))
}

/// The script line that undoes a trigger.
fn release(at: u32, trigger: &str) -> String {
    let undone: Vec<_> = facts(trigger)
        .filter(|fact| !PULSES.contains(&fact.0))
        .map(|(name, _)| format!("{name}: {}", if name == "player_distance" { 99 } else { 0 }))
        .collect();
    format!("at: {at}, facts: {{{}}}", undone.join(", "))
}

/// Runs with a model of ten-tick clips whose own loop mode is never the table's.
fn run<'a>(preset: &str, rows: impl IntoIterator<Item = &'a Row>, script: &[String]) -> Trace {
    let mut clips: Vec<_> =
        rows.into_iter().map(|row| format!("{}: {{duration: 10, loop: pingpong}}", row.0)).collect();
    clips.dedup();
    let script: Vec<_> = script.iter().map(String::as_str).collect();
    let trace = drive("", preset, &clips.join(", "), 40, &script);
    assert_eq!(trace.warnings, "");
    trace
}

#[test]
fn each_row_has_its_trigger_play_mode_blend_and_weight() {
    for (preset, layer, rows) in TABLES {
        let fallback = rows.last().unwrap();
        let first = format!("0 play {} layer={layer} blend=0 weight=1 loop=loop", fallback.0);
        run(preset, rows, &[]).expect("play stop", &[&first]);

        for Row(clip, trigger, plays, blend, weight) in &rows[..rows.len() - 1] {
            let mode = match plays {
                Loop => "loop",
                Hold => "hold",
                Once | Exclusive => "once",
            };
            let play = format!("2 play {clip} layer={layer} blend={blend} weight={weight} loop={mode}");
            let back_at = |tick: u32| format!("{tick} play {} blend={}", fallback.0, fallback.3);

            let kept = run(preset, rows, &[line(2, &[trigger])]);
            if is_pulsed(trigger) {
                kept.expect("play", &[&first, &play, &back_at(12)]);
            } else {
                kept.expect("play stop", &[&first, "2 stop reason=state_left", &play]);
                if *clip != "die" {
                    let released = run(preset, rows, &[line(2, &[trigger]), release(4, trigger)]);
                    released
                        .expect("play", &[&first, &play, &back_at(if *plays == Exclusive { 12 } else { 4 })]);
                }
            }
        }
    }
}

#[test]
fn each_row_outranks_every_lower_row_that_can_hold_with_it() {
    let excludes = |high: &Row, low: &Row| {
        let adds = |fact| low.1.contains(fact) && !high.1.contains(fact);
        matches!(high.0, "run" | "walk") && adds("is_sneaking")
    };
    for (preset, _, rows) in TABLES {
        for (rank, high) in rows.iter().enumerate() {
            for low in rows[rank + 1..].iter().filter(|low| low.0 != high.0 && !excludes(high, low)) {
                // With only these two clips and the fallback, no third state can come between.
                let trace = run(preset, [high, low, rows.last().unwrap()], &[line(0, &[high.1, low.1])]);
                let first = trace.of_kinds("play").next().unwrap();
                assert_eq!(first["animation"], high.0, "{preset}: against {}", low.0);
            }
        }
    }
}

#[test]
fn only_exclusive_rows_resist_a_higher_state() {
    for (preset, _, rows) in TABLES.into_iter().filter(|table| table.2.len() > 2) {
        let top = &rows[0];
        for row in &rows[1..rows.len() - 1] {
            let trace = run(preset, rows, &[line(0, &[row.1]), line(4, &[top.1])]);
            let is_cut_short =
                trace.of_kinds("stop").any(|stop| stop["tick"] == 4 && stop["animation"] == row.0);
            assert_eq!(is_cut_short, row.2 != Exclusive, "{preset}: {}", row.0);
        }
    }
}

#[test]
fn a_row_whose_clip_is_missing_is_skipped() {
    for (preset, _, rows) in TABLES {
        let fallback = rows.last().unwrap();
        // With no clip to die to, the layer rests instead.
        for row in rows.iter().filter(|row| row.0 != "die") {
            let trace = run(preset, [fallback], &[line(2, &[row.1])]);
            trace.expect("play stop", &[&format!("0 play {}", fallback.0)]);
        }
    }
}

#[test]
fn a_near_miss_does_not_trigger_a_row() {
    for (preset, rows, trigger, clip) in [
        ("mob", MOB, "is_jumping", "idle"),
        ("mob", MOB, "is_sprinting", "idle"),
        ("mob", MOB, "is_flying", "idle"),
        ("mob", MOB, "is_moving is_sprinting is_sneaking", "sneak_walk"),
        ("mob", &MOB[MOB.len() - 3..], "is_moving is_sneaking", "idle"),
        ("player", &BODY[BODY.len() - 3..], "is_moving is_sneaking", "idle"),
        ("player", BODY, "vehicle=pig", "idle"),
        ("player", BODY, "is_riding vehicle=horse", "ride"),
        ("player", BODY, "vertical_speed=2", "idle"),
        ("player", BODY, "is_moving is_sprinting is_sneaking", "sneak_walk"),
        ("player", &BODY[9..], "is_crawling is_in_water", "idle"),
        ("player", &BODY[9..], "is_crawling is_moving is_in_water", "walk"),
        ("player", &BODY[6..], "is_swimming is_in_water", "idle"),
        ("player", HANDS, "main_hand=bow off_hand=crossbow", "empty"),
        ("player", HANDS, "using_hand=off main_hand=bow", "use_left"),
        ("player", &HANDS[2..], "swing_main_hand main_hand=sword", "empty"),
        ("first_person", FIRST_PERSON, "swing_main_hand main_hand=other", "idle"),
        ("first_person", FIRST_PERSON, "is_moving is_sneaking", "idle"),
        ("block", BLOCK, "player_distance=16.5", "idle"),
    ] {
        run(preset, rows, &[line(0, &[trigger])]).expect("play", &[&format!("0 play {clip}")]);
    }
}

#[test]
fn all_42_reserved_names_work_in_a_users_controller_with_the_hand_at_either_end() {
    let mut names = Vec::new();
    for Row(clip, trigger, ..) in BODY.iter().chain(&HANDS[..HANDS.len() - 1]) {
        let name = clip.trim_end_matches("_1");
        names.push(name);
        let hand_first = name.rsplit_once('_').filter(|parts| matches!(parts.1, "right" | "left"));
        let spellings = [Some(name.to_owned()), hand_first.map(|(action, side)| format!("{side}_{action}"))];
        for spelling in spellings.iter().flatten() {
            let file = format!("main: {{states: {{{spelling}: {{animation: pose}}}}}}");
            let tick = if name == "idle" { 0 } else { 2 };
            drive(&file, "subject", "pose: {duration: 10}", 4, &[&line(2, &[trigger])])
                .expect("state", &[&format!("{tick} state {spelling}")]);
        }
    }
    names.dedup();
    assert_eq!(names.len(), 42);
}
