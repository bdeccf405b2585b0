//! What the lints need to know of a player controller, and the faults that only its states can have.

use super::entries::StateEntry;
use super::{Layer, PlayerController, reserved};
use crate::format::diagnostics::Report;
use crate::format::link::ClipUse;
use crate::format::lint::{Exit, ExitKind, Outline};
use crate::format::read::{Located, Name};
use crate::spelling::slip_for;
use crate::timeline::{LoopMode, Speed};

impl PlayerController {
    pub(in crate::format) fn state_names(&self) -> impl Iterator<Item = &str> {
        self.layers.iter().flat_map(|layer| &layer.spec.states).map(|state| state.name.as_str())
    }

    pub(in crate::format) fn clip_uses(&self) -> Vec<ClipUse<'_>> {
        let mut uses = Vec::new();
        for layer in &self.layers {
            for state in &layer.clips {
                let bridges = state.bridges_in.iter().chain(&state.bridges_out).map(|bridge| &bridge.clip);
                let names = state.names.iter().chain(bridges);
                uses.extend(names.map(|name| ClipUse { name, is_optional: layer.skips_missing }));
            }
        }
        uses
    }
}

impl Layer {
    /// `states` are this layer's, as they were written.
    pub(super) fn check(&self, states: &[(Located<Name>, StateEntry)], report: &mut Report) {
        let mut outline = Outline::default();
        let reserved_names = reserved::names();
        for (index, (name, entry)) in states.iter().enumerate() {
            outline.add_state(name);
            let has_role = [self.spec.initial, self.spec.intro, self.spec.outro].contains(&Some(index));
            let is_requested_only = self.spec.states[index].selection.is_none() && !has_role;
            let unused =
                reserved_names.iter().map(String::as_str).filter(|name| self.index_of(name).is_none());
            if is_requested_only && let Some(meant) = slip_for(name, unused) {
                let message = format!(
                    "`{}` is not a reserved name and has no `when`, so only `set_state` enters it",
                    **name
                );
                report.warning(&name.location, "unknown-state", message).one_of(|| vec![meant]);
            }
            self.check_end(name, entry, is_requested_only, report);
        }
        for &index in self.spec.ranking.iter().flatten() {
            let ((name, entry), Some(selection)) = (&states[index], &self.spec.states[index].selection)
            else {
                continue;
            };
            let mut exit = match &entry.when {
                Some(when) => Exit::written(index, when),
                None => Exit::new(index, Some(selection.when.clone()), &name.location),
            };
            let gives_way = entry.cooldown.0.is_some() || !self.spec.states[index].interrupted_by.is_empty();
            exit.may_yield = self.skips_missing || !selection.yields_to.is_empty() || gives_way;
            // The initial state is also selected when nothing holds, and the fallback is meant to give way.
            if entry.when.is_some() || self.spec.initial != Some(index) && name.0 != reserved::FALLBACK {
                outline.add_exit(exit, [states.len()]);
            }
        }
        outline.check_exits(ExitKind::Selection, report);
    }

    fn check_end(
        &self,
        name: &Located<Name>,
        entry: &StateEntry,
        is_requested_only: bool,
        report: &mut Report,
    ) {
        if !entry.is_exclusive || entry.clips.is_empty() || name.0 == reserved::DEATH {
            return;
        }
        let is_endless = entry.loop_mode.is_some_and(|mode| mode != LoopMode::Once);
        let has_no_rival = || self.spec.ranking.as_ref().is_none_or(Vec::is_empty);
        let (cause, advice) = if Speed::new(0.0).is_ok_and(|still| entry.speed == still) {
            ("at speed 0 its clip never plays through", "give it a `speed` above 0")
        } else if is_endless && is_requested_only && entry.cooldown.0.is_none() && has_no_rival() {
            (
                "its clip does not stop and no state of its layer has a condition",
                "use `loop: once`, or end it with `set_state`",
            )
        } else {
            return;
        };
        let message = format!("the exclusive state `{}` never ends by itself, because {cause}", **name);
        report.warning(&name.location, "never-ends", message).suggest(advice);
    }
}
