//! The loop that gives each entity of a batch its step.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::agenda::{Agenda, STRETCH};
use super::entity::Extension;
use super::group::GROUP;
use super::metronome::Metronome;
use super::slots::Locked;
use super::{Engine, Entity, Error};
use crate::event::{EventLog, Note, Sink, StopReason, Writer};
use crate::handle::EntityId;
use crate::machine::Machine;
use crate::molang::{self, Key};
use crate::text::Text;

/// About as many cache misses as a processor can have under way.
const WAVE: usize = 12;

/// A fact for the entity at `position` in a batch. Hosts outside Rust write these directly.
#[derive(Debug, Clone, Copy)]
#[repr(C)]
pub(crate) struct FactUpdate {
    pub(crate) position: u64,
    pub(crate) key_bits: u64,
    pub(crate) value_bits: u64,
}

/// The entities of one step.
pub(crate) struct Roster<'a> {
    pub(crate) entities: &'a [EntityId],
    /// Known to be those of the last step that had any, in the same order.
    pub(crate) is_as_before: bool,
}

/// Takes those before `position` from the front of `updates`, which are sorted.
fn take_before<'a>(updates: &mut &'a [FactUpdate], position: usize) -> &'a [FactUpdate] {
    let count = updates.iter().take_while(|update| update.position < position as u64).count();
    updates.split_off(..count).unwrap_or_default()
}

impl Engine {
    pub(super) fn step_entities(
        &self,
        roster: Roster<'_>,
        updates: &mut [FactUpdate],
        metronome: &mut Metronome,
        log: &mut EventLog,
    ) {
        if !updates.is_sorted_by_key(|update| update.position) {
            updates.sort_by_key(|update| update.position);
        }
        let (slots, mut later_updates) = (&self.0.slots, &*updates);
        metronome.begin_step(&roster, updates, slots);
        let mut agenda = Agenda::EMPTY;
        for (first, stretch) in (0..).step_by(STRETCH).zip(roster.entities.chunks(STRETCH)) {
            let updates = take_before(&mut later_updates, first + stretch.len());
            agenda.draw_up((first, stretch), updates, metronome, slots);
            if !agenda.offsets().is_empty() {
                self.step_due((first, stretch), &agenda, updates, metronome, log);
            }
        }
        metronome.end_step(log).into_iter().for_each(|failed| self.recover(failed, log));
    }

    #[cold]
    fn recover(&self, id: EntityId, log: &mut EventLog) {
        if let Some(mut locked) = self.0.slots.lock(id) {
            let entity = &mut *locked.entity;
            entity.recover(&mut log.writer(id, entity.tag));
        }
    }

    #[inline(never)]
    fn step_due(
        &self,
        (first, stretch): (usize, &[EntityId]),
        agenda: &Agenda,
        mut updates: &[FactUpdate],
        metronome: &mut Metronome,
        log: &mut EventLog,
    ) {
        let mut due = agenda.offsets().iter().map(|&offset| usize::from(offset));
        due.clone().for_each(|offset| self.0.slots.prefetch(stretch[offset]));
        let mut wave = [const { None }; WAVE];
        while due.len() > 0 {
            let length = self.lock_wave(due.clone().map(|offset| stretch[offset]), &mut wave);
            for (locked, offset) in wave[..length].iter_mut().zip(&mut due) {
                let updates = take_before(&mut updates, first + offset + 1);
                let Some(mut locked) = locked.take() else { continue };
                metronome.play_before(first + offset, log);
                let slept_steps =
                    locked.alarm.slept_steps().saturating_sub(agenda.was_counted(offset).into());
                self.step_fully(stretch[offset], &mut locked, slept_steps, updates, log);
                if let Some(beat) = locked.entity.beat().filter(|_| updates.is_empty()) {
                    let group = stretch.chunks(GROUP).nth(offset / GROUP).unwrap_or_default();
                    metronome.offer_seat((first + offset, group), &mut locked, beat, &self.0.slots);
                }
            }
        }
    }

    /// Locks the next few due entities, so that their memory can be fetched all at once, and says how many.
    ///
    /// It waits only for the first, while it holds no other, so it cannot deadlock.
    #[inline(always)]
    fn lock_wave<'a>(
        &'a self,
        mut due: impl Iterator<Item = EntityId>,
        wave: &mut [Option<Locked<'a>>; WAVE],
    ) -> usize {
        wave[0] = due.next().and_then(|id| self.0.slots.lock(id));
        let mut length = 1;
        if wave[0].as_ref().is_some_and(|first| first.entity.extension.is_some()) {
            for locked in due.take(WAVE - 1).map_while(|id| self.0.slots.try_lock(id)) {
                wave[length] = Some(locked);
                length += 1;
            }
            wave[..length].iter().flatten().for_each(|locked| locked.entity.prefetch_extension());
            wave[..length].iter().flatten().for_each(|locked| locked.entity.prefetch());
        }
        length
    }

    #[inline(always)]
    fn step_fully(
        &self,
        id: EntityId,
        locked: &mut Locked<'_>,
        slept_steps: u32,
        updates: &[FactUpdate],
        log: &mut EventLog,
    ) {
        let is_prompted = !updates.is_empty() || locked.alarm.is_awake();
        let entity = &mut *locked.entity;
        let mut writer = log.writer(id, entity.tag);
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            if !updates.is_empty() {
                entity.extend(|| self.seed_of(id));
                entity.apply(updates, slept_steps, &mut writer);
            }
            entity.step(slept_steps, is_prompted, &mut writer)
        }));
        let quiet_steps = outcome.unwrap_or_else(|_| {
            entity.recover(&mut writer);
            0
        });
        locked.alarm.sleep_for(id.generation(), quiet_steps);
    }
}

impl Entity {
    /// Reads across the extension, which says where the other blocks lie.
    #[inline]
    fn prefetch_extension(&self) {
        let read = |it: &Extension| {
            (
                it.memory.is_alive(),
                it.machine.as_ref().map(|it| std::ptr::from_ref(it.rig())),
                it.seldom.is_some(),
            )
        };
        std::hint::black_box((self.main.is_some(), self.extension.as_deref().map(read)));
    }

    /// Reads a word from each block that a step will need.
    #[inline]
    fn prefetch(&self) {
        if let Some(extension) = &self.extension {
            extension.memory.prefetch();
            extension.machine.iter().for_each(Machine::prefetch);
        }
    }

    /// Follows a panic, and must not cause another: nothing would keep that from the rest of the batch.
    #[cold]
    fn recover(&mut self, writer: &mut Writer<'_>) {
        self.cut_recording("its entity met an internal error");
        self.stop_where(StopReason::Cancelled, |_| true);
        if let Some(Extension { machine: Some(machine), memory, .. }) = self.extension.as_deref_mut() {
            machine.abandon_clips(memory, &mut self.outbox);
        }
        self.wind_up(StopReason::Cancelled, writer);
        warn(writer, "an internal error cost this entity its playbacks and its controller");
    }

    fn apply(&mut self, updates: &[FactUpdate], slept_steps: u32, writer: &mut Writer<'_>) {
        for update in updates {
            let (key, value) = (Key::from_bits(update.key_bits), molang::Value::from_bits(update.value_bits));
            if let Err(full) = self.supply(key, value, slept_steps) {
                warn(writer, &Error::from(full).to_string());
                return;
            }
        }
    }
}

#[cold]
fn warn(writer: &mut Writer<'_>, message: &str) {
    writer.emit(Note::Warning(&Text::new(message)));
}
