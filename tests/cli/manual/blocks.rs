//! The fenced blocks. Those of a page run in order, in one folder that has a copy of `examples`.
//!
//! | Language | Check |
//! |---|---|
//! | `yaml`, `json` | `cueline check` finds no problem, and so runs a scenario. One that begins with `# NAME.yml` is saved under that name. |
//! | `molang` | Each line evaluates. |
//! | `rust` | It is part of `examples/slam.rs`. |
//! | `sh` | Each line that calls `cueline` runs, and each goal of `make` exists. |
//! | `console` | The command runs, and its output begins as shown. |

use std::fs;
use std::process::Command;

use super::translation::CHINESE_README;
use super::{Block, Page, files_in, root};
use crate::support::{Folder, Outcome};

/// A page, how a block (with its language) or a shell line begins, and what checks it instead or why nothing can.
const NOT_RUN_HERE: &[(&str, &str, &str)] = &[
    ("README.md", "cc examples/c/slam.c", "make test-manual-c"),
    ("README.md", "yaml\n# animations/", "tutorial.rs"),
    ("tutorial.md", "yaml\n", "tutorial.rs"),
    ("c-api.md", "cc examples/c/slam.c", "make test-manual-c"),
    ("c-api.md", "c++ -std=c++17 build/slam.cpp", "make test-manual-c"),
    ("c-api.md", "c\n", "make test-manual-c"),
    ("c-api.md", "cpp\n", "make test-manual-c"),
    ("java-api.md", "java\n", "ManualTest in plugin-tests"),
    ("java-api.md", "java -cp", "ManualTest in plugin-tests runs the same file"),
    ("plugin-api.md", "java\n", "ManualTest in plugin-tests"),
    ("plugin.md", "yaml\n# config.yml", "ManualTest in plugin-tests"),
    ("bindings.md", "yaml\nbindings:", "EntityBindingsTest in plugin-tests"),
    ("bedrock.md", "yaml\n# bedrock-names.yml", "the_manuals_names_and_commands_are_translated in tests/api"),
    ("model-plugins.md", "yaml\n# config.yml", "OwnershipTest in bettermodel-tests"),
    ("commands.md", "yaml\nWarden_of_Ash", "DrivingTest in plugin-tests runs its commands"),
    ("commands.md", "text\n", "DrivingTest in plugin-tests runs their commands"),
    ("minestom.md", "java\n", "ManualTest in minestom"),
    ("performance.md", "cargo bench", "It takes an optimised build and an idle machine"),
    ("c-api.md", "cc slam.c $(pkg-config", "It needs an installation; make test-install does the like"),
    ("c-api.md", "cmake\n", "It needs an installation; make test-install does the like"),
    ("README.md", "xml\n", "It needs an installation; make test-install does the like"),
    ("README.md", "groovy\n", "The build has no Gradle"),
    ("platforms.md", "mvn ", "It needs Paper's repository"),
    ("platforms.md", "sh\nsudo apt-get", "It installs tools on the machine"),
];

fn is_listed(page: &Page, text: &str) -> bool {
    NOT_RUN_HERE.iter().any(|(name, start, _)| page.path.ends_with(name) && text.starts_with(start))
}

#[test]
fn every_block_runs_or_is_listed_with_a_reason() {
    for page in
        Page::all().iter().filter(|page| !page.blocks.is_empty() && !page.path.ends_with(CHINESE_README))
    {
        let folder = Folder::with(&[]);
        let copy = Command::new("cp").arg("-R").arg(root().join("examples")).arg(folder.path()).status();
        assert!(copy.unwrap().success());
        folder.write(
            "golem.bbmodel",
            fs::read(root().join("examples/boss-fight/animations/colossus.bbmodel")).unwrap(),
        );
        for block in &page.blocks {
            if !is_listed(page, &format!("{}\n{}", block.language, block.text)) {
                check_block(page, block, &folder);
            }
        }
    }
}

fn check_block(page: &Page, block: &Block, folder: &Folder) {
    let (place, text) = (&block.place, &block.text);
    let expect_no_problem = |outcome: Outcome| {
        assert!(outcome.status == 0 && !outcome.stderr.contains("warning["), "{place}\n{}", outcome.stderr);
    };
    match &*block.language {
        "yaml" | "json" => {
            let name = text.lines().next().and_then(|line| line.strip_prefix("# "));
            let unnamed = format!("block.{}", block.language);
            let name = name.filter(|name| name.ends_with(".yml")).unwrap_or(&unnamed);
            folder.write(name, text);
            let model: &[&str] = if text.contains("clip: golem/") { &["golem.bbmodel"] } else { &[] };
            expect_no_problem(folder.cueline(&[&["check", name], model].concat()));
        }
        "molang" => text.lines().for_each(|line| expect_no_problem(folder.cueline(&["eval", line]))),
        "rust" => {
            let example = fs::read_to_string(root().join("examples/slam.rs")).unwrap();
            assert!(example.contains(text.as_str()), "{place} is not in examples/slam.rs");
        }
        "sh" => {
            for line in text.lines().filter(|line| !is_listed(page, line)) {
                if line.split(' ').next() == Some("make") {
                    goals_in(line).for_each(|goal| assert!(is_goal(goal), "{place}: no goal `{goal}`"));
                } else {
                    expect_no_problem(run(line, place, folder));
                }
            }
        }
        "console" => {
            let (line, shown) = text.trim_start_matches("$ ").split_once('\n').unwrap();
            let outcome = run(line, place, folder);
            let printed = outcome.stderr + &outcome.stdout;
            assert!(outcome.status == 0 && printed.starts_with(shown), "{place} prints:\n{printed}");
        }
        language => panic!("{place}: nothing checks a block of `{language}`"),
    }
}

fn run(line: &str, place: &str, folder: &Folder) -> Outcome {
    let arguments = line.trim_start_matches("target/release/").strip_prefix("cueline ");
    let arguments = arguments.unwrap_or_else(|| panic!("{place}: nothing checks `{line}`"));
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("\"$0\" {arguments}"), env!("CARGO_BIN_EXE_cueline")]);
    Outcome::of(shell.current_dir(folder.path()))
}

fn goals_in(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split_whitespace().take_while(|&word| word != "#");
    words.filter(|word| !["make", "sudo", "&&"].contains(word) && !word.contains('='))
}

fn is_goal(goal: &str) -> bool {
    let mut makefiles = files_in("make", "mk").into_iter().chain([root().join("Makefile")]);
    makefiles.any(|path| fs::read_to_string(path).unwrap().contains(&format!("\n{goal}:")))
}
