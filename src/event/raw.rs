//! One event, generic over how it holds its animation (`A`) and its strings (`T`).

use std::sync::Arc;

use super::{Limits, RootMotion, StopReason};
use crate::handle::Serial;
use crate::text::Text;
use crate::timeline::{Animation, Cursor, Effect, EffectKind, LoopMode, Speed};

/// The playback that an event is about.
#[derive(Debug, Clone, Copy)]
pub(crate) struct PlaybackRef<A, T> {
    pub(crate) animation: A,
    /// `None` for channel `main`, and for a state's clip, whose animation names its layer.
    pub(crate) channel: Option<T>,
    pub(crate) serial: Serial,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum RawEvent<A, T> {
    Play {
        subject: PlaybackRef<A, T>,
        blend_ticks: f32,
        weight: f32,
        speed: Speed,
        position_ticks: f32,
        mode: LoopMode,
    },
    Keyframe {
        subject: PlaybackRef<A, T>,
        mark: u16,
    },
    Stop {
        subject: PlaybackRef<A, T>,
        reason: StopReason,
        is_cut_short: bool,
    },
    Change {
        subject: PlaybackRef<A, T>,
        position_ticks: f32,
        speed: Speed,
        is_paused: bool,
    },
    /// `leader` is `NONE` unless a `then` has queued the playback.
    Queued {
        subject: PlaybackRef<A, T>,
        leader: Serial,
    },
    Dropped(PlaybackRef<A, T>),
    State {
        layer: T,
        from: Option<T>,
        to: Option<T>,
    },
    /// `serial` is `NONE` for a state's entry and exit effects.
    Effect {
        serial: Serial,
        kind: EffectKind,
        value: T,
        locator: Option<T>,
    },
    Limits(Limits),
    RootMotion(RootMotion),
    Model(T),
    CorpseExpired,
    Warning(T),
}

/// Turns the animations and strings of an event from one way of holding them into another.
pub(super) trait Converter<'a, A, T> {
    type Animation;
    type Text;

    fn animation(&mut self, animation: &'a A) -> Self::Animation;
    fn text(&mut self, text: &'a T) -> Self::Text;
}

impl<A, T> PlaybackRef<A, T> {
    #[inline(always)]
    fn convert<'a, C: Converter<'a, A, T>>(&'a self, to: &mut C) -> PlaybackRef<C::Animation, C::Text> {
        let channel = self.channel.as_ref().map(|channel| to.text(channel));
        PlaybackRef { animation: to.animation(&self.animation), channel, serial: self.serial }
    }
}

impl<A, T> RawEvent<A, T> {
    // Inlined so that each emitter keeps only its own arm.
    #[inline(always)]
    pub(super) fn convert<'a, C: Converter<'a, A, T>>(
        &'a self,
        to: &mut C,
    ) -> RawEvent<C::Animation, C::Text> {
        match *self {
            Self::Play { ref subject, blend_ticks, weight, speed, position_ticks, mode } => RawEvent::Play {
                subject: subject.convert(to),
                blend_ticks,
                weight,
                speed,
                position_ticks,
                mode,
            },
            Self::Keyframe { ref subject, mark } => RawEvent::Keyframe { subject: subject.convert(to), mark },
            Self::Stop { ref subject, reason, is_cut_short } => {
                RawEvent::Stop { subject: subject.convert(to), reason, is_cut_short }
            }
            Self::Change { ref subject, position_ticks, speed, is_paused } => {
                RawEvent::Change { subject: subject.convert(to), position_ticks, speed, is_paused }
            }
            Self::Queued { ref subject, leader } => RawEvent::Queued { subject: subject.convert(to), leader },
            Self::Dropped(ref subject) => RawEvent::Dropped(subject.convert(to)),
            Self::State { ref layer, ref from, to: ref next } => RawEvent::State {
                layer: to.text(layer),
                from: from.as_ref().map(|state| to.text(state)),
                to: next.as_ref().map(|state| to.text(state)),
            },
            Self::Effect { serial, kind, ref value, ref locator } => RawEvent::Effect {
                serial,
                kind,
                value: to.text(value),
                locator: locator.as_ref().map(|locator| to.text(locator)),
            },
            Self::Limits(limits) => RawEvent::Limits(limits),
            Self::RootMotion(motion) => RawEvent::RootMotion(motion),
            Self::Model(ref model) => RawEvent::Model(to.text(model)),
            Self::CorpseExpired => RawEvent::CorpseExpired,
            Self::Warning(ref message) => RawEvent::Warning(to.text(message)),
        }
    }
}

impl<A, T> RawEvent<A, T> {
    #[inline(always)]
    pub(crate) fn play(
        subject: PlaybackRef<A, T>,
        cursor: &Cursor,
        blend_ticks: f32,
        weight: f32,
        speed: Speed,
    ) -> Self {
        let (position_ticks, mode) = (cursor.position().ticks() as f32, cursor.mode());
        Self::Play { subject, blend_ticks, weight, speed, position_ticks, mode }
    }

    /// The stop of a state's clip. A loop has no other way to end, and a clip on its last frame has lost nothing.
    pub(crate) fn clip_stop(subject: PlaybackRef<A, T>, cursor: &Cursor, reason: StopReason) -> Self {
        let is_cut_short =
            matches!(cursor.mode(), LoopMode::Once | LoopMode::Hold) && !cursor.has_played_through();
        Self::Stop { subject, reason, is_cut_short }
    }
}

impl<'a, A> RawEvent<A, &'a Text> {
    pub(crate) fn effect(serial: Serial, effect: &'a Effect) -> Self {
        Self::Effect { serial, kind: effect.kind, value: &effect.value, locator: effect.locator.as_ref() }
    }
}

/// Takes one entity's events in order.
pub(crate) trait Sink {
    /// Whether the events go unheard, because the work only answers a question.
    /// Such work must change nothing that entities share.
    const IS_REHEARSAL: bool = false;

    fn emit(&mut self, event: RawEvent<&Arc<Animation>, &Text>);
}

/// Drops the events of work that only answers a question.
pub(crate) struct RehearsalSink;

impl Sink for RehearsalSink {
    const IS_REHEARSAL: bool = true;

    fn emit(&mut self, _: RawEvent<&Arc<Animation>, &Text>) {}
}
