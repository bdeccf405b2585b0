//! Animations and states that a file would play or enter, and that no loaded file has.

use std::cell::LazyCell;

use rustc_hash::FxHashSet;

use crate::format::diagnostics::{Report, SourceLocation};
use crate::format::kinds::{Content, Controller, presets};
use crate::format::library::index::Index;
use crate::format::link::splits_of;

pub(in crate::format::library) fn check_names(content: &Content, indexes: &[&Index], report: &mut Report) {
    let controllers = || indexes.iter().flat_map(|index| index.controllers()).map(|entry| entry.controller());
    let short_names = LazyCell::new(|| {
        let entities = controllers()
            .filter_map(|it| if let Controller::Entity(entity) = it { Some(entity) } else { None });
        entities
            .flat_map(|entity| entity.short_names.values())
            .map(|short| &*short.name)
            .collect::<FxHashSet<&str>>()
    });
    let check_animation = |name: &str, consequence: &str, location: &SourceLocation, report: &mut Report| {
        if !is_defined(name, indexes) && !short_names.contains(name) {
            let message =
                format!("no loaded file has an animation `{name}`, so {consequence} unless a plugin does");
            let ids = indexes.iter().flat_map(|index| index.animation_ids());
            report.warning(location, "unknown-id", message).nearest(name, ids);
        }
    };
    content
        .followers
        .iter()
        .for_each(|name| check_animation(name, "nothing follows", &name.location, report));

    let states = LazyCell::new(|| {
        let of_presets = presets::preset_names().filter_map(presets::preset).flat_map(|it| it.state_names());
        controllers().flat_map(Controller::state_names).chain(of_presets).collect::<FxHashSet<&str>>()
    });
    for used in &content.name_uses {
        if !used.is_state {
            check_animation(&used.name, "nothing plays", &used.location, report);
        } else if !states.contains(used.name.as_str()) {
            let message = format!("no loaded controller has a state `{}`", used.name);
            report
                .warning(&used.location, "unknown-state", message)
                .nearest(&used.name, states.iter().copied());
        }
    }
}

/// Whether it is a definition's id, a `model/clip`, or a clip of any model.
fn is_defined(name: &str, indexes: &[&Index]) -> bool {
    let is_clip = |index: &&Index| {
        let has = |(model, clip)| index.models.get(model).is_some_and(|model| model.clip(clip).is_some());
        index.models.count_with_clip(name) > 0 || splits_of(name).any(has)
    };
    Index::definition(indexes, name).is_some() || indexes.iter().any(is_clip)
}
