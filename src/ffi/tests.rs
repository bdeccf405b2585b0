//! What the hosts in `tests/c` cannot see or provoke.

use std::ffi::CStr;

use super::status::{cue_error_message, cue_status, export};
use super::types::enums::{
    cue_conflict_policy::*, cue_effect_kind::*, cue_lock::*, cue_loop_mode::*, cue_node_kind::*,
    cue_playback_state::*, cue_priority::*, cue_severity::*, cue_stop_reason::*,
};
use super::types::host_batch::HostBatch;
use crate::boundary::Coded;
use crate::{
    ConflictPolicy, Definition, EffectKind, Engine, Lock, LoopMode, NodeKind, PlaybackState, Priority,
    Severity, StopReason,
};

macro_rules! assert_codes {
    ($type:ident: $($value:ident = $constant:ident),+) => {
        assert_eq!([$($type::$value.code()),+], [$($constant as u32),+]);
        assert_eq!([$($type::$value),+], $type::VALUES, "the header lacks a value");
    };
}

#[test]
fn the_header_names_the_shared_codes() {
    assert_codes!(LoopMode:
        Once = CUE_LOOP_ONCE, Loop = CUE_LOOP_REPEAT, Hold = CUE_LOOP_HOLD, PingPong = CUE_LOOP_PING_PONG);
    assert_codes!(Priority:
        Ambient = CUE_PRIORITY_AMBIENT, Utility = CUE_PRIORITY_UTILITY, Action = CUE_PRIORITY_ACTION,
        Reactive = CUE_PRIORITY_REACTIVE, Terminal = CUE_PRIORITY_TERMINAL);
    assert_codes!(ConflictPolicy: Replace = CUE_CONFLICT_REPLACE, Reject = CUE_CONFLICT_REJECT);
    assert_codes!(Severity: Error = CUE_SEVERITY_ERROR, Warning = CUE_SEVERITY_WARNING, Note = CUE_SEVERITY_NOTE);
    assert_codes!(NodeKind: Bone = CUE_NODE_BONE, Locator = CUE_NODE_LOCATOR, NullObject = CUE_NODE_NULL_OBJECT);
    assert_codes!(PlaybackState:
        Playing = CUE_PLAYBACK_PLAYING, Finished = CUE_PLAYBACK_FINISHED, Cancelled = CUE_PLAYBACK_CANCELLED);
    assert_codes!(EffectKind:
        Sound = CUE_EFFECT_SOUND, Particle = CUE_EFFECT_PARTICLE, Command = CUE_EFFECT_COMMAND,
        Event = CUE_EFFECT_EVENT, Script = CUE_EFFECT_SCRIPT);
    assert_codes!(StopReason:
        Finished = CUE_STOP_FINISHED, Cancelled = CUE_STOP_CANCELLED, Replaced = CUE_STOP_REPLACED,
        Preempted = CUE_STOP_PREEMPTED, StateLeft = CUE_STOP_STATE_LEFT, WeightZero = CUE_STOP_WEIGHT_ZERO,
        EntityRemoved = CUE_STOP_ENTITY_REMOVED, OwnerRevoked = CUE_STOP_OWNER_REVOKED);
}

#[test]
fn the_header_names_the_lock_bits() {
    let named = [CUE_LOCK_DIRECTION, CUE_LOCK_JUMP, CUE_LOCK_CAMERA, CUE_LOCK_MOVE, CUE_LOCK_SNEAK];
    assert_eq!(Lock::ALL.map(|lock| u32::from(lock.bit())), named.map(|lock| lock as u32));
}

fn message() -> String {
    // SAFETY: the message ends in a NUL, and is copied before the next call.
    unsafe { CStr::from_ptr(cue_error_message()) }.to_str().expect("the message is UTF-8").to_owned()
}

#[test]
fn a_panic_becomes_a_code_and_a_message() {
    assert_eq!(export(|| panic!("forced")), cue_status::CUE_ERROR_INTERNAL);
    assert_eq!(message(), "internal error in Cueline: forced");
}

#[test]
fn a_long_message_is_cut_between_characters() {
    export(|| Err(super::types::arguments::invalid("é".repeat(1000))));
    assert_eq!(message(), "é".repeat(511));
}

#[test]
fn a_panic_in_a_dispatch_leaves_the_batch_usable() -> Result<(), Box<dyn std::error::Error>> {
    let engine = Engine::new();
    let (owner, entity) = (engine.create_owner()?, engine.spawn(0)?);
    engine.register(owner, &Definition::new("wave").duration_ticks(5.0))?;
    engine.play(owner, entity, "wave")?;
    let batch = HostBatch::new(&engine);
    batch.lock()?.batch.flush(entity)?;

    assert_eq!(export(|| batch.dispatch(|_| panic!("forced"))), cue_status::CUE_ERROR_INTERNAL);
    assert!(batch.lock_outside_dispatch().is_ok());
    Ok(())
}
