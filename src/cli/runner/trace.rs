//! The entries of a trace, and their JSON form.

use serde_json::{Map, Value, json};

use crate::{EffectKind, EventKind, Lock, Playback, PlaybackId, Rejection, Severity, StopReason, Track};

#[derive(Debug, Clone, Copy)]
pub(in crate::cli) struct Entry<'a> {
    pub(in crate::cli) tick: u32,
    pub(in crate::cli) entity: &'a str,
    pub(in crate::cli) happening: Happening<'a>,
}

#[derive(Debug, Clone, Copy)]
pub(in crate::cli) enum Happening<'a> {
    Event(EventKind<'a>),
    /// A `play` that lost the contest for its channel.
    Rejected {
        animation: &'a str,
        channel: &'a str,
        reason: Rejection,
    },
    /// An effect, and where its locator is in the world.
    Located(EventKind<'a>, [f64; 3]),
    /// A dummy that the source of a playback's action line selects.
    Hit {
        target: &'a str,
        playback: PlaybackId,
        is_past_limit: bool,
    },
    /// Only for a watched entity: what a fact or a variable holds after a call has set it.
    Set {
        name: &'a str,
        value: &'a Value,
    },
    /// Only for a watched entity: a call that was refused, or did nothing.
    Problem {
        severity: Severity,
        message: &'a str,
    },
}

impl Entry<'_> {
    pub(in crate::cli) fn kind(&self) -> &'static str {
        let event = match self.happening {
            Happening::Event(event) | Happening::Located(event, _) => event,
            Happening::Rejected { .. } => return "rejected",
            Happening::Hit { .. } => return "hit",
            Happening::Set { .. } => return "set",
            Happening::Problem { severity: Severity::Error, .. } => return "error",
            Happening::Problem { .. } => return "warning",
        };
        match event {
            EventKind::Play(..) => "play",
            EventKind::Keyframe(..) => "keyframe",
            EventKind::Stop(..) => "stop",
            EventKind::Change(..) => "change",
            EventKind::Queued { .. } => "queued",
            EventKind::Dropped(_) => "rejected",
            EventKind::State { .. } => "state",
            EventKind::Effect { .. } => "effect",
            EventKind::Limits(_) => "limits",
            EventKind::RootMotion(_) => "root_motion",
            EventKind::Model(_) => "model",
            EventKind::CorpseExpired => "corpse_expired",
            EventKind::Warning(_) => "warning",
        }
    }

    pub(in crate::cli) fn to_json(self) -> Value {
        let mut object = fields([
            ("tick", json!(self.tick)),
            ("entity", json!(self.entity)),
            ("event", json!(self.kind())),
        ]);
        object.extend(self.fields());
        object.into()
    }

    /// The entry's fields, but for the tick, the entity and the kind.
    pub(in crate::cli) fn fields(&self) -> Map<String, Value> {
        match self.happening {
            Happening::Event(event) => event_fields(event),
            Happening::Located(event, place) => {
                // Further decimals are only the rounding of an `f32`. Adding 0 turns -0 into 0.
                let place = place.map(|blocks| number((blocks * 1e5).round() / 1e5 + 0.0));
                event_fields(event)
                    .into_iter()
                    .chain(fields(["x", "y", "z"].into_iter().zip(place)))
                    .collect()
            }
            Happening::Hit { target, is_past_limit, .. } => fields(
                [("target", json!(target))]
                    .into_iter()
                    .chain(is_past_limit.then(|| ("dropped_by", json!("limit")))),
            ),
            Happening::Set { name, value } => fields([("name", json!(name)), ("value", value.clone())]),
            Happening::Problem { message, .. } => fields([("message", json!(message))]),
            Happening::Rejected { animation, reason, .. } => {
                let reason = match reason {
                    Rejection::LowerPriority => "lower_priority",
                    Rejection::Conflict => "conflict",
                };
                fields([("animation", json!(animation)), ("reason", json!(reason))])
            }
        }
    }
}

