//! One event, generic over how it holds its animation (`A`) and its strings (`T`).

use std::sync::Arc;

use super::{RootMotion, StopReason};
use crate::handle::Serial;
use crate::machine::Limits;
use crate::text::Text;
use crate::timeline::{Animation, Cursor, Effect, EffectKind, LoopMode, Speed};

/// The playback that an event is about.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Subject<A, T> {
    pub(crate) animation: A,
    /// `None` for channel `main`, and for a state's clip, whose animation names its layer.
    pub(crate) channel: Option<T>,
    pub(crate) serial: Serial,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Note<A, T> {
    Play {
        subject: Subject<A, T>,
        blend_ticks: f32,
        weight: f32,
        speed: Speed,
        position_ticks: f32,
        mode: LoopMode,
    },
    Keyframe {
        subject: Subject<A, T>,
        mark: u16,
    },
    Stop {
        subject: Subject<A, T>,
        reason: StopReason,
    },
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

/// Converts the animations and strings of a note from one way of holding them to another.
pub(super) trait Holder<A, T> {
    type Animation;
    type Text;

    /// `serial` is that of its playback.
    fn animation(&mut self, animation: A, serial: Serial) -> Self::Animation;
    fn text(&mut self, text: T) -> Self::Text;
}

impl<A, T> Subject<A, T> {
    #[inline(always)]
    fn held_by<H: Holder<A, T>>(self, holder: &mut H) -> Subject<H::Animation, H::Text> {
        let channel = self.channel.map(|channel| holder.text(channel));
        Subject { animation: holder.animation(self.animation, self.serial), channel, serial: self.serial }
    }
}

impl<A, T> Note<A, T> {
    // Inlined so that each emitter keeps only its own arm.
    #[inline(always)]
    pub(super) fn held_by<H: Holder<A, T>>(self, holder: &mut H) -> Note<H::Animation, H::Text> {
        match self {
            Self::Play { subject, blend_ticks, weight, speed, position_ticks, mode } => Note::Play {
                subject: subject.held_by(holder),
                blend_ticks,
                weight,
                speed,
                position_ticks,
                mode,
            },
            Self::Keyframe { subject, mark } => Note::Keyframe { subject: subject.held_by(holder), mark },
            Self::Stop { subject, reason } => Note::Stop { subject: subject.held_by(holder), reason },
            Self::State { layer, from, to } => Note::State {
                layer: holder.text(layer),
                from: from.map(|state| holder.text(state)),
                to: to.map(|state| holder.text(state)),
            },
            Self::Effect { serial, kind, value, locator } => Note::Effect {
                serial,
                kind,
                value: holder.text(value),
                locator: locator.map(|locator| holder.text(locator)),
            },
            Self::Limits(limits) => Note::Limits(limits),
            Self::RootMotion(motion) => Note::RootMotion(motion),
            Self::Model(model) => Note::Model(holder.text(model)),
            Self::CorpseExpired => Note::CorpseExpired,
            Self::Warning(message) => Note::Warning(holder.text(message)),
        }
    }
}

impl<A, T> Note<A, T> {
    #[inline(always)]
    pub(crate) fn play(
        subject: Subject<A, T>,
        cursor: &Cursor,
        blend_ticks: f32,
        weight: f32,
        speed: Speed,
    ) -> Self {
        let (position_ticks, mode) = (cursor.position().ticks() as f32, cursor.mode());
        Self::Play { subject, blend_ticks, weight, speed, position_ticks, mode }
    }
}

impl<'a, A> Note<A, &'a Text> {
    pub(crate) fn effect(serial: Serial, effect: &'a Effect) -> Self {
        Self::Effect { serial, kind: effect.kind, value: &effect.value, locator: effect.locator.as_ref() }
    }
}

/// Takes one entity's events in order.
pub(crate) trait Sink {
    fn emit(&mut self, note: Note<&Arc<Animation>, &Text>);

    /// Only a rehearsed step has one.
    #[inline]
    fn witness(&mut self) -> Option<&mut crate::machine::Witness> {
        None
    }
}
