//! Batches: entities and facts in through direct buffers, and events out through another.

use std::sync::Arc;

use jni::objects::{JIntArray, JLongArray};
use parking_lot::Mutex;

use super::bridge::{Call, natives};
use super::records::{self, WireRecord};
use super::wire::{Buffer, Reply};
use crate::boundary::{ENGINES, Failure, Handles};
use crate::engine::FactUpdate;
use crate::event::Pin;
use crate::molang::{Key, Value};
use crate::{Batch, EntityId, Error};

pub(super) static BATCHES: Handles<Arc<Mutex<Batch>>> = Handles::new("batch");

/// The ids that are copied out of a Java array at a time.
const COPIED_IDS: usize = 256;

pub(super) fn with_batch<T>(
    handle: u64,
    body: impl FnOnce(&mut Batch) -> Result<T, Error>,
) -> Result<T, Failure> {
    let batch = BATCHES.get(handle)?;
    let mut batch = batch.try_lock().ok_or(Failure::Busy)?;
    Ok(body(&mut batch)?)
}

fn check(update: &FactUpdate, entity_count: u32) -> Result<(), Error> {
    let value = Value::from_bits(update.value_bits);
    let is_valid = update.position < entity_count.into()
        && !Key::from_bits(update.key_bits).is_variable()
        && value.as_number().is_finite();
    let invalid = || Error::Invalid(format!("a fact of entity {} is not valid", update.position));
    is_valid.then_some(()).ok_or_else(invalid)
}

natives! {
    fn batchNew(engine: u64) -> u64 {
        Ok(BATCHES.insert(Arc::new(Mutex::new(Batch::new(&ENGINES.get(engine)?)))))
    }

    fn batchFree(batch: u64) -> () {
        BATCHES.remove(batch).map(drop)
    }

    fn step(
        batch: u64,
        entities: Buffer<EntityId>,
        entity_count: u32,
        updates: Buffer<FactUpdate>,
        update_count: u32,
        rows: Buffer<WireRecord>,
        row_capacity: u32,
    ) -> u32 {
        let (mut entities, mut updates, mut rows) = (entities, updates, rows);
        let (entities, updates) = (entities.first(entity_count)?, updates.first(update_count)?);
        let rows = rows.first(row_capacity)?;
        updates.iter().try_for_each(|update| check(update, entity_count))?;
        with_batch(batch, |batch| {
            batch.step_external(entities, updates)?;
            Ok(records::write(batch, 0, rows))
        })
    }

    fn stepQuiet[call](engine: u64, entities: JLongArray<'_>, entity_count: u32, due: JIntArray<'_>) -> u32 {
        let engine = ENGINES.get(engine)?;
        call.with_env(|env| {
            let (mut bits, mut positions, mut due_count) = ([0; COPIED_IDS], [0; COPIED_IDS], 0);
            for first in (0..entity_count as i32).step_by(COPIED_IDS) {
                let (count, mut found) = (COPIED_IDS.min((entity_count as i32 - first) as usize), 0);
                entities.get_region(env, first, &mut bits[..count])?;
                engine.step_quiet(&bits.map(|id| EntityId(id as u64))[..count], |position| {
                    positions[found] = first + position as i32;
                    found += 1;
                });
                due.set_region(env, due_count, &positions[..found])?;
                due_count += found as i32;
            }
            Ok(due_count as u32)
        })
    }

    fn wake(engine: u64, entity: EntityId) -> () {
        let _removed_or_closed = ENGINES.get(engine).map(|engine| engine.wake(entity));
        Ok(())
    }

    fn readRows(batch: u64, known_pins: u32, rows: Buffer<WireRecord>, row_capacity: u32) -> u32 {
        let mut rows = rows;
        let rows = rows.first(row_capacity)?;
        with_batch(batch, |batch| Ok(records::write(batch, known_pins as usize, rows)))
    }

    fn describePin(batch: u64, index: u32) -> Reply {
        with_batch(batch, |batch| match batch.log().pins().get(index as usize) {
            Some(Pin::Animation(animation)) => Ok(Reply::of(|reply| reply.flag(true).animation(animation))),
            Some(Pin::Text(text)) => Ok(Reply::of(|reply| reply.flag(false).text(text))),
            None => Err(Error::Invalid(format!("the batch has no pin {index}"))),
        })
    }

    fn isWithdrawn(batch: u64, event_index: u32) -> bool {
        with_batch(batch, |batch| Ok(batch.is_withdrawn(event_index as usize)))
    }

    fn flush(batch: u64, entity: EntityId) -> bool {
        with_batch(batch, |batch| Ok(batch.flush(entity).is_ok()))
    }

    fn remove(batch: u64, entity: EntityId) -> bool {
        with_batch(batch, |batch| Ok(batch.remove(entity).is_ok()))
    }

    fn closeEngine(batch: u64) -> () {
        with_batch(batch, Batch::close_engine)
    }
}
