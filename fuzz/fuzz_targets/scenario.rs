//! Scenarios are read and not run, since a script may name any path.

#![no_main]

use std::sync::LazyLock;

static FILE: LazyLock<tempfile::NamedTempFile> =
    LazyLock::new(|| tempfile::NamedTempFile::with_suffix(".scenario.yml").unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    std::fs::write(FILE.path(), bytes).unwrap();
    let (can_run, diagnostics) = cueline::internals::read_scenario(FILE.path());
    assert!(diagnostics.iter().all(|found| !found.to_string().is_empty()));
    assert!(can_run || !diagnostics.is_empty(), "a refusal gives no reason");
});
