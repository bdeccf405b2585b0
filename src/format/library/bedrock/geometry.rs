//! Tells when a clip would play on an entity and move nothing.

use rustc_hash::FxHashSet;

use crate::format::diagnostics::{Report, SourceLocation};
use crate::format::library::Library;
use crate::spelling::slip_for;
use crate::timeline::Animation;

/// How many of a clip's missing bones are tried as slips.
const MAX_TRIED: usize = 8;
/// How many geometries one entity's bones are gathered from.
const MAX_GEOMETRIES: usize = 64;

/// The bones of all of an entity's geometries.
pub(super) struct GeometryBones<'a> {
    bones: FxHashSet<&'a str>,
    libraries: &'a [&'a Library],
}

impl<'a> GeometryBones<'a> {
    /// `None` unless every geometry is loaded.
    pub(super) fn of(ids: &'a [String], libraries: &'a [&'a Library]) -> Option<Self> {
        let mut bones = FxHashSet::default();
        let mut waiting: Vec<_> = ids.iter().collect();
        for _ in 0..MAX_GEOMETRIES {
            let Some(id) = waiting.pop() else { break };
            let geometry =
                libraries.iter().find_map(|library| library.index.catalog.bones.geometries.get(id))?;
            bones.extend(geometry.bones.iter().map(String::as_str));
            waiting.extend(&geometry.parent);
        }
        (waiting.is_empty() && !bones.is_empty()).then_some(Self { bones, libraries })
    }

    /// Entities share clips, so a bone that is merely absent is usual.
    pub(super) fn check(&self, clip: &Animation, location: &SourceLocation, report: &mut Report) {
        let moved =
            self.libraries.iter().find_map(|library| library.index.catalog.bones.moved.get(&clip.serial));
        let moved: FxHashSet<_> = moved.into_iter().flatten().map(String::as_str).collect();
        let mut missing: Vec<_> = moved.difference(&self.bones).copied().collect();
        missing.sort_unstable();
        let slip = |bone| Some((bone, slip_for(bone, self.bones.difference(&moved).copied())?));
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
