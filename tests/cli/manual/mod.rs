//! Holds the READMEs and `docs/` against the product, by reading the pages themselves.

mod blocks;
mod links;
mod translation;
mod tutorial;

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

struct Page {
    path: PathBuf,
    /// The lines outside its blocks.
    prose: Vec<String>,
    blocks: Vec<Block>,
}

struct Block {
    /// The page and line, for messages.
    place: String,
    language: String,
    text: String,
}

impl Page {
    fn all() -> Vec<Self> {
        let folders = ["", "docs", "docs/owners", "docs/formats", "docs/developers", "docs/reference"];
        folders.into_iter().flat_map(|folder| files_in(folder, "md")).map(Self::read).collect()
    }

    fn read(path: PathBuf) -> Self {
        let (mut prose, mut blocks, mut open) = (Vec::new(), Vec::new(), None::<Block>);
        for (index, line) in fs::read_to_string(&path).unwrap().lines().enumerate() {
            match (line.trim_start().strip_prefix("```"), &mut open) {
                (Some(language), None) => {
                    let place = format!("{}:{}", path.display(), index + 1);
                    open = Some(Block { place, language: language.to_owned(), text: String::new() });
                }
                (Some(_), Some(_)) => blocks.extend(open.take()),
                (None, Some(block)) => block.text.extend([line, "\n"]),
                (None, None) => prose.push(line.to_owned()),
            }
        }
        assert!(open.is_none(), "{} ends inside a block", path.display());
        Self { path, prose, blocks }
    }
}
