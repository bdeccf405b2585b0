//! Events as records of six words, which `EventRecord.java` reads.
//!
//! | Word | Content |
//! |---|---|
//! | head 0 | tag (32 bits), kind (7), whether it has details (1), a code (8), mark (16) |
//! | head 1 | the playback's serial, and the first pin |
//! | detail 0 | the second and third pins |
//! | details 1, 2 | four floats |
//! | detail 3 | a double |
//!
//! A buffer has all heads first, and then all details. Details that are all 0, as they mostly are, are not written.
//! To that end a play's weight and speed are XORed with the bits of 1. The rows of pins come first, each with its key in head 1.

use crate::Batch;
use crate::boundary::Coded;
use crate::event::{EventRecord, Pin, PinIndex, PlaybackRef, RawEvent};
use crate::timeline::Speed;

pub(super) type WireRecord = [u64; 6];
type Head = [u64; 2];
type Details = [u64; 4];

const HAS_DETAILS: u64 = 1 << 39;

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
    Change,
    Queued,
    Dropped,
}

#[inline]
fn pair(low: u32, high: u32) -> u64 {
    u64::from(low) | u64::from(high) << 32
}

fn floats(low: f32, high: f32) -> u64 {
    pair(low.to_bits(), high.to_bits())
}

fn speed_word(speed: Speed) -> u64 {
    speed.ticks_per_step().to_bits() ^ 1.0_f64.to_bits()
}

#[inline]
fn pin(index: impl Into<Option<PinIndex>>) -> u32 {
    index.into().map_or(0, |index| index.0.get())
}

/// Animations count up from 1, and a text's hash is 0 or has its top bit set, so keys never clash.
fn pin_head(pin: &Pin) -> Head {
    let key = match pin {
        Pin::Animation(animation) => animation.serial,
        Pin::Text(text) => text.value().to_bits(),
    };
    [pair(0, Kind::Pin as u32), key]
}

#[inline]
fn write_event(record: &EventRecord, head: &mut Head, details: &mut Details) {
    let mut put = |kind: Kind, code_and_mark: u32, subject: u64, more: Details| {
        *head = [pair(record.tag as u32, kind as u32 | code_and_mark << 8), subject];
        if more.iter().any(|&word| word != 0) {
            head[0] |= HAS_DETAILS;
            *details = more;
        }
    };
    let about = |it: PlaybackRef<PinIndex, PinIndex>| pair(it.serial.0, pin(it.animation));
    let only_pins = |second, third| [pair(pin(second), pin(third)), 0, 0, 0];
    match record.event {
        RawEvent::Play { subject, blend_ticks, weight, speed, position_ticks, mode } => {
            let blend_and_weight = floats(blend_ticks, weight) ^ floats(0.0, 1.0);
            let more = [
                pin(subject.channel).into(),
                blend_and_weight,
                floats(position_ticks, 0.0),
                speed_word(speed),
            ];
            put(Kind::Play, mode.code(), about(subject), more);
        }
        RawEvent::Keyframe { subject, mark } => {
            put(Kind::Keyframe, u32::from(mark) << 8, about(subject), only_pins(subject.channel, None));
        }
        RawEvent::Stop { subject, reason, is_cut_short } => {
            put(
                Kind::Stop,
                reason.code() | u32::from(is_cut_short) << 7,
                about(subject),
                only_pins(subject.channel, None),
            );
        }
        RawEvent::Change { subject, position_ticks, speed, is_paused } => {
            let more = [pin(subject.channel).into(), 0, floats(position_ticks, 0.0), speed_word(speed)];
            put(Kind::Change, is_paused.into(), about(subject), more);
        }
        RawEvent::Queued { subject, leader } => {
            put(Kind::Queued, 0, about(subject), [pin(subject.channel).into(), leader.0.into(), 0, 0]);
        }
        RawEvent::Dropped(subject) => put(Kind::Dropped, 0, about(subject), only_pins(subject.channel, None)),
        RawEvent::State { layer, from, to } => put(Kind::State, 0, pair(0, pin(layer)), only_pins(from, to)),
        RawEvent::Effect { serial, kind, value, locator } => {
            put(Kind::Effect, kind.code(), pair(serial.0, pin(value)), only_pins(locator, None));
        }
        RawEvent::Limits(it) => {
            put(Kind::Limits, it.lock_bits.into(), 0, [0, floats(it.move_limit, 0.0), 0, 0])
        }
        RawEvent::RootMotion(it) => {
            let more = [0, floats(it.x_blocks, it.y_blocks), floats(it.z_blocks, it.yaw_degrees), 0];
            put(Kind::RootMotion, 0, 0, more);
        }
        RawEvent::Model(model) => put(Kind::Model, 0, pair(0, pin(model)), [0; 4]),
        RawEvent::CorpseExpired => put(Kind::CorpseExpired, 0, 0, [0; 4]),
        RawEvent::Warning(message) => put(Kind::Warning, 0, pair(0, pin(message)), [0; 4]),
    }
}

/// Writes the pins after the first `known_pins`, then unread events, as far as they fit.
///
/// Returns the number of rows. What did not fit stays unread, so a full buffer means "ask again".
pub(super) fn write(batch: &mut Batch, known_pins: usize, rows: &mut [WireRecord]) -> u32 {
    let head_words = rows.len() * Head::default().len();
    let (heads, details) = rows.as_flattened_mut().split_at_mut(head_words);
    let (heads, details): (&mut [Head], &mut [Details]) =
        (heads.as_chunks_mut().0, details.as_chunks_mut().0);
    let new_pins = batch.log().pins().get(known_pins..).unwrap_or_default();
    let pin_count = heads.iter_mut().zip(new_pins).map(|(head, pin)| *head = pin_head(pin)).count();
    let taken = batch.take_records(heads.len() - pin_count);
    let records = &batch.log().records()[taken];
    for ((record, head), details) in
        records.iter().zip(&mut heads[pin_count..]).zip(&mut details[pin_count..])
    {
        write_event(record, head, details);
    }
    (pin_count + records.len()) as u32
}
