//! Where entities live: pages of slots, found by a generational id without a lock.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU16, AtomicU32, AtomicUsize};

use crossbeam::queue::SegQueue;
use spin::mutex::{SpinMutex, SpinMutexGuard};
use spin::relax::Yield;

use super::alarm::Alarm;
use super::tickets::{BoxOffice, Ticket};
use super::{Entity, Error};
use crate::handle::EntityId;
use crate::limits::MAX_ENTITIES;

const PAGE_SLOTS: usize = 1024;
const PAGES: usize = MAX_ENTITIES / PAGE_SLOTS;

/// What a controller's step touches comes first, so that it shares no cache line with that of the next slot.
#[repr(C)]
struct Slot {
    /// Odd while the slot has an entity. Written under the lock.
    generation: AtomicU32,
    planned_steps: AtomicU32,
    /// Hardly anyone ever waits for this lock, so a waiter only yields. That lets a plain store release it.
    entity: SpinMutex<Entity, Yield>,
}

impl Slot {
    /// Asked under the lock.
    #[inline]
    fn holds(&self, id: EntityId) -> bool {
        self.generation.load(Relaxed) == id.generation() && id.generation() % 2 == 1
    }
}

type Guard<'a> = SpinMutexGuard<'a, Entity, Yield>;

/// The two words that a quiet step needs lie apart from the slots, six bytes to an entity.
struct Page {
    sleepers: [AtomicU32; PAGE_SLOTS],
    steps_left: [AtomicU16; PAGE_SLOTS],
    slots: Box<[Slot; PAGE_SLOTS]>,
}

impl Page {
    fn new(generation: u32) -> Box<Self> {
        let vacant = || Slot {
            generation: AtomicU32::new(generation),
            planned_steps: AtomicU32::new(0),
            entity: SpinMutex::new(Entity::new(0)),
        };
        Box::new(Self {
            sleepers: [const { AtomicU32::new(0) }; PAGE_SLOTS],
            steps_left: [const { AtomicU16::new(0) }; PAGE_SLOTS],
            slots: boxed_array(vacant),
        })
    }

    #[inline]
    fn entry(&self, index: u32) -> (&Slot, Alarm<'_>) {
        let offset = index as usize % PAGE_SLOTS;
        let (slot, sleeper, steps_left) =
            (&self.slots[offset], &self.sleepers[offset], &self.steps_left[offset]);
        (slot, Alarm { sleeper, steps_left, planned_steps: &slot.planned_steps })
    }
}

pub(super) struct Locked<'a> {
    pub(super) alarm: Alarm<'a>,
    pub(super) entity: Guard<'a>,
}

/// Pages are added and never moved, so finding a slot takes no lock.
pub(super) struct Slots {
    pages: Box<[OnceLock<Box<Page>>; PAGES]>,
    /// Slots from this index on have never been used.
    high_water: AtomicUsize,
    /// First in, first out, which keeps a slot's generations far apart.
    vacated: SegQueue<u32>,
    /// Differs between engines, so that one engine's ids are stale in another.
    first_generation: u32,
    is_closed: AtomicBool,
    pub(super) box_office: BoxOffice,
}

fn boxed_array<T, const N: usize>(element: impl Fn() -> T) -> Box<[T; N]> {
    // Built on the heap: an array literal of this size would not fit a small thread's stack.
    let elements: Box<[T]> = (0..N).map(|_| element()).collect();
    elements.try_into().unwrap_or_else(|_| unreachable!("the slice has N elements"))
}

impl Slots {
    pub(super) fn new() -> Self {
        static ENGINES: AtomicU32 = AtomicU32::new(0);
        Self {
            pages: boxed_array(OnceLock::new),
            high_water: AtomicUsize::new(0),
            vacated: SegQueue::new(),
            first_generation: ENGINES.fetch_add(1, Relaxed).wrapping_mul(0x9E37_79B8),
            is_closed: AtomicBool::new(false),
            box_office: BoxOffice::default(),
        }
    }

    #[inline]
    fn entry(&self, index: u32) -> Option<(&Slot, Alarm<'_>)> {
        Some(self.pages.get(index as usize / PAGE_SLOTS)?.get()?.entry(index))
    }

    /// Counts a quiet step for each of up to 64 entities that can have one, and returns a bit for each of those.
    #[inline(never)]
    pub(super) fn try_quiet_steps(&self, ids: &[EntityId]) -> u64 {
        let (mut quiet, mut rest) = (0, ids);
        // Neighbours in a batch are usually on one page, which is then looked up once.
        while let Some(last) = rest.last() {
            let page_number = last.index() as usize / PAGE_SLOTS;
            let page = self.pages.get(page_number).and_then(OnceLock::get);
            while let Some((id, earlier)) =
                rest.split_last().filter(|(id, _)| id.index() as usize / PAGE_SLOTS == page_number)
            {
                let is_quiet =
                    page.is_some_and(|page| page.entry(id.index()).1.try_quiet_step(id.generation()));
                (quiet, rest) = (quiet * 2 + u64::from(is_quiet), earlier);
            }
        }
        quiet
    }

