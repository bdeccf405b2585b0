//! The loop that gives each entity of a batch its step.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::engine::entity::{Entity, PREFETCHED_ENTITIES};
use crate::engine::error::Error;
use crate::engine::shared::Engine;
use crate::event::{EventLog, EventWriter, RawEvent, Sink};
use crate::handle::EntityId;
use crate::molang::{self, Key};
use crate::text::Text;

/// The entities of one sweep. Calls wait for it, so it lasts about a microsecond.
const SWEPT_ENTITIES: usize = 512;

/// A fact for the entity at `position` in a batch. Hosts outside Rust write these directly.
#[derive(Debug, Clone, Copy)]
#[repr(C)]
pub(crate) struct FactUpdate {
    pub(crate) position: u64,
    pub(crate) key_bits: u64,
    pub(crate) value_bits: u64,
}

impl Engine {
    /// Takes the step of each entity that has nothing due in it, and calls `due` with the position of every other.
    ///
    /// The host then gives those their step in a [`Batch`](crate::Batch), on whichever threads own them. So it need not
    /// look at an entity until something happens to it. A quiet step has no events, and any thread may take it, as
    /// long as no other is stepping the entity. An entity that has been removed counts as due.
    pub fn step_quiet(&self, entities: &[EntityId], mut due: impl FnMut(usize)) {
        let mut offsets = [0; SWEPT_ENTITIES];
        for (first, swept) in (0..).step_by(SWEPT_ENTITIES).zip(entities.chunks(SWEPT_ENTITIES)) {
            let offsets = self.count_quiet_steps(swept, std::iter::empty(), &mut offsets);
            offsets.iter().for_each(|&offset| due(first + usize::from(offset)));
        }
    }

    /// Has [`step_quiet`](Self::step_quiet) report an entity as due until its next step, as every call that changes it does.
    ///
    /// A host uses it when it has facts for the entity. It changes no event.
    pub fn wake(&self, entity: EntityId) -> Result<(), Error> {
        self.edit(entity, |_| Ok(()))
    }

    pub(super) fn step_entities(
        &self,
        entities: &[EntityId],
        updates: &mut [FactUpdate],
        log: &mut EventLog,
    ) {
        if !updates.is_sorted_by_key(|update| update.position) {
            updates.sort_by_key(|update| update.position);
        }
        let (mut later_updates, mut due) = (&*updates, [0; SWEPT_ENTITIES]);
        for (first, swept) in (0..).step_by(SWEPT_ENTITIES).zip(entities.chunks(SWEPT_ENTITIES)) {
            let with_facts = later_updates.iter().map(|update| (update.position - first) as usize);
            for offsets in self.count_quiet_steps(swept, with_facts, &mut due).chunks(PREFETCHED_ENTITIES) {
                self.0.slots.prefetch(offsets.iter().map(|&offset| swept[usize::from(offset)]));
                for &offset in offsets {
                    let position = first + u64::from(offset);
                    let count = later_updates.iter().take_while(|update| update.position == position).count();
                    let own_updates = later_updates.split_off(..count).unwrap_or_default();
                    self.step_fully(swept[usize::from(offset)], own_updates, log);
                }
            }
        }
    }

    /// Steps the entities that are asleep, and returns the offsets of the rest. `with_facts` are never quiet.
    fn count_quiet_steps<'a>(
        &self,
        entities: &[EntityId],
        mut with_facts: impl Iterator<Item = usize>,
        due: &'a mut [u16; SWEPT_ENTITIES],
    ) -> &'a [u16] {
        let (try_quiet_step, mut next_with_facts, mut due_count) =
            (self.0.slots.sweep(), with_facts.next(), 0);
        for (offset, &id) in entities.iter().enumerate() {
            if next_with_facts == Some(offset) {
                next_with_facts = with_facts.find(|later| *later > offset);
            } else if try_quiet_step(id) {
                continue;
            }
            due[due_count] = offset as u16;
            due_count += 1;
        }
        &due[..due_count]
    }

    /// A panic in here costs the entity what it plays, and the rest of the batch nothing.
    #[inline(never)]
    fn step_fully(&self, id: EntityId, updates: &[FactUpdate], log: &mut EventLog) {
        self.0.slots.full_step(id, |entity| {
            let mut writer = log.writer(id, entity.tag);
            let outcome = catch_unwind(AssertUnwindSafe(|| {
                if !updates.is_empty() {
                    entity.extend(|| self.seed_of(id));
                    apply(updates, entity, &mut writer);
                }
                entity.step(&mut writer)
            }));
            outcome.unwrap_or_else(|_| {
                entity.recover(&mut writer);
                warn(&mut writer, "an internal error cost this entity its playbacks and its controller");
                0
            })
        });
    }
}

fn apply(updates: &[FactUpdate], entity: &mut Entity, writer: &mut EventWriter<'_>) {
    for update in updates {
        let (key, value) = (Key::from_bits(update.key_bits), molang::Value::from_bits(update.value_bits));
        if let Err(full) = entity.set_host_value(key, value) {
            return warn(writer, &Error::from(full).to_string());
        }
    }
}

#[cold]
fn warn(writer: &mut EventWriter<'_>, message: &str) {
    writer.emit(RawEvent::Warning(&Text::new(message)));
}
