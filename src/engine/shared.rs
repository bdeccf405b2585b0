//! What all clones of an engine share, and how a call gets at one entity between its steps.
//!
//! Locks are taken in one order: loading, the registry, a cache or one entity, the sweeps.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crossbeam::utils::CachePadded;
use parking_lot::{Mutex, RwLock};

use super::entity::{Entity, Slots};
use super::error::Error;
use super::expression_cache::ExpressionCache;
use super::recording::EndedRecording;
use super::registry::{LinkCache, Registry};
use crate::format::Config;
use crate::handle::EntityId;

/// A registry of animations and controllers, and the entities that play them.
///
/// Any thread may call any method, and gets its answer at once. The events that a call causes wait
/// with their entity, and come out of its next step in a [`Batch`](crate::Batch). A clone is the same engine.
#[derive(Clone)]
pub struct Engine(pub(super) Arc<Shared>);

#[derive(Default)]
pub(super) struct Shared {
    pub(super) slots: Slots,
    seed: u64,
    pub(super) registry: CachePadded<RwLock<Registry>>,
    pub(super) links: LinkCache,
    pub(super) config: RwLock<Config>,
    pub(super) expressions: ExpressionCache,
    /// The recordings of removed entities, oldest first.
    pub(super) ended_recordings: Mutex<VecDeque<EndedRecording>>,
    /// Held while files are read, so that loads apply in order without holding up the registry.
    pub(super) loading: Mutex<()>,
    /// Counts the calls that may have stopped a playback. While it stands still, no unread keyframe is withdrawn.
    pub(super) possible_stops: CachePadded<AtomicU64>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Engine {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Engine").field("entities", &self.entity_count()).finish_non_exhaustive()
    }
}

impl Engine {
    /// An empty engine with seed 0.
    pub fn new() -> Self {
        Self::with_seed(0)
    }

    /// An empty engine. The same seed and the same calls give the same random numbers in Molang.
    pub fn with_seed(seed: u64) -> Self {
        Self(Arc::new(Shared { seed, ..Shared::default() }))
    }

    /// Adds an entity. `tag` is the host's own number for it, repeated in each of its events.
    ///
    /// [`Batch::remove`](crate::Batch::remove) takes it away again.
    pub fn spawn(&self, tag: u64) -> Result<EntityId, Error> {
        let registry = self.0.registry.read();
        registry.check_open()?;
        self.0.slots.insert(Entity::new(tag))
    }

    /// The number of entities that are spawned and not removed.
    pub fn entity_count(&self) -> usize {
        self.0.slots.len()
    }

    /// Changes an entity that is up to date. Its next step is a full one, so `change` need not know about sleep.
    pub(super) fn edit<T>(
        &self,
        id: EntityId,
        change: impl FnOnce(&mut Entity) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut locked = self.0.slots.wake(id).ok_or_else(|| self.missing_entity())?;
        let waiting_events = locked.outbox.len();
        let outcome = change(&mut locked);
        if locked.outbox.len() != waiting_events {
            self.0.possible_stops.fetch_add(1, Ordering::Relaxed);
        }
        outcome
    }

    /// Like `edit`, for a change that needs the entity to have a memory.
    pub(super) fn edit_extended<T>(
        &self,
        id: EntityId,
        change: impl FnOnce(&mut Entity) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.edit(id, |entity| {
            entity.extend(|| self.seed_of(id));
            change(entity)
        })
    }

    /// Reads an entity that is up to date, and lets it sleep on.
    pub(super) fn inspect<T>(&self, id: EntityId, read: impl FnOnce(&Entity) -> T) -> Result<T, Error> {
        self.0.slots.read(id, read).ok_or_else(|| self.missing_entity())
    }

    pub(super) fn missing_entity(&self) -> Error {
        if self.0.slots.is_closed() { Error::Closed } else { Error::UnknownEntity }
    }

    pub(super) fn seed_of(&self, entity: EntityId) -> u64 {
        xxhash_rust::xxh3::xxh3_64_with_seed(&self.0.slots.birth_number(entity).to_le_bytes(), self.0.seed)
    }
}
