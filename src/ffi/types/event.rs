//! Events as a C host reads them.

use super::arguments::{Chars, Growing};
use super::enums::cue_event_kind::{self, *};
use super::handles::{cue_entity, cue_playback};
use super::visitors::cue_keyframe;
use crate::boundary::Coded;
use crate::{Event, EventKind, Playback, Track};

/// How a playback begins.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct cue_play_data {
    /// The length of one pass.
    pub duration_ticks: f64,
    /// Ticks per step.
    pub speed: f64,
    /// How long a renderer should take to blend it in.
    pub blend_ticks: f32,
    /// Its share of the pose.
    pub weight: f32,
    /// Above 0 when it starts part of the way in or resumes, and below 0 by the length of a start delay.
    pub position_ticks: f32,
    /// The `cue_loop_mode` in force.
    pub loop_mode: u32,
}

/// How a playback ended.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct cue_stop_data {
    /// A `cue_stop_reason`.
    pub reason: u32,
    /// Whether the host drops what its action lines have waiting at `after`: a commanded playback did not
    /// finish, or a state's clip that does not loop had not reached its end.
    pub is_cut_short: bool,
}

/// How a playback goes on after it has been steered.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct cue_change_data {
    /// Ticks per step, when it is not paused.
    pub speed: f64,
    /// Where it was once the call had been made.
    pub position_ticks: f32,
    pub is_paused: bool,
}

/// A layer's change of state.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct cue_state_data {
    /// Null for a layer that was new or resting.
    pub from: Chars,
    /// Null for a layer that now rests.
    pub to: Chars,
}

/// Something for the host to do.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct cue_effect_data {
    /// The name or text.
    pub value: Chars,
    /// The place on the model. Null unless the file names one.
    pub locator: Chars,
    /// A `cue_effect_kind`.
    pub kind: u32,
}

/// The movement limit and locks of all of an entity's layers together.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct cue_limits_data {
    /// The factor on movement speed: 1 is unhindered, 0 is rooted.
    pub move_limit: f32,
    /// A set of `cue_lock` bits.
    pub locks: u32,
}

/// One step's movement in the entity's own frame, where +Y is up and +Z is forward.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct cue_root_motion_data {
    pub x_blocks: f32,
    pub y_blocks: f32,
    pub z_blocks: f32,
    pub yaw_degrees: f32,
}

/// What is particular to each `cue_event_kind`.
#[repr(C)]
pub union cue_event_data {
    pub play: cue_play_data,
    pub keyframe: cue_keyframe,
    /// A `cue_stop_reason`, the same as `stop.reason`.
    pub stop_reason: u32,
    pub stop: cue_stop_data,
    pub state: cue_state_data,
    pub effect: cue_effect_data,
    pub limits: cue_limits_data,
    pub root_motion: cue_root_motion_data,
    pub model: Chars,
    pub warning: Chars,
    pub change: cue_change_data,
    /// The playback whose `then` queued this one. All 0 if a call did.
    pub leader: cue_playback,
    /// Fixes the size, so that members can grow and fields can follow.
    pub reserved: [u64; 6],
}

/// Something that happened to an entity. Its strings last until its batch is stepped again or freed.
#[repr(C)]
pub struct cue_event {
    /// A `cue_event_kind`.
    pub kind: u32,
    /// Names this event to its batch, until the next step.
    pub index: u32,
    /// Whom it happened to.
    pub entity: cue_entity,
    /// The number that the host gave `cue_entity_spawn`.
    pub tag: u64,
    /// Set for the events of a playback, and for a clip's effect. Otherwise all 0.
    pub playback: cue_playback,
    /// The animation's id, for the events of a playback. Otherwise null.
    pub animation: Chars,
    /// The name to pass to a renderer. Null when `animation` is.
    pub clip: Chars,
    /// The channel of a commanded playback. Otherwise null.
    pub channel: Chars,
    /// The layer of a controller's clip, or the one that changed state. Otherwise null.
    pub layer: Chars,
    pub data: cue_event_data,
}

impl Growing for cue_event {}

pub(in crate::ffi) fn channel_and_layer(track: Track<'_>) -> (Chars, Chars) {
    match track {
        Track::Channel(channel) => (Chars::terminated(channel), Chars::NULL),
        Track::Layer(layer) => (Chars::NULL, Chars::terminated(layer)),
    }
}

