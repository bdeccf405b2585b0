//! Names that share one note, however many files use them.

use std::fmt;

use indexmap::IndexSet;

use super::SourceLocation;

const MAX_NAMES_SHOWN: usize = 4;

/// It is displayed as a list that is cut short.
#[derive(Default)]
pub(in crate::format) struct Tally {
    names: IndexSet<String>,
    first_location: Option<SourceLocation>,
}

impl Tally {
    pub(in crate::format) fn add(&mut self, name: &str, location: &SourceLocation) {
        self.first_location.get_or_insert_with(|| location.detached());
        if !self.names.contains(name) {
            self.names.insert(name.to_owned());
        }
    }

    pub(in crate::format) fn extend(&mut self, other: &Self) {
        if let Some(location) = &other.first_location {
            other.names.iter().for_each(|name| self.add(name, location));
        }
    }

    /// `None` while there is no name.
    pub(in crate::format) fn first_location(&self) -> Option<&SourceLocation> {
        self.first_location.as_ref()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: Vec<_> = self.names.iter().take(MAX_NAMES_SHOWN).map(String::as_str).collect();
        write!(formatter, "`{}`", shown.join("`, `"))?;
        match self.names.len() - shown.len() {
            0 => Ok(()),
            others => write!(formatter, " and {others} more"),
        }
    }
}
