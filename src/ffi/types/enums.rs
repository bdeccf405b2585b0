//! The header's names for the numbers of `boundary::Coded`, and for those that only C needs.
//!
//! Arguments and fields are plain `u32`, since a C enum can hold any number and a Rust one cannot.

#![allow(dead_code, reason = "most of these are here for the header")]

use crate::Error;
use crate::boundary::Coded;

/// In an optional `uint32_t` field, stands for no value.
pub const CUE_NONE: u32 = 0xFFFF_FFFF;

pub(in crate::ffi) fn optional(number: u32) -> Option<u32> {
    (number != CUE_NONE).then_some(number)
}

pub(in crate::ffi) fn optional_code<T: Coded>(code: u32) -> Result<Option<T>, Error> {
    optional(code).map(T::from_code).transpose()
}

/// What a playback does when it reaches the duration.
#[repr(C)]
pub enum cue_loop_mode {
    /// Fires the last keyframes and stops.
    CUE_LOOP_ONCE = 0,
    /// Starts again, with a period of exactly the duration.
    CUE_LOOP_REPEAT = 1,
    /// Stays at the end until it is stopped.
    CUE_LOOP_HOLD = 2,
    /// Runs back and forth, firing keyframes in both directions.
    CUE_LOOP_PING_PONG = 3,
}

/// Which of two animations gets a channel. A higher one preempts a lower one.
#[repr(C)]
pub enum cue_priority {
    CUE_PRIORITY_AMBIENT = 0,
    CUE_PRIORITY_UTILITY = 1,
    CUE_PRIORITY_ACTION = 2,
    CUE_PRIORITY_REACTIVE = 3,
    CUE_PRIORITY_TERMINAL = 4,
}

/// What an incoming animation does when its priority equals that of the one playing.
#[repr(C)]
pub enum cue_conflict_policy {
    CUE_CONFLICT_REPLACE = 0,
    CUE_CONFLICT_REJECT = 1,
}

/// Where a playback is in its life.
#[repr(C)]
pub enum cue_playback_state {
    /// It has not ended, though it may be paused, or waiting in a queue.
    CUE_PLAYBACK_PLAYING = 0,
    /// It ended with `CUE_STOP_FINISHED`.
    CUE_PLAYBACK_FINISHED = 1,
    /// It ended for any other reason.
    CUE_PLAYBACK_CANCELLED = 2,
}

/// Why a playback ended.
#[repr(C)]
pub enum cue_stop_reason {
    /// It reached its end, or its `keep_ticks`.
    CUE_STOP_FINISHED = 0,
    /// It was cancelled or stopped, or its controller was reset or detached.
    CUE_STOP_CANCELLED = 1,
    /// One of equal priority took its channel, or another model or clip took its place.
    CUE_STOP_REPLACED = 2,
    /// One of higher priority took its channel, a command suspended its layer, or the entity died.
    CUE_STOP_PREEMPTED = 3,
    /// Its layer left the state.
    CUE_STOP_STATE_LEFT = 4,
    /// Its weight fell to 0. It gets a new play event if that changes.
    CUE_STOP_WEIGHT_ZERO = 5,
    /// The entity was removed, or the engine closed.
    CUE_STOP_ENTITY_REMOVED = 6,
    /// The owner that started it was revoked.
    CUE_STOP_OWNER_REVOKED = 7,
}

/// What an effect asks the host to do.
#[repr(C)]
pub enum cue_effect_kind {
    CUE_EFFECT_SOUND = 0,
    CUE_EFFECT_PARTICLE = 1,
    /// A command, without its slash.
    CUE_EFFECT_COMMAND = 2,
    /// An entity event, without `@s`.
    CUE_EFFECT_EVENT = 3,
    /// Any other line, exactly as it was written.
    CUE_EFFECT_SCRIPT = 4,
}

