//! Steps entities and hands out their events.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::sync::Arc;

use super::facts::cue_value;
use crate::EntityId;
use crate::boundary::{ENGINES, Failure};
use crate::engine::FactUpdate;
use crate::ffi::status::{cue_status, export};
use crate::ffi::types::arguments::{Growing, array, check_array, cue_head, headed, invalid, required};
use crate::ffi::types::enums::cue_event_kind::{CUE_EVENT_KEYFRAME, CUE_EVENT_PLAY, CUE_EVENT_STOP};
use crate::ffi::types::event::{cue_event, playback_of};
use crate::ffi::types::handles::{cue_batch, cue_engine, cue_entity, cue_fact, fact_of};
use crate::ffi::types::host_batch::{HOST_BATCHES, HostBatch};
use crate::ffi::types::visitors::{cue_animation_visitor, with_animation};
use crate::limits::{MAX_C_ARRAY_BYTES, MAX_ENTITIES};

/// Makes a batch. Each owner thread keeps its own, and batches step in parallel.
///
/// Thread: any. Ownership: the caller's, until `cue_batch_free`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_batch_new(
    engine: cue_engine,
    batch: Option<&mut MaybeUninit<cue_batch>>,
) -> cue_status {
    export(|| {
        required(batch, "batch")?.write(HOST_BATCHES.insert(Arc::new(HostBatch::new(&ENGINES.get(engine)?))));
        Ok(())
    })
}

/// Frees a batch with its unread events. Its entities stay in the engine.
///
/// Thread: any. Ownership: ends the batch; in a callback, the dispatch and the strings end when that returns.
#[unsafe(no_mangle)]
pub extern "C" fn cue_batch_free(batch: cue_batch) -> cue_status {
    export(|| HOST_BATCHES.remove(batch).map(|batch| batch.mark_freed()))
}

/// A new value of a fact, for one entity of a step. Its layout is final.
#[repr(C)]
pub struct cue_fact_update {
    /// An index into the step's `entities`.
    pub position: usize,
    pub fact: cue_fact,
    pub value: cue_value,
}

impl cue_fact_update {
    #[inline]
    fn translate(&self, entity_count: usize) -> Result<FactUpdate, Failure> {
        if self.position >= entity_count {
            return Err(invalid(format!("the step has no entity at position {}", self.position)));
        }
        Ok(FactUpdate {
            position: self.position as u64,
            key_bits: fact_of(self.fact)?.0.to_bits(),
            value_bits: self.value.translate()?.to_molang()?.to_bits(),
        })
    }
}

/// Applies `updates`, then advances each entity by one tick, passing over any that has been removed.
/// List an entity once, and in one batch a tick. Updates sorted by position are quickest.
/// The events of the last step must all have been read, so none is ever lost.
///
/// Thread: the owner thread, not in this batch's callbacks. Ownership: ends the strings of earlier events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cue_batch_step(
    batch: cue_batch,
    entities: *const cue_entity,
    entity_count: usize,
    updates: *const cue_fact_update,
    update_count: usize,
) -> cue_status {
    export(|| {
        let max_updates = MAX_C_ARRAY_BYTES / size_of::<cue_fact_update>();
        // SAFETY: the host's array holds `entity_count` elements, and an `EntityId` is a transparent `u64`.
        let entities = unsafe { array(entities.cast::<EntityId>(), entity_count, MAX_ENTITIES, "entities") }?;
        // SAFETY: the host's array holds `update_count` elements.
        let updates = unsafe { array(updates, update_count, max_updates, "updates") }?;
        let batch = HOST_BATCHES.get(batch)?;
        let state = &mut *batch.lock_outside_dispatch()?;
        state.updates.clear();
        for update in updates {
            state.updates.push(update.translate(entity_count)?);
        }
        Ok(state.batch.step_external(entities, &mut state.updates)?)
    })
}

/// Takes the step of each entity that has nothing due in it, and writes the positions of the others to `due`, which has
/// room for `entity_count`. The host then gives those their step with `cue_batch_step`, on whichever threads own
/// them. So it need not look at an entity until something happens to it. A removed entity counts as due.
///
/// Thread: any, while no other steps these entities. Ownership: none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cue_step_quiet(
    engine: cue_engine,
    entities: *const cue_entity,
    entity_count: usize,
    due: *mut usize,
    due_count: Option<&mut MaybeUninit<usize>>,
) -> cue_status {
    export(|| {
        // SAFETY: the host's array holds `entity_count` elements, and an `EntityId` is a transparent `u64`.
        let entities = unsafe { array(entities.cast::<EntityId>(), entity_count, MAX_ENTITIES, "entities") }?;
        check_array(due, entity_count, MAX_ENTITIES, "due")?;
        let (due_count, mut positions) = (required(due_count, "due_count")?, 0);
        ENGINES.get(engine)?.step_quiet(entities, |position| {
            // SAFETY: `due` is aligned and has room for `entity_count` elements, and each entity is reported at most once.
            unsafe { due.add(positions).write(position) };
            positions += 1;
        });
        due_count.write(positions);
        Ok(())
    })
}

/// Has `cue_step_quiet` report an entity as due until its next step, as every call that changes it does.
/// A host uses it when it has facts for the entity. It changes no event.
///
/// Thread: any. Ownership: none.
#[unsafe(no_mangle)]
pub extern "C" fn cue_wake(engine: cue_engine, entity: cue_entity) -> cue_status {
    export(|| Ok(ENGINES.get(engine)?.wake(EntityId(entity))?))
}

