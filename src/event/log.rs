//! The events of one batch.
//!
//! A record holds indices into a table of pins, and each distinct animation or string is pinned
//! once. So an event costs no reference count, which owner threads would otherwise fight over.

use std::num::NonZeroU32;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::raw::Converter;
use super::{RawEvent, Sink};
use crate::handle::EntityId;
use crate::text::Text;
use crate::timeline::Animation;

/// Keeps what records refer to alive until the log is cleared.
#[derive(Debug)]
pub(crate) enum Pin {
    Animation(Arc<Animation>),
    Text(Text),
}

/// A pin's position in its log, counting from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PinIndex(pub(crate) NonZeroU32);

#[derive(Debug, Clone, Copy)]
pub(crate) struct EventRecord {
    pub(crate) entity: EntityId,
    pub(crate) tag: u64,
    pub(crate) event: RawEvent<PinIndex, PinIndex>,
}

const RECENT_BITS: u32 = 5;

#[derive(Debug, Default)]
struct Pins {
    held: Vec<Pin>,
    by_address: FxHashMap<usize, PinIndex>,
    /// A cache in front of `by_address`, since a step has many events about few things.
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

impl Converter<'_, &Arc<Animation>, &Text> for Pins {
    type Animation = PinIndex;
    type Text = PinIndex;

    #[inline(always)]
    fn animation(&mut self, &animation: &&Arc<Animation>) -> PinIndex {
        self.pin(Arc::as_ptr(animation).addr(), || Pin::Animation(animation.clone()))
    }

    #[inline]
    fn text(&mut self, &text: &&Text) -> PinIndex {
        self.pin(text.address(), || Pin::Text(text.clone()))
    }
}

#[derive(Debug, Default)]
pub(crate) struct EventLog {
    records: Vec<EventRecord>,
    pins: Pins,
}

impl EventLog {
    pub(crate) fn records(&self) -> &[EventRecord] {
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

    pub(crate) fn writer(&mut self, entity: EntityId, tag: u64) -> EventWriter<'_> {
        EventWriter { log: self, entity, tag }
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
pub(crate) struct EventWriter<'a> {
    log: &'a mut EventLog,
    entity: EntityId,
    tag: u64,
}

impl Sink for EventWriter<'_> {
    #[inline(always)]
    fn emit(&mut self, event: RawEvent<&Arc<Animation>, &Text>) {
        #[cfg(test)]
        crate::tripwire::pass();
        let event = event.convert(&mut self.log.pins);
        self.log.records.push(EventRecord { entity: self.entity, tag: self.tag, event });
    }
}
