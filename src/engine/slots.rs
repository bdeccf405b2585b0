//! Where entities live, and how a quiet one is stepped without its lock.
//!
//! A full step works out how many steps can pass before anything happens, and stores that as the
//! slot's `sleep_limit`. Until then a step only counts itself in `slept`. Any call that changes the
//! entity sets the limit to 0. The next full step makes up for the counted steps in one go.
//!
//! Only the stepping thread writes `slept`, and the limit is written only under the lock. A call never
//! makes up for counted steps itself, so a quiet step that races with it simply comes first.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU16, AtomicU32, AtomicUsize};

use crossbeam::queue::SegQueue;
use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};

use super::{Entity, Error};
use crate::handle::EntityId;
use crate::limits::MAX_ENTITIES;

const PAGE_SLOTS: usize = 1024;
const PAGES: usize = MAX_ENTITIES / PAGE_SLOTS;

/// Longer than a cache line, so the counters of two entities never share one.
pub(super) struct Slot {
    /// Odd while the slot has an entity.
    generation: AtomicU32,
    slept: AtomicU16,
    sleep_limit: AtomicU16,
    entity: Mutex<Option<Entity>>,
}

impl Slot {
    fn vacant(generation: u32) -> Self {
        let (slept, sleep_limit) = Default::default();
        Self { generation: AtomicU32::new(generation), slept, sleep_limit, entity: Mutex::new(None) }
    }

    /// Counts a step in which nothing happens, or says that a full one is needed.
    #[inline]
    pub(super) fn try_quiet_step(&self, id: EntityId) -> bool {
        let slept = self.slept.load(Relaxed);
        let is_quiet =
            slept < self.sleep_limit.load(Relaxed) && self.generation.load(Relaxed) == id.generation();
        if is_quiet {
            self.slept.store(slept + 1, Relaxed);
        }
        is_quiet
    }

    #[inline]
    pub(super) fn lock(&self, id: EntityId) -> Option<Locked<'_>> {
        let is_current = || self.generation.load(Relaxed) == id.generation();
        let entity =
            MutexGuard::try_map(self.entity.lock(), |entity| entity.as_mut().filter(|_| is_current()));
        Some(Locked { slot: self, entity: entity.ok()? })
    }
}

pub(super) struct Locked<'a> {
    slot: &'a Slot,
    entity: MappedMutexGuard<'a, Entity>,
}

impl Locked<'_> {
    pub(super) fn entity(&mut self) -> &mut Entity {
        &mut self.entity
    }

    pub(super) fn slept_steps(&self) -> u32 {
        self.slot.slept.load(Relaxed).into()
    }

    pub(super) fn wake(&self) {
        self.slot.sleep_limit.store(0, Relaxed);
    }

    /// Ends a full step.
    pub(super) fn sleep_for(&self, steps: u32) {
        self.slot.slept.store(0, Relaxed);
        self.slot.sleep_limit.store(u16::try_from(steps).unwrap_or(u16::MAX), Relaxed);
    }
}

/// Pages are added and never moved, so finding a slot takes no lock.
pub(super) struct Slots {
    pages: Box<[OnceLock<Box<[Slot; PAGE_SLOTS]>>; PAGES]>,
    /// Slots from this index on have never been used.
    high_water: AtomicUsize,
    /// First in, first out, which keeps a slot's generations far apart.
    vacated: SegQueue<u32>,
    /// Differs between engines, so that one engine's ids are stale in another.
    first_generation: u32,
    is_closed: AtomicBool,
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
        }
    }

    #[inline]
    pub(super) fn slot(&self, index: u32) -> Option<&Slot> {
        let index = index as usize;
        Some(&self.pages.get(index / PAGE_SLOTS)?.get()?[index % PAGE_SLOTS])
    }

    pub(super) fn lock(&self, id: EntityId) -> Option<Locked<'_>> {
        self.slot(id.index())?.lock(id)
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
        let page = self.pages[index / PAGE_SLOTS]
            .get_or_init(|| boxed_array(|| Slot::vacant(self.first_generation)));
        let slot = &page[index % PAGE_SLOTS];
        let mut occupant = slot.entity.lock();
        *occupant = Some(entity);
        slot.slept.store(0, Relaxed);
        let generation = slot.generation.load(Relaxed).wrapping_add(1);
        slot.generation.store(generation, Relaxed);
        Ok(EntityId::new(index as u32, generation))
    }

    pub(super) fn remove(&self, id: EntityId) -> Option<Entity> {
        let slot = self.slot(id.index())?;
        let mut occupant = slot.entity.lock();
        let entity = occupant.take_if(|_| slot.generation.load(Relaxed) == id.generation())?;
        slot.sleep_limit.store(0, Relaxed);
        slot.generation.store(id.generation().wrapping_add(1), Relaxed);
        self.vacated.push(id.index());
        Some(entity)
    }

    /// Every entity that was there when the walk began, and is still there when it reaches it.
    pub(super) fn entities(&self) -> impl Iterator<Item = EntityId> {
        (0..self.high_water.load(Relaxed) as u32).filter_map(|index| {
            let generation = self.slot(index)?.generation.load(Relaxed);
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
