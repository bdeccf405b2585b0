//! Misspelt bones, and the faults of the poses that a file asks for.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::format::diagnostics::{BoneUse, Report};
use crate::format::library::index::Index;
use crate::format::library::skeletons;
use crate::model::{Bone, Node, Skeleton};

pub(in crate::format::library) fn check_bones(uses: &[BoneUse], indexes: &[&Index], report: &mut Report) {
    let mut skeletons: FxHashMap<&str, Option<Arc<Skeleton>>> = FxHashMap::default();
    let mut told = FxHashSet::default();
    let mut every_name = None;
    for BoneUse { name, location, clip } in uses {
        let own = clip.as_ref().and_then(|(model, clip)| {
            let skeleton =
                skeletons.entry(model).or_insert_with(|| skeletons::of_model(model, indexes)).clone();
            Some((model, clip, skeleton?))
        });
        let Some((model, clip, skeleton)) = own else {
            // The entity that will play it is unknown, so any loaded model may be the one.
            let names = every_name.get_or_insert_with(|| node_names(indexes));
            if !names.is_empty() && !names.contains_key(&Bone::named(name)) {
                let message = format!("no loaded model has a bone or locator `{name}`");
                report.warning(location, "unknown-bone", message).nearest(name, names.values().copied());
            }
            continue;
        };
        if skeleton.index_of(Bone::named(name)).is_none() {
            let message = format!("the model `{model}` has no bone or locator `{name}`");
            report
                .warning(location, "unknown-bone", message)
                .nearest(name, skeleton.nodes().iter().map(Node::name));
        }
        let bones = indexes.iter().find_map(|index| index.models.get(model)?.clip(clip)?.bones.as_ref());
        let warnings = skeleton.warnings.iter().chain(bones.into_iter().flat_map(|bones| &bones.warnings));
        for warning in warnings.filter(|warning| told.insert(String::clone(warning))) {
            report.warning(location, "bad-pose", format!("this asks for a pose with a fault at {warning}"));
        }
    }
}

fn node_names<'a>(indexes: &[&'a Index]) -> FxHashMap<Bone, &'a str> {
    let models = indexes.iter().flat_map(|index| index.models.all());
    let of_models = models.flat_map(|model| &model.skeleton).flat_map(|it| it.nodes()).map(Node::name);
    let geometries = indexes.iter().flat_map(|index| index.catalog.all_geometries());
    let of_geometries = geometries.flat_map(|it| it.bones.values()).flat_map(|bone| bone.node_names());
    of_models.chain(of_geometries).map(|name| (Bone::named(name), name)).collect()
}
