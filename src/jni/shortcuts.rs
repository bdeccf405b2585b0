//! The shortcuts for the names that Java keeps encoded. A play through one takes this table's lock in place of two.

use parking_lot::RwLock;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::boundary::ENGINES;
use crate::engine::Shortcut;
use crate::{EntityId, Error, OwnerId, PlaybackId};

/// Taken before any other lock.
static SHORTCUTS: RwLock<FxHashMap<Key, Shortcut>> = RwLock::new(FxHashMap::with_hasher(FxBuildHasher));

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub(super) engine: u64,
    pub(super) owner: OwnerId,
    /// Stands for the name, since a kept request never changes or moves.
    pub(super) request_address: u64,
}

#[inline]
pub(super) fn play(key: Key, entity: EntityId) -> Option<Result<PlaybackId, Error>> {
    SHORTCUTS.read().get(&key)?.play(entity)
}

/// Makes the shortcut unless it is current.
pub(super) fn renew(key: Key, name: &str) {
    if SHORTCUTS.read().get(&key).is_some_and(Shortcut::is_current) {
        return;
    }
    // Made first, so that a busy registry holds up no other engine's plays.
    let made = ENGINES.get(key.engine).ok().and_then(|engine| engine.shortcut(key.owner, name));
    let Some(shortcut) = made else { return };
    let mut shortcuts = SHORTCUTS.write();
    // Otherwise `forget` may have come and gone.
    if shortcut.is_current() && ENGINES.borrow(key.engine).is_ok() {
        shortcuts.insert(key, shortcut);
    }
}

/// Follows a call that drops much of an engine or all of it, which its shortcuts would keep alive.
pub(super) fn forget(engine: u64) {
    let mut shortcuts = SHORTCUTS.write();
    shortcuts.retain(|key, _| key.engine != engine);
    shortcuts.shrink_to_fit();
}

pub(super) fn count() -> usize {
    SHORTCUTS.read().len()
}
