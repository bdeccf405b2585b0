//! Holds the source against the order of modules in `docs/reference/architecture.md`.

use std::fs::read_to_string;

use walkdir::WalkDir;

use crate::in_repository;

/// Each `part::` of a later part that a file of an earlier one names, outside comments and tests.
fn upward_imports(module: &str, parts: &[&str]) -> Vec<String> {
    let mut found = Vec::new();
    let files = WalkDir::new(in_repository(&format!("src/{module}"))).into_iter().map(Result::unwrap);
    for file in files.filter(|file| file.file_type().is_file()) {
        let path = file.path().strip_prefix(in_repository(&format!("src/{module}"))).unwrap();
        let first = path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        let Some(rank) = parts.iter().position(|part| *part == first) else { continue };
        let source = read_to_string(file.path()).unwrap();
        let code = source.split("#[cfg(test)]\nmod tests").next().unwrap();
        let parent = if module.is_empty() { "crate".to_owned() } else { format!("crate::{module}") };
        for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
            let is_upward = |later: &&str| line.contains(&format!("{parent}::{later}::"));
            found.extend(
                parts[rank + 1..].iter().any(is_upward).then(|| format!("{}: {line}", path.display())),
            );
        }
    }
    found
}

#[test]
fn imports_point_one_way() {
    let modules =
        ["molang", "action", "model", "timeline", "event", "machine", "format", "engine", "boundary", "ffi"];
    for (module, parts) in [
        ("", &modules[..]),
        ("engine", &["registry", "recording", "pose", "entity", "shared", "calls", "step"]),
        ("machine", &["build", "memory", "run", "explain"]),
    ] {
        assert_eq!(upward_imports(module, parts), [""; 0]);
        let reversed: Vec<_> = parts.iter().rev().copied().collect();
        assert_ne!(upward_imports(module, &reversed), [""; 0], "the check finds nothing in `{module}`");
    }
}
