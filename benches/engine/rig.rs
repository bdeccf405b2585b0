//! A Blockbench model of any size, for the benchmarks and the tests that count allocations.

/// Chains of six bones with a cube each. The looping clip `walk` gives each bone nine keyframes.
pub(crate) fn bbmodel(bones: usize) -> String {
    let cube = |bone| format!(r#"{{"uuid": "cube{bone}", "from": [0, {bone}, 0], "to": [2, 3.5, 2]}}"#);
    let chain = |first: usize| {
        (first..bones.min(first + 6)).rev().fold(String::new(), |child, bone| {
            let comma = if child.is_empty() { "" } else { ", " };
            format!(r#"{{"name": "bone{bone}", "origin": [1, {bone}, 0], "children": ["cube{bone}"{comma}{child}]}}"#)
        })
    };
    let animator = |bone| {
        let keyframes = list(0..9, |key| {
            let (seconds, degrees) = (key as f64 / 4.0, (bone + 7 * key) % 40);
            format!(
                r#"{{"channel": "rotation", "time": {seconds}, "data_points": [{{"x": "{degrees}", "y": "1.5", "z": "0"}}]}}"#
            )
        });
        format!(r#""bone{bone}": {{"keyframes": [{keyframes}]}}"#)
    };
    format!(
        r#"{{"meta": {{"format_version": "4.10"}}, "elements": [{}], "outliner": [{}],
            "animations": [{{"name": "walk", "loop": "loop", "length": 2, "animators": {{{}}}}}]}}"#,
        list(0..bones, cube),
        list((0..bones).step_by(6), chain),
        list(0..bones, animator),
    )
}

fn list(numbers: impl Iterator<Item = usize>, item: impl Fn(usize) -> String) -> String {
    Vec::from_iter(numbers.map(item)).join(",\n")
}
