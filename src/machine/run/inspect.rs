//! Questions about a machine that change nothing.

use std::sync::Arc;

use super::Machine;
use super::runs::{ClipRun, Phase};
use crate::handle::Serial;
use crate::machine::build::CompiledMachine;
use crate::molang::Programs;
use crate::text::Text;
use crate::timeline::{Animation, Cursor, Speed};

/// A playback as it stands after its entity's latest step.
pub(crate) struct ClipStatus<'a> {
    pub(crate) animation: &'a Arc<Animation>,
    pub(crate) channel: Option<&'a Text>,
    pub(crate) serial: Serial,
    pub(crate) cursor: Cursor,
    pub(crate) speed: Speed,
    pub(crate) weight: f32,
    pub(crate) fade_in: f32,
    pub(crate) is_paused: bool,
}

impl Machine {
    /// The states that [`request`](Self::request) accepts for a layer.
    pub(crate) fn state_names(&self, layer_name: &str) -> impl Iterator<Item = &str> {
        let layer =
            self.compiled.roots().iter().find(|it| it.reports_state && it.name.as_str() == layer_name);
        let states = layer.into_iter().flat_map(|layer| &layer.states);
        states.filter(|state| !state.is_skipped).map(|state| state.name.as_str())
    }

    pub(crate) fn is_playing(&self, serial: Serial) -> bool {
        self.runs.clips.iter().any(|run| run.serial == serial && run.is_live())
    }

    pub(crate) fn clips(&self) -> impl Iterator<Item = ClipStatus<'_>> {
        self.live_runs().map(|(index, run)| self.status(index, run))
    }

    /// The clips that play, each with its layer's index.
    pub(super) fn live_runs(&self) -> impl Iterator<Item = (usize, &ClipRun)> {
        self.compiled.layers.iter().enumerate().flat_map(|(index, layer)| {
            self.runs.clips_of(layer).iter().filter(|run| run.is_live()).map(move |run| (index, run))
        })
    }

    pub(super) fn status(&self, index: usize, run: &ClipRun) -> ClipStatus<'_> {
        let (layer, layer_run) = (&self.compiled.layers[index], &self.runs.layers[index]);
        ClipStatus {
            animation: &run.clip(layer).animation,
            channel: None,
            serial: run.serial,
            cursor: run.cursor,
            speed: run.speed,
            weight: run.weight(layer, layer_run),
            fade_in: layer_run.fade_in(layer),
            is_paused: false,
        }
    }

    /// Every root with states, then the nested layers that are in use, each with its state.
    pub(crate) fn states(&self) -> impl Iterator<Item = (&Text, Option<&Text>)> {
        let layers = self.compiled.layers.iter().zip(&self.runs.layers).enumerate();
        layers
            .filter(|(index, (layer, run))| {
                layer.reports_state && (*index < self.compiled.root_count || run.phase != Phase::Unentered)
            })
            .map(|(_, (layer, run))| (&layer.name, run.state.map(|id| &layer.state(id).name)))
    }

    /// The facts that the machine reads without Molang.
    pub(crate) fn implicit_facts(&self) -> impl Iterator<Item = &'static str> {
        let selects = self.compiled.layers.iter().any(|layer| layer.ranking.is_some());
        [(self.compiled.reports_corpse, "is_alive"), (selects, "is_moving")]
            .into_iter()
            .filter(|it| it.0)
            .map(|it| it.1)
    }
}

impl CompiledMachine {
    /// The compiled machine's Molang and that of every clip it can play.
    pub(crate) fn all_programs(&self) -> impl Iterator<Item = &Programs> {
        let clips = self.layers.iter().flat_map(|layer| &layer.states).flat_map(|state| &state.clips);
        let scripts = clips.filter_map(|clip| clip.animation.scripts.as_deref());
        scripts.map(|scripts| &scripts.programs).chain([&self.programs])
    }

    pub(crate) fn layer_names(&self) -> impl Iterator<Item = &Text> {
        self.roots().iter().map(|layer| &layer.name)
    }
}
