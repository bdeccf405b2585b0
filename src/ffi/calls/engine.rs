//! Engines, owners and entities.

use std::mem::MaybeUninit;

use crate::Engine;
use crate::boundary::ENGINES;
use crate::ffi::status::{cue_status, export};
use crate::ffi::types::arguments::required;
use crate::ffi::types::handles::{cue_engine, cue_entity, cue_owner, owner_id};

/// Makes an empty engine. The same seed and the same calls give the same random numbers in Molang.
///
/// Thread: any. Ownership: the caller's, until `cue_engine_free`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_engine_new(seed: u64, engine: Option<&mut MaybeUninit<cue_engine>>) -> cue_status {
    export(|| {
        required(engine, "engine")?.write(ENGINES.insert(Engine::with_seed(seed)));
        Ok(())
    })
}

/// Gives up the handle. This reports no events: `cue_batch_close_engine` gets the last stops.
///
/// Thread: any, even while others use the engine. Ownership: its memory goes with its last batch.
#[unsafe(no_mangle)]
pub extern "C" fn cue_engine_free(engine: cue_engine) -> cue_status {
    export(|| ENGINES.remove(engine).map(drop))
}

/// Adds an owner. A name that the caller has not defined is looked up among owners in this order.
///
/// Thread: any. Ownership: the engine's, until `cue_owner_revoke`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_owner_new(
    engine: cue_engine,
    owner: Option<&mut MaybeUninit<cue_owner>>,
) -> cue_status {
    export(|| {
        required(owner, "owner")?.write(ENGINES.get(engine)?.create_owner()?.0.into());
        Ok(())
    })
}

/// Drops an owner's definitions and files, stops its playbacks, and detaches the controllers it attached.
/// `cue_batch_flush` gets the stops without waiting for a step.
///
/// Thread: any; it waits for a running load. Ownership: ends the owner and its registrations.
#[unsafe(no_mangle)]
pub extern "C" fn cue_owner_revoke(engine: cue_engine, owner: cue_owner) -> cue_status {
    export(|| Ok(ENGINES.get(engine)?.revoke_owner(owner_id(owner)?)?))
}

/// Adds an entity. `tag` is the host's own number for it, repeated in each of its events.
///
/// Thread: any. Ownership: the engine's, until `cue_batch_remove`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_entity_spawn(
    engine: cue_engine,
    tag: u64,
    entity: Option<&mut MaybeUninit<cue_entity>>,
) -> cue_status {
    export(|| {
        required(entity, "entity")?.write(ENGINES.get(engine)?.spawn(tag)?.0);
        Ok(())
    })
}

/// The number of entities that are spawned and not removed.
///
/// Thread: any. Ownership: none.
#[unsafe(no_mangle)]
pub extern "C" fn cue_entity_count(engine: cue_engine, count: Option<&mut MaybeUninit<usize>>) -> cue_status {
    export(|| {
        required(count, "count")?.write(ENGINES.get(engine)?.entity_count());
        Ok(())
    })
}
