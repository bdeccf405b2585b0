//! The lines of a timeline, `on_entry` and `on_exit`: commands, events, keyframes, Molang and scripts.

use crate::format::diagnostics::{Report, Used};
use crate::format::kinds::animations::keyframe;
use crate::format::read::{Located, Name, Reader, check_molang, record};
use crate::machine::spec::ActionSpec;
use crate::molang::{Expression, SyntaxError};
use crate::timeline::{DraftCue, Effect, EffectKind};

const KEYFRAME_PREFIX: &str = "cue:";
const NAMESPACES: [&str; 7] = ["v.", "variable.", "q.", "query.", "t.", "temp.", "math."];

record! {
    /// A sound or a particle.
    pub(in crate::format) struct EffectEntry {
        "effect" effect: Option<Located<Name>>,
        "locator" locator: Option<Name>,
        ..
    }
}

impl EffectEntry {
    /// `None` without a name, which is how Blockbench saves a keyframe that was never filled in.
    pub(in crate::format) fn placed(self, kind: EffectKind, report: &mut Report) -> Option<Located<Effect>> {
        let Located { value: name, location } = self.effect?;
        report.use_effect(Used::ShortName(kind, name.0.clone()), &location);
        let locator = self.locator.map(|locator| (*locator).into());
        Some(Located { value: Effect { kind, value: (*name).into(), locator }, location })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::format) enum Written {
    InPack,
    /// Text in a `.bbmodel` is not yet exported, so a statement may lack its `;`.
    InBlockbench,
}

/// `None` for a blank line.
pub(in crate::format) fn timeline_cue(
    line: &Located<String>,
    written: Written,
    reader: &mut Reader,
) -> Option<DraftCue> {
    let text = Some(line.trim()).filter(|text| !text.is_empty())?;
    if let Some(effect) = command_or_event(line, &mut reader.report) {
        return Some(DraftCue::Effect(effect));
    }
    if let Some(rest) = strip_prefix_in_any_case(text, KEYFRAME_PREFIX) {
        let rest = without_semicolon(rest);
        let (label, action) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        let action = Some(action.trim_start()).filter(|action| !action.is_empty()).map(|action| {
            let start = action.as_ptr().addr() - line.as_ptr().addr();
            Located {
                value: action.to_owned(),
                location: line.location.inside(line, start..start + action.len()),
            }
        });
        return Some(keyframe(label.to_owned(), action, &mut reader.report));
    }
    Some(molang(line, written, reader).map_or_else(
        |error| {
            if starts_like_molang(text) {
                let message = format!("this is not Molang, so it reaches the host as a script: {error}");
                reader.report.warning(&line.location.inside(line, error.range), "not-molang", message);
            }
            DraftCue::Effect(effect(EffectKind::Script, line))
        },
        DraftCue::Molang,
    ))
}

/// The lines of `on_entry` or `on_exit`. Each compiles and fails alone.
pub(in crate::format) fn actions(
    lines: &[Located<String>],
    written: Written,
    reader: &mut Reader,
) -> Vec<ActionSpec> {
    let action = |line: &Located<String>| match command_or_event(line, &mut reader.report) {
        Some(effect) => Some(ActionSpec::Effect(effect)),
        None => molang(line, written, reader)
            .map_err(|error| {
                let reported = reader.molang_error(line, &error);
                if !starts_like_molang(line) {
                    reported.suggest("a command begins with `/`, and an event with `@s `");
                }
            })
            .map(ActionSpec::Molang)
            .ok(),
    };
    lines.iter().filter(|line| !line.trim().is_empty()).filter_map(action).collect()
}

fn molang(line: &Located<String>, written: Written, reader: &mut Reader) -> Result<Expression, SyntaxError> {
    let expression = Expression::parse(line, reader.dialect).or_else(|error| match written {
        Written::InPack => Err(error),
        Written::InBlockbench => Expression::parse(&format!("{};", **line), reader.dialect).or(Err(error)),
    })?;
    if expression.stands_alone() && !expression.mentions().is_empty() {
        reader
            .report
            .note(&line.start(), "no-effect", "this Molang sets no variable, so it does nothing here")
            .suggest("a mod's own calls do not run; use a sound or particle keyframe, or a `cue:` line with an action");
    } else {
        check_molang(&expression, |range| line.location.inside(line, range), &mut reader.report);
    }
    Ok(expression.written_at(line.start()))
}

fn starts_like_molang(line: &str) -> bool {
    NAMESPACES.iter().any(|namespace| strip_prefix_in_any_case(line.trim_start(), namespace).is_some())
}

fn command_or_event(line: &Located<String>, report: &mut Report) -> Option<Effect> {
    let text = line.trim();
    if let Some(command) = text.strip_prefix('/') {
        report.use_effect(Used::Command(command.to_owned()), &line.location.inside(line, 0..line.len()));
        return Some(effect(EffectKind::Command, command));
    }
    let event = text.strip_prefix("@s").filter(|rest| rest.starts_with(char::is_whitespace))?;
    Some(effect(EffectKind::Event, without_semicolon(event)))
}

fn effect(kind: EffectKind, value: &str) -> Effect {
    Effect { kind, value: value.into(), locator: None }
}

/// Blockbench's export ends every line but a command with one.
fn without_semicolon(text: &str) -> &str {
    text.strip_suffix(';').unwrap_or(text).trim()
}

fn strip_prefix_in_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(prefix))
        .map(|(_, rest)| rest)
}
