//! Tells what kind of file some bytes are, and reads them as that.

use std::sync::Arc;

use super::{Content, Controller, animations, bedrock, blockbench, graph, player, scenario};
use crate::format::diagnostics::{Diagnostic, Report, SourceFile, SourceLocation};
use crate::format::document::{self, Node, Syntax, is_model_file, syntax_of};
use crate::format::read::{Reader, report_unsensed_queries};
use crate::format::sources::Pack;
use crate::spelling::nearest;

pub(in crate::format) struct Input<'a> {
    pub(in crate::format) name: &'a Arc<str>,
    pub(in crate::format) bytes: &'a [u8],
    pub(in crate::format) pack: &'a Pack,
    /// The caller named it, or it has loaded before, so it cannot be some other program's file.
    pub(in crate::format) is_ours: bool,
}

pub(in crate::format) struct Reading {
    /// `None` if the file is unusable or of another kind.
    pub(in crate::format) content: Option<Content>,
    pub(in crate::format) has_errors: bool,
    pub(in crate::format) diagnostics: Vec<Diagnostic>,
}

type Format = fn(&Node<'_>, &mut Reader) -> Option<Content>;

enum Kind {
    Own(Format),
    /// Another tool's format, whose files hold entries that the tool itself passes over.
    Foreign(Format),
    /// A pack's manifest, which has already given its files their dialect.
    Manifest,
}

fn recognise(root: &Node<'_>, syntax: Syntax, is_ours: bool) -> Option<Kind> {
    const KEYS: [&str; 2] = ["animations", "models"];
    let has_map = |key| root.get(key).is_some_and(|value| is_ours || value.is_map());
    let read_animations: Format = |root, reader| animations::read(root, reader).map(Content::from);
    let is_only_ours = || {
        root.entries()
            .iter()
            .all(|entry| KEYS.contains(&&*entry.key) && entry.value.values().all(Node::is_map))
            && root.values().all(|value| value.is_map() || value.is_null())
    };
    if blockbench::is_model(root) {
        Some(Kind::Foreign(|root, reader| {
            let (model, controllers) = blockbench::read(root, reader)?;
            Some(Content { models: vec![model], ..Content::of_controllers(controllers, Controller::Bedrock) })
        }))
    } else if bedrock::entities::is_entity(root) {
        Some(Kind::Foreign(|root, reader| {
            Some(Content::of_controllers(bedrock::entities::read(root, reader)?, Controller::Entity))
        }))
    } else if bedrock::geometry::is_geometry(root) {
        Some(Kind::Foreign(|root, reader| {
            Some(Content { geometries: bedrock::geometry::read(root, reader), ..Content::default() })
        }))
    } else if has_map("animation_controllers") {
        Some(Kind::Foreign(|root, reader| {
            Some(Content::of_controllers(bedrock::controllers::read(root, reader)?, Controller::Bedrock))
        }))
    } else if scenario::is_scenario(root) {
        Some(Kind::Own(if is_ours {
            |root, reader| scenario::read_definitions(root, reader).map(Content::from)
        } else {
            |_, _| None
        }))
    } else if graph::is_graph_file(root, is_ours) {
        Some(Kind::Own(|root, reader| {
            Some(Content::of_controllers(graph::read(root, reader), Controller::Graph))
        }))
    } else if player::is_player_controller(root, is_ours) {
        Some(Kind::Own(|root, reader| {
            Some(Content::of_controllers(vec![player::read(root, reader)], Controller::Player))
        }))
    } else if animations::has_own_keys(root) && !root.has_any(&["format_version"]) {
        Some(Kind::Own(read_animations))
    } else if has_map("animations")
        && (bedrock::clips::has_own_keys(root) || syntax == Syntax::Json && is_only_ours())
    {
        Some(Kind::Foreign(|root, reader| {
            Some(Content { models: vec![bedrock::clips::read(root, reader)?], ..Content::default() })
        }))
    } else if root.has_any(&KEYS) && (is_ours || is_only_ours()) {
        Some(Kind::Own(read_animations))
    } else if root.has_any(&["header"]) && root.has_any(&["modules", "format_version"]) {
        Some(Kind::Manifest)
    } else {
        None
    }
}

pub(in crate::format) fn read(input: &Input<'_>) -> Reading {
    let mut report = Report::default();
    let file = document::decode(input.name, input.bytes, &mut report);
    let syntax = syntax_of(&file);
    if file.text.starts_with("<lz>") {
        report = Report::default();
        report
            .error(
                &SourceLocation::of_file(&file.name),
                "compressed-model",
                "this Blockbench model is compressed",
            )
            .suggest("open it in a current Blockbench and save it again");
    }
    let root = if report.is_fatal() { None } else { document::parse(&file, syntax, &mut report) };
    let mut reader = Reader { file: file.clone(), dialect: input.pack.dialect(), report };
    let content = match &root {
        Some(root) => read_document(root, syntax, input, &mut reader),
        None if input.is_ours || seems_ours(&file) => None,
        None => return passed_over(&file, reader.report),
    };
    let mut report = reader.report;
    let has_own_controllers =
        |it: &Content| it.controllers.iter().any(|(_, controller)| !controller.is_bedrock());
    let game_queries = report_unsensed_queries(
        syntax == Syntax::Json && !content.as_ref().is_some_and(has_own_controllers),
        &mut report,
    );
    let effect_uses = std::mem::take(&mut report.effect_uses);
    let name_uses = std::mem::take(&mut report.name_uses);
    let (variables, bone_uses) =
        (std::mem::take(&mut report.variables), std::mem::take(&mut report.bone_uses));
    Reading {
        content: content.filter(|_| !report.is_fatal()).map(|content| Content {
            variables,
            bone_uses,
            name_uses,
            effect_uses,
            game_queries,
            ..content
        }),
        has_errors: report.has_errors(),
        diagnostics: report.finish(),
    }
}

fn read_document(root: &Node<'_>, syntax: Syntax, input: &Input<'_>, reader: &mut Reader) -> Option<Content> {
    match recognise(root, syntax, input.is_ours) {
        Some(Kind::Own(format)) => format(root, reader),
        Some(Kind::Foreign(format)) => read_foreign(root, format, reader),
        Some(Kind::Manifest) => {
            bedrock::manifest::note_subpacks(root, input.pack, reader);
            Some(Content::default())
        }
        None => {
            report_unknown_kind(root, input.is_ours, reader);
            None
        }
    }
}

/// Bad entries are errors only if they leave nothing, so that such a file does not replace its last good version.
fn read_foreign(root: &Node<'_>, format: Format, reader: &mut Reader) -> Option<Content> {
    reader.report.tolerates_bad_entries = true;
    let content = format(root, reader);
    if !reader.report.has_bad_entry() || content.as_ref().is_some_and(Content::has_clips_or_controllers) {
        return content;
    }
    reader.report = Report::default();
    format(root, reader)
}

fn report_unknown_kind(root: &Node<'_>, is_ours: bool, reader: &mut Reader) {
    let misspelt =
        root.entries().iter().filter(|entry| entry.value.values().any(Node::is_map)).find_map(|entry| {
            let meant =
                nearest(&entry.key, ["animations", "animation_controllers", "minecraft:client_entity"])?;
            (meant != entry.key).then_some((entry.key_span, format!("did you mean `{meant}`?")))
        });
    let (span, suggestion) = misspelt.clone().unwrap_or((root.span, KINDS.to_owned()));
    if is_ours && root.entries().is_empty() && (root.is_null() || root.is_map()) {
        reader.report.warning(
            &SourceLocation::of_file(&reader.file.name),
            "empty-file",
            "this file is empty",
        );
    } else if is_ours {
        reader
            .error(span, "unknown-format", "this is not a kind of file that Cueline reads")
            .suggest(suggestion);
    } else if misspelt.is_some() {
        reader
            .warning(span, "unknown-format", "this file is of no known kind, and is passed over")
            .suggest(suggestion);
    }
}

const KINDS: &str = "it reads animations and controllers in YAML, Blockbench and Animated Java projects, \
    and Bedrock animations, animation controllers and entities";

/// Guesses whether a file is ours when it does not parse, and so cannot be recognised.
fn seems_ours(file: &SourceFile) -> bool {
    const WORDS: [&str; 6] =
        ["animation", "models", "states", "client_entity", "minecraft:entity", "min_engine_version"];
    is_model_file(&file.name)
        || file.name.contains("animation")
        || WORDS.iter().any(|word| file.text.contains(word))
}

fn passed_over(file: &SourceFile, faults: Report) -> Reading {
    let mut report = Report::default();
    if let Some(fault) = faults.finish().first() {
        let line = fault.line().map(|line| format!(" (line {line})")).unwrap_or_default();
        let message = format!("this file is passed over, because {}{line}", fault.message());
        report.warning(&SourceLocation::of_file(&file.name), "unknown-format", message);
    }
    Reading { content: None, has_errors: false, diagnostics: report.finish() }
}
