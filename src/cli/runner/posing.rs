//! What a run asks about its entities' poses.

use std::sync::Arc;

use super::Runner;
use super::world::{Hit, Search, Stance};
use crate::format::scenario::{Call, Scenario};
use crate::{ActionLine, Engine, Error, Matrix, OwnerId, PlaybackId, Skeleton, Volume};

/// An entity as of the latest step.
pub(in crate::cli) struct Figure {
    pub(in crate::cli) stance: Stance,
    /// `None` without a model that has bones.
    pub(in crate::cli) body: Option<(Arc<Skeleton>, Vec<Matrix>)>,
    /// What its action lines have searched since it was last asked.
    pub(in crate::cli) volumes: Vec<Volume>,
}

/// Whether any clip that the scenario loads or defines names a bone or a locator.
pub(super) fn asks_for_poses(scenario: &Scenario, engine: &Engine, owner: OwnerId) -> bool {
    let clips = engine.model_names().into_iter().flat_map(|model| {
        let names = engine.clip_names(owner, &model).unwrap_or_default();
        names.into_iter().map(move |clip| format!("{model}/{clip}"))
    });
    let mut loaded =
        engine.animation_ids().into_iter().chain(clips).flat_map(|id| engine.animation(owner, &id));
    let defined = scenario.lines.iter().filter_map(|line| match &line.call {
        Call::Define { definition, .. } => definition.as_ref(),
        _ => None,
    });
    let actions = defined.flat_map(|it| &it.keyframes).filter_map(|keyframe| keyframe.action.as_deref());
    loaded.any(|animation| animation.asks_for_pose)
        || actions.flat_map(ActionLine::parse).any(|line| line.bones().next().is_some())
}

impl<'a> Runner<'a> {
    /// Before the first step: keeps what [`figure`](Self::figure) needs for the first entities.
    pub(in crate::cli) fn show(&mut self, entity_count: usize) {
        self.shown_volumes = vec![Vec::new(); entity_count];
    }

    pub(in crate::cli) fn figure(&mut self, index: usize) -> Figure {
        let entity = &self.entities[index];
        let body = self.engine.skeleton(entity.id).ok().and_then(|skeleton| {
            let mut matrices = vec![Matrix::default(); skeleton.nodes().len()];
            self.engine.pose(entity.id, &mut matrices).ok()?;
            Some((skeleton, matrices))
        });
        self.world.note_pose_warnings(&self.engine, entity.id);
        Figure { stance: entity.stance, body, volumes: std::mem::take(&mut self.shown_volumes[index]) }
    }

    /// The engine remembers fading clips only from the first question on, so that comes before the first step.
    pub(super) fn follow_pose(&self, index: usize) {
        if self.asks_for_poses || index < self.shown_volumes.len() {
            let _may_have_no_bones = self.engine.skeleton(self.entities[index].id);
        }
    }

    pub(super) fn search(
        &mut self,
        index: usize,
        playback: PlaybackId,
        search: &Search,
    ) -> Result<Vec<Hit<'a>>, Error> {
        let entity = &self.entities[index];
        let (placement, feet) = (entity.stance.placement(entity.id, Some(playback)), entity.stance.feet);
        if search.region.needs_pose() {
            self.world.note_pose_warnings(&self.engine, entity.id);
        }
        if let Some(volumes) = self.shown_volumes.get_mut(index) {
            volumes.extend(search.region.volumes(&self.engine, &placement, feet)?);
        }
        self.world.search(search, &self.engine, &placement, feet)
    }
}