/// The bit of each control that a state can lock.
#[repr(C)]
pub enum cue_lock {
    CUE_LOCK_DIRECTION = 1,
    CUE_LOCK_JUMP = 2,
    /// Controller files call it `LOCK`.
    CUE_LOCK_CAMERA = 4,
    CUE_LOCK_MOVE = 8,
    CUE_LOCK_SNEAK = 16,
}

/// How serious a diagnostic is.
#[repr(C)]
pub enum cue_severity {
    /// An expression counts as 0, or the file was not loaded.
    CUE_SEVERITY_ERROR = 0,
    /// It works, though perhaps not as the author meant.
    CUE_SEVERITY_WARNING = 1,
    /// Often right, but worth knowing when something does not play.
    CUE_SEVERITY_NOTE = 2,
}

/// What a `cue_value` holds.
#[repr(C)]
pub enum cue_value_kind {
    /// Reads as 0, and is what Molang's `??` looks for.
    CUE_VALUE_UNSET = 0,
    CUE_VALUE_NUMBER = 1,
    CUE_VALUE_TEXT = 2,
}

/// The role of a stage in its action line.
#[repr(C)]
pub enum cue_stage_kind {
    /// Picks the targets.
    CUE_STAGE_SOURCE = 0,
    /// Filters, orders or delays the targets.
    CUE_STAGE_GATE = 1,
    /// Does something to each target.
    CUE_STAGE_ACTION = 2,
    /// Not built in. The host may know it; its arguments are as written.
    CUE_STAGE_CUSTOM = 3,
}

/// What an event says, and which member of its `data` holds the rest. Skip kinds that you do not know.
#[repr(C)]
pub enum cue_event_kind {
    /// `play`: a playback began. Exactly one stop will follow.
    CUE_EVENT_PLAY = 0,
    /// `keyframe`: a playback reached a keyframe.
    CUE_EVENT_KEYFRAME = 1,
    /// `stop`: a playback ended.
    CUE_EVENT_STOP = 2,
    /// `state`: the event's `layer` changed state.
    CUE_EVENT_STATE = 3,
    /// `effect`: a clip or a state asks for a sound, particle, command, entity event or script.
    CUE_EVENT_EFFECT = 4,
    /// `limits`: the movement limit or the locks changed.
    CUE_EVENT_LIMITS = 5,
    /// `root_motion`: the animation moved the entity in this step.
    CUE_EVENT_ROOT_MOTION = 6,
    /// `model`: the entity has another model.
    CUE_EVENT_MODEL = 7,
    /// No data: the entity has been dead for 100 ticks.
    CUE_EVENT_CORPSE_EXPIRED = 8,
    /// `warning`: something to log, such as Molang that ran past its budget.
    CUE_EVENT_WARNING = 9,
    /// `change`: a commanded playback was paused, resumed, given a new speed or moved.
    CUE_EVENT_CHANGE = 10,
    /// `leader`: a playback began to wait for its channel. Exactly one play or drop will follow.
    CUE_EVENT_QUEUED = 11,
    /// No data: a playback that was waiting will never start.
    CUE_EVENT_DROPPED = 12,
}

/// What a node of a skeleton is.
#[repr(C)]
pub enum cue_node_kind {
    /// It may have cubes and children. Blockbench calls it a group.
    CUE_NODE_BONE = 0,
    /// A named place on a bone.
    CUE_NODE_LOCATOR = 1,
    /// A named place that has position keyframes of its own.
    CUE_NODE_NULL_OBJECT = 2,
}

/// What hits.
#[repr(C)]
pub enum cue_shape_kind {
    /// The cubes of a bone, swept through the latest step.
    CUE_SHAPE_CUBES = 0,
    /// A ball at a bone or a locator, swept through the latest step.
    CUE_SHAPE_SPHERE = 1,
    /// What lies ahead of the entity's feet, taken by the centre of its box. It needs no model.
    CUE_SHAPE_CONE = 2,
}
