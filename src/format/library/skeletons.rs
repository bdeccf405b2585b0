//! Finds the skeleton of a model or of a Bedrock entity, which a file other than its own may hold.

use std::sync::Arc;

use super::Library;
use super::files::LoadedFile;
use super::index::Index;
use crate::format::kinds::bedrock::entities::Role;
use crate::format::kinds::bedrock::geometry;
use crate::format::link::fingerprint;
use crate::model::Skeleton;

/// How many geometries may inherit from each other in a row.
const MAX_LINEAGE: usize = 16;

/// That of the model's `.bbmodel`, or else the first geometry in a file of the model's name.
pub(crate) fn skeleton_of_model(name: &str, libraries: &[&Library]) -> Option<Arc<Skeleton>> {
    of_model(name, &Library::indexes(libraries))
}

pub(super) fn of_model(name: &str, indexes: &[&Index]) -> Option<Arc<Skeleton>> {
    indexes.iter().find_map(|index| {
        index.models.get(name).and_then(|model| model.skeleton.clone()).or_else(|| {
            let file = index.catalog.geometry_file_of_model(name)?;
            build(file, file.content.geometries.first()?.0, indexes)
        })
    })
}

/// That of the client entity's default geometry.
pub(crate) fn skeleton_of_entity(id: &str, libraries: &[&Library]) -> Option<Arc<Skeleton>> {
    let indexes = &Library::indexes(libraries);
    let find = |role| indexes.iter().find_map(|index| index.catalog.entity(role, id.trim()));
    let geometry_id = find(Role::Client).or_else(|| find(Role::Attachable))?.item.geometries.first()?;
    build(file_with(geometry_id, indexes)?, geometry_id, indexes)
}

fn file_with<'a>(geometry_id: &str, indexes: &[&'a Index]) -> Option<&'a LoadedFile> {
    indexes.iter().find_map(|index| index.catalog.geometry_file(geometry_id))
}

fn build(file: &LoadedFile, id: &str, indexes: &[&Index]) -> Option<Arc<Skeleton>> {
    let own = (file, file.content.geometries.get(id)?);
    let lineage = std::iter::successors(Some(own), |(file, geometry)| {
        let parent = geometry.parent.as_ref()?;
        let file =
            if file.content.geometries.contains_key(parent) { file } else { file_with(parent, indexes)? };
        Some((file, file.content.geometries.get(parent)?))
    });
    let (fingerprints, mut lineage): (Vec<_>, Vec<_>) =
        lineage.take(MAX_LINEAGE).map(|(file, geometry)| (file.fingerprint, geometry)).unzip();
    lineage.reverse();
    Some(Arc::new(geometry::skeleton(&lineage, &file.name, fingerprint((id, fingerprints)))))
}

impl Library {
    /// The names under which `skeleton_of_model` finds something here, sorted.
    #[cfg(feature = "cli")]
    pub(crate) fn skeleton_names(&self) -> std::collections::BTreeSet<&str> {
        let of_models =
            self.index.models.all().filter(|it| it.skeleton.is_some()).map(|it| it.name().as_str());
        of_models.chain(self.index.catalog.geometry_models()).collect()
    }
}
