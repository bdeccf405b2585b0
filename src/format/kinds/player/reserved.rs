//! The state names that bring their own condition.

/// Flags come first in each condition, where they compile to a mask test.
const FIXED: [(&str, &str); 24] = [
    ("die", "!q.is_alive"),
    ("sleep", "q.is_sleeping"),
    ("ride_pig", "q.is_riding && q.vehicle == 'pig'"),
    ("ride_boat", "q.is_riding && q.vehicle == 'boat'"),
    ("ride", "q.is_riding"),
    ("swim", "q.is_swimming"),
    ("swim_stand", "q.is_in_water && !q.is_swimming"),
    ("fly", "q.is_flying"),
    ("fall_fly", "q.is_gliding"),
    ("climb_walk", "q.is_crawling && q.is_moving && !q.is_in_water"),
    ("climb", "q.is_crawling && !q.is_in_water"),
    ("ladder_up", "q.is_on_ladder && q.vertical_speed > 0"),
    ("ladder_down", "q.is_on_ladder && q.vertical_speed < 0"),
    ("ladder_idle", "q.is_on_ladder && q.vertical_speed == 0"),
    ("jump", "q.is_jumping"),
    ("run", "q.is_moving && q.is_sprinting && !q.is_sneaking"),
    ("sneak_walk", "q.is_sneaking && q.is_moving"),
    ("walk", "q.is_moving && !q.is_sneaking"),
    ("sneak", "q.is_sneaking"),
    ("idle", "true"),
    ("sword", "q.swing_main_hand && q.main_hand == 'sword'"),
    ("punch", "q.swing_main_hand && q.main_hand == ''"),
    ("break_right", "q.swing_main_hand && q.main_hand != 'sword' && q.main_hand != ''"),
    ("break_left", "q.swing_off_hand"),
];

/// Each named use, and the item that it is the use of.
const USES: [(&str, &str); 8] = [
    ("bow", "bow"),
    ("crossbow", "crossbow"),
    ("trident_throw", "trident"),
    ("shield_block", "shield"),
    ("eat", "food"),
    ("spyglass", "spyglass"),
    ("toot_horn", "goat_horn"),
    ("brush", "brush"),
];

/// A side as state names spell it, and its hand as facts spell it.
const HANDS: [(&str, &str); 2] = [("right", "main"), ("left", "off")];

pub(super) const DEATH: &str = "die";
/// What models for BetterModel and ModelEngine call the clip of `DEATH`.
pub(super) const OTHER_DEATH_CLIP: &str = "death";
pub(super) const FALLBACK: &str = "idle";

/// The action and hand of `eat_right` or `right_eat`.
fn split_hand(name: &str) -> Option<(&str, &'static str)> {
    HANDS.into_iter().find_map(|(side, hand)| {
        let suffixed = name.strip_suffix(side).and_then(|rest| rest.strip_suffix('_'));
        let action = suffixed.or_else(|| name.strip_prefix(side)?.strip_prefix('_'))?;
        Some((action, hand))
    })
}

fn item_used_by(action: &str) -> Option<&'static str> {
    USES.into_iter().find_map(|(name, item)| (name == action).then_some(item))
}

/// Every reserved name, in its canonical spelling.
pub(super) fn names() -> Vec<String> {
    let actions = USES.into_iter().map(|(action, _)| action).chain(["use"]);
    let handed = actions.flat_map(|action| HANDS.map(|(side, _)| format!("{action}_{side}")));
    FIXED.into_iter().map(|(name, _)| name.to_owned()).chain(handed).collect()
}

/// The Molang condition of a reserved name.
pub(super) fn condition(name: &str) -> Option<String> {
    let fixed = |name: &str| FIXED.into_iter().find(|entry| entry.0 == name).map(|entry| entry.1.to_owned());
    let Some((action, hand)) = split_hand(name) else { return fixed(name) };
    let is_using = format!("q.using_hand == '{hand}'");
    let holds = |item: &str| format!("q.{hand}_hand == '{item}'");
    match action {
        "break" => fixed(if hand == "main" { "break_right" } else { "break_left" }),
        "use" => Some(is_using),
        "crossbow" => Some(format!("({is_using} && {}) || {}", holds("crossbow"), holds("charged_crossbow"))),
        _ => item_used_by(action).map(|item| format!("{is_using} && {}", holds(item))),
    }
}

/// Whether `general` gives way to `specific` wherever the two are written.
pub(super) fn yields_to(general: &str, specific: &str) -> bool {
    match (split_hand(general), split_hand(specific)) {
        (Some(("use", _)), Some((action, _))) => item_used_by(action).is_some(),
        _ => matches!(
            (general, specific),
            ("walk", "run")
                | ("sneak", "sneak_walk")
                | ("climb", "climb_walk")
                | ("ride", "ride_pig" | "ride_boat")
        ),
    }
}

/// The name with a reserved state's hand at the end, so that both spellings refer to one state.
pub(super) fn canonical(name: &str) -> String {
    match name.split_once('_') {
        Some((side @ ("right" | "left"), action)) if condition(name).is_some() => format!("{action}_{side}"),
        _ => name.to_owned(),
    }
}
