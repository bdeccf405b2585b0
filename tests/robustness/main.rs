//! The engine under threads, long use and bad input. `make stress` and `make soak` run these for longer.

mod exercise;
mod imports;
mod limits_page;
mod mutations;
mod refusals;
mod soak;
mod stress;

use std::path::{Path, PathBuf};

/// How much work a test does: `quick`, unless the environment variable says otherwise.
fn amount(variable: &str, quick: u64) -> u64 {
    std::env::var(variable).map_or(quick, |text| text.parse().expect("an amount is a whole number"))
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn on_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(256 * 1024).spawn(test).unwrap().join().unwrap();
}

/// A graph `walker` and a model `ogre`, whose clips differ with `version`.
fn cast_files(version: u64) -> [(&'static str, String); 2] {
    let graph = format!(
        "walker:
          layers: [{{name: base, default: idle}}]
          states: [{{name: idle, layer: base, clip: idle, loop: loop}}, {{name: walk, layer: base, clip: walk, loop: loop}}]
          transitions:
            - {{from: idle, to: walk, condition: \"q.is_moving || v.mood == 'mood{version}'\"}}
            - {{from: walk, to: idle, condition: '!q.is_moving'}}"
    );
    let clip = format!("{{duration: {}, loop: loop}}", 5 + version % 7);
    let model = format!("models: {{ogre: {{idle: {clip}, walk: {clip}, extra{version}: {clip}}}}}");
    [("walker.yml", graph), ("ogre.yml", model)]
}
