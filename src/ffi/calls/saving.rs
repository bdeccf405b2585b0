//! Turns an entity into bytes and back.

use std::ffi::c_void;

use crate::EntityId;
use crate::boundary::ENGINES;
use crate::ffi::status::{cue_status, export};
use crate::ffi::types::arguments::{Chars, array, required};
use crate::ffi::types::handles::{cue_engine, cue_entity, cue_owner, owner_id};
use crate::ffi::types::visitors::{cue_diagnostic_visitor, visit_diagnostics};
use crate::limits::MAX_SAVED_BYTES;

/// Receives bytes.
pub type cue_bytes_visitor =
    Option<extern "C" fn(user_data: *mut c_void, bytes: *const c_void, byte_count: usize)>;

/// Visits an entity as bytes that every later release can restore: all that it has but its facts.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_entity_save(
    engine: cue_engine,
    entity: cue_entity,
    visit: cue_bytes_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        let visit = required(visit, "visit")?;
        let bytes = ENGINES.get(engine)?.save(EntityId(entity))?;
        visit(user_data, bytes.as_ptr().cast(), bytes.len());
        Ok(())
    })
}

/// Makes an entity the one that was saved, in place of all that it has but its facts. Its next step
/// reports its states and its plays, and goes on as if nothing had happened. Damaged bytes, and those of a
/// newer format, give `CUE_ERROR_INVALID`. `visit`, which may be null, hears of names that are gone.
///
/// Thread: any. Ownership: playbacks and the controller go to the owner of the saved name, or else to `owner`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cue_entity_restore(
    engine: cue_engine,
    owner: cue_owner,
    entity: cue_entity,
    bytes: *const c_void,
    byte_count: usize,
    visit: cue_diagnostic_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        // SAFETY: the host's array holds `byte_count` bytes.
        let bytes = unsafe { array(bytes.cast::<u8>(), byte_count, MAX_SAVED_BYTES, "bytes") }?;
        let report = ENGINES.get(engine)?.restore(owner_id(owner)?, EntityId(entity), bytes)?;
        visit_diagnostics(report.diagnostics(), visit, user_data);
        Ok(())
    })
}

/// Names an owner, so that what it plays on a saved entity goes back to the owner of that name.
///
/// Thread: any. Ownership: the name is copied.
#[unsafe(no_mangle)]
pub extern "C" fn cue_owner_set_name(engine: cue_engine, owner: cue_owner, name: Chars) -> cue_status {
    export(|| Ok(ENGINES.get(engine)?.set_owner_name(owner_id(owner)?, name.required("name")?)?))
}

/// Unless `keeps_state` is 0, a reload of the entity's controller or model carries its states, positions
/// and variables over by name. By default it is reset.
///
/// Thread: any. Ownership: none.
#[unsafe(no_mangle)]
pub extern "C" fn cue_entity_set_keeps_state_on_reload(
    engine: cue_engine,
    entity: cue_entity,
    keeps_state: u32,
) -> cue_status {
    export(|| Ok(ENGINES.get(engine)?.set_keeps_state_on_reload(EntityId(entity), keeps_state != 0)?))
}
