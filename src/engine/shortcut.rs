//! Playing a name again without the registry's lock, for as long as the registry has not changed.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::error::check_name;
use super::playing::CheckedOptions;
use super::{Engine, Error};
use crate::handle::{EntityId, OwnerId, PlaybackId};
use crate::timeline::Animation;

/// What a name meant to an owner.
pub(crate) struct Shortcut {
    engine: Engine,
    owner: OwnerId,
    /// `None` if that depends on the entity, or is nothing.
    animation: Option<Arc<Animation>>,
    edition: u64,
}

impl Engine {
    /// `None` if the owner is gone or the name too long.
    pub(crate) fn shortcut(&self, owner: OwnerId, name: &str) -> Option<Shortcut> {
        check_name("an animation", name).ok()?;
        let registry = self.0.registry.read();
        registry.owner(owner).ok()?;
        let (animation, edition) = (registry.animation(owner, name).cloned(), self.0.edition.load(Relaxed));
        Some(Shortcut { engine: self.clone(), owner, animation, edition })
    }
}

impl Shortcut {
    #[inline]
    pub(crate) fn is_current(&self) -> bool {
        self.engine.0.edition.load(Relaxed) == self.edition
    }

    /// Does what [`Engine::play`] would, or leaves it to that and returns `None`.
    #[inline]
    pub(crate) fn play(&self, entity: EntityId) -> Option<Result<PlaybackId, Error>> {
        let found = self.animation.as_ref()?;
        let mut target = self.engine.begin_edit(entity)?;
        // Asked under the entity's lock: a revocation either shows here, or has yet to visit this entity.
        if !self.is_current() || target.has_tape() {
            return None;
        }
        let options = &CheckedOptions::DEFAULT;
        let animation = self.engine.prepare(entity, &mut target, found.clone(), options);
        Some(match target.play(self.owner, animation, options) {
            Ok(outcome) => outcome.map(|serial| PlaybackId { entity, serial }).map_err(Error::Rejected),
            Err(error) => Err(error),
        })
    }
}
