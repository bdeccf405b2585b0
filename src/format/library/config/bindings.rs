//! The types, controllers, models, states and clips that a binding names.

use super::Server;
use crate::format::diagnostics::Report;
use crate::format::kinds::config::{Binding, GameRegistry, Word};
use crate::format::library::link;
use crate::format::link::{LinkError, LinkRequest, Model, Remap};
use crate::format::read::Located;

pub(super) fn check(binding: &Binding, server: &Server<'_>, report: &mut Report) {
    for (registry, id) in [
        (GameRegistry::EntityType, &binding.entity_type),
        (GameRegistry::Item, &binding.item),
        (GameRegistry::Block, &binding.block),
    ] {
        id.iter().for_each(|id| server.check_id(registry, id, &id.location, report));
    }
    let find = |name: &Located<Word>| server.libraries.iter().find_map(|library| library.model(name));
    let model = binding.model.as_ref().and_then(find).map(|model| &**model);
    let missing_model = binding.model.as_ref().filter(|_| model.is_none());
    if let Some(name) = missing_model {
        report
            .warning(&name.location, "unknown-model", unloaded("model", name))
            .nearest(name, server.libraries.iter().flat_map(|library| library.model_names()));
    }
    if let Some(controller) = &binding.controller {
        check_controller(binding, controller, model, missing_model.is_none(), server, report);
    }
}

fn unloaded(noun: &str, name: &str) -> String {
    format!("no loaded file has a {noun} `{name}`, so this binding fails unless a plugin loads one")
}

/// Links as an attach would, so that whatever it accepts passes.
fn check_controller(
    binding: &Binding,
    controller: &Located<Word>,
    model: Option<&Model>,
    is_model_known: bool,
    server: &Server<'_>,
    report: &mut Report,
) {
    let attach = |remaps: &[Remap]| {
        link(
            &LinkRequest { controller, model, remaps, definition: server.definition, is_muted: false },
            server.libraries,
        )
    };
    let usual_warnings = match attach(&[]) {
        Ok(linked) => linked.warnings,
        Err(LinkError::UnknownController { nearest }) => {
            report
                .warning(&controller.location, "unknown-id", unloaded("controller", controller))
                .one_of(|| nearest.as_deref().into_iter().collect());
            return;
        }
        Err(LinkError::Refused(cause)) => {
            if is_model_known {
                report.warning(&controller.location, "refused", cause);
            }
            return;
        }
    };
    for (state, clip) in &binding.states.0 {
        if report.has_enough_warnings() {
            return;
        }
        match attach(&[Remap { state: state.0.clone(), clip: clip.0.clone() }]) {
            Err(LinkError::Refused(cause)) => {
                report.warning(&state.location, "unknown-state", cause);
            }
            Ok(linked)
                if is_model_known
                    && linked
                        .warnings
                        .iter()
                        .any(|it| it.code() == "unknown-clip" && !usual_warnings.contains(it)) =>
            {
                let message =
                    format!("`{}` is neither a clip of this binding's model nor a definition", clip.0);
                let ids = server.libraries.iter().flat_map(|library| library.animation_ids());
                report
                    .warning(&clip.location, "unknown-clip", message)
                    .nearest(clip, model.into_iter().flat_map(Model::clip_names).chain(ids));
            }
            _ => {}
        }
    }
}
