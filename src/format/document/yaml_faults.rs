//! Says why a text is not YAML, in the terms of what its author did.

use std::sync::Arc;

use crate::format::diagnostics::{Report, SourceFile, SourceLocation, Span};
use crate::limits::{MAX_YAML_DEPTH, MAX_YAML_NODES};

pub(super) const QUOTE_IT: &str = "put the whole value in quotes, as in \"!q.is_on_ground\"";
pub(super) const TAG: &str = "YAML reads an unquoted `!` as a tag, and would drop this text";

/// What the parser would accept, and we do not.
#[derive(Clone, Copy)]
pub(super) enum Refusal {
    Tag,
    Depth,
    Size,
}

pub(super) fn too_deep() -> String {
    format!("this is nested more than {MAX_YAML_DEPTH} levels deep")
}

/// `described` and `offset` are the parser's own account.
pub(super) fn explain(
    file: &Arc<SourceFile>,
    described: &str,
    offset: Option<usize>,
    refusal: Option<Refusal>,
    report: &mut Report,
) {
    let text = &file.text;
    let offset = offset.map(|offset| text.floor_char_boundary(offset));
    let location = offset.map_or_else(
        || SourceLocation::of_file(&file.name),
        |at| SourceLocation::new(file, Span::of(at..at + 1)),
    );
    let line = offset.map_or("", |at| {
        text[text[..at].rfind('\n').map_or(0, |end| end + 1)..].lines().next().unwrap_or_default()
    });
    if let Some((at, name)) = offset.filter(|_| refusal.is_none()).and_then(|at| look_alike_near(text, at)) {
        report
            .error(
                &SourceLocation::new(file, Span::of(at..at)),
                "syntax",
                format!("YAML does not understand this {name}"),
            )
            .suggest("type a plain space or colon instead");
        return;
    }
    let cause = described.split(" at line ").next().unwrap_or_default();
    let has_unquoted = |signs: &[&str]| signs.iter().any(|sign| line.contains(sign));
    match refusal {
        Some(Refusal::Tag) => report.error(&location, "yaml-tag", TAG).suggest(QUOTE_IT),
        Some(Refusal::Depth) => report.error(&location, "limit", too_deep()),
        None | Some(Refusal::Size) if refusal.is_some() || cause.starts_with("repetition limit") => {
            let cause =
                format!("with its aliases expanded, this file is past the limit of {MAX_YAML_NODES} values");
            report.error(&location, "limit", cause)
        }
        _ if line[..line.len() - line.trim_start().len()].contains('\t') => report
            .error(&location, "yaml-tab", "YAML cannot be indented with tabs")
            .suggest("indent with spaces"),
        _ if has_unquoted(&[": !", "- !"]) => report.error(&location, "yaml-tag", TAG).suggest(QUOTE_IT),
        _ if cause.contains("more than one document") => report
            .error(&location, "syntax", "this file holds more than one YAML document")
            .suggest("remove the `---` between them"),
        _ => {
            let reported = report.error(&location, "syntax", format!("this is not valid YAML: {cause}"));
            if has_unquoted(&[" ? ", ": *", ": @", "- @", ": %"]) {
                reported.suggest("put a value in quotes if it holds `: ` or begins with a symbol")
            } else {
                reported
            }
        }
    };
}

/// Finds what a web page or an input method put in place of YAML's punctuation. The parser may notice a line late.
fn look_alike_near(text: &str, offset: usize) -> Option<(usize, &'static str)> {
    let start = text[..offset].rmatch_indices('\n').nth(1).map_or(0, |(end, _)| end + 1);
    let mut lines = text[start..]
        .split_inclusive('\n')
        .take(2)
        .scan(start, |next, line| Some((std::mem::replace(next, *next + line.len()), line)));
    lines.find_map(|(start, line)| {
        // After a key, and in a comment, these characters are ordinary text.
        let syntax = line.split(": ").next()?.split(['#', '"', '\'']).next()?;
        syntax.char_indices().find_map(|(at, letter)| match letter {
            '\u{a0}' => Some((start + at, "no-break space")),
            '\u{3000}' => Some((start + at, "full-width space")),
            '：' => Some((start + at, "full-width colon")),
            _ => None,
        })
    })
}
