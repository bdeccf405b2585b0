//! The examples that an owner copies to `plugins/Cueline`, and their scenarios.

use crate::support::{cueline, run_example};

#[test]
fn each_folder_passes_check_with_no_warning() {
    for job in ["boss-fight", "weapon", "door", "greeter"] {
        let folder = format!("{}/examples/{job}", env!("CARGO_MANIFEST_DIR"));
        cueline(&["check", "--deny-warnings", &folder]).expect(0, &[]);
    }
}

#[test]
fn the_boss_goes_through_its_phases() {
    run_example("boss-fight/fight.scenario.yml").expect(
        "state hit",
        &[
            "0 state throw",
            "24 state slam",
            "36 hit",
            "54 state idle",
            "60 state sweep",
            "70 state stagger",
            "80 state rally",
            "95 state rally from=null",
            "120 state slam",
            "132 hit",
            "150 state enrage",
            "190 state frenzy",
            "200 hit",
            "212 state sweep",
            "220 state die",
        ],
    );
}

#[test]
fn the_weapon_cuts_three_times_thrusts_and_dodges() {
    run_example("weapon/moves.scenario.yml").expect(
        "play hit",
        &[
            "0 play idle",
            "2 play first_cut",
            "6 hit",
            "10 play second_cut",
            "14 hit",
            "18 play last_cut",
            "24 hit",
            "30 play idle",
            "40 play charge",
            "60 play gleam",
            "65 play charged_thrust",
            "68 hit",
            "77 play idle",
            "85 play backstep",
            "91 play idle",
        ],
    );
}

#[test]
fn the_door_opens_and_closes() {
    run_example("door/visit.scenario.yml")
        .expect("state", &["0 state shut", "10 state open", "50 state close", "56 state shut"]);
}

#[test]
fn the_greeter_waves_twice_and_dies() {
    run_example("greeter/visit.scenario.yml").expect(
        "state",
        &[
            "0 state idle",
            "10 state wave",
            "40 state idle",
            "240 state wave",
            "270 state idle",
            "300 state die",
        ],
    );
}
