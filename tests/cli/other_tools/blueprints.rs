//! The projects of Animated Java.

use serde_json::{Value, json};

use crate::support::Folder;

fn project(file_name: &str, format: &str, loop_delay: &str, animators: &Value) -> Folder {
    let clip = json!({"name": "stir", "loop": "loop", "length": 0.5, "loop_delay": loop_delay, "animators": animators});
    let file = json!({"meta": {"format": format, "format_version": "1.8.0"}, "animations": [clip]});
    Folder::with(&[(&format!("pots/{file_name}"), &file.to_string())])
}

fn commands(folder: &Folder, ticks: u32) -> Vec<String> {
    let trace = folder.play(&format!(
        "{{load: [pots], ticks: {ticks}, entities: {{it: {{}}}}, script: [{{at: 0, play: pot/stir}}]}}"
    ));
    let effects = trace.of_kinds("effect").inspect(|it| assert_eq!(it["kind"], "command"));
    effects.map(|it| format!("{} {}", it["tick"], it["value"].as_str().unwrap())).collect()
}

#[test]
fn functions_are_commands_and_the_loop_delay_is_in_ticks() {
    let point =
        json!({"function": "# a remark\nsay one\n\n/say two", "execute_condition": "if entity @s[tag=hot]"});
    let animators =
        json!({"effects": {"keyframes": [{"channel": "function", "time": 0.1, "data_points": [point]}]}});
    let folder = project("pot.ajblueprint", "animated-java:format/blueprint", "3", &animators);
    let expected = [(2, "one"), (2, "two"), (15, "one"), (15, "two")];
    assert_eq!(
        commands(&folder, 20),
        expected.map(|(tick, word)| format!("{tick} execute if entity @s[tag=hot] run say {word}"))
    );
    assert_eq!(folder.findings("pots"), [""; 0]);
}

#[test]
fn a_locators_commands_repeat_until_its_next_keyframe() {
    let keyframe = |seconds, point| json!({"channel": "commands", "time": seconds, "data_points": [point]});
    let keyframes = [
        keyframe(0.05, json!({"commands": "say steam", "repeat": true, "repeat_frequency": 2})),
        keyframe(0.3, json!({"commands": ""})),
    ];
    let animators = json!({"1": {"type": "locator", "name": "spout", "keyframes": keyframes}});
    let folder = project("pot.ajmodel", "animated_java/ajmodel", "", &animators);
    assert_eq!(commands(&folder, 10), ["1 say steam", "2 say steam", "4 say steam"]);
}

#[test]
fn a_function_with_blocks_does_not_run_in_part() {
    let point = json!({"function": "execute as @a run {\nsay inside\n}"});
    let animators =
        json!({"effects": {"keyframes": [{"channel": "function", "time": 0, "data_points": [point]}]}});
    let folder = project("pot.ajblueprint", "animated_java_blueprint", "0", &animators);
    assert_eq!(folder.findings("pots"), ["warning not-a-command"]);
    assert_eq!(commands(&folder, 5), [""; 0]);
}
