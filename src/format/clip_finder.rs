//! Finds the clips that a player controller or a graph names, on one entity's model.

use std::sync::Arc;

use super::link::{LinkError, Linked};
use super::place::Place;
use super::report::Report;
use super::{Model, Remap};
use crate::machine::spec::MachineSpec;
use crate::spelling::nearest;
use crate::timeline::{Animation, LoopMode, Time};

/// How long a clip lasts that nobody gives a length for.
pub(super) const ASSUMED_DURATION: Time = Time::whole_ticks(20);
pub(super) const PLAYS_BY_NAME: &str = "so it plays by name only";

pub(super) struct ClipFinder<'a> {
    pub(super) model: Option<&'a Model>,
    pub(super) report: Report,
}

impl<'a> ClipFinder<'a> {
    pub(super) fn new(model: Option<&'a Model>) -> Self {
        Self { model, report: Report::default() }
    }

    pub(super) fn find(&self, name: &str) -> Option<&'a Arc<Animation>> {
        self.model?.clip(name)
    }

    pub(super) fn warn_of_missing(&mut self, name: &str, place: &Place) {
        match self.model {
            Some(model) => model.warn_of_missing_clip(name, PLAYS_BY_NAME, place, &mut self.report),
            None => {
                let message = format!("the entity has no model to time `{name}`, {PLAYS_BY_NAME}");
                self.report.warning(place, "unknown-clip", message);
            }
        }
    }

    pub(super) fn finish(self, spec: MachineSpec) -> Linked {
        Linked::new(spec, self.report.finish())
    }
}

/// The clip as it is, or a variant in another loop mode.
pub(super) fn in_mode(clip: &Arc<Animation>, mode: Option<LoopMode>) -> Arc<Animation> {
    match mode.filter(|&mode| mode != clip.loop_mode) {
        Some(loop_mode) => Arc::new(Animation { loop_mode, ..clip.variant() }),
        None => clip.clone(),
    }
}

pub(super) fn unknown_state<'a>(remap: &Remap, states: impl Iterator<Item = &'a str>) -> LinkError {
    let hint =
        nearest(&remap.state, states).map(|name| format!("; did you mean `{name}`?")).unwrap_or_default();
    LinkError::Refused(format!("there is no state `{}` to remap{hint}", remap.state))
}
