//! Words to stages, with the built-in ones checked.

use super::builtin::{Builtin, Parameter};
use super::error::Span;
use super::lexer::{Text, Token, Word, tokenize};
use super::types::{Type, has_placeholder};
use super::{ActionError, Argument, Stage, StageKind};
use crate::limits::{MAX_ACTION_LINE_BYTES, MAX_ACTION_STAGES};

pub(super) fn parse(line: &str) -> Result<Vec<Stage>, ActionError> {
    if line.len() > MAX_ACTION_LINE_BYTES {
        let message = format!("an action line may be at most {MAX_ACTION_LINE_BYTES} bytes long");
        return Err(Span::new(line, 0..0).error(message));
    }
    let mut stages = Vec::new();
    if line.trim_start().starts_with('#') {
        return Ok(stages);
    }
    let mut words = Vec::new();
    let mut last_pipe = None;
    for token in tokenize(line)? {
        match token {
            Token::Word(word) => {
                if words.is_empty() {
                    check_name(&word)?;
                }
                words.push(word);
            }
            Token::Pipe(pipe) => {
                let (name, arguments) =
                    words.split_first().ok_or_else(|| pipe.error("a stage is missing before this `|`"))?;
                push_stage(&mut stages, line, name, arguments)?;
                words.clear();
                last_pipe = Some(pipe);
            }
            Token::Bracket(bracket) => {
                return Err(
                    bracket.error("brackets are not supported; to use one as text, put the value in quotes")
                );
            }
        }
    }
    match (words.split_first(), last_pipe) {
        (Some((name, arguments)), _) => push_stage(&mut stages, line, name, arguments)?,
        (None, Some(pipe)) => return Err(pipe.error("a stage is missing after this `|`")),
        (None, None) => {}
    }
    Ok(stages)
}

fn check_name(word: &Word) -> Result<(), ActionError> {
    let message = match word.value.string.to_lowercase().as_str() {
        _ if word.key.is_some() => "a stage begins with its name, not with an argument",
        "if" | "else" => "`if` and `else` are not supported; filter targets with `where`",
        "run" => "`run` is not supported; write the sequence's stages in the line",
        "" => "a stage's name cannot be empty",
        name if name.contains('|') => "stages are separated by a single `|`",
        _ => return Ok(()),
    };
    Err(word.span.error(message))
}

fn push_stage(stages: &mut Vec<Stage>, line: &str, head: &Word, words: &[Word]) -> Result<(), ActionError> {
    if stages.len() == MAX_ACTION_STAGES {
        return Err(head.span.error(format!("a line may have at most {MAX_ACTION_STAGES} stages")));
    }
    check_keys(words)?;
    let name = head.value.string.to_lowercase();
    let span = &head.span;
    let stage = |builtin, arguments| Stage {
        name: name.as_str().into(),
        span: span.clone(),
        builtin,
        arguments,
        as_builtin: None,
    };
    let checked = |builtin, earlier: &mut dyn Iterator<Item = &Stage>| {
        check_order(earlier, builtin).map_err(|message| span.error(message))?;
        Ok(stage(Some(builtin), builtin_arguments(builtin, line, span, words)?))
    };
    let next = match Builtin::named(&name) {
        Some(builtin) if !builtin.yields_name => {
            let next = checked(builtin, &mut stages.iter())?;
            // A clash with a stage that may be a plugin's is a fault only where it is not.
            for reading in stages.iter_mut().filter_map(|earlier| earlier.as_builtin.as_deref_mut()) {
                if let Err(message) = check_order(reading.iter(), builtin) {
                    *reading = Err(span.error(message));
                }
            }
            next
        }
        yielding => Stage {
            as_builtin: yielding
                .map(|builtin| Box::new(checked(builtin, &mut stages.iter().map(Stage::builtin_or_self)))),
            ..stage(None, words.iter().map(custom_argument).collect())
        },
    };
    stages.push(next);
    Ok(())
}

