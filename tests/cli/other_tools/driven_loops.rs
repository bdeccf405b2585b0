//! A loop that follows an ever-growing value never replays the passes that it sat out.

use serde_json::{Value, json};

use crate::support::Folder;

/// A clip of one second with a sound in its middle, and an entity `t:e` that plays it on the ground.
fn ticks_of_sounds(mut clip: Value, controller: &str, ticks: u32, script: &str) -> Vec<u64> {
    let common = json!({"loop": true, "animation_length": 1, "sound_effects": {"0.5": {"effect": "step"}}});
    clip.as_object_mut().unwrap().extend(common.as_object().unwrap().clone());
    let entity = json!({"minecraft:client_entity": {"description": {"identifier": "t:e",
        "animations": {"walk": "walk"}, "sound_effects": {"step": "step"}, "scripts": {"animate": [{"walk": "q.is_on_ground"}]}}}});
    let clips = json!({"format_version": "1.8.0", "animations": {"walk": clip}});
    let folder = Folder::with(&[("m.json", &clips.to_string()), ("e.json", &entity.to_string())]);
    let scenario = format!(
        "{{load: [m.json, e.json], ticks: {ticks}, entities: {{it: {{{controller}}}}}, script: [{script}]}}"
    );
    folder.play(&scenario).of_kinds("effect").map(|event| event["tick"].as_u64().unwrap()).collect()
}

fn by_age(ticks: u32, script: &str) -> Vec<u64> {
    ticks_of_sounds(json!({"anim_time_update": "q.life_time"}), "", ticks, script)
}

#[test]
fn after_a_time_without_weight() {
    let script = "{at: 12, facts: {is_on_ground: false}}, {at: 215, facts: {is_on_ground: true}}";
    let clip = json!({"anim_time_update": "q.life_time"});
    assert_eq!(ticks_of_sounds(clip, "controller: 't:e'", 255, script), [10, 230, 250]);
}

#[test]
fn after_a_start_delay_or_a_long_loop_delay() {
    let delayed = json!({"anim_time_update": "q.life_time", "start_delay": "5.13"});
    assert_eq!(ticks_of_sounds(delayed, "", 135, "{at: 0, play: m/walk}"), [110, 130]);
    let resting = json!({"anim_time_update": "q.life_time", "loop_delay": "3.1"});
    assert_eq!(ticks_of_sounds(resting, "", 175, "{at: 0, play: m/walk}"), [10, 90, 170]);
}

#[test]
fn after_a_pause() {
    assert_eq!(
        by_age(235, "{at: 0, play: m/walk}, {at: 12, pause: m/walk}, {at: 203, resume: m/walk}"),
        [10, 210, 230]
    );
}

#[test]
fn at_another_speed() {
    let from_tick_205 = |speed| {
        let sounds =
            by_age(265, &format!("{{at: 0, play: m/walk}}, {{at: 206, set_speed: m/walk, speed: {speed}}}"));
        Vec::from_iter(sounds.into_iter().filter(|&tick| tick > 205))
    };
    assert_eq!(from_tick_205(0.5), [220, 260]);
    assert_eq!(from_tick_205(2.0), [215, 225, 235, 245, 255]);
}

#[test]
fn from_a_later_position() {
    assert_eq!(by_age(235, "{at: 202, play: m/walk, from: 3}"), [210, 230]);
}

#[test]
fn after_the_value_starts_over() {
    let steps = [(1, 500.2), (3, 0.1), (5, 0.6), (7, 1.6)];
    let script =
        steps.map(|(tick, blocks)| format!("{{at: {tick}, facts: {{modified_distance_moved: {blocks}}}}}"));
    let clip = json!({"anim_time_update": "q.modified_distance_moved"});
    assert_eq!(ticks_of_sounds(clip, "controller: 't:e'", 9, &script.join(", ")), [5, 7]);
}