    #[inline]
    pub(super) fn try_quiet_step(&self, id: EntityId) -> bool {
        self.entry(id.index()).is_some_and(|(_, alarm)| alarm.try_quiet_step(id.generation()))
    }

    /// Starts to fetch a slot from memory. Taking a lock would wait for one slot after another.
    #[inline]
    pub(super) fn prefetch(&self, id: EntityId) {
        std::hint::black_box(self.entry(id.index()).map(|(slot, _)| slot.generation.load(Relaxed)));
    }

    /// Also takes the entity back from any metronome, so that it is up to date.
    #[inline(always)]
    pub(super) fn lock(&self, id: EntityId) -> Option<Locked<'_>> {
        self.lock_with(id, |mutex| Some(mutex.lock()))
    }

    /// Also `None` if the lock is taken.
    #[inline]
    pub(super) fn try_lock(&self, id: EntityId) -> Option<Locked<'_>> {
        self.lock_with(id, SpinMutex::try_lock)
    }

    #[inline(always)]
    fn lock_with<'a>(
        &'a self,
        id: EntityId,
        lock: impl FnOnce(&'a SpinMutex<Entity, Yield>) -> Option<Guard<'a>>,
    ) -> Option<Locked<'a>> {
        let (slot, alarm) = self.entry(id.index())?;
        let mut entity = lock(&slot.entity).filter(|_| slot.holds(id))?;
        if let Some((ticket, seated_at_steps)) = alarm.handed_over() {
            entity.catch_up(self.box_office.recall(Ticket(ticket)).wrapping_sub(seated_at_steps));
            alarm.clear();
        }
        Some(Locked { alarm, entity })
    }

    pub(super) fn insert(&self, entity: Entity) -> Result<EntityId, Error> {
        let unused = || {
            self.high_water.fetch_update(Relaxed, Relaxed, |used| (used < MAX_ENTITIES).then_some(used + 1))
        };
        let index = match self.vacated.pop() {
            Some(index) => index as usize,
            None => unused()
                .map_err(|_| Error::Limit(format!("an engine holds at most {MAX_ENTITIES} entities")))?,
        };
        let page = self.pages[index / PAGE_SLOTS].get_or_init(|| Page::new(self.first_generation));
        let (slot, alarm) = page.entry(index as u32);
        let mut occupant = slot.entity.lock();
        *occupant = entity;
        alarm.clear();
        let generation = slot.generation.load(Relaxed).wrapping_add(1);
        slot.generation.store(generation, Relaxed);
        Ok(EntityId::new(index as u32, generation))
    }

    pub(super) fn remove(&self, id: EntityId) -> Option<Entity> {
        let (mut locked, (slot, _)) = (self.lock(id)?, self.entry(id.index())?);
        locked.alarm.wake();
        slot.generation.store(id.generation().wrapping_add(1), Relaxed);
        self.vacated.push(id.index());
        Some(std::mem::replace(&mut locked.entity, Entity::new(0)))
    }

    /// Every entity that was there when the walk began, and is still there when it reaches it.
    pub(super) fn entities(&self) -> impl Iterator<Item = EntityId> {
        (0..self.high_water.load(Relaxed) as u32).filter_map(|index| {
            let generation = self.entry(index)?.0.generation.load(Relaxed);
            (generation % 2 == 1).then(|| EntityId::new(index, generation))
        })
    }

    pub(super) fn len(&self) -> usize {
        self.high_water.load(Relaxed).saturating_sub(self.vacated.len())
    }

    /// The same for the same sequence of spawns and removals, in any engine.
    pub(super) fn birth_number(&self, id: EntityId) -> u64 {
        EntityId::new(id.index(), id.generation().wrapping_sub(self.first_generation)).0
    }

    pub(super) fn mark_closed(&self) {
        self.is_closed.store(true, Release);
    }

    pub(super) fn is_closed(&self) -> bool {
        self.is_closed.load(Acquire)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_engine_refuses_an_entity_until_one_is_removed() {
        let slots = Slots::new();
        slots.high_water.store(MAX_ENTITIES - 1, Relaxed);
        let last = slots.insert(Entity::new(0)).unwrap();
        assert!(matches!(slots.insert(Entity::new(0)), Err(Error::Limit(_))));
        slots.remove(last).unwrap();
        assert_eq!(slots.insert(Entity::new(0)).map(EntityId::index), Ok(last.index()));
    }
}
