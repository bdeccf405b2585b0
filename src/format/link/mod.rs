//! What goes into linking a controller with a model's clips, and what comes out, whatever the format.

mod clip_finder;
mod model;
mod paths;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::Xxh3Default;

use crate::format::diagnostics::{Diagnostic, Report};
use crate::machine::spec::MachineSpec;
use crate::text::Text;
use crate::timeline::{Animation, Effect, EffectKind};
pub(super) use clip_finder::{ASSUMED_DURATION, ClipFinder, ClipUse, PLAYS_BY_NAME, in_mode, unknown_state};
pub(crate) use model::Model;
pub(super) use model::short_forms_of;
pub(crate) use paths::follow_clip_path;
pub(super) use paths::{folder_names, model_stem, splits_of};

/// Finds the definition that a state plays when the model has no clip of that name.
pub(crate) type FindDefinition<'a> = &'a dyn Fn(&str) -> Option<Arc<Animation>>;

pub(crate) struct LinkRequest<'a> {
    pub(crate) controller: &'a str,
    pub(crate) model: Option<&'a Model>,
    pub(crate) remaps: &'a [Remap],
    pub(crate) definition: FindDefinition<'a>,
    /// Leaves the warnings unwritten, since wording one costs more than the linking.
    pub(crate) is_muted: bool,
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
    /// Also true of a muted request, whose `warnings` are empty.
    pub(crate) has_warnings: bool,
    /// Equal whenever the same unchanged definitions went in, so that a reload need not reset the entity.
    pub(crate) fingerprint: u64,
}

impl Linked {
    /// `link` adds the request and the controller's own file to the fingerprint.
    pub(in crate::format) fn new(spec: MachineSpec, report: Report) -> Self {
        let (has_warnings, warnings) = (report.has_warnings(), report.finish());
        Self { spec, short_names: None, effect_names: Arc::default(), warnings, has_warnings, fingerprint: 0 }
    }
}

/// A Bedrock entity's maps from short names, in lower case, to sounds and particles.
#[derive(Debug, Default)]
pub(crate) struct EffectNames(pub(in crate::format) FxHashMap<(EffectKind, String), Text>);

impl EffectNames {
    pub(crate) fn rename(&self, effect: &Effect) -> Option<Text> {
        if self.0.is_empty() {
            return None;
        }
        self.0.get(&(effect.kind, effect.value.to_lowercase())).cloned()
    }
}

pub(in crate::format) fn fingerprint(inputs: impl Hash) -> u64 {
    let mut hasher = Xxh3Default::new();
    inputs.hash(&mut hasher);
    hasher.finish()
}
