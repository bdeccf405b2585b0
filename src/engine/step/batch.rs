//! An owner thread's entities, and the reading of their events.

use std::sync::atomic::Ordering::Relaxed;

use super::stepping::FactUpdate;
use crate::engine::error::Error;
use crate::engine::shared::Engine;
use crate::engine::value::{Fact, Value};
use crate::event::{Event, EventLog, EventRecord, Listener, RawEvent, StopReason};
use crate::handle::{EntityId, Serial};

/// The entities that one thread steps together, their new facts, and the events that come out.
///
/// Each owner thread keeps its own batch. Batches step in parallel, and an entity may move from one
/// to another between ticks, but must be in only one at a time, once.
///
/// ```
/// use cueline::{Batch, Definition, Engine, EventKind};
///
/// let engine = Engine::new();
/// let plugin = engine.create_owner()?;
/// engine.register(plugin, &Definition::new("slam").duration_ticks(30.0).keyframe(12.0, "impact"))?;
/// let boss = engine.spawn(0)?;
/// engine.play(plugin, boss, "slam")?;
///
/// let mut batch = Batch::new(&engine);
/// batch.push(boss);
/// let mut impacts = Vec::new();
/// for tick in 0..40 {
///     batch.step()?;
///     while let Some(event) = batch.next_event() {
///         if let EventKind::Keyframe(_, keyframe) = event.kind {
///             impacts.push((tick, keyframe.label().to_owned()));
///         }
///     }
/// }
/// assert_eq!(impacts, [(12, "impact".to_owned())]);
/// # Ok::<(), cueline::Error>(())
/// ```
#[derive(Debug)]
pub struct Batch {
    engine: Engine,
    entities: Vec<EntityId>,
    updates: Vec<FactUpdate>,
    log: EventLog,
    /// The records before this one have been read.
    next_record: usize,
    /// The records before this one came from the step, and the rest from later flushes and removals.
    stepped_records: usize,
    possible_stops_at_step: u64,
}

impl Batch {
    /// An empty batch.
    pub fn new(engine: &Engine) -> Self {
        Self {
            engine: engine.clone(),
            entities: Vec::new(),
            updates: Vec::new(),
            log: EventLog::default(),
            next_record: 0,
            stepped_records: 0,
            possible_stops_at_step: 0,
        }
    }

    /// Adds an entity, which stays for every step until [`clear`](Self::clear). Returns its position.
    #[inline]
    pub fn push(&mut self, entity: EntityId) -> usize {
        self.entities.push(entity);
        self.entities.len() - 1
    }

    /// Empties the batch of entities and of facts not yet applied. Unread events stay.
    pub fn clear(&mut self) {
        self.entities.clear();
        self.updates.clear();
    }

