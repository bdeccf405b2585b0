//! Variables that are read, and that no loaded file sets. The host may set them, so most are only noted.

use std::ops::Range;

use indexmap::IndexMap;

use crate::format::Library;
use crate::format::place::Place;
use crate::format::report::Report;
use crate::molang::{Expression, Key};
use crate::spelling::{are_numbered_alike, single_slips};

/// How many of one file's variables are followed. Each keeps a place.
const MAX_READS: usize = 256;
const MAX_NAMES_SHOWN: usize = 8;

/// Those that Bedrock's client sets for its own entities. Here they come from the host. A series is listed without its numbers.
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

/// What one file does with variables. A struct counts as one, under its first name.
#[derive(Default)]
pub(in crate::format) struct VariableUses {
    /// Where each is first read.
    reads: IndexMap<String, Place>,
    pub(in crate::format) writes: Vec<Key>,
}

impl VariableUses {
    pub(super) fn add(&mut self, expression: &Expression, place_of: impl Fn(Range<usize>) -> Place) {
        for mention in expression.mentions() {
            let Some(name) = mention.name.strip_prefix("v.").map(first_name) else { continue };
            let has_default = || expression.source()[mention.range.end..].trim_start().starts_with("??");
            if mention.is_write {
                self.add_write(name);
            } else if self.reads.len() < MAX_READS && !self.reads.contains_key(name) && !has_default() {
                self.reads.insert(name.to_owned(), place_of(mention.range.clone()).detached());
            }
        }
    }

    /// `name` may begin with `v.`.
    pub(in crate::format) fn add_write(&mut self, name: &str) {
        let bare = ["v.", "variable."].iter().find_map(|prefix| name.strip_prefix(prefix));
        self.writes.push(Key::variable(first_name(bare.unwrap_or(name))));
    }

    pub(in crate::format) fn check(&self, is_bedrock: bool, libraries: &[&Library], report: &mut Report) {
        let is_set = |name: &str| {
            let key = Key::variable(name);
            is_bedrock && is_set_by_the_game(name)
                || libraries.iter().any(|library| library.index.written_variables.contains(&key))
        };
        let mut unset = Vec::new();
        for (name, place) in self.reads.iter().filter(|(name, _)| !is_set(name)) {
            match single_slips(name).find(|other| is_set(other) && !are_numbered_alike(name, other)) {
                Some(meant) => {
                    let message = format!("no loaded file sets `v.{name}`, so it is 0 unless the host does");
                    report
                        .warning(place, "unknown-variable", message)
                        .suggest(format!("did you mean `v.{meant}`?"));
                }
                None => unset.push((name, place)),
            }
        }
        let Some((_, first_place)) = unset.first() else { return };
        let mut names: Vec<_> =
            unset.iter().take(MAX_NAMES_SHOWN).map(|(name, _)| format!("`v.{name}`")).collect();
        if unset.len() > names.len() {
            names.push(format!("and {} more", unset.len() - names.len()));
        }
        report
            .note(first_place, "unset-variable", format!("no loaded file sets {}", names.join(", ")))
            .suggest("a variable is 0 until the host sets it; `??` gives it a default, and ends this note");
    }
}

fn is_set_by_the_game(name: &str) -> bool {
    let series = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    [name, series].iter().any(|name| SET_BY_THE_GAME.binary_search(name).is_ok())
}

fn first_name(path: &str) -> &str {
    path.split('.').next().unwrap_or(path)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_searched_lists_are_sorted() {
        assert!(super::SET_BY_THE_GAME.is_sorted() && crate::molang::KNOWN_QUERIES.is_sorted());
    }
}
