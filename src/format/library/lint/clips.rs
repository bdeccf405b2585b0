//! Misspelt clips in a controller that names no model, found by holding it against the model that fits it best.

use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::format::diagnostics::Report;
use crate::format::library::index::Index;
use crate::format::link::{ClipUse, Model, PLAYS_BY_NAME, short_forms_of};
use crate::limits::MAX_DIAGNOSTICS;
use crate::spelling::slip_for;

/// How many models one controller is held against, which keeps a load linear.
const MAX_COMPARED_MODELS: usize = 256;
/// Of models that fit equally well, how many are searched for slips to tell them apart.
const MAX_TIED_MODELS: usize = 32;

/// A model that has most of the clips is taken to be the one meant. With less of a fit, only slips are reported.
pub(in crate::format::library) fn check_clips(uses: &[ClipUse<'_>], indexes: &[&Index], report: &mut Report) {
    let names: FxHashSet<&str> = uses.iter().map(|clip| clip.name.0.as_str()).collect();
    let (mut best_fit, mut best) = (0, Vec::new());
    for model in likeliest_models(&names, indexes) {
        let fit = names.iter().filter(|name| model.clip(name).is_some()).count();
        if fit == names.len() {
            return;
        } else if fit > best_fit {
            (best_fit, best) = (fit, vec![model]);
        } else if fit == best_fit && best.len() < MAX_TIED_MODELS {
            best.push(model);
        }
    }
    let with_slips = best.into_iter().map(|model| (model, slips(uses, &names, model)));
    let Some((model, slips)) = with_slips.min_by_key(|(_, slips)| Reverse(slips.len())) else { return };
    let is_meant = best_fit * 2 >= names.len();
    for ClipUse { name, is_optional } in uses.iter().filter(|clip| model.clip(clip.name).is_none()) {
        if is_meant && !is_optional || slips.contains(name.0.as_str()) {
            let consequence = if *is_optional { "so it is skipped" } else { PLAYS_BY_NAME };
            model.warn_of_missing_clip(name, consequence, &name.location, report);
        }
    }
}

/// The models with the rarest of the clips come first, so a model that has them all is never left out.
/// There are none if every clip is too common for that, and then no name is misspelt either.
fn likeliest_models<'a>(names: &FxHashSet<&str>, indexes: &[&'a Index]) -> Vec<&'a Model> {
    let models = || indexes.iter().map(|index| &index.models);
    let mut by_rarity: Vec<(usize, &str)> =
        names.iter().map(|&name| (models().map(|models| models.count_with_clip(name)).sum(), name)).collect();
    by_rarity.sort_unstable();
    if by_rarity.first().is_none_or(|&(count, _)| count > MAX_COMPARED_MODELS) {
        return Vec::new();
    }
    let with_a_clip =
        by_rarity.iter().flat_map(|&(_, name)| models().flat_map(move |models| models.with_clip(name)));
    let all = models().flat_map(|models| models.all());
    let mut seen = FxHashSet::default();
    let distinct = with_a_clip.chain(all).filter(|model| seen.insert(Arc::as_ptr(model)));
    distinct.take(MAX_COMPARED_MODELS).map(|model| &**model).collect()
}

/// The missing names that are near misses of a clip which is otherwise unused.
fn slips<'a>(uses: &[ClipUse<'a>], names: &FxHashSet<&str>, model: &Model) -> FxHashSet<&'a str> {
    let spellings = model.clip_names().map(|clip| [clip, short_forms_of(clip).next().unwrap_or(clip)]);
    let unused: Vec<_> =
        spellings.filter(|both| !both.iter().any(|name| names.contains(name))).flatten().collect();
    let missing = uses.iter().map(|clip| clip.name.0.as_str()).filter(|name| model.clip(name).is_none());
    missing.take(MAX_DIAGNOSTICS).filter(|name| slip_for(name, unused.iter().copied()).is_some()).collect()
}
