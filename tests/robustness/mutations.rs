//! Damaged copies of our own files are loaded, and whatever they define is run. Nothing may panic.

use std::fs;
use std::io::{Cursor, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::Command;

use cueline::Engine;
use fastrand::Rng;

use crate::exercise::exercise;
use crate::{amount, in_repository, on_small_stack};

const FOLDERS: [&str; 10] = [
    "benches/data",
    "examples/boss-fight",
    "examples/boss-fight/animations",
    "examples/demo",
    "examples/graph",
    "examples/player-controller",
    "examples/timeline",
    "src/format/kinds/presets",
    "tests/data/bones",
    "tests/data/replay",
];
const NUMBERS: &str = "0 -1 -0 0.0000001 1e-320 1e38 1e999 65536 4294967296 18446744073709551616 .nan .inf";
const SCRAPS: &str =
    "null true [] {} [[ }} ' \" \\u \\ud800 *a &a <<: ! ? | # / é 😀 \u{feff} \0 \t \r \n ( ; v.a.b";

fn mutants_per_file() -> u64 {
    amount("CUELINE_MUTANTS", 30)
}

fn files_in(folder: &str) -> Vec<(String, Vec<u8>)> {
    let paths = fs::read_dir(in_repository(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|it| it == "yml" || it == "json" || it == "bbmodel"))
        .map(|path| (path.file_name().unwrap().display().to_string(), fs::read(path).unwrap()))
        .collect();
    files.sort();
    files
}

/// Mostly swaps words and numbers, since a file with broken syntax never reaches its reader.
fn mutant_of(original: &[u8], dice: &mut Rng) -> Vec<u8> {
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.".contains(byte);
    let mut pieces: Vec<_> = original.chunk_by(|left, right| is_in_word(left) && is_in_word(right)).collect();
    let (numbers, words): (Vec<_>, Vec<_>) = (0..pieces.len())
        .filter(|&at| is_in_word(&pieces[at][0]))
        .partition(|&at| pieces[at][0].is_ascii_digit());
    let one_of =
        |list: &'static str, dice: &mut Rng| dice.choice(list.split(' ').collect::<Vec<_>>()).unwrap();
    for _ in 0..dice.usize(1..=3) {
        let [word, other_word] = [(); 2].map(|()| words[dice.usize(..words.len())]);
        let anywhere = dice.usize(..pieces.len());
        match dice.usize(..8) {
            0..3 => pieces[*dice.choice(&numbers).unwrap_or(&word)] = one_of(NUMBERS, dice).as_bytes(),
            3..6 => pieces[word] = pieces[other_word],
            6 => pieces[word] = one_of(SCRAPS, dice).as_bytes(),
            _ => pieces[anywhere] = one_of(SCRAPS, dice).as_bytes(),
        }
    }
    let mut bytes = pieces.concat();
    let at = dice.usize(..bytes.len());
    match dice.usize(..16) {
        0 => bytes.truncate(at),
        1 => bytes[at] = dice.u8(..),
        2 => bytes.extend_from_within(at..),
        _ => {}
    }
    bytes
}

/// Loads mutants of each file in turn, beside the undamaged others. Returns how many were accepted and refused.
fn load_mutants(files: &[(String, Vec<u8>)], count: u64) -> [u64; 2] {
    let (engine, mut dice, mut outcomes) = (Engine::new(), Rng::with_seed(1), [0, 0]);
    let owner = engine.create_owner().unwrap();
    for (name, original) in files {
        engine.load_bytes(owner, name, &**original).unwrap();
    }
    for (name, original) in files {
        for _ in 0..count {
            let mutant = mutant_of(original, &mut dice);
            let outcome = catch_unwind(AssertUnwindSafe(|| {
                let report = engine.load_bytes(owner, name, &*mutant).unwrap();
                assert!(report.diagnostics().iter().all(|found| !found.to_string().is_empty()));
                if !report.has_errors() {
                    exercise(&engine, owner, name, &mut dice);
                }
                outcomes[usize::from(report.has_errors())] += 1;
            }));
            assert!(outcome.is_ok(), "this {name} caused a panic:\n{}", mutant.escape_ascii());
        }
        engine.load_bytes(owner, name, &**original).unwrap();
    }
    outcomes
}

#[test]
fn no_damaged_file_panics() {
    on_small_stack(|| {
        for folder in FOLDERS {
            let [accepted, refused] = load_mutants(&files_in(folder), mutants_per_file());
            println!("{folder}: {accepted} mutants accepted, {refused} refused");
            assert!(accepted > 0 && refused > 0);
        }
    });
}

#[test]
fn no_damaged_archive_panics() {
    on_small_stack(|| {
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files_in("tests/data/replay") {
            archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            archive.write_all(&bytes).unwrap();
        }
        let pack = [("pack.zip".to_owned(), archive.finish().unwrap().into_inner())];
        let [accepted, refused] = load_mutants(&pack, 5 * mutants_per_file());
        println!("archives: {accepted} mutants accepted, {refused} refused");
        assert!(refused > 0);
    });
}

/// Only the command line reads a scenario's entities and script.
#[test]
fn no_damaged_scenario_panics() {
    let (scratch, mut dice) = (tempfile::tempdir().unwrap(), Rng::with_seed(1));
    // Damage can turn a path into `..`, which must not be the whole temporary directory.
    let folder = scratch.path().join("scenarios");
    fs::create_dir_all(folder.join("animations")).unwrap();
    for (name, original) in files_in("examples/boss-fight/animations") {
        fs::write(folder.join("animations").join(name), original).unwrap();
    }
    let mut check = Command::new(env!("CARGO_BIN_EXE_cueline"));
    check.arg("check").current_dir(&folder);
    for (name, original) in FOLDERS.into_iter().filter(|it| it.starts_with("examples")).flat_map(files_in) {
        fs::write(folder.join(&name), &original).unwrap();
        for number in (0..mutants_per_file() / 3).filter(|_| name.ends_with(".scenario.yml")) {
            let name = format!("{number}-{name}");
            fs::write(folder.join(&name), mutant_of(&original, &mut dice)).unwrap();
            check.arg(name);
        }
    }
    let output = check.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && !said.contains("panicked"), "{}: {said}", output.status);
}
