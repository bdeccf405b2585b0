//! Where entities live: pages of slots, found by a generational id without a lock.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize};

use crossbeam::queue::SegQueue;
use parking_lot::{Mutex, MutexGuard};

use super::Entity;
use super::sleep_timer::SleepTimer;
use crate::engine::error::Error;
use crate::handle::EntityId;
use crate::limits::MAX_ENTITIES;

const PAGE_SLOTS: usize = 1024;
const PAGES: usize = MAX_ENTITIES / PAGE_SLOTS;

/// The timers lie apart from the entities, so that quiet steps read eight to a cache line.
struct Page {
    /// A timer's generation is odd while its slot has an entity.
    timers: [SleepTimer; PAGE_SLOTS],
    entities: Box<[Mutex<Entity>; PAGE_SLOTS]>,
}

impl Page {
    fn new(generation: u32) -> Box<Self> {
        Box::new(Self {
            timers: std::array::from_fn(|_| SleepTimer::new(generation)),
            entities: boxed_array(|| Mutex::new(Entity::new(0))),
        })
    }

    #[inline]
    fn slot(&self, index: u32) -> (&Mutex<Entity>, &SleepTimer) {
        let offset = index as usize % PAGE_SLOTS;
        (&self.entities[offset], &self.timers[offset])
    }
}

/// Pages are added and never moved, so finding a slot takes no lock.
pub(crate) struct Slots {
    pages: Box<[OnceLock<Box<Page>>; PAGES]>,
    /// Slots from this index on have never been used.
    high_water: AtomicUsize,
    /// The slots to use again: first in, first out, which keeps a slot's generations far apart.
    vacated: SegQueue<u32>,
    /// The generation of a new slot. It differs between engines, so that one engine's ids are stale in another.
    first_generation: u32,
    is_closed: AtomicBool,
}

fn boxed_array<T, const N: usize>(element: impl Fn() -> T) -> Box<[T; N]> {
    // Built on the heap: an array literal of this size would not fit a small thread's stack.
    let elements: Box<[T]> = (0..N).map(|_| element()).collect();
    elements.try_into().unwrap_or_else(|_| unreachable!("the slice has N elements"))
}

impl Default for Slots {
    fn default() -> Self {
        static ENGINES: AtomicU32 = AtomicU32::new(0);
        Self {
            pages: boxed_array(OnceLock::new),
            high_water: AtomicUsize::new(0),
            vacated: SegQueue::new(),
            first_generation: ENGINES.fetch_add(1, Relaxed).wrapping_mul(0x9E37_79B8),
            is_closed: AtomicBool::new(false),
        }
    }
}

impl Slots {
    #[inline]
    fn slot(&self, index: u32) -> Option<(&Mutex<Entity>, &SleepTimer)> {
        Some(self.pages.get(index as usize / PAGE_SLOTS)?.get()?.slot(index))
    }

    /// The only way to an entity, and so the one place where its quiet steps are made up for.
    #[inline]
    fn lock(
        &self,
        id: EntityId,
        collect_steps: impl FnOnce(&SleepTimer) -> u32,
    ) -> Option<(MutexGuard<'_, Entity>, &SleepTimer)> {
        let (entity, timer) = self.slot(id.index())?;
        let mut entity = entity.lock();
        if timer.generation() != id.generation() || id.generation().is_multiple_of(2) {
            return None;
        }
        match collect_steps(timer) {
            0 => {}
            slept_steps => entity.catch_up(slept_steps),
        }
        Some((entity, timer))
    }

    /// Reads an entity, and lets it sleep on.
    pub(crate) fn read<T>(&self, id: EntityId, read: impl FnOnce(&Entity) -> T) -> Option<T> {
        self.lock(id, SleepTimer::collect).map(|(entity, _)| read(&entity))
    }

    /// Locks an entity for a change, and makes its next step a full one.
    #[inline]
    pub(crate) fn wake(&self, id: EntityId) -> Option<MutexGuard<'_, Entity>> {
        self.lock(id, SleepTimer::wake).map(|(entity, _)| entity)
    }

    /// Counts a step without the lock, if the entity is asleep.
    #[inline]
    pub(crate) fn try_quiet_step(&self, id: EntityId) -> bool {
        self.slot(id.index()).is_some_and(|(_, timer)| timer.try_quiet_step(id.generation()))
    }

    /// Runs `step` on an entity, if it is still there, and puts it to sleep for the steps that this returns.
    #[inline]
    pub(crate) fn full_step(&self, id: EntityId, step: impl FnOnce(&mut Entity) -> u32) {
        if let Some((mut entity, timer)) = self.lock(id, SleepTimer::wake) {
            timer.set(id.generation(), step(&mut entity));
        }
    }

    pub(crate) fn insert(&self, entity: Entity) -> Result<EntityId, Error> {
        let unused = || {
            self.high_water.fetch_update(Relaxed, Relaxed, |used| (used < MAX_ENTITIES).then_some(used + 1))
        };
        let index = match self.vacated.pop() {
            Some(index) => index as usize,
            None => unused()
                .map_err(|_| Error::Limit(format!("an engine holds at most {MAX_ENTITIES} entities")))?,
        };
        let page = self.pages[index / PAGE_SLOTS].get_or_init(|| Page::new(self.first_generation));
        let (slot, timer) = page.slot(index as u32);
        let mut occupant = slot.lock();
        *occupant = entity;
        let generation = timer.generation().wrapping_add(1);
        timer.set(generation, 0);
        Ok(EntityId::new(index as u32, generation))
    }

    pub(crate) fn remove(&self, id: EntityId) -> Option<Entity> {
        let (mut entity, timer) = self.lock(id, SleepTimer::wake)?;
        timer.set(id.generation().wrapping_add(1), 0);
        self.vacated.push(id.index());
        Some(std::mem::replace(&mut entity, Entity::new(0)))
    }

    /// Every entity that was there when the walk began, and is still there when it reaches it.
    pub(crate) fn entities(&self) -> impl Iterator<Item = EntityId> {
        (0..self.high_water.load(Relaxed) as u32).filter_map(|index| {
            let generation = self.slot(index)?.1.generation();
            (generation % 2 == 1).then(|| EntityId::new(index, generation))
        })
    }

    pub(crate) fn len(&self) -> usize {
        self.high_water.load(Relaxed).saturating_sub(self.vacated.len())
    }

    /// A number that is the same for the same sequence of spawns and removals, in any engine.
    pub(crate) fn birth_number(&self, id: EntityId) -> u64 {
        EntityId::new(id.index(), id.generation().wrapping_sub(self.first_generation)).0
    }

    pub(crate) fn mark_closed(&self) {
        self.is_closed.store(true, Release);
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.is_closed.load(Acquire)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_engine_refuses_an_entity_until_one_is_removed() {
        let slots = Slots::default();
        slots.high_water.store(MAX_ENTITIES - 1, Relaxed);
        let last = slots.insert(Entity::new(0)).unwrap();
        assert!(matches!(slots.insert(Entity::new(0)), Err(Error::Limit(_))));
        slots.remove(last).unwrap();
        assert_eq!(slots.insert(Entity::new(0)).map(EntityId::index), Ok(last.index()));
    }
}