pub(in crate::ffi) fn playback_of<'a>(event: &Event<'a>) -> Option<Playback<'a>> {
    match event.kind {
        EventKind::Play(playback, _)
        | EventKind::Keyframe(playback, _)
        | EventKind::Stop(playback, _)
        | EventKind::Change(playback, _)
        | EventKind::Queued { playback, .. }
        | EventKind::Dropped(playback) => Some(playback),
        _ => None,
    }
}

impl cue_event {
    /// `event` must come from a log, whose strings end in a NUL.
    #[inline]
    pub(in crate::ffi) fn new(event: &Event<'_>, index: usize) -> Self {
        let mut new = Self {
            kind: 0,
            index: index as u32,
            entity: event.entity.0,
            tag: event.tag,
            playback: cue_playback::default(),
            animation: Chars::NULL,
            clip: Chars::NULL,
            channel: Chars::NULL,
            layer: Chars::NULL,
            data: cue_event_data { reserved: [0; 6] },
        };
        if let Some(playback) = playback_of(event) {
            new.playback = playback.id.into();
            new.animation = Chars::terminated(playback.animation.id());
            new.clip = Chars::terminated(playback.animation.clip());
            (new.channel, new.layer) = channel_and_layer(playback.track);
        }
        new.kind = new.fill_in(event.kind) as u32;
        new
    }

    #[inline]
    fn fill_in(&mut self, kind: EventKind<'_>) -> cue_event_kind {
        let optional = |text: Option<&str>| text.map_or(Chars::NULL, Chars::terminated);
        match kind {
            EventKind::Play(playback, play) => {
                self.data.play = cue_play_data {
                    duration_ticks: playback.animation.duration_ticks(),
                    speed: play.speed,
                    blend_ticks: play.blend_ticks,
                    weight: play.weight,
                    position_ticks: play.position_ticks,
                    loop_mode: play.loop_mode.code(),
                };
                CUE_EVENT_PLAY
            }
            EventKind::Keyframe(_, keyframe) => {
                self.data.keyframe = keyframe.into();
                CUE_EVENT_KEYFRAME
            }
            EventKind::Stop(playback, reason) => {
                self.data.stop = cue_stop_data { reason: reason.code(), is_cut_short: playback.is_cut_short };
                CUE_EVENT_STOP
            }
            EventKind::Change(_, crate::Change { position_ticks, speed, is_paused }) => {
                self.data.change = cue_change_data { speed, position_ticks, is_paused };
                CUE_EVENT_CHANGE
            }
            EventKind::Queued { leader, .. } => {
                self.data.leader = leader.map(Into::into).unwrap_or_default();
                CUE_EVENT_QUEUED
            }
            EventKind::Dropped(_) => CUE_EVENT_DROPPED,
            EventKind::State { layer, from, to } => {
                self.layer = Chars::terminated(layer);
                self.data.state = cue_state_data { from: optional(from), to: optional(to) };
                CUE_EVENT_STATE
            }
            EventKind::Effect { kind, value, locator, playback } => {
                self.playback = playback.map(Into::into).unwrap_or_default();
                let (value, locator) = (Chars::terminated(value), optional(locator));
                self.data.effect = cue_effect_data { value, locator, kind: kind.code() };
                CUE_EVENT_EFFECT
            }
            EventKind::Limits(limits) => {
                let (move_limit, locks) = (limits.move_limit(), limits.lock_bits.into());
                self.data.limits = cue_limits_data { move_limit, locks };
                CUE_EVENT_LIMITS
            }
            EventKind::RootMotion(crate::RootMotion { x_blocks, y_blocks, z_blocks, yaw_degrees }) => {
                self.data.root_motion = cue_root_motion_data { x_blocks, y_blocks, z_blocks, yaw_degrees };
                CUE_EVENT_ROOT_MOTION
            }
            EventKind::Model(model) => {
                self.data.model = Chars::terminated(model);
                CUE_EVENT_MODEL
            }
            EventKind::CorpseExpired => CUE_EVENT_CORPSE_EXPIRED,
            EventKind::Warning(message) => {
                self.data.warning = Chars::terminated(message);
                CUE_EVENT_WARNING
            }
        }
    }
}
