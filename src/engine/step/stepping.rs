//! The loop that gives each entity of a batch its step.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::engine::entity::Entity;
use crate::engine::error::Error;
use crate::engine::shared::Engine;
use crate::event::{EventLog, EventWriter, RawEvent, Sink};
use crate::handle::EntityId;
use crate::molang::{self, Key};
use crate::text::Text;

/// A fact for the entity at `position` in a batch. Hosts outside Rust write these directly.
#[derive(Debug, Clone, Copy)]
#[repr(C)]
pub(crate) struct FactUpdate {
    pub(crate) position: u64,
    pub(crate) key_bits: u64,
    pub(crate) value_bits: u64,
}

impl Engine {
    pub(super) fn step_entities(
        &self,
        entities: &[EntityId],
        updates: &mut [FactUpdate],
        log: &mut EventLog,
    ) {
        if !updates.is_sorted_by_key(|update| update.position) {
            updates.sort_by_key(|update| update.position);
        }
        let mut later_updates = &*updates;
        for (position, &id) in (0..).zip(entities) {
            let count = later_updates.iter().take_while(|update| update.position == position).count();
            let own_updates = later_updates.split_off(..count).unwrap_or_default();
            if !own_updates.is_empty() || !self.0.slots.try_quiet_step(id) {
                self.step_fully(id, own_updates, log);
            }
        }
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
