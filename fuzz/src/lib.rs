//! What the targets for file readers share.

#[path = "../../tests/robustness/exercise.rs"]
mod exercise;

use cueline::Engine;

const MODEL: &str =
    "models: {ogre: {idle: {duration: 9, loop: loop}, walk: {duration: 6, loop: loop}, hit: {duration: 3}}}";

/// Loads files beside a model, and runs whatever they define.
pub fn load_and_run<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) {
    let engine = Engine::new();
    let owner = engine.create_owner().unwrap();
    engine.load_bytes(owner, "ogre.yml", MODEL).unwrap();
    let mut is_any_accepted = false;
    for (name, bytes) in files {
        let report = engine.load_bytes(owner, name, bytes).unwrap();
        assert!(report.diagnostics().iter().all(|found| !found.to_string().is_empty()));
        is_any_accepted |= !report.has_errors();
    }
    assert!(engine.model_names().iter().any(|name| name == "ogre"), "what was loaded is lost");
    if is_any_accepted {
        exercise::exercise(&engine, owner, "", &mut fastrand::Rng::with_seed(1));
    }
}
