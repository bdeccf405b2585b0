//! How a batch plays plain loops by itself, touching neither the entities that are quiet nor those that are due.
//!
//! An entity that only loops, in a group whose members have stood still for a while, gets a seat: a copy of what
//! its events need, and the step in which it is next due. The entity itself is left as it was. Whoever next takes
//! its lock, for any reason, recalls it and moves it on by the steps that it sat out.

use std::sync::Arc;

use super::beacon::Beacon;
use super::group::{GROUP, bits_where, first_bits, set_bits};
use super::row::Row;
use super::seat::{Echoes, Seat};
use super::slots::{Locked, Slots};
use super::stepping::{FactUpdate, Roster};
use super::tickets::Ticket;
use crate::event::EventLog;
use crate::handle::EntityId;
use crate::timeline::Beat;

/// What a step reads of every group, apart from its row so that it is dense.
#[derive(Debug)]
struct Group {
    seated: u64,
    /// For each seat, the low byte of the count at which it is next played.
    due_steps: [u8; GROUP],
    /// Added when the group first has a plain loop.
    row: Option<Box<Row>>,
}

/// Each batch has one.
#[derive(Debug, Default)]
pub(super) struct Metronome {
    beacon: Arc<Beacon>,
    /// Up to the last that has a row.
    groups: Vec<Group>,
    /// The groups from this one on may have seats that this step has yet to play.
    next_group: usize,
    /// The count of this step.
    steps: u32,
    echoes: Echoes,
    /// Those that met a panic in this step.
    failed: Vec<EntityId>,
}

impl Metronome {
    /// Unseats those that have left their position or have new facts, and counts the step.
    pub(super) fn begin_step(&mut self, roster: &Roster<'_>, updates: &[FactUpdate], slots: &Slots) {
        // A host may step no entities just to discard events. A metronome that is left alone stays correct.
        if self.groups.is_empty() || roster.entities.is_empty() {
            self.next_group = self.groups.len();
            return;
        }
        if !roster.is_as_before {
            self.follow(roster.entities, slots);
        }
        for position in updates.iter().map(|update| update.position as usize) {
            if self.seated_in(position / GROUP) >> (position % GROUP) & 1 == 1 {
                self.groups[position / GROUP].row.iter().for_each(|row| row.unseat(position % GROUP, slots));
            }
        }
        self.steps = self.beacon.step(|position| {
            let Group { seated, row, .. } = &mut self.groups[position / GROUP];
            *seated &= !(1 << (position % GROUP));
            row.iter_mut().for_each(|row| row.seats[position % GROUP] = None);
        });
        self.close_rows_from(roster.entities.len().div_ceil(GROUP), slots);
        self.echoes.forget();
        self.next_group = 0;
    }

    fn follow(&mut self, entities: &[EntityId], slots: &Slots) {
        let members = entities.chunks(GROUP).chain(std::iter::repeat(&[][..]));
        for (Group { seated, row, .. }, members) in self.groups.iter_mut().zip(members) {
            row.iter_mut().for_each(|row| row.follow(members, *seated, self.steps, slots));
        }
    }

    /// Their entities have been unseated.
    fn close_rows_from(&mut self, group: usize, slots: &Slots) {
        let surplus = self.groups.drain(group.min(self.groups.len())..);
        surplus.filter_map(|group| group.row).for_each(|row| slots.box_office.close_row(row.number));
    }

    pub(super) fn dismantle(&mut self, slots: &Slots) {
        self.follow(&[], slots);
        self.close_rows_from(0, slots);
    }

    /// A bit for each entity of a group that the metronome takes care of.
    #[inline]
    pub(super) fn seated_in(&self, group: usize) -> u64 {
        self.groups.get(group).map_or(0, |group| group.seated)
    }

    /// Plays the due seats before position `end`, so that events keep the order of the batch.
    #[inline]
    pub(super) fn play_before(&mut self, end: usize, log: &mut EventLog) {
        if self.next_group < end / GROUP || self.seated_in(end / GROUP) != 0 {
            self.play(end, log);
        }
    }

    #[inline(never)]
    fn play(&mut self, end: usize, log: &mut EventLog) {
        let now_steps = self.steps as u8;
        for (group, first) in self.groups.iter_mut().zip((0..end).step_by(GROUP)).skip(self.next_group) {
            let Group { seated, due_steps, row: Some(row) } = group else { continue };
            let due = bits_where(due_steps, now_steps) & *seated & first_bits(GROUP.min(end - first));
            for offset in set_bits(due) {
                let (Some(seat), entity) = (&mut row.seats[offset], row.members[offset]) else { continue };
                let wait_steps = seat.play(entity, &mut self.echoes, log).unwrap_or_else(|| {
                    self.failed.push(entity);
                    1
                });
                due_steps[offset] = now_steps.wrapping_add(wait_steps);
            }
        }
        self.next_group = end / GROUP;
    }

    /// Plays the remaining due seats, and returns the entities that met a panic.
    pub(super) fn end_step(&mut self, log: &mut EventLog) -> Vec<EntityId> {
        self.play_before(self.groups.len() * GROUP, log);
        std::mem::take(&mut self.failed)
    }

    /// Seats the one of `members` that is at `position` and has just had a full step, if their group has settled.
    pub(super) fn offer_seat(
        &mut self,
        (position, members): (usize, &[EntityId]),
        locked: &mut Locked<'_>,
        beat: Beat,
        slots: &Slots,
    ) {
        let (offset, now_steps) = (position % GROUP, self.steps);
        let Some(Group { seated, due_steps, row: Some(row) }) = self.groups.get_mut(position / GROUP) else {
            return self.open_row(position / GROUP, members, slots);
        };
        let entity = &locked.entity;
        let Some(main) = entity.main.as_ref().filter(|_| row.has_settled(now_steps)) else { return };
        let seat = Seat { animation: main.animation.clone(), tag: entity.tag, serial: main.serial, beat };
        due_steps[offset] = (now_steps as u8).wrapping_add(row.seats[offset].insert(seat).wait());
        *seated |= 1 << offset;
        locked.alarm.hand_over(Ticket::new(row.number, offset).0, now_steps);
    }

    #[cold]
    fn open_row(&mut self, group: usize, members: &[EntityId], slots: &Slots) {
        let Some(number) = slots.box_office.open_row(&self.beacon, group * GROUP) else { return };
        self.groups.resize_with(self.groups.len().max(group + 1), || Group {
            seated: 0,
            due_steps: [0; GROUP],
            row: None,
        });
        self.groups[group].row = Some(Row::new(number, members, self.steps));
    }

    #[cfg(test)]
    pub(super) fn seated_count(&self) -> u32 {
        self.groups.iter().map(|group| group.seated.count_ones()).sum()
    }
}
