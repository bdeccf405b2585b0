//! The events of one batch.
//!
//! A record holds indices into a table of pins, and each distinct animation or string is pinned
//! once. So an event costs no reference count, which owner threads would otherwise fight over.

use std::num::NonZeroU32;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::note::Holder;
use super::outbox::{WaitingNote, stopped_animation};
use super::{Note, Outbox, Sink};
use crate::handle::{EntityId, Serial};
use crate::text::Text;
use crate::timeline::Animation;

/// Keeps what records refer to alive until the log is cleared.
#[derive(Debug)]
pub(crate) enum Pin {
    Animation(Arc<Animation>),
    Text(Text),
}

/// Counts from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PinIndex(pub(crate) NonZeroU32);

#[derive(Debug, Clone, Copy)]
pub(crate) struct Record {
    pub(crate) entity: EntityId,
    pub(crate) tag: u64,
    pub(crate) note: Note<PinIndex, PinIndex>,
}

const RECENT_BITS: u32 = 5;

#[derive(Debug, Default)]
struct Pins {
    held: Vec<Pin>,
    by_address: FxHashMap<usize, PinIndex>,
    /// In front of that, since a step has many events about few things.
    recent: [Option<(usize, PinIndex)>; 1 << RECENT_BITS],
}

impl Pins {
    #[inline(always)]
    fn recent_at(&mut self, address: usize) -> &mut Option<(usize, PinIndex)> {
        &mut self.recent[((address as u32).wrapping_mul(0x9E37_79B9) >> (u32::BITS - RECENT_BITS)) as usize]
    }

    #[inline(always)]
    fn pin(&mut self, address: usize, hold: impl FnOnce() -> Pin) -> PinIndex {
        if let Some((_, index)) = self.recent_at(address).filter(|recent| recent.0 == address) {
            return index;
        }
        self.look_up(address, hold)
    }

    #[inline(never)]
    fn look_up(&mut self, address: usize, hold: impl FnOnce() -> Pin) -> PinIndex {
        let index = self.by_address.get(&address).copied().unwrap_or_else(|| self.add(address, hold()));
        *self.recent_at(address) = Some((address, index));
        index
    }

    #[cold]
    fn add(&mut self, address: usize, pin: Pin) -> PinIndex {
        let index = PinIndex(NonZeroU32::MIN.saturating_add(self.held.len() as u32));
        self.held.push(pin);
        self.by_address.insert(address, index);
        index
    }
}

impl Holder<&Arc<Animation>, &Text> for Pins {
    type Animation = PinIndex;
    type Text = PinIndex;

    #[inline(always)]
    fn animation(&mut self, animation: &Arc<Animation>, _: Serial) -> PinIndex {
        self.pin(Arc::as_ptr(animation).addr(), || Pin::Animation(animation.clone()))
    }

    #[inline]
    fn text(&mut self, text: &Text) -> PinIndex {
        self.pin(text.address(), || Pin::Text(text.clone()))
    }
}

/// Pins what a [`WaitingNote`] holds, or has left to another to hold.
struct Unpacker<'a, F> {
    pins: &'a mut Pins,
    later_notes: &'a [WaitingNote],
    playing: F,
}

impl<'a, F: Fn(Serial) -> Option<&'a Arc<Animation>>> Holder<Option<Arc<Animation>>, Text>
    for Unpacker<'_, F>
{
    type Animation = PinIndex;
    type Text = PinIndex;

    #[inline(always)]
    fn animation(&mut self, own: Option<Arc<Animation>>, serial: Serial) -> PinIndex {
        let lent = || stopped_animation(self.later_notes, serial).or_else(|| (self.playing)(serial));
        let animation = own.as_ref().or_else(lent).expect("a playback leaves a stop when it goes");
        self.pins.animation(animation, serial)
    }

    #[inline]
    fn text(&mut self, text: Text) -> PinIndex {
        self.pins.text(&text)
    }
}

#[derive(Debug, Default)]
pub(crate) struct EventLog {
    records: Vec<Record>,
    pins: Pins,
}

impl EventLog {
    pub(crate) fn records(&self) -> &[Record] {
        &self.records
    }

    /// The pin with index 1 comes first.
    pub(crate) fn pins(&self) -> &[Pin] {
        &self.pins.held
    }

    /// Keeps the capacity, so that a steady step allocates nothing.
    pub(crate) fn clear(&mut self) {
        self.records.clear();
        self.pins.held.clear();
        self.pins.by_address.clear();
        self.pins.recent.fill(None);
    }

    /// For a record whose pins are in this log.
    #[inline(always)]
    pub(crate) fn push(&mut self, record: Record) {
        self.records.push(record);
    }

    pub(crate) fn writer(&mut self, entity: EntityId, tag: u64) -> Writer<'_> {
        Writer { log: self, entity, tag }
    }

    pub(super) fn animation(&self, index: PinIndex) -> &Arc<Animation> {
        match &self.pins()[index.0.get() as usize - 1] {
            Pin::Animation(animation) => animation,
            Pin::Text(_) => unreachable!("a record's animation was pinned as one"),
        }
    }

    pub(super) fn text(&self, index: PinIndex) -> &str {
        match &self.pins()[index.0.get() as usize - 1] {
            Pin::Text(text) => text,
            Pin::Animation(_) => unreachable!("a record's text was pinned as one"),
        }
    }
}

/// Appends one entity's events.
pub(crate) struct Writer<'a> {
    log: &'a mut EventLog,
    entity: EntityId,
    tag: u64,
}

impl Writer<'_> {
    /// Empties an outbox, and leaves it its room. `playing` gives the animations of its entity's commanded playbacks.
    pub(crate) fn drain<'a>(
        &mut self,
        outbox: &mut Outbox,
        playing: impl Fn(Serial) -> Option<&'a Arc<Animation>>,
    ) {
        let Some(notes) = &mut outbox.0 else { return };
        let mut notes = notes.drain(..);
        while let Some(note) = notes.next() {
            let (pins, later_notes) = (&mut self.log.pins, notes.as_slice());
            let note = note.held_by(&mut Unpacker { pins, later_notes, playing: &playing });
            self.append(note);
        }
    }

    #[inline(always)]
    fn append(&mut self, note: Note<PinIndex, PinIndex>) {
        self.log.push(Record { entity: self.entity, tag: self.tag, note });
    }
}

impl Sink for Writer<'_> {
    #[inline(always)]
    fn emit(&mut self, note: Note<&Arc<Animation>, &Text>) {
        #[cfg(test)]
        crate::tripwire::pass();
        let note = note.held_by(&mut self.log.pins);
        self.append(note);
    }
}
