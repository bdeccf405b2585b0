//! The seats of one group of a batch, and the timer wheel that says which are due.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::group::{GROUP, set_bits};
use super::seat::{Echoes, LONGEST_WAIT_STEPS, Seat};
use super::slots::Slots;
use crate::event::EventLog;
use crate::handle::EntityId;

/// Leaving a seat costs a full step, so a group that changes more often than this seats nobody.
pub(super) const SETTLING_STEPS: u32 = 16;
const WHEEL_STEPS: usize = LONGEST_WAIT_STEPS as usize + 1;

/// What the rows of a batch share in a step.
#[derive(Debug, Default)]
pub(super) struct Playing {
    /// The count of this step.
    pub(super) steps: u32,
    pub(super) echoes: Echoes,
    /// Those that met a panic.
    pub(super) failed: Vec<EntityId>,
}

#[derive(Debug)]
#[repr(C, align(64))] // No seat straddles two cache lines.
pub(super) struct Row {
    seats: [Option<Seat>; GROUP],
    /// For each of the coming steps, a bit for each seat that is due in it.
    wheel: [u64; WHEEL_STEPS],
    members: [EntityId; GROUP],
    member_count: usize,
    changed_at_steps: u32,
    /// From the box office.
    pub(super) number: u32,
}

impl Row {
    pub(super) fn new(number: u32, group: &[EntityId], now_steps: u32) -> Box<Self> {
        Box::new(Self {
            seats: [const { None }; GROUP],
            wheel: [0; WHEEL_STEPS],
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

    pub(super) fn seat(&mut self, offset: usize, mut seat: Seat, now_steps: u32) {
        self.book(offset, now_steps.wrapping_add(seat.beat.wait(LONGEST_WAIT_STEPS)));
        self.seats[offset] = Some(seat);
    }

    /// Has the entity recalled. Its seat is vacated when the beacon next counts a step.
    pub(super) fn unseat(&self, offset: usize, slots: &Slots) {
        drop(slots.lock(self.members[offset]));
    }

    pub(super) fn vacate(&mut self, offset: usize) {
        self.seats[offset] = None;
        self.wheel.iter_mut().for_each(|due| *due &= !(1 << offset));
    }

    #[inline]
    fn book(&mut self, offset: usize, due_steps: u32) {
        self.wheel[due_steps as usize % WHEEL_STEPS] |= 1 << offset;
    }

    /// Plays those of `seats` that are due, and have not been played in this step.
    #[inline]
    pub(super) fn play(&mut self, seats: u64, playing: &mut Playing, log: &mut EventLog) {
        let now_steps = playing.steps;
        let spoke = &mut self.wheel[now_steps as usize % WHEEL_STEPS];
        let due = *spoke & seats;
        *spoke ^= due;
        for offset in set_bits(due) {
            let (Some(seat), entity) = (&mut self.seats[offset], self.members[offset]) else { continue };
            let echoed = seat.echo(entity, &mut playing.echoes, log);
            if let Some(wait_steps) = echoed.or_else(|| playing.play_guarded(seat, entity, log)) {
                self.book(offset, now_steps.wrapping_add(wait_steps));
            }
        }
    }
}

impl Playing {
    #[cold]
    #[inline(never)]
    fn play_guarded(&mut self, seat: &mut Seat, entity: EntityId, log: &mut EventLog) -> Option<u32> {
        let outcome = catch_unwind(AssertUnwindSafe(|| seat.play(entity, &mut self.echoes, log)));
        outcome.inspect_err(|_| self.failed.push(entity)).ok()
    }
}
