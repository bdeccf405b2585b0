//! Where entities live: pages of slots, found by a generational id without a lock.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize};

use crossbeam::queue::SegQueue;
use crossbeam::utils::CachePadded;
use parking_lot::{Mutex, MutexGuard, RwLock};

use super::Entity;
use super::sleep_timer::SleepTimer;
use crate::engine::error::Error;
use crate::handle::EntityId;
use crate::limits::MAX_ENTITIES;

const PAGE_SLOTS: usize = 1024;
const PAGES: usize = MAX_ENTITIES / PAGE_SLOTS;

/// About as many cache misses as a processor can have under way.
pub(crate) const PREFETCHED_ENTITIES: usize = 16;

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
    /// Sweeps share it and a call that wakes an entity takes it alone, so a quiet step comes before that call or not at all.
    sweep_lock: CachePadded<RwLock<()>>,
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
            sweep_lock: CachePadded::default(),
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
    fn lock(&self, id: EntityId, wakes: bool) -> Option<(MutexGuard<'_, Entity>, &SleepTimer)> {
        let (entity, timer) = self.slot(id.index())?;
        let mut entity = entity.lock();
        if timer.generation() != id.generation() || id.generation().is_multiple_of(2) {
            return None;
        }
        let mut steps_left = timer.steps_left();
        if wakes && steps_left > 0 {
            let _no_sweep = self.sweep_lock.write();
            steps_left = timer.steps_left();
            timer.set(id.generation(), 0);
        }
        let slept_steps = entity.timer_steps.saturating_sub(steps_left);
        entity.timer_steps = if wakes { 0 } else { steps_left };
        if slept_steps > 0 {
            entity.catch_up(slept_steps);
        }
        Some((entity, timer))
    }

    /// Reads an entity, and lets it sleep on.
    pub(crate) fn read<T>(&self, id: EntityId, read: impl FnOnce(&Entity) -> T) -> Option<T> {
        self.lock(id, false).map(|(entity, _)| read(&entity))
    }

    /// Locks an entity for a change that no step depends on, and lets it sleep on.
    #[inline]
    pub(crate) fn visit(&self, id: EntityId) -> Option<MutexGuard<'_, Entity>> {
        self.lock(id, false).map(|(entity, _)| entity)
    }

    /// Locks an entity for a change, and makes its next step a full one.
    pub(crate) fn wake(&self, id: EntityId) -> Option<MutexGuard<'_, Entity>> {
        self.lock(id, true).map(|(entity, _)| entity)
    }

    /// Returns a function that counts a step of an entity if it is asleep, and says whether it was.
    ///
    /// Calls wait for as long as that function lives, so use it on a few hundred entities and take no lock meanwhile.
    #[inline]
    pub(crate) fn sweep(&self) -> impl Fn(EntityId) -> bool {
        let shared = self.sweep_lock.read();
        move |id| {
            let _held = &shared;
            self.slot(id.index()).is_some_and(|(_, timer)| timer.try_count(id.generation()))
        }
    }

    /// Runs `step` on an entity, if it is still there, and puts it to sleep for the steps that this returns.
    #[inline]
    pub(crate) fn full_step(&self, id: EntityId, step: impl FnOnce(&mut Entity) -> u32) {
        // The caller is the thread that sweeps this entity, so its timer stands still without being woken.
        if let Some((mut entity, timer)) = self.lock(id, false) {
            entity.timer_steps = step(&mut entity);
            timer.set(id.generation(), entity.timer_steps);
        }
    }

    /// Reads what the full steps of a few entities will need, so that their cache misses overlap instead of queueing.
    pub(crate) fn prefetch(&self, ids: impl Iterator<Item = EntityId>) {
        let mut slots = [None; PREFETCHED_ENTITIES];
        for (slot, id) in slots.iter_mut().zip(ids) {
            *slot = self.slot(id.index()).map(|(entity, _)| entity);
            std::hint::black_box(slot.map(Mutex::is_locked));
        }
        let mut entities = [const { None }; PREFETCHED_ENTITIES];
        let extended = slots.iter().map_while(|slot| (*slot)?.try_lock().filter(|it| it.extension.is_some()));
        entities.iter_mut().zip(extended).for_each(|(entity, locked)| *entity = Some(locked));
        let extensions = || entities.iter().flatten().filter_map(|entity| entity.extension.as_deref());
        extensions().for_each(|it| {
            _ = std::hint::black_box((it.memory.is_alive(), it.machine.is_some(), it.rare.is_some()))
        });
        extensions().for_each(|it| it.machine.iter().for_each(|machine| machine.prefetch(&it.memory)));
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
        let (mut entity, timer) = self.lock(id, true)?;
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
