//! The built-in controllers: player controller files that are embedded, and parsed on first use.

use std::sync::OnceLock;

use super::player::PlayerController;
use crate::format::diagnostics::{Report, SourceFile};
use crate::format::document::{self, Syntax};
use crate::format::read::Reader;
use crate::molang::Dialect;

const PRESETS: [(&str, &str); 6] = [
    ("mob", include_str!("mob.yml")),
    ("player", include_str!("player.yml")),
    ("first_person", include_str!("first_person.yml")),
    ("armor_stand", include_str!("armor_stand.yml")),
    ("block", include_str!("block.yml")),
    ("item", include_str!("item.yml")),
];

pub(crate) fn preset_names<'a>() -> impl Iterator<Item = &'a str> {
    PRESETS.into_iter().map(|(name, _)| name)
}

/// The YAML of a built-in controller, to copy and edit.
///
/// The names are `mob`, `player`, `first_person`, `armor_stand`, `block` and `item`.
pub fn preset_source(name: &str) -> Option<&'static str> {
    position(name).map(|index| PRESETS[index].1)
}

fn position(name: &str) -> Option<usize> {
    preset_names().position(|known| known.eq_ignore_ascii_case(name.trim()))
}

pub(in crate::format) fn preset(name: &str) -> Option<&'static PlayerController> {
    static PARSED: [OnceLock<PlayerController>; PRESETS.len()] = [const { OnceLock::new() }; PRESETS.len()];
    let index = position(name)?;
    Some(PARSED[index].get_or_init(|| {
        let (name, source) = PRESETS[index];
        let file = SourceFile::new(format!("presets/{name}.yml").into(), source.to_owned());
        let mut reader = Reader { file: file.clone(), dialect: Dialect::LATEST, report: Report::default() };
        let root = document::parse(&file, Syntax::Yaml, &mut reader.report).expect("a preset is valid YAML");
        PlayerController::read(&root, &mut reader)
    }))
}
