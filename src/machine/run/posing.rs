//! What a pose needs to know of a machine.

use super::{ClipStatus, Machine};
use crate::model::Replaces;

/// The weight with which a player controller's clip keeps the bones that it moves to itself.
const EXCLUSIVE_WEIGHT: f32 = -1.0;

/// A clip of a state, as it goes into a pose.
pub(crate) struct PosedClip<'a> {
    pub(crate) status: ClipStatus<'a>,
    pub(crate) layer: usize,
    /// The root that its layer is, or is nested in.
    pub(crate) root: usize,
    pub(crate) replaces: Replaces,
}

impl Machine {
    pub(crate) fn posed_clips(&self) -> impl Iterator<Item = PosedClip<'_>> {
        self.live_runs().map(|(index, run)| {
            let layer = &self.compiled.layers[index];
            let mut status = self.status(index, run);
            let is_exclusive = run.clip(layer).weight == EXCLUSIVE_WEIGHT;
            status.weight *= if run.own_weight < 0.0 {
                0.0
            } else if is_exclusive {
                -1.0
            } else {
                1.0
            };
            status.fade_in = self.blend_progress(index);
            let replaces = match is_exclusive || layer.replaces_pose {
                true => Replaces::Bones(status.weight.clamp(0.0, 1.0)),
                false => Replaces::Nothing,
            };
            PosedClip { status, layer: index, root: self.lineage(index).last().unwrap_or(index), replaces }
        })
    }

    /// A layer and those that it is nested in. There are none if the machine has no such layer.
    fn lineage(&self, index: usize) -> impl Iterator<Item = usize> {
        let layers = &self.compiled.layers;
        std::iter::successors((index < layers.len()).then_some(index), |&index| layers[index].parent)
    }

    /// How far a layer's state has blended in, together with the states that hold the layer.
    pub(crate) fn blend_progress(&self, index: usize) -> f32 {
        self.lineage(index)
            .map(|index| self.runs.layers[index].fade_in(&self.compiled.layers[index]))
            .product()
    }

    pub(crate) fn yields_to_commands(&self, index: usize) -> bool {
        self.compiled.layers.get(index).is_some_and(|layer| layer.yields_to_commands)
    }

    /// How far the layers that a command had suspended have blended back in.
    pub(crate) fn resume_progress(&self) -> f32 {
        let yielding = (0..self.compiled.root_count).filter(|&index| self.yields_to_commands(index));
        yielding.map(|index| self.blend_progress(index)).fold(1.0, f32::min)
    }
}
