//! Starts, steers, stops and lists playbacks.

use std::ffi::c_void;
use std::mem::{MaybeUninit, offset_of};

use crate::boundary::{Coded, ENGINES, Failure};
use crate::ffi::status::{cue_status, export};
use crate::ffi::types::arguments::{Chars, Growing, cue_head, headed, required, write_if_wanted};
use crate::ffi::types::enums::{CUE_NONE, optional, optional_code};
use crate::ffi::types::event::channel_and_layer;
use crate::ffi::types::handles::{cue_engine, cue_entity, cue_owner, cue_playback, owner_id};
use crate::ffi::types::visitors::{cue_animation, with_animation};
use crate::{Engine, EntityId, Error, OwnerId, PlayOptions, PlaybackId, Playing, Priority};

/// What a request to play may override. Start from `CUE_PLAY_OPTIONS_INIT`.
#[repr(C)]
pub struct cue_play_options {
    pub head: cue_head,
    /// Ticks per step, from 0 to 100; 1 by default.
    pub speed: f64,
    /// Passed on to renderers in the play event; 0 by default.
    pub blend_ticks: f64,
    /// The channel to compete for; null for "main".
    pub channel: Chars,
    /// A `cue_loop_mode` in place of the animation's own; `CUE_NONE` by default.
    pub loop_mode: u32,
    /// Finishes the playback after this many unpaused steps, whatever its loop mode; `CUE_NONE` by default.
    pub keep_ticks: u32,
    /// The position to start at; 0 by default.
    pub from_ticks: f64,
}

impl Growing for cue_play_options {
    const FIRST_BYTES: usize = offset_of!(Self, from_ticks);
}

impl cue_play_options {
    fn translate(&self) -> Result<PlayOptions<'_>, Failure> {
        let mut options = PlayOptions::default()
            .speed(self.speed)
            .blend_ticks(self.blend_ticks)
            .from_ticks(self.from_ticks);
        if let Some(channel) = self.channel.optional("channel")? {
            options = options.channel(channel);
        }
        if let Some(mode) = optional_code(self.loop_mode)? {
            options = options.loop_mode(mode);
        }
        Ok(optional(self.keep_ticks).map_or(options, |ticks| options.keep_ticks(ticks)))
    }
}

/// Plays a definition's id, `model/clip`, or a clip of the entity's own model. Losing the channel
/// gives one of the `CUE_REJECTED_` codes. `options` and `playback` may be null.
///
/// Thread: any. Ownership: the owner's, until it stops; `playback` needs no freeing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cue_play(
    engine: cue_engine,
    owner: cue_owner,
    entity: cue_entity,
    name: Chars,
    options: *const cue_play_options,
    playback: Option<&mut MaybeUninit<cue_playback>>,
) -> cue_status {
    // SAFETY: the host's struct is as long as its head says.
    export(|| unsafe { command(Engine::play_with, engine, (owner, entity), name, options, playback) })
}

/// Like `cue_play`, but on a channel that is taken it waits its turn, and is never rejected. It starts
/// in the step where the playback ahead finishes, which a loop does at the end of its pass. If that
/// one ends in any other way, all that waits is dropped.
///
/// Thread: any. Ownership: the owner's, until it stops or is dropped; `playback` needs no freeing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cue_queue(
    engine: cue_engine,
    owner: cue_owner,
    entity: cue_entity,
    name: Chars,
    options: *const cue_play_options,
    playback: Option<&mut MaybeUninit<cue_playback>>,
) -> cue_status {
    // SAFETY: the host's struct is as long as its head says.
    export(|| unsafe { command(Engine::queue, engine, (owner, entity), name, options, playback) })
}

