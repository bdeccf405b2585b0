//! Misspelt clips in a controller that names no model, found by holding it against the model that fits it best.

use rustc_hash::FxHashSet;

use crate::format::clip_finder::PLAYS_BY_NAME;
use crate::format::model::short_forms_of;
use crate::format::read::{Name, Placed};
use crate::format::report::Report;
use crate::format::{Library, Model};
use crate::spelling::slip_for;

pub(in crate::format) struct ClipUse<'a> {
    pub(in crate::format) name: &'a Placed<Name>,
    /// Its state is skipped on a model that lacks it, so only a slip is worth a word.
    pub(in crate::format) is_optional: bool,
}

/// A model that has most of the clips is taken to be the one meant. With less of a fit, only slips are reported.
pub(in crate::format) fn check_clips(uses: &[ClipUse<'_>], libraries: &[&Library], report: &mut Report) {
    let names: FxHashSet<&str> = uses.iter().map(|clip| clip.name.0.as_str()).collect();
    let mut best: Option<(usize, &Model)> = None;
    for model in libraries.iter().flat_map(|library| library.index.models.values()) {
        let fit = names.iter().filter(|name| model.clip(name).is_some()).count();
        if fit == names.len() {
            return;
        }
        if best.is_none_or(|(most, _)| fit > most) {
            best = Some((fit, model));
        }
    }
    let Some((fit, model)) = best else { return };
    let is_meant = fit * 2 >= names.len();
    let spellings = model.clip_names().map(|clip| (clip, short_forms_of(clip).next().unwrap_or(clip)));
    let unused = spellings.filter(|(full, short)| !names.contains(full) && !names.contains(short));
    let unused: Vec<_> = unused.flat_map(|(full, short)| [full, short]).collect();
    for ClipUse { name, is_optional } in uses.iter().filter(|clip| model.clip(clip.name).is_none()) {
        if report.has_enough_warnings() {
            break;
        }
        if is_meant && !is_optional || slip_for(name, unused.iter().copied()).is_some() {
            let consequence = if *is_optional { "so it is skipped" } else { PLAYS_BY_NAME };
            model.warn_of_missing_clip(name, consequence, &name.place, report);
        }
    }
}
