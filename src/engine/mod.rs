//! The engine that hosts call: its registry, its entities, and the batches that step them.
//!
//! Locks are taken in one order: loading, registry, binding cache or one entity, box office, a beacon.
//! A step takes only the last three.

mod agenda;
mod alarm;
mod batch;
mod beacon;
mod binding;
mod channels;
mod control;
mod editing;
mod entity;
mod error;
mod evaluation;
mod explaining;
mod facts;
mod group;
mod interruptions;
mod loading;
mod metronome;
mod playback;
mod playing;
mod record;
mod registry;
mod report;
mod row;
mod seat;
mod slots;
mod stepping;
#[cfg(test)]
mod tests;
mod tickets;

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU16, AtomicU32, AtomicU64, Ordering};

use crossbeam::utils::CachePadded;
use parking_lot::{Mutex, RwLock, RwLockWriteGuard};

pub use batch::Batch;
pub use control::{LayerState, StateOptions};
pub use error::{Error, Rejection};
pub use facts::{EntitySummary, Fact, Value};
pub use playing::{PlayOptions, PlaybackState, Playing};
pub use record::Recording;
pub use report::{Registration, Report};
#[cfg(any(feature = "ffi", feature = "jni"))]
pub(crate) use stepping::{FactUpdate, Roster};

use crate::handle::{EntityId, OwnerId};
use binding::BindingCache;
use entity::Entity;
use evaluation::ExpressionCache;
use interruptions::Interruptions;
use registry::Registry;
use slots::Slots;

/// A registry of animations and controllers, and the entities that play them.
///
/// Any thread may call any method, and gets its answer at once. The events that a call causes wait
/// with their entity, and come out of its next step in a [`Batch`]. A clone is the same engine.
#[derive(Clone)]
pub struct Engine(Arc<Shared>);

struct Shared {
    slots: Slots,
    seed: u64,
    registry: CachePadded<RwLock<Registry>>,
    /// Counts the changes of the registry, for those that do not take its lock.
    edition: AtomicU64,
    bindings: Mutex<BindingCache>,
    expressions: Mutex<ExpressionCache>,
    /// The recordings of removed entities, oldest first.
    remains: Mutex<VecDeque<record::Remains>>,
    /// Held while files are read, so that loads apply in order without holding up the registry.
    loading: Mutex<()>,
    interruptions: CachePadded<Interruptions>,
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
        Self(Arc::new(Shared {
            slots: Slots::new(),
            seed,
            registry: CachePadded::default(),
            edition: AtomicU64::new(0),
            bindings: Mutex::default(),
            expressions: Mutex::default(),
            remains: Mutex::default(),
            loading: Mutex::default(),
            interruptions: CachePadded::default(),
        }))
    }

    /// Adds an owner. A name that the caller has not defined is looked up among owners in this order.
    pub fn create_owner(&self) -> Result<OwnerId, Error> {
        self.change_registry().create_owner()
    }

    /// Drops an owner's definitions and files, stops its playbacks, and detaches the controllers it attached.
    ///
    /// [`Batch::flush`] gets the stops without waiting for a step.
    pub fn revoke_owner(&self, owner: OwnerId) -> Result<(), Error> {
        let _loading = self.0.loading.lock();
        let _revoked = self.change_registry().remove_owner(owner)?;
        // Editing wakes an entity, and waking them all would make the next tick a slow one.
        let is_concerned =
            |&id: &EntityId| self.inspect(id, |entity, _| entity.depends_on(owner)) == Ok(true);
        for entity in self.0.slots.entities().filter(is_concerned) {
            let _gone = self.edit(entity, |entity| {
                entity.revoke(owner);
                Ok(())
            });
        }
        self.refresh_bindings();
        Ok(())
    }

    /// Adds an entity. `tag` is the host's own number for it, repeated in each of its events.
    ///
    /// [`Batch::remove`] takes it away again.
    pub fn spawn(&self, tag: u64) -> Result<EntityId, Error> {
        let registry = self.0.registry.read();
        registry.check_open()?;
        self.0.slots.insert(Entity::new(tag))
    }

    /// The number of entities that are spawned and not removed.
    pub fn entity_count(&self) -> usize {
        self.0.slots.len()
    }

    fn change_registry(&self) -> RwLockWriteGuard<'_, Registry> {
        let registry = self.0.registry.write();
        self.0.edition.fetch_add(1, Ordering::Relaxed);
        registry
    }

    fn missing_entity(&self) -> Error {
        if self.0.slots.is_closed() { Error::Closed } else { Error::UnknownEntity }
    }

    fn seed_of(&self, entity: EntityId) -> u64 {
        xxhash_rust::xxh3::xxh3_64_with_seed(&self.0.slots.birth_number(entity).to_le_bytes(), self.0.seed)
    }
}
