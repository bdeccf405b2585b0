//! Finds the clips that a player controller or a graph names, on one entity's model.

use std::sync::Arc;

use super::{FindDefinition, LinkError, LinkRequest, Linked, Model, Remap};
use crate::format::diagnostics::{Report, SourceLocation};
use crate::format::read::{Located, Name};
use crate::machine::spec::MachineSpec;
use crate::spelling::{did_you_mean, nearest};
use crate::timeline::{Animation, LoopMode, Time};

/// How long a clip lasts that nobody gives a length for.
pub(in crate::format) const ASSUMED_DURATION: Time = Time::whole_ticks(20);
pub(in crate::format) const PLAYS_BY_NAME: &str = "so it plays by name only";

/// A clip that a controller leaves to whichever model it is attached with.
pub(in crate::format) struct ClipUse<'a> {
    pub(in crate::format) name: &'a Located<Name>,
    /// The clip's state is skipped on a model that lacks it, so only a misspelling is reported.
    pub(in crate::format) is_optional: bool,
}

pub(in crate::format) struct ClipFinder<'a> {
    pub(in crate::format) model: Option<&'a Model>,
    definition: FindDefinition<'a>,
    pub(in crate::format) report: Report,
}

impl<'a> ClipFinder<'a> {
    pub(in crate::format) fn new(request: &LinkRequest<'a>) -> Self {
        Self {
            model: request.model,
            definition: request.definition,
            report: Report::muted_if(request.is_muted),
        }
    }

    /// The model's clip, or else the definition with that id.
    pub(in crate::format) fn find(&self, name: &str) -> Option<Arc<Animation>> {
        self.model.and_then(|model| model.clip(name)).cloned().or_else(|| (self.definition)(name))
    }

    pub(in crate::format) fn warn_of_missing(&mut self, name: &str, location: &SourceLocation) {
        match self.model {
            Some(model) => model.warn_of_missing_clip(name, PLAYS_BY_NAME, location, &mut self.report),
            None => {
                let message = format!("the entity has no model to time `{name}`, {PLAYS_BY_NAME}");
                self.report.warning(location, "unknown-clip", message);
            }
        }
    }

    pub(in crate::format) fn finish(self, spec: MachineSpec) -> Linked {
        Linked::new(spec, self.report)
    }
}

/// The clip as it is, or a variant in another loop mode.
pub(in crate::format) fn in_mode(clip: &Arc<Animation>, mode: Option<LoopMode>) -> Arc<Animation> {
    match mode.filter(|&mode| mode != clip.loop_mode) {
        Some(loop_mode) => Arc::new(Animation { loop_mode, ..clip.variant() }),
        None => clip.clone(),
    }
}

pub(in crate::format) fn unknown_state<'a>(
    remap: &Remap,
    states: impl Iterator<Item = &'a str>,
) -> LinkError {
    let hint = did_you_mean(nearest(&remap.state, states));
    LinkError::Refused(format!("there is no state `{}` to remap{hint}", remap.state))
}
