//! The seats of one group of a batch, and who is in each position.

use super::group::{GROUP, set_bits};
use super::seat::Seat;
use super::slots::Slots;
use crate::handle::EntityId;

/// Leaving a seat costs a full step, so a group that changes more often than this seats nobody.
pub(super) const SETTLING_STEPS: u32 = 16;

#[derive(Debug)]
#[repr(C, align(64))] // No seat straddles two cache lines.
pub(super) struct Row {
    pub(super) seats: [Option<Seat>; GROUP],
    pub(super) members: [EntityId; GROUP],
    member_count: usize,
    changed_at_steps: u32,
    /// From the box office.
    pub(super) number: u32,
}

impl Row {
    pub(super) fn new(number: u32, group: &[EntityId], now_steps: u32) -> Box<Self> {
        Box::new(Self {
            seats: [const { None }; GROUP],
            members: std::array::from_fn(|offset| group.get(offset).copied().unwrap_or(EntityId(0))),
            member_count: group.len(),
            changed_at_steps: now_steps,
            number,
        })
    }

    /// Takes `group` for its members, and unseats those of `seated` that are no longer in their place.
    #[inline]
    pub(super) fn follow(&mut self, group: &[EntityId], seated: u64, now_steps: u32, slots: &Slots) {
        // Without an early exit, this compares several ids at a time.
        let differences = self.members.iter().zip(group).fold(0, |bits, (old, new)| bits | (old.0 ^ new.0));
        if differences != 0 || self.member_count != group.len() {
            let leavers = set_bits(seated).filter(|&offset| group.get(offset) != Some(&self.members[offset]));
            leavers.for_each(|offset| self.unseat(offset, slots));
            self.members[..group.len()].copy_from_slice(group);
            (self.member_count, self.changed_at_steps) = (group.len(), now_steps);
        }
    }

    pub(super) fn has_settled(&self, now_steps: u32) -> bool {
        now_steps.wrapping_sub(self.changed_at_steps) > SETTLING_STEPS
    }

    /// Has the entity recalled. Its seat is vacated when the beacon next counts a step.
    pub(super) fn unseat(&self, offset: usize, slots: &Slots) {
        drop(slots.lock(self.members[offset]));
    }
}