/// Moves up to `capacity` unread events into `events`. None is left once `count` is below `capacity`.
/// `event_size` is `sizeof(cue_event)`.
///
/// Thread: the owner thread, not in this batch's callbacks. Ownership: strings last until the next step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cue_batch_read(
    batch: cue_batch,
    events: *mut cue_event,
    event_size: usize,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> cue_status {
    export(|| {
        let count = required(count, "count")?;
        cue_event::check_size(event_size, "cue_event")?;
        check_array(events, capacity, MAX_C_ARRAY_BYTES / event_size, "events")?;
        let batch = HOST_BATCHES.get(batch)?;
        let mut state = batch.lock_outside_dispatch()?;
        let mut written = 0;
        for event in std::iter::from_fn(|| state.next_event()).take(capacity) {
            // SAFETY: the host's array holds `capacity` elements of `event_size` bytes.
            unsafe { event.write(events.byte_add(written * event_size), event_size) };
            written += 1;
        }
        count.write(written);
        Ok(())
    })
}

/// Receives an event.
pub type cue_event_callback = Option<extern "C" fn(user_data: *mut c_void, event: &cue_event)>;

/// The callbacks of `cue_batch_dispatch`. Any may be null. Start from `CUE_LISTENER_INIT`.
#[repr(C)]
pub struct cue_listener {
    pub head: cue_head,
    /// Passed to each callback.
    pub user_data: *mut c_void,
    pub on_play: cue_event_callback,
    pub on_keyframe: cue_event_callback,
    pub on_stop: cue_event_callback,
    /// Every other kind of event.
    pub on_other: cue_event_callback,
}

impl Growing for cue_listener {}

impl cue_listener {
    fn deliver(&self, event: &cue_event) {
        let callback = match event.kind {
            kind if kind == CUE_EVENT_PLAY as u32 => self.on_play,
            kind if kind == CUE_EVENT_KEYFRAME as u32 => self.on_keyframe,
            kind if kind == CUE_EVENT_STOP as u32 => self.on_stop,
            _ => self.on_other,
        };
        if let Some(callback) = callback {
            callback(self.user_data, event);
        }
    }
}

/// Reads all unread events into a listener, including those that its callbacks add by a flush or a removal.
/// Inside a callback of the same batch it does nothing, and leaves them to the running dispatch.
///
/// Thread: the owner thread. Ownership: each event is lent to its callback; strings last until the next step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cue_batch_dispatch(batch: cue_batch, listener: *const cue_listener) -> cue_status {
    export(|| {
        // SAFETY: the host's struct is as long as its head says.
        let listener = required(unsafe { headed(listener, "cue_listener") }?, "listener")?;
        HOST_BATCHES.get(batch)?.dispatch(|event| listener.deliver(event))
    })
}

/// Whether the event with this `index` is a keyframe or an effect whose playback has been cancelled since
/// the step. Ask before acting on one from an array, and before running a keyframe's action line.
///
/// Thread: the owner thread. Ownership: none.
#[unsafe(no_mangle)]
pub extern "C" fn cue_batch_is_withdrawn(
    batch: cue_batch,
    index: u32,
    is_withdrawn: Option<&mut MaybeUninit<bool>>,
) -> cue_status {
    export(|| {
        let output = required(is_withdrawn, "is_withdrawn")?;
        let batch = HOST_BATCHES.get(batch)?;
        let state = batch.lock()?;
        state.event(index)?;
        output.write(state.batch.is_withdrawn(index as usize));
        Ok(())
    })
}

/// Visits the animation of the play, keyframe or stop with this `index`, as it was when the playback began.
///
/// Thread: the owner thread. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_batch_get_animation(
    batch: cue_batch,
    index: u32,
    visit: cue_animation_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        let visit = required(visit, "visit")?;
        // A copy, so that the visitor may step or free the batch.
        let animation = playback_of(&HOST_BATCHES.get(batch)?.lock()?.event(index)?)
            .map(|playback| playback.animation.variant())
            .ok_or_else(|| invalid(format!("event {index} is not a play, a keyframe or a stop")))?;
        with_animation(&animation, |animation| visit(user_data, animation));
        Ok(())
    })
}

/// Adds the events that are waiting with an entity to the unread ones, without stepping it.
///
/// Thread: the owner thread. Ownership: none.
#[unsafe(no_mangle)]
pub extern "C" fn cue_batch_flush(batch: cue_batch, entity: cue_entity) -> cue_status {
    export(|| Ok(HOST_BATCHES.get(batch)?.lock()?.batch.flush(EntityId(entity))?))
}

/// Removes an entity from the engine, and adds its last events to the unread ones.
///
/// Thread: the owner thread. Ownership: ends the entity.
#[unsafe(no_mangle)]
pub extern "C" fn cue_batch_remove(batch: cue_batch, entity: cue_entity) -> cue_status {
    export(|| Ok(HOST_BATCHES.get(batch)?.lock()?.batch.remove(EntityId(entity))?))
}

/// Removes every entity of the engine as `cue_batch_remove` does. Later calls on the engine give
/// `CUE_ERROR_CLOSED`, or find it empty.
///
/// Thread: the batch's, which gets every entity's last events. Ownership: free the engine and batches as usual.
#[unsafe(no_mangle)]
pub extern "C" fn cue_batch_close_engine(batch: cue_batch) -> cue_status {
    export(|| Ok(HOST_BATCHES.get(batch)?.lock()?.batch.close_engine()?))
}
