//! What the layer and state names of a graph refer to. Two layers may each have a state of one name.

use rustc_hash::FxHashMap;

use super::entries::TransitionEntry;
use crate::format::diagnostics::Report;
use crate::format::read::{Located, Name};

const ANY_STATE: &str = "*";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct StateRef {
    pub(super) layer: usize,
    pub(super) state: usize,
}

/// The index of the states of one name, by the layer that has each.
type StatesByLayer = FxHashMap<usize, usize>;

#[derive(Default)]
pub(super) struct Names {
    layers: FxHashMap<String, usize>,
    states: FxHashMap<String, StatesByLayer>,
}

impl Names {
    pub(super) fn add_layer(&mut self, name: &Located<Name>, index: usize, report: &mut Report) {
        if self.layers.insert(name.0.clone(), index).is_some() {
            report.error(&name.location, "duplicate-key", format!("there is already a layer `{}`", **name));
        }
    }

    pub(super) fn add_state(&mut self, name: &Located<Name>, at: StateRef, report: &mut Report) {
        if self.states.entry(name.0.clone()).or_default().insert(at.layer, at.state).is_some() {
            report.error(
                &name.location,
                "duplicate-key",
                format!("this layer already has a state `{}`", **name),
            );
        }
    }

    pub(super) fn layer(&self, name: &Located<Name>, report: &mut Report) -> Option<usize> {
        look_up(&self.layers, ("layer", "unknown-layer"), name, report).copied()
    }

    pub(super) fn states(&self, name: &Located<Name>, report: &mut Report) -> Option<&StatesByLayer> {
        look_up(&self.states, ("state", "unknown-state"), name, report)
    }

    /// A transition's source, unless it is any state, and its target. A layer that has both is preferred.
    pub(super) fn ends(
        &self,
        entry: &TransitionEntry,
        report: &mut Report,
    ) -> Option<(Option<StateRef>, StateRef)> {
        let sources = (entry.from.0 != ANY_STATE).then(|| self.states(&entry.from, report));
        let targets = self.states(&entry.to, report)?;
        let sources = match sources {
            Some(found) => Some(found?),
            None => None,
        };
        let layer = match &entry.layer {
            Some(name) => self.layer(name, report)?,
            None => {
                let shared =
                    targets.keys().filter(|layer| sources.is_some_and(|sources| sources.contains_key(layer)));
                let Some(&layer) = only(shared).or_else(|| only(targets.keys())) else {
                    report
                        .error(
                            &entry.to.location,
                            "ambiguous",
                            format!("more than one layer has a state `{}`", *entry.to),
                        )
                        .suggest("give this transition a `layer`");
                    return None;
                };
                layer
            }
        };
        let Some(&state) = targets.get(&layer) else {
            report.error(
                &entry.to.location,
                "unknown-state",
                format!("this transition's layer has no state `{}`", *entry.to),
            );
            return None;
        };
        let to = StateRef { layer, state };
        let Some(sources) = sources else { return Some((None, to)) };
        let Some((&layer, &state)) = sources.get_key_value(&layer).or_else(|| only(sources.iter())) else {
            report
                .error(
                    &entry.from.location,
                    "ambiguous",
                    format!("more than one layer has a state `{}`", *entry.from),
                )
                .suggest("rename one of them");
            return None;
        };
        Some((Some(StateRef { layer, state }), to))
    }
}

fn look_up<'a, T>(
    known: &'a FxHashMap<String, T>,
    (what, code): (&str, &'static str),
    name: &Located<Name>,
    report: &mut Report,
) -> Option<&'a T> {
    let found = known.get(&name.0);
    if found.is_none() {
        let message = format!("there is no {what} `{}`", **name);
        report.error(&name.location, code, message).nearest(name, known.keys().map(String::as_str));
    }
    found
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
