//! Gives a player controller's states the clips of one model.

use std::sync::Arc;

use super::reserved::{DEATH, OTHER_DEATH_CLIP};
use super::{Bridge, Layer, PlayerController, StateClips};
use crate::format::diagnostics::SourceLocation;
use crate::format::link::{
    ASSUMED_DURATION, ClipFinder, LinkError, LinkRequest, Linked, Remap, in_mode, unknown_state,
};
use crate::machine::spec::{BridgeSpec, ClipSpec, ContentSpec, LayerSpec, MachineSpec, PartSpec};
use crate::timeline::{Animation, LoopMode};

impl PlayerController {
    pub(in crate::format) fn link(&self, request: &LinkRequest<'_>) -> Result<Linked, LinkError> {
        let is_unknown =
            |remap: &&Remap| self.layers.iter().all(|layer| layer.index_of(&remap.state).is_none());
        if let Some(remap) = request.remaps.iter().find(is_unknown) {
            return Err(unknown_state(remap, self.layers.iter().flat_map(Layer::state_names)));
        }
        let mut finder = ClipFinder::new(request);
        let mut spec = MachineSpec::default();
        for layer in &self.layers {
            self.check_fit(layer, &finder)?;
            spec.layers.push(layer.link(request.remaps, &mut finder));
        }
        self.rest_in_death(&mut spec);
        if let Some(first) = self.layers.first()
            && spec.layers.iter().flat_map(|layer| &layer.states).all(|state| state.is_skipped)
        {
            let cause = match request.model {
                Some(model) => format!("the model `{}` has none of its clips", model.name()),
                None => "the entity has no model".to_owned(),
            };
            let message = format!("`{}` has nothing to play, because {cause}", self.id);
            finder.report.warning(&SourceLocation::of_file(first.location.file()), "unknown-clip", message);
        }
        Ok(finder.finish(spec))
    }

    /// With no clip to die to, a corpse must not go on firing the keyframes of the living.
    fn rest_in_death(&self, spec: &mut MachineSpec) {
        let deaths = || spec.layers.iter().flat_map(|layer| &layer.states).filter(|state| state.is_death);
        if deaths().all(|state| state.is_skipped) {
            let is_dead = deaths().find_map(|state| Some(state.selection.as_ref()?.when.clone()));
            for (_, linked) in
                self.layers.iter().zip(&mut spec.layers).filter(|(layer, _)| layer.skips_missing)
            {
                linked.rests_while = is_dead.clone();
            }
        }
    }

    fn check_fit(&self, layer: &Layer, finder: &ClipFinder<'_>) -> Result<(), LinkError> {
        let required = &layer.required_clips;
        match finder.model {
            Some(model)
                if !required.is_empty() && required.iter().all(|clip| finder.find(clip).is_none()) =>
            {
                let clips: Vec<_> = required.iter().map(|clip| format!("`{clip}`")).collect();
                let (model, id, clips) = (model.name(), &self.id, clips.join(" or "));
                Err(LinkError::Refused(format!(
                    "the model `{model}` does not suit `{id}`, which needs a clip {clips}"
                )))
            }
            _ => Ok(()),
        }
    }
}

impl Layer {
    fn link(&self, remaps: &[Remap], finder: &mut ClipFinder<'_>) -> LayerSpec {
        let mut spec = self.spec.clone();
        let mut remapped = vec![None; spec.states.len()];
        for remap in remaps {
            if let Some(index) = self.index_of(&remap.state) {
                remapped[index] = Some(remap.clip.trim());
            }
        }
        for (index, (state, source)) in spec.states.iter_mut().zip(&self.clips).enumerate() {
            let mut builder = StateClipBuilder { finder, source, skips_missing: self.skips_missing };
            let names: Vec<_> = match remapped[index] {
                Some(clip) => {
                    builder.warn_if_skipped(clip);
                    vec![(clip, &source.location)]
                }
                None => source.names.iter().map(|name| (builder.spelling_of(name), &name.location)).collect(),
            };
            let needs_end = state.is_exclusive
                || state.cooldown_ticks > 0
                || [self.spec.intro, self.spec.outro].contains(&Some(index));
            let assumed_mode = if needs_end { LoopMode::Once } else { LoopMode::Loop };
            let build = |&(name, location): &(&str, &SourceLocation)| {
                builder.clip(name, location, source.loop_mode, assumed_mode)
            };
            let mut clips: Vec<_> = names.iter().filter_map(build).collect();

            state.is_skipped = clips.is_empty() && !names.is_empty();
            let content = if clips.len() > 1 {
                Some(ContentSpec::Combo(clips))
            } else {
                clips.pop().map(ContentSpec::Clip)
            };
            state.parts.extend(content.map(|content| PartSpec { gate: None, content }));
            state.bridges_in = builder.bridges(&source.bridges_in);
            state.bridges_out = builder.bridges(&source.bridges_out);
        }
        spec
    }
}

/// Makes the clips of one state.
struct StateClipBuilder<'a, 'b> {
    finder: &'a mut ClipFinder<'b>,
    source: &'a StateClips,
    skips_missing: bool,
}

impl StateClipBuilder<'_, '_> {
    fn spelling_of<'n>(&self, clip: &'n str) -> &'n str {
        if self.skips_missing && clip == DEATH && self.finder.find(clip).is_none() {
            OTHER_DEATH_CLIP
        } else {
            clip
        }
    }

    /// `assumed_mode` is for a clip that neither the state nor the model gives a loop mode.
    fn clip(
        &mut self,
        name: &str,
        location: &SourceLocation,
        mode: Option<LoopMode>,
        assumed_mode: LoopMode,
    ) -> Option<ClipSpec> {
        let animation = match self.finder.find(name) {
            Some(found) => in_mode(&found, mode),
            None if self.skips_missing => return None,
            None => {
                self.finder.warn_of_missing(name, location);
                Arc::new(Animation::blank(name, ASSUMED_DURATION, mode.unwrap_or(assumed_mode)))
            }
        };
        Some(ClipSpec {
            speed: self.source.speed,
            weight: self.source.weight,
            ..ClipSpec::new(name, animation)
        })
    }

    /// Warns if the model lacks a clip that the host asked for, which would otherwise be skipped in silence.
    fn warn_if_skipped(&mut self, name: &str) {
        if let Some(model) =
            self.finder.model.filter(|_| self.skips_missing && self.finder.find(name).is_none())
        {
            model.warn_of_missing_clip(
                name,
                "so this state is skipped",
                &self.source.location,
                &mut self.finder.report,
            );
        }
    }

    fn bridges(&mut self, bridges: &[Bridge]) -> Vec<BridgeSpec> {
        let build = |Bridge { other, clip }: &Bridge| {
            Some(BridgeSpec {
                other: *other,
                clip: self.clip(clip, &clip.location, Some(LoopMode::Once), LoopMode::Once)?,
            })
        };
        bridges.iter().filter_map(build).collect()
    }
}
