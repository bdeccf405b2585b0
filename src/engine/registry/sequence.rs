//! An animation and all that its `then` leads to, looked up ahead so that a step meets no name.

use std::sync::Arc;

use super::{LinkedController, Registry};
use crate::engine::error::Error;
use crate::handle::OwnerId;
use crate::limits::MAX_SEQUENCE_ANIMATIONS;
use crate::timeline::Animation;

/// A place in a sequence.
#[derive(Clone)]
pub(crate) struct Follower {
    sequence: Arc<Sequence>,
    position: usize,
}

struct Sequence {
    animations: Vec<Arc<Animation>>,
    /// What follows the last animation, if the sequence is a cycle.
    returns_to: Option<usize>,
}

impl Follower {
    pub(crate) fn animation(&self) -> &Arc<Animation> {
        &self.sequence.animations[self.position]
    }

    pub(crate) fn next(&self) -> Option<Self> {
        let later = Some(self.position + 1).filter(|next| *next < self.sequence.animations.len());
        Some(Self { sequence: self.sequence.clone(), position: later.or(self.sequence.returns_to)? })
    }

    /// The whole sequence, each animation once.
    pub(crate) fn sequence(&self) -> &[Arc<Animation>] {
        &self.sequence.animations
    }
}

/// Gives names the meaning that they have for one owner on one entity.
#[derive(Clone, Copy)]
pub(crate) struct Names<'a> {
    pub(crate) registry: &'a Registry,
    pub(crate) owner: OwnerId,
    pub(crate) linked: Option<&'a LinkedController>,
}

impl Names<'_> {
    /// A definition, `model/clip` or a clip of the entity's own, with the entity's names for its effects.
    pub(crate) fn animation(&self, name: &str) -> Option<Arc<Animation>> {
        let found = self.registry.animation(self.owner, name).or_else(|| self.linked?.clip(name))?.clone();
        Some(match self.linked {
            Some(linked) => linked.with_effect_names(found),
            None => found,
        })
    }

    /// What `leader` queues when it starts. A name that means nothing ends the sequence.
    pub(crate) fn follower_of(&self, leader: &Arc<Animation>) -> Result<Option<Follower>, Error> {
        if leader.then.is_none() {
            return Ok(None);
        }
        let mut sequence = Sequence { animations: vec![leader.clone()], returns_to: None };
        while let Some(next) = sequence.animations.last().and_then(|last| self.animation(last.then.as_ref()?))
        {
            sequence.returns_to =
                sequence.animations.iter().position(|earlier| earlier.origin == next.origin);
            if sequence.returns_to.is_some() {
                break;
            }
            if sequence.animations.len() == MAX_SEQUENCE_ANIMATIONS {
                let id = leader.id();
                return Err(Error::Limit(format!(
                    "`then` leads from `{id}` through more than {MAX_SEQUENCE_ANIMATIONS} animations"
                )));
            }
            sequence.animations.push(next);
        }
        Ok(Follower { sequence: Arc::new(sequence), position: 0 }.next())
    }
}
