//! Queries that nothing supplies, and comparisons that cannot hold, in the Molang of any file.

use std::ops::Range;

use crate::format::diagnostics::{Report, SourceLocation, Tally};
use crate::molang::{CLOSED_TEXT_FACTS, Expression, ID_FACTS, KNOWN_QUERIES, Mention, SUPPLIED_QUERIES};
use crate::spelling::slip_for;

/// Lints an expression, and notes its variables. `location_of` finds bytes of its source in its file.
pub(in crate::format) fn check_molang(
    expression: &Expression,
    location_of: impl Fn(Range<usize>) -> SourceLocation,
    report: &mut Report,
) {
    check_queries(expression, &[], &location_of, report);
    report.variables.add(expression, &location_of);
}

/// `also_supplied` are queries that only this expression is given.
pub(in crate::format) fn check_queries(
    expression: &Expression,
    also_supplied: &[&str],
    location_of: impl Fn(Range<usize>) -> SourceLocation,
    report: &mut Report,
) {
    for mention in expression.mentions().iter().filter(|mention| !mention.name.starts_with("q.pulse:")) {
        let Some(name) = mention.name.strip_prefix("q.").and_then(|rest| rest.split(['(', '.']).next())
        else {
            continue;
        };
        let location = || location_of(mention.range.clone());
        let arguments = expression.source()[mention.range.clone()].split_once('(').map_or(")", |it| it.1);
        if arguments.trim() != ")" && mention.is_engine_query() {
            let message = format!("`q.{name}` takes no arguments, so these are ignored");
            report.warning(&location(), "ignored-arguments", message);
        }
        if report.has_enough_warnings() || also_supplied.contains(&name) {
        } else if SUPPLIED_QUERIES.binary_search(&name).is_ok() {
            check_comparison(name, compared_text(expression.source(), mention), location, report);
        } else if let Some(meant) = misspelt(name) {
            let message = format!("`q.{name}` is not a known query, so it is 0 unless the host sets it");
            report
                .warning(&location(), "unknown-query", message)
                .suggest(format!("did you mean `q.{meant}`?"));
        } else if !report.unsensed_queries.contains_key(name)
            && report.unsensed_queries.len() < KNOWN_QUERIES.len()
        {
            report.unsensed_queries.insert(name.to_owned(), location());
        }
    }
}

fn misspelt(name: &str) -> Option<&'static str> {
    let known = || KNOWN_QUERIES.iter().copied();
    KNOWN_QUERIES.binary_search(&name).err()?;
    slip_for(name, known()).or_else(|| known().find(|query| query.strip_prefix("is_") == Some(name)))
}

/// Warns of a file's queries that no server senses. In a pack the game's own are usual, and are returned instead.
pub(in crate::format) fn report_unsensed_queries(is_pack: bool, report: &mut Report) -> Tally {
    let mut usual = Tally::default();
    for (name, location) in std::mem::take(&mut report.unsensed_queries) {
        if is_pack && KNOWN_QUERIES.binary_search(&name.as_str()).is_ok() {
            usual.add(&format!("q.{name}"), &location);
            continue;
        }
        let message = format!("no server senses `q.{name}`, so it is 0 unless a plugin sets it");
        let shares_words =
            |query: &&str| name.split('_').filter(|word| query.split('_').any(|it| it == *word)).count() >= 2;
        let alike = || SUPPLIED_QUERIES.iter().copied().filter(shares_words).take(3).collect();
        report.warning(&location, "unsensed-query", message).one_of(alike);
    }
    usual
}

/// The string on the other side of an `==` or a `!=`.
fn compared_text<'a>(source: &'a str, mention: &Mention) -> Option<&'a str> {
    let (before, after) =
        (source[..mention.range.start].trim_end(), source[mention.range.end..].trim_start());
    ["==", "!="].into_iter().find_map(|operator| {
        let right =
            || Some(after.strip_prefix(operator)?.trim_start().strip_prefix('\'')?.split_once('\'')?.0);
        let left =
            || Some(before.strip_suffix(operator)?.trim_end().strip_suffix('\'')?.rsplit_once('\'')?.1);
        right().or_else(left)
    })
}

fn check_comparison(
    name: &str,
    text: Option<&str>,
    location: impl Fn() -> SourceLocation,
    report: &mut Report,
) {
    let Some(text) = text.filter(|text| !text.is_empty()) else { return };
    let advice = if let Some((_, texts)) = CLOSED_TEXT_FACTS.iter().find(|fact| fact.0 == name) {
        let by_id = format!("{name}_item");
        let hint = ID_FACTS.iter().find(|it| **it == by_id).map(|it| format!("; `q.{it}` is the item's id"));
        (!texts.contains(&text))
            .then(|| format!("it is empty or one of '{}'{}", texts.join("', '"), hint.unwrap_or_default()))
    } else if ID_FACTS.contains(&name) {
        let id = text.to_lowercase().replace("minecraft:", "");
        (id != text).then(|| format!("write '{id}'"))
    } else {
        Some("it is a number".to_owned())
    };
    if let Some(advice) = advice {
        report.warning(&location(), "never-true", format!("`q.{name}` is never '{text}'")).suggest(advice);
    }
}
