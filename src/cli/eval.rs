//! `cueline eval`

use std::sync::Arc;

use super::{Console, Failure};
use crate::event::{RawEvent, Sink};
use crate::format::scenario::parse_expression;
use crate::format::{Diagnostic, Severity};
use crate::machine::Memory;
use crate::molang::{Clock, Linker};
use crate::text::Text;
use crate::timeline::Animation;

/// Prints the value of a Molang expression.
///
/// It sees a new entity: alive, on the ground, and with no variable set.
#[derive(clap::Args)]
pub(super) struct Eval {
    /// For example 'math.clamp(7, 0, 5) * 2'. It may begin with a minus.
    #[arg(allow_hyphen_values = true)]
    expression: String,
}

impl Eval {
    pub(super) fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let expression = match parse_expression(&self.expression) {
            Ok(expression) => expression,
            Err(diagnostics) => {
                console.report(&diagnostics);
                return Ok(());
            }
        };
        let mut linker = Linker::default();
        let program = linker.add(&expression);
        let programs = linker.finish().map_err(|cause| Failure::Input(cause.to_string()))?;
        let mut warnings = Warnings(Vec::new());
        let value =
            Memory::new(0).evaluate_standalone(None, (&programs, program), Clock::default(), &mut warnings);
        console.report(&warnings.0);
        // Adding 0 turns -0 into 0.
        let number = (value.as_number() + 0.0).to_string();
        Ok(console.print(programs.text_of(value).filter(|_| value.is_text()).unwrap_or(&number))?)
    }
}

struct Warnings(Vec<Diagnostic>);

impl Sink for Warnings {
    fn emit(&mut self, note: RawEvent<&Arc<Animation>, &Text>) {
        if let RawEvent::Warning(message) = note {
            self.0.push(Diagnostic::unplaced(Severity::Warning, "limit", message.as_str()));
        }
    }
}