/// The fields that are not at their usual value, each with whether people can read it without its key.
pub(in crate::cli) fn telling_fields<'a>(
    kind: &'a str,
    fields: &'a Map<String, Value>,
) -> impl Iterator<Item = (&'a str, &'a Value, bool)> {
    fields.iter().filter_map(move |(key, value)| match key.as_str() {
        "speed" | "weight" if *value == 1 => None,
        "blend" | "position" if *value == 0 && kind != "change" => None,
        "paused" if *value == false => None,
        "channel" if *value == "main" => None,
        "clip" if *value == fields["animation"] => None,
        key @ ("animation" | "label" | "reason" | "kind" | "value" | "model" | "message" | "target") => {
            Some((key, value, true))
        }
        key => Some((key, value, false)),
    })
}

fn event_fields(event: EventKind<'_>) -> Map<String, Value> {
    match event {
        EventKind::Play(playback, play) => playback_fields(
            playback,
            [
                ("clip", json!(playback.animation.clip())),
                ("loop", json!(play.loop_mode.name())),
                ("blend", number(play.blend_ticks)),
                ("weight", number(play.weight)),
                ("speed", number(play.speed)),
                ("position", number(play.position_ticks)),
            ],
        ),
        EventKind::Keyframe(playback, keyframe) => {
            let action = keyframe.action().map(|_| ("action", json!(keyframe.action_text())));
            playback_fields(playback, [("label", json!(keyframe.label()))].into_iter().chain(action))
        }
        EventKind::Stop(playback, reason) => {
            playback_fields(playback, [("reason", json!(reason_name(reason)))])
        }
        EventKind::Change(playback, change) => playback_fields(
            playback,
            [
                ("position", number(change.position_ticks)),
                ("speed", number(change.speed)),
                ("paused", json!(change.is_paused)),
            ],
        ),
        EventKind::Queued { playback, .. } => playback_fields(playback, []),
        EventKind::Dropped(playback) => playback_fields(playback, [("reason", json!("dropped"))]),
        EventKind::State { layer, from, to } => {
            fields([("layer", json!(layer)), ("from", json!(from)), ("to", json!(to))])
        }
        EventKind::Effect { kind, value, locator, .. } => {
            let locator = locator.map(|locator| ("locator", json!(locator)));
            fields([("kind", json!(effect_name(kind))), ("value", json!(value))].into_iter().chain(locator))
        }
        EventKind::Limits(limits) => fields([
            ("move_limit", number(limits.move_limit())),
            ("locks", limits.locks().map(Lock::name).collect()),
        ]),
        EventKind::RootMotion(motion) => {
            let amounts = [motion.x_blocks, motion.y_blocks, motion.z_blocks, motion.yaw_degrees];
            fields(["x", "y", "z", "yaw"].into_iter().zip(amounts.map(number)))
        }
        EventKind::Model(model) => fields([("model", json!(model))]),
        EventKind::CorpseExpired => Map::new(),
        EventKind::Warning(message) => fields([("message", json!(message))]),
    }
}

fn fields(pairs: impl IntoIterator<Item = (&'static str, Value)>) -> Map<String, Value> {
    pairs.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

fn playback_fields(
    playback: Playback<'_>,
    own: impl IntoIterator<Item = (&'static str, Value)>,
) -> Map<String, Value> {
    let track = match playback.track {
        Track::Channel(channel) => ("channel", json!(channel)),
        Track::Layer(layer) => ("layer", json!(layer)),
    };
    fields([("animation", json!(playback.animation.id()))].into_iter().chain(own).chain([track]))
}

/// Converts a number through its shortest text, so that 0.06 as an `f32` stays 0.06, and 5 is not 5.0.
fn number(number: impl ToString) -> Value {
    number.to_string().parse().unwrap_or(Value::Null)
}

fn reason_name(reason: StopReason) -> &'static str {
    match reason {
        StopReason::Finished => "finished",
        StopReason::Cancelled => "cancelled",
        StopReason::Replaced => "replaced",
        StopReason::Preempted => "preempted",
        StopReason::StateLeft => "state_left",
        StopReason::WeightZero => "weight_zero",
        StopReason::EntityRemoved => "entity_removed",
        StopReason::OwnerRevoked => "owner_revoked",
    }
}

fn effect_name(kind: EffectKind) -> &'static str {
    match kind {
        EffectKind::Sound => "sound",
        EffectKind::Particle => "particle",
        EffectKind::Command => "command",
        EffectKind::Event => "event",
        EffectKind::Script => "script",
    }
}
