//! A `config.yml`, a `bedrock-names.yml` and a command, with a NUL between each.

#![no_main]

use cueline::Engine;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (folder, engine) = (tempfile::tempdir().unwrap(), Engine::new());
    let mut parts = bytes.splitn(3, |&byte| byte == 0);
    for (name, part) in ["config.yml", "bedrock-names.yml"].into_iter().zip(&mut parts) {
        std::fs::write(folder.path().join(name), part).unwrap();
    }
    let command = String::from_utf8_lossy(parts.next().unwrap_or_default());
    let owner = engine.create_owner().unwrap();
    let clip = format!(r#"{{"animations": {{"a": {{"timeline": {{"0": {:?}}}}}}}}}"#, format!("/{command}"));
    engine.load_bytes(owner, "ogre.json", clip).unwrap();

    let loaded = engine.load_config(folder.path().join("config.yml")).unwrap();
    assert!(loaded.json.is_some() || loaded.report.has_errors(), "a refusal has no cause");
    let checked = engine.check_config(owner, ["block/stone", "item/bow"]).unwrap();
    let mut found = loaded.report.diagnostics().iter().chain(checked.diagnostics());
    assert!(found.all(|it| !it.to_string().is_empty()));
    if let Ok(permitted) = engine.permit_command(&command) {
        assert!(!permitted.contains(char::is_control));
    }
});