fn check_keys(words: &[Word]) -> Result<(), ActionError> {
    let mut seen = std::collections::HashSet::new();
    for word in words {
        match word.key.as_deref() {
            Some("") => {
                return Err(word
                    .span
                    .error("this `=` has no name before it; write `name=value` without spaces"));
            }
            Some(key) if !seen.insert(key) => return Err(word.span.error(format!("`{key}` is given twice"))),
            _ => {}
        }
    }
    Ok(())
}

fn check_order<'a>(
    earlier: impl Iterator<Item = &'a Stage>,
    Builtin { name, kind, .. }: &Builtin,
) -> Result<(), String> {
    let earlier = Vec::from_iter(earlier);
    let first = |kind| earlier.iter().find(|stage| stage.kind() == kind).map(|stage| stage.name());
    match (kind, first(StageKind::Source), first(StageKind::Action)) {
        (StageKind::Source, Some(source), _) => {
            Err(format!("a line has one source, and `{source}` came before `{name}`"))
        }
        (StageKind::Source | StageKind::Gate, _, Some(action)) if *name != "after" => {
            Err(format!("`{name}` must come before the action `{action}`"))
        }
        _ => Ok(()),
    }
}

fn custom_argument(word: &Word) -> Argument {
    Argument {
        name: word.key.as_deref().unwrap_or_default().into(),
        value: word.value.string.as_str().into(),
        span: word.span.clone(),
    }
}

fn builtin_arguments(
    builtin: &Builtin,
    line: &str,
    stage: &Span,
    words: &[Word],
) -> Result<Box<[Argument]>, ActionError> {
    let mut given: Vec<(&str, Vec<&Word>)> = Vec::new();
    for word in words {
        let parameter = match &word.key {
            Some(key) => builtin.parameter(key),
            None => builtin.positional(&word.value.string),
        };
        let name = parameter.map_err(|message| word.span.error(message))?.name;
        match given.iter_mut().find(|(earlier, _)| *earlier == name) {
            None => given.push((name, vec![word])),
            Some((_, bare)) if word.key.is_none() && bare[0].key.is_none() => bare.push(word),
            Some(_) => {
                return Err(word
                    .span
                    .error(format!("`{name}` is given twice; a value with spaces needs quotes")));
            }
        }
    }
    let mut arguments = Vec::new();
    for parameter in builtin.parameters {
        let name = parameter.name;
        match (given.iter().find(|(given, _)| *given == name), parameter.default) {
            (Some((_, words)), _) => arguments.push(checked_argument(parameter, line, words)?),
            (None, Some(default)) => {
                arguments.push(Argument { name: name.into(), value: default.into(), span: stage.clone() })
            }
            (None, None) if parameter.is_required => {
                return Err(stage.error(format!("`{}` needs `{name}=`", builtin.name)));
            }
            (None, None) => {}
        }
    }
    Ok(arguments.into())
}

/// `words` is one `name=value`, or one or more bare words.
fn checked_argument(parameter: &Parameter, line: &str, words: &[&Word]) -> Result<Argument, ActionError> {
    let mut text = words[0].value.clone();
    for word in &words[1..] {
        text.append_word(&word.value);
    }
    // Quotes within a condition are Molang's own.
    if parameter.accepts == Type::Molang && !matches!(words, [only] if only.is_quoted) {
        text = Text::verbatim(line, text.written);
    }
    let span = Span::new(line, words[0].span.bytes.start..text.written.end);
    let value = if has_placeholder(&text.string) {
        text.string
    } else {
        parameter.normalise(&text.string).map_err(|fault| {
            let within = fault.range.map(|range| Span::new(line, text.locate(range)));
            within.as_ref().unwrap_or(&span).error(fault.message)
        })?
    };
    Ok(Argument { name: parameter.name.into(), value: value.into(), span })
}
