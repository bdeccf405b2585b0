//! Playing a name again without the registry's lock, for as long as the registry has not changed.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use rustc_hash::FxHashMap;

use super::error::check_name;
use super::playing::{CheckedOptions, started};
use super::{Engine, Error};
use crate::handle::{EntityId, OwnerId, PlaybackId};
use crate::timeline::Animation;

/// An owner, and a number that always stands for the same name.
type Key = (OwnerId, u64);

/// What names meant to their owners in one edition of an engine's registry.
pub(crate) struct Shortcuts {
    pub(crate) engine: Engine,
    edition: u64,
    /// `None` if that depends on the entity, or is nothing.
    animations: FxHashMap<Key, Option<Arc<Animation>>>,
}

impl Shortcuts {
    pub(crate) fn new(engine: Engine) -> Self {
        Self { engine, edition: 0, animations: FxHashMap::default() }
    }

    #[inline]
    fn is_current(&self) -> bool {
        self.engine.0.edition.load(Relaxed) == self.edition
    }

    /// Does what [`Engine::play`] would, or leaves it to that and returns `None`.
    #[inline]
    pub(crate) fn play(&self, key: Key, entity: EntityId) -> Option<Result<PlaybackId, Error>> {
        let found = self.animations.get(&key)?.as_ref()?;
        let mut target = self.engine.begin_edit(entity)?;
        // Asked under the entity's lock: a revocation either shows here, or has yet to visit this entity.
        if !self.is_current() || target.has_tape() {
            return None;
        }
        let options = &CheckedOptions::DEFAULT;
        let animation = self.engine.prepare(entity, &mut target, found.clone(), options);
        Some(target.play(key.0, animation, options).and_then(|outcome| started(entity, outcome)))
    }

    /// Looks the name up, unless its meaning is known and current, or that would mean waiting.
    pub(crate) fn learn(&mut self, key: Key, name: &str) {
        if self.is_current() && self.animations.contains_key(&key) {
            return;
        }
        let Some(registry) = self.engine.0.registry.try_read() else { return };
        if !self.is_current() {
            self.animations.clear();
            self.edition = self.engine.0.edition.load(Relaxed);
        }
        if check_name("an animation", name).is_ok() && registry.owner(key.0).is_ok() {
            self.animations.insert(key, registry.animation(key.0, name).cloned());
        }
    }
}