/// # Safety
///
/// `options` must be null, or as long as its head says.
unsafe fn command(
    call: impl FnOnce(&Engine, OwnerId, EntityId, &str, &PlayOptions<'_>) -> Result<PlaybackId, Error>,
    engine: cue_engine,
    (owner, entity): (cue_owner, cue_entity),
    name: Chars,
    options: *const cue_play_options,
    playback: Option<&mut MaybeUninit<cue_playback>>,
) -> Result<(), Failure> {
    // SAFETY: the caller vouches for the struct's length.
    let given = unsafe { headed(options, "cue_play_options") }?;
    let options = given.as_ref().map(cue_play_options::translate).transpose()?.unwrap_or_default();
    let (engine, name) = (ENGINES.get(engine)?, name.required("name")?);
    write_if_wanted(playback, call(&engine, owner_id(owner)?, EntityId(entity), name, &options)?.into());
    Ok(())
}

/// Cancels this owner's playbacks of `name` on an entity, or all of them if `name` is null.
/// `stopped_count` may be null.
///
/// Thread: any. Ownership: ends those playbacks.
#[unsafe(no_mangle)]
pub extern "C" fn cue_stop(
    engine: cue_engine,
    owner: cue_owner,
    entity: cue_entity,
    name: Chars,
    stopped_count: Option<&mut MaybeUninit<usize>>,
) -> cue_status {
    export(|| {
        let count = ENGINES.get(engine)?.stop(owner_id(owner)?, EntityId(entity), name.optional("name")?)?;
        write_if_wanted(stopped_count, count);
        Ok(())
    })
}

/// Stops an entity's commanded playbacks below a `cue_priority`, whoever owns them, as
/// `CUE_STOP_PREEMPTED`. A null `channel` means every one. `stopped_count` may be null.
///
/// Thread: any. Ownership: ends those playbacks.
#[unsafe(no_mangle)]
pub extern "C" fn cue_preempt_below(
    engine: cue_engine,
    entity: cue_entity,
    priority: u32,
    channel: Chars,
    stopped_count: Option<&mut MaybeUninit<usize>>,
) -> cue_status {
    export(|| {
        let count = ENGINES.get(engine)?.preempt_below(
            EntityId(entity),
            Priority::from_code(priority)?,
            channel.optional("channel")?,
        )?;
        write_if_wanted(stopped_count, count);
        Ok(())
    })
}

/// Cancels a commanded playback. If it had already ended, nothing changes and `was_playing`, which may
/// be null, is false.
///
/// Thread: any; on the owner thread, no later keyframe of it is delivered. Ownership: ends the playback.
#[unsafe(no_mangle)]
pub extern "C" fn cue_playback_cancel(
    engine: cue_engine,
    playback: cue_playback,
    was_playing: Option<&mut MaybeUninit<bool>>,
) -> cue_status {
    export(|| {
        write_if_wanted(was_playing, ENGINES.get(engine)?.cancel(playback.into()));
        Ok(())
    })
}

/// Holds a commanded playback where it is, or with 0 lets it go on.
///
/// Thread: any. Ownership: none.
#[unsafe(no_mangle)]
pub extern "C" fn cue_playback_set_paused(
    engine: cue_engine,
    playback: cue_playback,
    is_paused: u32,
) -> cue_status {
    export(|| Ok(ENGINES.get(engine)?.set_paused(playback.into(), is_paused != 0)?))
}

/// Gives a commanded playback a new speed, from its next step on.
///
/// Thread: any. Ownership: none.
#[unsafe(no_mangle)]
pub extern "C" fn cue_playback_set_speed(
    engine: cue_engine,
    playback: cue_playback,
    speed: f64,
) -> cue_status {
    export(|| Ok(ENGINES.get(engine)?.set_speed(playback.into(), speed)?))
}

/// Moves a commanded playback, either way, so that it is at that position in its next step. Keyframes
/// exactly there fire, and those passed over do not.
///
/// Thread: any. Ownership: none.
#[unsafe(no_mangle)]
pub extern "C" fn cue_playback_seek(
    engine: cue_engine,
    playback: cue_playback,
    position_ticks: f64,
) -> cue_status {
    export(|| Ok(ENGINES.get(engine)?.seek(playback.into(), position_ticks)?))
}

/// Gives a `cue_playback_state`, or `CUE_NONE` once the engine has forgotten: an entity remembers how
/// its last 64 commanded playbacks ended.
///
/// Thread: any. Ownership: none.
#[unsafe(no_mangle)]
pub extern "C" fn cue_playback_get_state(
    engine: cue_engine,
    playback: cue_playback,
    state: Option<&mut MaybeUninit<u32>>,
) -> cue_status {
    export(|| {
        let output = required(state, "state")?;
        output.write(ENGINES.get(engine)?.playback_state(playback.into()).map_or(CUE_NONE, Coded::code));
        Ok(())
    })
}

/// A playback as it stands after its entity's latest step: what a renderer needs to catch a viewer up.
#[repr(C)]
pub struct cue_playing {
    pub playback: cue_playback,
    /// The definition that it began with.
    pub animation: *const cue_animation,
    /// The channel of a commanded playback. Otherwise null.
    pub channel: Chars,
    /// The layer of a controller's clip. Otherwise null.
    pub layer: Chars,
    /// Within the current pass. Below 0 while a delay runs.
    pub position_ticks: f64,
    /// Ticks per step, when it is not paused.
    pub speed: f64,
    /// Its share of the pose, once it has blended in.
    pub weight: f32,
    /// How far it has blended in, from 0 to 1.
    pub fade_in: f32,
    /// The `cue_loop_mode` in force.
    pub loop_mode: u32,
    /// Whether a ping-pong is on its way back.
    pub is_reversed: bool,
    pub is_paused: bool,
}

/// Receives a running playback.
pub type cue_playing_visitor = Option<extern "C" fn(user_data: *mut c_void, playing: &cue_playing)>;

/// Visits all that an entity is playing: its commanded playbacks, then its controller's clips.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_list_playing(
    engine: cue_engine,
    entity: cue_entity,
    visit: cue_playing_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| visit_playing(ENGINES.get(engine)?.playing(EntityId(entity))?, visit, user_data))
}

/// Visits the playbacks that wait on an entity's channels, oldest first, each as it will start.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_list_queued(
    engine: cue_engine,
    entity: cue_entity,
    visit: cue_playing_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| visit_playing(ENGINES.get(engine)?.queued(EntityId(entity))?, visit, user_data))
}

fn visit_playing(
    all: Vec<Playing>,
    visit: cue_playing_visitor,
    user_data: *mut c_void,
) -> Result<(), Failure> {
    let visit = required(visit, "visit")?;
    for playing in all {
        let playback = playing.playback();
        let (channel, layer) = channel_and_layer(playback.track);
        with_animation(playback.animation, |animation| {
            let item = cue_playing {
                playback: playback.id.into(),
                animation,
                channel,
                layer,
                position_ticks: playing.position_ticks,
                speed: playing.speed,
                weight: playing.weight,
                fade_in: playing.fade_in,
                loop_mode: playing.loop_mode.code(),
                is_reversed: playing.is_reversed,
                is_paused: playing.is_paused,
            };
            visit(user_data, &item);
        });
    }
    Ok(())
}