    /// Sets a fact of the entity at `position`, at the start of the next step.
    #[inline]
    pub fn set_fact<'a>(
        &mut self,
        position: usize,
        fact: Fact,
        value: impl Into<Value<'a>>,
    ) -> Result<(), Error> {
        if position >= self.entities.len() {
            return Err(Error::Invalid(format!("the batch has no entity at position {position}")));
        }
        let value_bits = value.into().to_molang()?.to_bits();
        self.updates.push(FactUpdate { position: position as u64, key_bits: fact.0.to_bits(), value_bits });
        Ok(())
    }

    /// Advances each entity by one tick, passing over any that has been removed.
    ///
    /// The events of the last step must all have been read, so none is ever lost.
    pub fn step(&mut self) -> Result<(), Error> {
        self.begin_step()?;
        self.engine.step_entities(&self.entities, &mut self.updates, &mut self.log);
        self.updates.clear();
        self.stepped_records = self.log.records().len();
        Ok(())
    }

    /// Like `step`, on entities and facts that lie in the host's own memory.
    #[cfg(any(feature = "ffi", feature = "jni"))]
    pub(crate) fn step_external(
        &mut self,
        entities: &[EntityId],
        updates: &mut [FactUpdate],
    ) -> Result<(), Error> {
        self.begin_step()?;
        self.engine.step_entities(entities, updates, &mut self.log);
        self.stepped_records = self.log.records().len();
        Ok(())
    }

    fn begin_step(&mut self) -> Result<(), Error> {
        if self.engine.0.slots.is_closed() {
            return Err(Error::Closed);
        }
        if self.skip_withdrawn().is_some() {
            return Err(Error::UnreadEvents);
        }
        self.log.clear();
        (self.next_record, self.stepped_records) = (0, 0);
        self.possible_stops_at_step = self.engine.0.possible_stops.load(Relaxed);
        Ok(())
    }

    /// Adds the events that are waiting with an entity to the unread ones, without stepping it.
    pub fn flush(&mut self, entity: EntityId) -> Result<(), Error> {
        let mut target = self.engine.0.slots.wake(entity).ok_or_else(|| self.engine.missing_entity())?;
        let mut writer = self.log.writer(entity, target.tag);
        target.outbox.drain_into(&mut writer);
        Ok(())
    }

    /// Removes an entity from the engine, and adds its last events to the unread ones.
    ///
    /// Call it on the entity's owner thread. It need not have been pushed to this batch.
    pub fn remove(&mut self, entity: EntityId) -> Result<(), Error> {
        self.engine.keep_recording(entity);
        let mut removed = self.engine.0.slots.remove(entity).ok_or_else(|| self.engine.missing_entity())?;
        self.engine.0.possible_stops.fetch_add(1, Relaxed);
        removed.stop_all(StopReason::EntityRemoved, &mut self.log.writer(entity, removed.tag));
        Ok(())
    }

    /// Removes every entity of the engine as [`remove`](Self::remove) does. All later calls fail with [`Error::Closed`].
    pub fn close_engine(&mut self) -> Result<(), Error> {
        let engine = self.engine.clone();
        let _definitions = engine.0.registry.write().close()?;
        engine.0.slots.mark_closed();
        for entity in engine.0.slots.entities() {
            let _removed_by_its_owner = self.remove(entity);
        }
        drop(engine.0.links.take());
        Ok(())
    }

    /// The next unread event. No lock is held, so the host may call the engine before it reads on.
    #[inline]
    pub fn next_event(&mut self) -> Option<Event<'_>> {
        let record = self.skip_withdrawn()?;
        self.next_record += 1;
        Some(self.log.view(&record))
    }

    /// Reads all unread events into a listener.
    pub fn dispatch(&mut self, listener: &mut (impl Listener + ?Sized)) {
        while let Some(event) = self.next_event() {
            event.deliver_to(listener);
        }
    }

    /// Whether the keyframe just read has been cancelled since. If so, its action line should not run.
    pub fn is_last_event_withdrawn(&self) -> bool {
        self.next_record.checked_sub(1).is_some_and(|index| self.is_withdrawn(index))
    }

    #[inline]
    fn skip_withdrawn(&mut self) -> Option<EventRecord> {
        while self.is_withdrawn(self.next_record) {
            self.next_record += 1;
        }
        self.log.records().get(self.next_record).copied()
    }

    /// Whether a record is a keyframe or effect of a playback that outlived the step, and has been stopped since.
    #[inline]
    pub(crate) fn is_withdrawn(&self, index: usize) -> bool {
        self.engine.0.possible_stops.load(Relaxed) != self.possible_stops_at_step
            && self.was_stopped_after_step(index)
    }

    fn was_stopped_after_step(&self, index: usize) -> bool {
        let Some([record, later @ ..]) = self.log.records().get(index..self.stepped_records) else {
            return false;
        };
        let serial = match record.event {
            RawEvent::Keyframe { subject, .. } => subject.serial,
            RawEvent::Effect { serial, .. } if serial != Serial::NONE => serial,
            _ => return false,
        };
        let stops_it = |later: &EventRecord| matches!(later.event, RawEvent::Stop { subject, .. } if subject.serial == serial);
        self.engine.inspect(record.entity, |entity| entity.is_playing(serial)) != Ok(true)
            && !later.iter().take_while(|later| later.entity == record.entity).any(stops_it)
    }
}

impl Extend<EntityId> for Batch {
    /// Pushes each entity.
    fn extend<I: IntoIterator<Item = EntityId>>(&mut self, entities: I) {
        self.entities.extend(entities);
    }
}

/// What the boundaries need, since they read the log in place.
#[cfg(any(feature = "ffi", feature = "jni"))]
impl Batch {
    pub(crate) fn log(&self) -> &EventLog {
        &self.log
    }

    /// Marks up to `count` records as read, withdrawn ones included, and returns their indices.
    pub(crate) fn take_records(&mut self, count: usize) -> std::ops::Range<usize> {
        let first = self.next_record;
        self.next_record = self.log.records().len().min(first.saturating_add(count));
        first..self.next_record
    }
}
