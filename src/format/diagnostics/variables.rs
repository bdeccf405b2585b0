//! The variables that a file reads and sets, gathered while it is read and checked once all files are.

use std::ops::Range;

use indexmap::IndexMap;

use super::SourceLocation;
use crate::molang::{Expression, Key};

/// How many of one file's variables are followed. Each keeps a place.
const MAX_READS: usize = 256;

/// What one file does with variables. A struct counts as one, under its first name.
#[derive(Default)]
pub(in crate::format) struct VariableUses {
    /// Where each variable is first read.
    pub(in crate::format) reads: IndexMap<String, SourceLocation>,
    pub(in crate::format) writes: Vec<Key>,
}

impl VariableUses {
    pub(in crate::format) fn add(
        &mut self,
        expression: &Expression,
        location_of: impl Fn(Range<usize>) -> SourceLocation,
    ) {
        for mention in expression.mentions() {
            let Some(name) = mention.name.strip_prefix("v.").map(first_name) else { continue };
            let has_default = || expression.source()[mention.range.end..].trim_start().starts_with("??");
            if mention.is_write {
                self.add_write(name);
            } else if self.reads.len() < MAX_READS && !self.reads.contains_key(name) && !has_default() {
                self.reads.insert(name.to_owned(), location_of(mention.range.clone()).detached());
            }
        }
    }

    /// `name` may begin with `v.`.
    pub(in crate::format) fn add_write(&mut self, name: &str) {
        let bare = ["v.", "variable."].iter().find_map(|prefix| name.strip_prefix(prefix));
        self.writes.push(Key::variable(first_name(bare.unwrap_or(name))));
    }
}

fn first_name(path: &str) -> &str {
    path.split('.').next().unwrap_or(path)
}
