//! Action lines that parse, and would still fail or do nothing on a server.

use crate::action::{ALLOW_LISTED_ACTIONS, ActionLine, Stage, StageKind, nearest_builtin_stage};
use crate::format::diagnostics::{Report, SourceLocation, Used};
use crate::format::read::{Located, check_queries};
use crate::molang::{Dialect, Expression};
use crate::timeline::EffectKind;

pub(in crate::format) fn check_stages(line: &ActionLine, source: &Located<String>, report: &mut Report) {
    let location_of = |stage: &Stage| source.location.inside(source, stage.range());
    for (stage, bone) in line.bones().filter(|(_, bone)| !bone.contains('%')) {
        report.use_bone(bone, &location_of(stage));
    }
    for stage in line.stages() {
        if let Some(used) = effect_of(stage.builtin_or_self()) {
            report.use_effect(used, &location_of(stage));
        }
        let literal = |name| stage.argument(name).filter(|value| !value.contains('%'));
        match (stage.name(), stage.as_builtin()) {
            ("set_variable", _) => check_assignment(stage, &location_of(stage), report),
            ("where", _) => check_condition(stage, &location_of(stage), report),
            ("play_animation", _) => literal("animation")
                .into_iter()
                .for_each(|it| report.use_name(it, false, &location_of(stage))),
            ("set_state", _) => {
                literal("state").into_iter().for_each(|it| report.use_name(it, true, &location_of(stage)))
            }
            // An error would keep a plugin's own stage of this name from loading.
            (name, Some(Err(fault))) => {
                report
                    .warning(&source.location.inside(source, fault.range()), "action", fault.message())
                    .suggest(format!("the line runs only where a plugin adds its own `{name}`"));
            }
            (name, None) if stage.kind() == StageKind::Custom => {
                report_unknown(name, &location_of(stage), report)
            }
            _ => {}
        }
    }
}

/// What a built-in action asks of the server, if its configuration has a say in that.
fn effect_of(stage: &Stage) -> Option<Used> {
    let argument = |name| stage.argument(name).map(str::to_owned);
    Some(match stage.name() {
        "play_sound" => Used::Name(EffectKind::Sound, argument("sound")?),
        "spawn_particle" => Used::Name(EffectKind::Particle, argument("particle")?),
        "run_command_as_console" => {
            Used::Command(stage.argument("command")?.trim().trim_start_matches('/').to_owned())
        }
        name if stage.kind() == StageKind::Action && ALLOW_LISTED_ACTIONS.iter().any(|it| it.0 == name) => {
            Used::Action { name: name.to_owned(), entity_type: argument("type") }
        }
        _ => return None,
    })
}

/// A plugin may add a stage under any name, so only a near miss is a warning.
fn report_unknown(name: &str, location: &SourceLocation, report: &mut Report) {
    let message = format!("`{name}` is not a built-in stage, so it runs only if the host adds it");
    match nearest_builtin_stage(name) {
        Some(meant) => {
            report.warning(location, "unknown-stage", message).suggest(format!("did you mean `{meant}`?"))
        }
        None => report.note(location, "unknown-stage", message),
    };
}

/// An argument as Molang, with each `%var.name%` as that variable.
fn as_molang(argument: &str) -> Option<Expression> {
    let pieces = argument.split('%').enumerate().map(|(position, piece)| match piece.strip_prefix("var.") {
        Some(name) if position % 2 == 1 => format!("v.{name}"),
        _ => piece.to_owned(),
    });
    Expression::parse(&pieces.collect::<String>(), Dialect::LATEST).ok()
}

fn check_condition(stage: &Stage, location: &SourceLocation, report: &mut Report) {
    if let Some(condition) = stage.argument("condition").and_then(as_molang) {
        check_queries(&condition, &["distance"], |_| location.clone(), report);
    }
}

fn check_assignment(stage: &Stage, location: &SourceLocation, report: &mut Report) {
    let [name, value] = ["name", "value"].map(|argument| stage.argument(argument).unwrap_or_default());
    report.variables.add_write(name);
    let is_one_placeholder =
        value.strip_prefix('%').and_then(|it| it.strip_suffix('%')).is_some_and(|it| !it.contains('%'));
    let is_plain =
        is_one_placeholder || value.parse::<f64>().is_ok() || value.chars().all(char::is_alphabetic);
    if let Some(expression) = as_molang(value).filter(|_| !is_plain && !value.starts_with('\'')) {
        let name = name.strip_prefix("v.").unwrap_or(name);
        report
            .warning(location, "not-evaluated", format!("`{value}` is stored as text, and not worked out"))
            .suggest(format!(
                "give the keyframe `molang: \"v.{name} = {};\"`",
                expression.source().trim_end_matches(';')
            ));
    }
}
