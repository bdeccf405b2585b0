//! Finds a controller of any format, and joins it with a model's clips.

use super::{Library, bedrock};
use crate::format::kinds::{Controller, presets};
use crate::format::link::{LinkError, LinkRequest, Linked, Model, fingerprint};
use crate::spelling::nearest;
use crate::timeline::normalize_id;

/// `libraries` are in lookup order, the caller's own first.
pub(crate) fn link(request: &LinkRequest<'_>, libraries: &[&Library]) -> Result<Linked, LinkError> {
    let id = normalize_id(request.controller);
    let entry = libraries.iter().find_map(|library| library.index.controller(&id));
    let indexes = &Library::indexes(libraries);
    let linked = if let Some(entry) = entry {
        match entry.controller() {
            Controller::Bedrock(controller) => {
                bedrock::link_controller(entry.id(), &entry.file, controller, request, indexes)
            }
            Controller::Entity(_) => bedrock::link_entity(entry.id(), request, indexes),
            Controller::Player(controller) => controller.link(request),
            Controller::Graph(graph) => graph.link(request),
        }
    } else if let Some(preset) = presets::preset(&id) {
        preset.link(request)
    } else {
        let ids =
            libraries.iter().flat_map(|library| library.controller_ids()).chain(presets::preset_names());
        Err(LinkError::UnknownController { nearest: nearest(&id, ids).map(str::to_owned) })
    }?;
    let inputs = (
        linked.fingerprint,
        entry.map(|entry| entry.file.fingerprint),
        id,
        request.model.map(Model::fingerprint),
        request.remaps,
    );
    Ok(Linked { fingerprint: fingerprint(inputs), ..linked })
}
