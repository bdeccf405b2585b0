//! Tells when a clip would play on an entity and move nothing.

use rustc_hash::FxHashSet;

use crate::format::diagnostics::{Report, SourceLocation};
use crate::format::library::index::Index;
use crate::spelling::slip_for;
use crate::timeline::Animation;

/// How many of a clip's missing bones are tried as slips.
const MAX_TRIED: usize = 8;
/// How many geometries one entity's bones are gathered from.
const MAX_GEOMETRIES: usize = 64;

/// The bones of all of an entity's geometries.
pub(super) struct GeometryBones<'a> {
    bones: FxHashSet<&'a str>,
}

impl<'a> GeometryBones<'a> {
    /// `None` unless every geometry is loaded.
    pub(super) fn of(ids: &'a [String], indexes: &'a [&'a Index]) -> Option<Self> {
        let mut bones = FxHashSet::default();
        let mut waiting: Vec<_> = ids.iter().collect();
        for _ in 0..MAX_GEOMETRIES {
            let Some(id) = waiting.pop() else { break };
            let mut catalogs = indexes.iter().map(|index| &index.catalog);
            let catalog = catalogs.find(|catalog| catalog.geometries(id).next().is_some())?;
            bones.extend(
                catalog.geometries(id).flat_map(|geometry| geometry.bones.keys()).map(String::as_str),
            );
            waiting.extend(catalog.geometries(id).find_map(|geometry| geometry.parent.as_ref()));
        }
        (waiting.is_empty() && !bones.is_empty()).then_some(Self { bones })
    }

    /// Entities share clips, so a bone that is merely absent is usual.
    pub(super) fn check(&self, clip: &Animation, location: &SourceLocation, report: &mut Report) {
        let tracks = clip.bones.iter().flat_map(|bones| bones.tracks.values());
        let names: Vec<_> = tracks.map(|track| track.name.to_lowercase()).collect();
        let moved: FxHashSet<_> = names.iter().map(String::as_str).collect();
        let mut missing: Vec<_> = moved.iter().copied().filter(|bone| !self.bones.contains(bone)).collect();
        missing.sort_unstable();
        let unmoved = || self.bones.iter().copied().filter(|bone| !moved.contains(bone));
        let slip = |bone| Some((bone, slip_for(bone, unmoved())?));
        if let Some((bone, meant)) = missing.iter().copied().take(MAX_TRIED).find_map(slip) {
            let message =
                format!("this animation moves the bone `{bone}`, which the entity's geometry lacks");
            report.warning(location, "unknown-bone", message).one_of(|| vec![meant]);
        } else if let Some(bone) = missing.first().filter(|_| missing.len() == moved.len()) {
            let message = format!(
                "this animation moves nothing: the entity's geometry has none of its bones, such as `{bone}`"
            );
            report.note(location, "unknown-bone", message);
        }
    }
}
