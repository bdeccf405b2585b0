//! The Chinese README, whose code is checked by being the English one's.

use super::{Page, root};

pub(super) const CHINESE_README: &str = "README.zh-CN.md";

/// The lines of its blocks, less the comments at their ends, which are translated.
fn code_of(name: &str) -> Vec<String> {
    let page = Page::read(root().join(name));
    let lines = page.blocks.iter().flat_map(|block| block.text.lines());
    lines.map(|line| line.split_once("  # ").map_or(line, |(code, _)| code).to_owned()).collect()
}

#[test]
fn both_readmes_have_the_same_code() {
    assert_eq!(code_of(CHINESE_README), code_of("README.md"));
}
