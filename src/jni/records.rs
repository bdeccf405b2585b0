//! Events as rows of six words, which `EventRow.java` reads.
//!
//! | Word | Content |
//! |---|---|
//! | 0 | tag (32 bits), kind (8), a code (8), mark (16) |
//! | 1 | the playback's serial, and the first pin |
//! | 2 | the second and third pins |
//! | 3, 4 | four floats |
//! | 5 | a double |
//!
//! A pin's own row comes before any that refers to it, and has its key in word 1.

use crate::Batch;
use crate::boundary::Coded;
use crate::event::{Note, Pin, PinIndex, Record, Subject};

pub(super) type Row = [u64; 6];

#[derive(Clone, Copy)]
enum Kind {
    Pin,
    Play,
    Keyframe,
    Stop,
    State,
    Effect,
    Limits,
    RootMotion,
    Model,
    CorpseExpired,
    Warning,
}

#[inline]
fn pair(low: u32, high: u32) -> u64 {
    u64::from(low) | u64::from(high) << 32
}

fn floats(low: f32, high: f32) -> u64 {
    pair(low.to_bits(), high.to_bits())
}

#[inline]
fn pin(index: impl Into<Option<PinIndex>>) -> u32 {
    index.into().map_or(0, |index| index.0.get())
}

/// Animations count up from 1, and a text's hash is 0 or has its top bit set, so keys never clash.
fn pin_row(pin: &Pin) -> Row {
    let key = match pin {
        Pin::Animation(animation) => animation.serial,
        Pin::Text(text) => text.value().to_bits(),
    };
    [pair(0, Kind::Pin as u32), key, 0, 0, 0, 0]
}

#[inline]
fn event_row(record: &Record) -> Row {
    let head = |kind: Kind, code: u32| pair(record.tag as u32, kind as u32 | code << 8);
    let about = |head: u64, it: Subject<PinIndex, PinIndex>, rest: [u64; 3]| {
        [head, pair(it.serial.0, pin(it.animation)), pin(it.channel).into(), rest[0], rest[1], rest[2]]
    };
    match record.note {
        Note::Play { subject, blend_ticks, weight, speed, position_ticks, mode } => {
            let speed = speed.ticks_per_step().to_bits();
            let numbers = [floats(blend_ticks, weight), floats(position_ticks, 0.0), speed];
            about(head(Kind::Play, mode.code()), subject, numbers)
        }
        Note::Keyframe { subject, mark } => {
            about(head(Kind::Keyframe, 0) | u64::from(mark) << 48, subject, [0; 3])
        }
        Note::Stop { subject, reason } => about(head(Kind::Stop, reason.code()), subject, [0; 3]),
        Note::State { layer, from, to } => {
            [head(Kind::State, 0), pair(0, pin(layer)), pair(pin(from), pin(to)), 0, 0, 0]
        }
        Note::Effect { serial, kind, value, locator } => {
            [head(Kind::Effect, kind.code()), pair(serial.0, pin(value)), pin(locator).into(), 0, 0, 0]
        }
        Note::Limits(limits) => {
            [head(Kind::Limits, limits.lock_bits.into()), 0, 0, floats(limits.move_limit, 0.0), 0, 0]
        }
        Note::RootMotion(it) => {
            let (sideways_and_up, forward_and_yaw) =
                (floats(it.x_blocks, it.y_blocks), floats(it.z_blocks, it.yaw_degrees));
            [head(Kind::RootMotion, 0), 0, 0, sideways_and_up, forward_and_yaw, 0]
        }
        Note::Model(model) => [head(Kind::Model, 0), pair(0, pin(model)), 0, 0, 0, 0],
        Note::CorpseExpired => [head(Kind::CorpseExpired, 0), 0, 0, 0, 0, 0],
        Note::Warning(message) => [head(Kind::Warning, 0), pair(0, pin(message)), 0, 0, 0, 0],
    }
}

/// Writes the pins after the first `known_pins`, then unread events, as far as they fit.
///
/// Returns the number of rows. What did not fit stays unread, so a full buffer means "ask again".
pub(super) fn write(batch: &mut Batch, known_pins: usize, rows: &mut [Row]) -> u32 {
    let new_pins = batch.log().pins().get(known_pins..).unwrap_or_default();
    let (pin_rows, event_rows) = rows.split_at_mut(new_pins.len().min(rows.len()));
    pin_rows.iter_mut().zip(new_pins).for_each(|(row, pin)| *row = pin_row(pin));
    let taken = batch.take_records(event_rows.len());
    let records = &batch.log().records()[taken];
    event_rows.iter_mut().zip(records).for_each(|(row, record)| *row = event_row(record));
    (pin_rows.len() + records.len()) as u32
}
