//! Misspelt queries in the Molang of any file.

use std::ops::Range;

use crate::format::diagnostics::{Report, SourceLocation};
use crate::molang::{Expression, KNOWN_QUERIES};
use crate::spelling::slip_for;

/// Lints an expression, and notes its variables. `place_of` finds bytes of its source in its file.
pub(in crate::format) fn check_molang(
    expression: &Expression,
    location_of: impl Fn(Range<usize>) -> SourceLocation,
    report: &mut Report,
) {
    check_queries(expression, &location_of, report);
    report.variables.add(expression, &location_of);
}

/// A host may supply a query under any name, so only a near miss is reported.
fn check_queries(
    expression: &Expression,
    location_of: impl Fn(Range<usize>) -> SourceLocation,
    report: &mut Report,
) {
    for mention in expression.mentions() {
        let Some(name) = mention.name.strip_prefix("q.").and_then(|rest| rest.split(['(', '.']).next())
        else {
            continue;
        };
        if KNOWN_QUERIES.binary_search(&name).is_ok() || report.has_enough_warnings() {
            continue;
        }
        let known = || KNOWN_QUERIES.iter().copied();
        let unprefixed = || known().find(|query| query.strip_prefix("is_") == Some(name));
        if let Some(meant) = slip_for(name, known()).or_else(unprefixed) {
            let message = format!("`q.{name}` is not a known query, so it is 0 unless the host sets it");
            report
                .warning(&location_of(mention.range.clone()), "unknown-query", message)
                .suggest(format!("did you mean `q.{meant}`?"));
        }
    }
}
