//! Joins a controller of any format with a model's clips, into what the machine runs.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::Xxh3Default;

use super::lint::ClipUse;
use super::{Diagnostic, Library, Model, bedrock, graph, player, presets};
use crate::machine::spec::MachineSpec;
use crate::spelling::nearest;
use crate::text::Text;
use crate::timeline::{Effect, EffectKind, normalize_id};

/// Something that can be attached to an entity, as its file defines it.
pub(super) enum Controller {
    Bedrock(Arc<bedrock::controllers::Controller>),
    Entity(Arc<bedrock::entities::Entity>),
    Player(player::PlayerController),
    Graph(graph::Graph),
}

impl Controller {
    pub(super) fn is_bedrock(&self) -> bool {
        matches!(self, Self::Bedrock(_) | Self::Entity(_))
    }

    /// The clips that it leaves to whichever model it is attached with. A Bedrock entity names its own.
    pub(super) fn clip_uses(&self) -> Vec<ClipUse<'_>> {
        match self {
            Self::Player(controller) => controller.clip_uses(),
            Self::Graph(graph) => graph.clip_uses(),
            Self::Bedrock(_) | Self::Entity(_) => Vec::new(),
        }
    }
}

pub(crate) struct LinkRequest<'a> {
    pub(crate) controller: &'a str,
    pub(crate) model: Option<&'a Model>,
    pub(crate) remaps: &'a [Remap],
}

/// For one entity, states of this name play this clip instead of their own.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Remap {
    pub(crate) state: String,
    pub(crate) clip: String,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum LinkError {
    UnknownController {
        nearest: Option<String>,
    },
    /// A cycle, too many nested layers, an unfit model, or a remap of an unknown state.
    Refused(String),
}

#[derive(Debug)]
pub(crate) struct Linked {
    pub(crate) spec: MachineSpec,
    /// A Bedrock entity's clips by short name, so that they can be commanded.
    pub(crate) short_names: Option<Arc<Model>>,
    pub(crate) effect_names: Arc<EffectNames>,
    pub(crate) warnings: Vec<Diagnostic>,
    /// Equal whenever the same unchanged definitions went in, so that a reload need not reset the entity.
    pub(crate) fingerprint: u64,
}

impl Linked {
    /// `link` adds the request and the controller's own file to the fingerprint.
    pub(super) fn new(spec: MachineSpec, warnings: Vec<Diagnostic>) -> Self {
        Self { spec, short_names: None, effect_names: Arc::default(), warnings, fingerprint: 0 }
    }
}

/// A Bedrock entity's maps from short names, in lower case, to sounds and particles.
#[derive(Debug, Default)]
pub(crate) struct EffectNames(pub(super) FxHashMap<(EffectKind, String), Text>);

impl EffectNames {
    pub(crate) fn rename(&self, effect: &Effect) -> Option<Text> {
        if self.0.is_empty() {
            return None;
        }
        self.0.get(&(effect.kind, effect.value.to_lowercase())).cloned()
    }
}

/// `libraries` are in lookup order, the caller's own first.
pub(crate) fn link(request: &LinkRequest<'_>, libraries: &[&Library]) -> Result<Linked, LinkError> {
    let id = normalize_id(request.controller);
    let entry = libraries.iter().find_map(|library| library.index.controllers.get(&*id));
    let linked = if let Some(entry) = entry {
        match entry.controller() {
            Controller::Bedrock(controller) => {
                bedrock::link_controller(entry.id(), &entry.file, controller, request, libraries)
            }
            Controller::Entity(_) => bedrock::link_entity(entry.id(), request, libraries),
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

pub(super) fn fingerprint(inputs: impl Hash) -> u64 {
    let mut hasher = Xxh3Default::new();
    inputs.hash(&mut hasher);
    hasher.finish()
}
