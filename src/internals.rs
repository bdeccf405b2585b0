//! A way in for this repository's fuzzers. It is not part of the API, and may change in any release.

/// Whether anything of the file can run, and what is wrong with it.
#[cfg(feature = "cli")]
pub fn read_scenario(path: &std::path::Path) -> (bool, Vec<crate::Diagnostic>) {
    let (scenario, diagnostics) = crate::format::scenario::read_scenario(path);
    (scenario.is_some(), diagnostics)
}

/// The bytes of a saved entity that has this content.
pub fn with_checksum(content: &[u8]) -> Vec<u8> {
    crate::engine::with_checksum(content.to_vec())
}
