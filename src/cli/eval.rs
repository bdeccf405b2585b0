//! `cueline eval`

use super::{Console, Failure};
use crate::format::scenario::parse_expression;
use crate::format::{Diagnostic, Severity};
use crate::limits::MAX_MOLANG_STEPS;
use crate::molang::{Clock, Linker, Random, Scope, Value};

/// Prints the value of a Molang expression.
///
/// There is no entity, so variables start unset and queries are 0.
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
        let mut scope = Scope {
            slots: &mut vec![Value::UNSET; programs.slots().len()],
            flags: 0,
            clock: Clock::default(),
            random: &mut Random::new(0),
            other_facts: &[],
            changed: 0,
            over_budget: false,
        };
        let value = programs.evaluate(program, &mut scope);
        if scope.over_budget {
            let message =
                format!("the expression takes more than {MAX_MOLANG_STEPS} steps, so it counts as 0");
            console.report(&[Diagnostic::unplaced(Severity::Warning, "limit", message)]);
        }
        // Adding 0 turns -0 into 0.
        let number = (value.as_number() + 0.0).to_string();
        Ok(console.print(programs.text_of(value).filter(|_| value.is_text()).unwrap_or(&number))?)
    }
}
