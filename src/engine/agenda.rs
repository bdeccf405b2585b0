//! The first half of a step: counting the quiet steps, and listing the entities that need a full one.

use super::group::{GROUP, first_bits, set_bits};
use super::metronome::Metronome;
use super::slots::Slots;
use super::stepping::FactUpdate;
use crate::handle::EntityId;

/// One sweep over this many alarms lets their cache misses overlap, as it does those of the slots that are due.
pub(super) const STRETCH: usize = 8 * GROUP;

/// Who needs a full step, among up to [`STRETCH`] entities of a batch.
pub(super) struct Agenda {
    offsets: [u16; STRETCH],
    length: usize,
    /// A bit for each entity whose alarm has counted this step.
    counted: [u64; STRETCH / GROUP],
}

impl Agenda {
    pub(super) const EMPTY: Self = Self { offsets: [0; STRETCH], length: 0, counted: [0; STRETCH / GROUP] };

    /// `first` is the position of `stretch` in its batch, and `updates` are those of its entities.
    #[inline]
    pub(super) fn draw_up(
        &mut self,
        (first, stretch): (usize, &[EntityId]),
        updates: &[FactUpdate],
        metronome: &Metronome,
        slots: &Slots,
    ) {
        let mut due = [0; STRETCH / GROUP];
        for (index, group) in stretch.chunks(GROUP).enumerate() {
            let seated = metronome.seated_in(first / GROUP + index);
            let standing = first_bits(group.len()) & !seated;
            self.counted[index] = if seated == 0 {
                slots.try_quiet_steps(group)
            } else {
                let count = |offset: usize| u64::from(slots.try_quiet_step(group[offset])) << offset;
                set_bits(standing).map(count).sum()
            };
            due[index] = standing & !self.counted[index];
        }
        for offset in updates.iter().map(|update| update.position as usize - first) {
            due[offset / GROUP] |= 1 << (offset % GROUP);
        }
        self.length = 0;
        for (index, bits) in due.into_iter().enumerate() {
            for bit in set_bits(bits) {
                self.offsets[self.length] = (index * GROUP + bit) as u16;
                self.length += 1;
            }
        }
    }

    /// In the order of the stretch.
    #[inline]
    pub(super) fn offsets(&self) -> &[u16] {
        &self.offsets[..self.length]
    }

    /// A step that brings facts may have been counted as a quiet one, and is not.
    #[inline]
    pub(super) fn was_counted(&self, offset: usize) -> bool {
        self.counted[offset / GROUP] >> (offset % GROUP) & 1 == 1
    }
}
