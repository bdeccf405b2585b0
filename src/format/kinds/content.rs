//! What a file defines, whichever kind it is.

use std::sync::Arc;

use super::animations::{Animations, Draft};
use super::{bedrock, graph, player};
use crate::format::diagnostics::{BoneUse, EffectUse, NameUse, Tally, VariableUses};
use crate::format::link::{ClipUse, Model};
use crate::format::read::{Located, Name};
use crate::timeline::Animation;

#[derive(Default)]
pub(in crate::format) struct Content {
    pub(in crate::format) animations: Vec<Located<Arc<Animation>>>,
    /// Animations that build on a `model/clip`, which another file may define.
    pub(in crate::format) drafts: Vec<Draft>,
    /// The names that its animations give as `then`.
    pub(in crate::format) followers: Vec<Located<Name>>,
    pub(in crate::format) models: Vec<Arc<Model>>,
    /// Controllers by id.
    pub(in crate::format) controllers: Vec<(Located<String>, Controller)>,
    pub(in crate::format) geometries: bedrock::geometry::Geometries,
    pub(in crate::format) bone_uses: Vec<BoneUse>,
    pub(in crate::format) name_uses: Vec<NameUse>,
    pub(in crate::format) effect_uses: Vec<EffectUse>,
    pub(in crate::format) variables: VariableUses,
    /// The game's queries that it reads and no server senses.
    pub(in crate::format) game_queries: Tally,
}

impl Content {
    pub(super) fn has_clips_or_controllers(&self) -> bool {
        !self.controllers.is_empty() || self.models.iter().any(|model| model.clips().next().is_some())
    }

    pub(super) fn of_controllers<T>(
        controllers: Vec<(Located<String>, T)>,
        kind: fn(T) -> Controller,
    ) -> Self {
        let controllers = controllers.into_iter().map(|(id, controller)| (id, kind(controller))).collect();
        Self { controllers, ..Self::default() }
    }
}

impl From<Animations> for Content {
    fn from(Animations { animations, drafts, followers, models }: Animations) -> Self {
        Self { animations, drafts, followers, models, ..Self::default() }
    }
}

/// Something that can be attached to an entity, as its file defines it.
pub(in crate::format) enum Controller {
    Bedrock(Arc<bedrock::controllers::Controller>),
    Entity(Arc<bedrock::entities::Entity>),
    Player(player::PlayerController),
    Graph(graph::Graph),
}

impl Controller {
    pub(in crate::format) fn is_bedrock(&self) -> bool {
        matches!(self, Self::Bedrock(_) | Self::Entity(_))
    }

    /// The states that `set_state` may name.
    pub(in crate::format) fn state_names(&self) -> Vec<&str> {
        match self {
            Self::Player(controller) => controller.state_names().collect(),
            Self::Graph(graph) => graph.state_names().collect(),
            Self::Bedrock(controller) => {
                controller.states.iter().map(|state| state.spec.name.as_str()).collect()
            }
            Self::Entity(_) => Vec::new(),
        }
    }

    /// The clips that it leaves to whichever model it is attached with. A Bedrock entity names its own.
    pub(in crate::format) fn clip_uses(&self) -> Vec<ClipUse<'_>> {
        match self {
            Self::Player(controller) => controller.clip_uses(),
            Self::Graph(graph) => graph.clip_uses(),
            Self::Bedrock(_) | Self::Entity(_) => Vec::new(),
        }
    }
}
