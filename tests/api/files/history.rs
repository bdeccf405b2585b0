//! A library is edited load by load. Whatever its history, it must equal one that loaded the same files once.

use proptest::prelude::*;

use crate::support::Host;

/// These names have no known extension, so that each can hold YAML or JSON.
const NAMES: [&str; 6] = ["golem.a", "golem.b", "troll", "one/entity/a", "one/entity/b", "two/entity/a"];

/// Files that replace, merge with and refer to each other. `@` stands for a number that tells them apart.
const TEXTS: [&str; 8] = [
    "animations: {slam: {duration: @}, own@: {duration: 1}}",
    "animations: {slam: {clip: golem/walk, duration: 50, keyframes: [{tick: 1, action: 'self | set_variable name=angry value=1'}]}}",
    "models: {troll: {walk: {duration: @}}, golem: {run: {duration: @}}}",
    r#"{"format_version": "1.8.0", "animations": {"animation.golem.walk": {"animation_length": @}}}"#,
    r#"{"animation_controllers": {"main": {"states": {"default": {"animations": [{"gait@": "v.angry"}]}}}}}"#,
    r#"{"minecraft:client_entity": {"description": {"identifier": "demo:golem", "min_engine_version": "1.@.0",
        "animations": {"walk": "animation.golem.walk", "main": "main"}, "scripts": {"animate": ["main", "lost@"]}}}}"#,
    r#"{"main": {"layers": [{"name": "base", "default": "a"}], "states": [{"name": "a", "clip": "run"}, {"name": "b", "clip": "wlak"}]}}"#,
    "{}",
];

/// Everything that a host can learn of the library, with the diagnostics of loading each file once more.
fn observe(host: &Host, files: &[(&str, String)]) -> Vec<String> {
    let engine = &host.engine;
    let mut seen = [engine.animation_ids(), engine.model_names(), engine.controller_ids()].concat();
    for name in ["slam", "golem/walk", "golem/run", "troll/walk"] {
        seen.push(format!("{:?}", host.duration_of(name)));
    }
    for controller in ["main", "demo:golem"] {
        let report = engine.attach(host.owner, engine.spawn(0).unwrap(), controller, None);
        seen.push(format!("{:?}", report.map(|report| report.diagnostics().to_vec())));
    }
    seen.extend(
        files.iter().map(|(name, text)| format!("{:?}", host.try_load(name, text.clone()).diagnostics())),
    );
    seen
}

proptest! {
    #[test]
    fn loads_and_unloads_leave_no_trace(calls in prop::collection::vec((0..NAMES.len(), 0..TEXTS.len(), 1..4_u8), 1..24)) {
        let (edited, fresh) = (Host::new(), Host::new());
        let mut files: Vec<(&str, String)> = Vec::new();
        for (name, text, number) in calls {
            let (name, text) = (NAMES[name], TEXTS[text].replace('@', &number.to_string()));
            let known = files.iter().position(|(known, _)| *known == name);
            if text == "{}" {
                edited.engine.unload(edited.owner, name).unwrap();
                files.retain(|(known, _)| *known != name);
            } else if !edited.try_load(name, text.clone()).has_errors() {
                match known {
                    Some(position) => files[position].1 = text,
                    None => files.push((name, text)),
                }
            }
        }
        for (name, text) in &files {
            fresh.try_load(name, text.clone());
        }
        prop_assert_eq!(observe(&edited, &files), observe(&fresh, &files));
    }
}
