//! What `cueline run` does of a keyframe's action line.

use crate::support::{Trace, drive, run};

fn run_line(action: &str, more_keys: &str, more_script: &str) -> Trace {
    let scenario = format!(
        "ticks: 12
{more_keys}
animations:
  cast: {{duration: 9, keyframes: [{{tick: 2, action: '{action}'}}]}}
  bolt: {{duration: 30}}
entities: {{it: {{}}}}
script: [{{at: 0, play: cast, vars: {{mana: 3}}}}, {more_script}]"
    );
    run("", &scenario)
}

const BOLT: &str = "play_animation animation=bolt channel=arms";

#[test]
fn a_play_from_a_line_starts_in_the_next_step() {
    run_line(&format!("self | {BOLT}"), "", "").expect("play", &["0 play cast", "3 play bolt"]);
    run_line(&format!("after delay=3 | {BOLT}"), "", "").expect("play", &["0 play cast", "6 play bolt"]);
}

#[test]
fn a_gate_or_another_source_keeps_the_line_from_the_entity() {
    let gated = |least| format!("where condition=\"%var.mana% > {least}\" | {BOLT}");
    run_line(&gated(2), "", "").expect("play", &["0 play cast", "3 play bolt"]);
    run_line(&gated(3), "", "").expect("play", &["0 play cast"]);
    run_line(&format!("nearby radius=3 | {BOLT}"), "", "").expect("play", &["0 play cast"]);
}

#[test]
fn what_waits_is_dropped_with_a_playback_that_is_cut_short() {
    run_line(&format!("after delay=3 | {BOLT}"), "", "{at: 4, stop: cast}").expect("play", &["0 play cast"]);
}

#[test]
fn a_scenario_can_leave_its_lines_alone() {
    run_line(BOLT, "actions: false", "").expect("play", &["0 play cast"]);
}

#[test]
fn a_states_clip_is_cut_short_only_before_its_end_and_if_it_does_not_loop() {
    let brain = "main: {initial_state: swing, states: {
        landed: {when: v.has_landed}, rest: {when: v.is_done}, swing: {animation: swing}}}";
    for (mode, left_at, lands) in
        [("once", 5, false), ("once", 6, true), ("hold", 9, true), ("loop", 2, true)]
    {
        let action = "after delay=10 | set_variable name=has_landed value=1";
        let clips =
            format!("swing: {{duration: 6, loop: {mode}, keyframes: [{{tick: 1, action: {action}}}]}}");
        let trace = drive(brain, "subject", &clips, 20, &[&format!("at: {left_at}, vars: {{is_done: 1}}")]);
        assert_eq!(trace.of_kinds("state").any(|it| it["to"] == "landed"), lands, "{mode} left at {left_at}");
    }
}
