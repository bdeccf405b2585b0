//! `cueline preset`

use clap::builder::PossibleValuesParser;

use super::{Console, Failure};
use crate::format::{preset_names, preset_source};

/// Prints a built-in controller, to copy and edit.
#[derive(clap::Args)]
pub(super) struct Preset {
    /// Which one.
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(preset_names::<'static>()))]
    name: String,
}

impl Preset {
    pub(super) fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let source = preset_source(&self.name).expect("the parser accepts only the names of presets");
        // A checkout may have given the file either kind of line ending.
        Ok(source.lines().try_for_each(|line| console.print(line))?)
    }
}
