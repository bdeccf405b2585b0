//! Translates a graph for one model.

use std::sync::Arc;

use super::entries::{Blend, MotionEntry, MotionMode, StateEntry};
use super::{Graph, Layer, Transition};
use crate::format::diagnostics::Report;
use crate::format::link::{
    ASSUMED_DURATION, ClipFinder, LinkError, LinkRequest, Linked, Remap, in_mode, unknown_state,
};
use crate::machine::spec::{
    ClipSpec, ContentSpec, LayerSpec, MachineSpec, PartSpec, StateSpec, TransitionSpec,
};
use crate::molang::{Dialect, Expression};
use crate::timeline::{Animation, LoopMode, MotionCurve};

impl Graph {
    pub(in crate::format) fn link(&self, request: &LinkRequest<'_>) -> Result<Linked, LinkError> {
        if let Some(remap) =
            request.remaps.iter().find(|remap| self.state_names().all(|name| name != remap.state))
        {
            return Err(unknown_state(remap, self.state_names()));
        }
        let mut finder = ClipFinder::new(request);
        let mut layers: Vec<_> =
            self.layers.iter().map(|layer| self.layer(layer, request.remaps, &mut finder)).collect();

        let mut has_own_exit: Vec<_> = layers.iter().map(|layer| vec![false; layer.states.len()]).collect();
        for transition in self.transitions.iter().filter(|transition| transition.from != Some(transition.to))
        {
            transition.add_to(&mut layers[transition.to.layer]);
            if let Some(source) = transition.own_source() {
                has_own_exit[transition.to.layer][source] = true;
            }
        }
        let has_finished = built_in("q.all_animations_finished");
        for (layer, has_own_exit) in layers.iter_mut().zip(has_own_exit) {
            let back = TransitionSpec {
                to: layer.initial,
                condition: has_finished.clone(),
                while_in: None,
                blend_ticks: Some(0.0),
            };
            for (state, has_own_exit) in layer.states.iter_mut().zip(has_own_exit) {
                if !has_own_exit && plays_once(state) {
                    state.transitions.push(back.clone());
                }
            }
        }
        let moves = self.layers.iter().flat_map(|layer| &layer.states).any(|state| state.has_root_motion);
        let root_motion_switch = moves.then(|| built_in("v.applyRootMotion"));
        Ok(finder.finish(MachineSpec { layers, root_motion_switch, ..MachineSpec::default() }))
    }

    fn layer(&self, layer: &Layer, remaps: &[Remap], finder: &mut ClipFinder<'_>) -> LayerSpec {
        let states = layer.states.iter().map(|state| {
            let remapped = remaps.iter().find(|remap| remap.state == state.name.0);
            let clip = self.clip(state, remapped.map_or(state.clip(), |remap| remap.clip.trim()), finder);
            StateSpec {
                parts: vec![PartSpec { gate: None, content: ContentSpec::Clip(clip) }],
                ..StateSpec::new(&state.name)
            }
        });
        LayerSpec {
            states: states.collect(),
            initial: layer.default,
            weight: layer.entry.weight.0 as f32,
            is_additive: layer.entry.blend == Blend::Additive,
            replaces_pose: layer.entry.blend == Blend::Override,
            forced_by: vec![format!("state.{}", *layer.entry.name), "state".to_owned()],
            ..LayerSpec::new(&layer.entry.name)
        }
    }

    fn clip(&self, state: &StateEntry, name: &str, finder: &mut ClipFinder<'_>) -> ClipSpec {
        let entry = self.clips.get(name);
        let length = entry.and_then(|entry| entry.length).map(|length| length.0);
        let animation = match (finder.find(name), length) {
            (Some(found), Some(length)) => in_mode(&Arc::new(found.with_duration(length)), state.loop_mode),
            (Some(found), None) => in_mode(&found, state.loop_mode),
            (None, _) => {
                // A graph that gives its own lengths needs no model.
                if finder.model.is_some() || length.is_none() {
                    finder.warn_of_missing(name, &state.clip().location);
                }
                let mode = state.loop_mode.unwrap_or(LoopMode::Loop);
                Arc::new(Animation::blank(name, length.unwrap_or(ASSUMED_DURATION), mode))
            }
        };
        let motion = state.has_root_motion.then(|| {
            let written = entry.and_then(|entry| entry.motion.as_ref());
            let own = || animation.motion.clone().unwrap_or_default();
            written.map_or_else(own, |motion| Arc::new(motion.curve(&animation, &mut finder.report)))
        });
        // A pose leaves out the movement of the bone that its clip's animation names.
        let animation = match motion.as_ref().filter(|motion| motion.bone().is_some()) {
            Some(motion) => Arc::new(Animation { motion: Some(motion.clone()), ..animation.variant() }),
            None => animation,
        };
        ClipSpec { speed: state.speed, motion, ..ClipSpec::new(name, animation) }
    }
}

impl Transition {
    /// Lists it on each state of its target's layer that it can fire from.
    fn add_to(&self, layer: &mut LayerSpec) {
        let condition = self.entry.condition.as_ref();
        let spec = TransitionSpec {
            to: Some(self.to.state),
            condition: condition
                .map_or_else(|| Expression::constant(1.0), |molang| molang.expression.clone()),
            while_in: self
                .from
                .filter(|from| from.layer != self.to.layer)
                .map(|from| (from.layer, from.state)),
            blend_ticks: Some(self.entry.blend.0.ticks() as f32),
        };
        if let Some(source) = self.own_source() {
            return layer.states[source].transitions.push(spec);
        }
        for (_, state) in layer.states.iter_mut().enumerate().filter(|(index, _)| *index != self.to.state) {
            state.transitions.push(spec.clone());
        }
        layer.resting_transitions.push(spec);
    }
}

impl MotionEntry {
    fn curve(&self, animation: &Animation, report: &mut Report) -> MotionCurve {
        let along =
            |axis: usize| self.positions.iter().map(|point| (point.time.0, point.position.0[axis])).collect();
        match self.mode() {
            MotionMode::Disabled => MotionCurve::default(),
            MotionMode::Velocity => MotionCurve::steady(self.per_second(), animation.duration),
            MotionMode::Bone => {
                let curve = self.bone.0.as_ref().and_then(|bone| {
                    let curve = MotionCurve::of_bone(animation.bones.as_ref(), bone);
                    curve.map_err(|cause| report.warning(&bone.location, "root-motion", cause)).ok()
                });
                curve.unwrap_or_default()
            }
            MotionMode::Curve => {
                let yaws = self.yaws.iter().map(|point| (point.time.0, point.yaw.0)).collect();
                MotionCurve::new([along(0), along(1), along(2), yaws])
            }
        }
    }
}

fn plays_once(state: &StateSpec) -> bool {
    let is_once = |part: &PartSpec| matches!(&part.content, ContentSpec::Clip(clip) if clip.animation.loop_mode == LoopMode::Once);
    state.parts.iter().all(is_once)
}

fn built_in(source: &str) -> Expression {
    Expression::parse(source, Dialect::LATEST).expect("built-in conditions are valid Molang")
}
