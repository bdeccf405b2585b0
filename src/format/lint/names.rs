//! Misspelt queries and stages. A host may supply either under any name, so only a near miss is reported.

use std::ops::Range;

use crate::action::{ActionLine, StageKind, nearest_builtin_stage};
use crate::format::place::Place;
use crate::format::read::Placed;
use crate::format::report::Report;
use crate::molang::{Expression, KNOWN_QUERIES};
use crate::spelling::slip_for;

pub(super) fn check_queries(
    expression: &Expression,
    place_of: impl Fn(Range<usize>) -> Place,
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
                .warning(&place_of(mention.range.clone()), "unknown-query", message)
                .suggest(format!("did you mean `q.{meant}`?"));
        }
    }
}

pub(in crate::format) fn check_stages(line: &ActionLine, source: &Placed<String>, report: &mut Report) {
    for stage in line.stages().iter().filter(|stage| stage.name() == "set_variable") {
        report.variables.add_write(stage.argument("name").unwrap_or_default());
    }
    for stage in line.stages().iter().filter(|stage| stage.kind() == StageKind::Custom) {
        if let Some(meant) = nearest_builtin_stage(stage.name()) {
            let message =
                format!("`{}` is not a built-in stage, so it runs only if the host adds it", stage.name());
            report
                .warning(&source.place.inside(source, stage.range()), "unknown-stage", message)
                .suggest(format!("did you mean `{meant}`?"));
        }
    }
}
