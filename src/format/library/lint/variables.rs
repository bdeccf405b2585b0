//! Variables that are read, and that no loaded file sets. The host may set them, so most are only noted.

use crate::format::diagnostics::{Report, VariableUses};
use crate::format::library::index::Index;
use crate::molang::Key;
use crate::spelling::{are_numbered_alike, single_slips};

const MAX_NAMES_SHOWN: usize = 8;

/// The variables that Bedrock's client sets for its own entities. Here they come from the host. A series is listed without its numbers.
#[rustfmt::skip]
const SET_BY_THE_GAME: &[&str] = &[
    "animation_frames_128x128", "animation_frames_32x32", "animation_frames_face", "animationamount",
    "animationamountprev", "attack_animation_tick", "attack_state", "attack_time", "bob_animation",
    "charge_amount", "damage_nearby_mobs", "gliding_speed_value", "has_target", "historical_frame_",
    "is_blinking", "is_brandishing_spear", "is_first_person", "is_holding_left", "is_holding_right",
    "is_holding_spyglass", "is_horizontal_splitscreen", "is_paperdoll", "is_sneaking", "is_tooting_goat_horn",
    "is_using_brush", "is_using_vr", "is_vertical_splitscreen", "last_blink_time", "left_arm_swim_amount",
    "map_face_icon", "offer_flower_tick", "open_mouth", "player_arm_height", "player_x_rotation",
    "raise_arms", "right_arm_swim_amount", "shake_tail", "short_arm_offset_left", "short_arm_offset_right",
    "should_bow_head", "stand_anim", "swim_amount", "use_blinking_animation", "use_item_interval_progress",
    "use_item_startup_progress",
];

pub(in crate::format::library) fn check_variables(
    uses: &VariableUses,
    is_bedrock: bool,
    indexes: &[&Index],
    report: &mut Report,
) {
    let is_set = |name: &str| {
        let key = Key::variable(name);
        is_bedrock && is_set_by_the_game(name) || indexes.iter().any(|index| index.sets_variable(key))
    };
    let mut unset = Vec::new();
    for (name, location) in uses.reads.iter().filter(|(name, _)| !is_set(name)) {
        match single_slips(name).find(|other| is_set(other) && !are_numbered_alike(name, other)) {
            Some(meant) => {
                let message = format!("no loaded file sets `v.{name}`, so it is 0 unless the host does");
                report
                    .warning(location, "unknown-variable", message)
                    .suggest(format!("did you mean `v.{meant}`?"));
            }
            None => unset.push((name, location)),
        }
    }
    let Some((_, first_location)) = unset.first() else { return };
    let mut names: Vec<_> =
        unset.iter().take(MAX_NAMES_SHOWN).map(|(name, _)| format!("`v.{name}`")).collect();
    if unset.len() > names.len() {
        names.push(format!("and {} more", unset.len() - names.len()));
    }
    report
        .note(first_location, "unset-variable", format!("no loaded file sets {}", names.join(", ")))
        .suggest("a variable is 0 until the host sets it; `??` gives it a default, and ends this note");
}

fn is_set_by_the_game(name: &str) -> bool {
    let series = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    [name, series].iter().any(|name| SET_BY_THE_GAME.binary_search(name).is_ok())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_searched_lists_are_sorted() {
        assert!(super::SET_BY_THE_GAME.is_sorted() && crate::molang::SUPPLIED_QUERIES.is_sorted());
    }
}
