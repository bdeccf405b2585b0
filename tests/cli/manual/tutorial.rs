//! The blocks that quote `examples/boss-fight`. Each begins with a comment that names its file.

use std::collections::BTreeMap;
use std::fs;

use super::{Block, Page, root};
use crate::support::Folder;

const BOSS: &str = "examples/boss-fight";
const MODEL: &str = "animations/colossus.bbmodel";

/// A file of the example, less its comments.
struct Quoted {
    lines: Vec<String>,
    is_shown: Vec<bool>,
}

impl Quoted {
    fn read(name: &str) -> Self {
        let text = fs::read_to_string(root().join(BOSS).join(name)).unwrap();
        let lines: Vec<_> =
            text.lines().filter(|line| !line.trim().starts_with('#')).map(String::from).collect();
        Self { is_shown: vec![false; lines.len()], lines }
    }

    /// A block may skip lines, but not reorder them.
    fn show(&mut self, block: &Block) {
        let mut rest = self.lines.iter().zip(&mut self.is_shown);
        for quote in block.text.lines().skip(1) {
            let found = rest.find(|(line, _)| *line == quote);
            *found.unwrap_or_else(|| panic!("{}: the example has no `{quote}` there", block.place)).1 = true;
        }
    }

    fn shown_so_far(&self) -> String {
        let shown = self.lines.iter().zip(&self.is_shown).filter(|(_, is_shown)| **is_shown);
        shown.flat_map(|(line, _)| [line, "\n"]).collect()
    }
}

fn file_of(block: &Block) -> &str {
    block.text.lines().next().and_then(|line| line.strip_prefix("# ")).expect(&block.place)
}

#[test]
fn each_step_passes_check_and_the_last_gives_the_example() {
    let folder = Folder::with(&[]);
    folder.write(MODEL, fs::read(root().join(BOSS).join(MODEL)).unwrap());
    let page = Page::read(root().join("docs/owners/tutorial.md"));
    let mut files = BTreeMap::new();
    for block in page.blocks.iter().filter(|block| block.language == "yaml") {
        let name = file_of(block);
        let file = files.entry(name).or_insert_with(|| Quoted::read(name));
        file.show(block);
        folder.write(name, file.shown_so_far());
        let outcome = folder.cueline(&["check", "--deny-warnings", "."]);
        assert_eq!(outcome.status, 0, "{}\n{}", block.place, outcome.stderr);
    }
    assert!(files.keys().eq(&["animations/colossus_ai.yml", "animations/moves.yml", "config.yml"]));
    for (name, file) in files {
        assert_eq!(file.shown_so_far().lines().collect::<Vec<_>>(), file.lines, "{name}");
    }
}

#[test]
fn the_readme_quotes_the_example() {
    let page = Page::read(root().join("README.md"));
    for block in &page.blocks[..2] {
        Quoted::read(file_of(block)).show(block);
    }
}
