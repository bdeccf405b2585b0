//! How a batch plays plain loops by itself, touching neither the entities that are quiet nor those that are due.
//!
//! An entity that only loops, in a group whose members have stood still for a while, gets a seat: a copy of what
//! its events need, and a place on a timer wheel. The entity itself is left as it was. Whoever next takes its lock,
//! for any reason, recalls it and moves it on by the steps that it sat out.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::beacon::Beacon;
use super::group::{GROUP, first_bits, set_bits};
use super::slots::{Locked, Slots};
use super::tickets::Ticket;
use crate::event::{EventLog, Note, Sink, Subject};
use crate::handle::{EntityId, Serial};
use crate::timeline::{Animation, Beat, Cue};

/// A seat is looked at this often even if nothing is due.
const WHEEL_STEPS: u32 = 32;
/// Leaving a seat costs a full step, so a group that changes more often than this seats nobody.
pub(super) const SETTLING_STEPS: u32 = 16;

#[derive(Debug)]
struct Seat {
    animation: Arc<Animation>,
    tag: u64,
    serial: Serial,
    beat: Beat,
}

/// For one group of one batch.
#[derive(Debug)]
#[repr(C, align(64))] // What every step reads comes first, in one cache line.
pub(super) struct Metronome {
    beacon: Arc<Beacon>,
    beacon_number: u32,
    /// The beacon's count.
    steps: u32,
    unchanged_steps: u32,
    member_count: usize,
    seated: u64,
    /// Those still to be played in this step.
    due: u64,
    /// Those that met a panic in this step.
    failed: u64,
    members: [EntityId; GROUP],
    wheel: [u64; WHEEL_STEPS as usize],
    seats: [Option<Seat>; GROUP],
}

impl Metronome {
    pub(super) fn new(slots: &Slots) -> Option<Box<Self>> {
        let (beacon_number, beacon) = slots.beacons.lend()?;
        Some(Box::new(Self {
            steps: beacon.steps(),
            beacon,
            beacon_number,
            unchanged_steps: 0,
            member_count: 0,
            seated: 0,
            due: 0,
            failed: 0,
            members: [EntityId(0); GROUP],
            wheel: [0; WHEEL_STEPS as usize],
            seats: [const { None }; GROUP],
        }))
    }

    pub(super) fn dismantle(mut self: Box<Self>, slots: &Slots) {
        self.unseat(u64::MAX, slots);
        slots.beacons.take_back(self.beacon_number);
    }

    /// Begins a step of `group`, and returns a bit for each entity that it takes care of. Those in `updated` have new facts.
    /// `is_as_before` spares it comparing the members with those of the last step.
    #[inline]
    pub(super) fn begin_step(
        &mut self,
        group: &[EntityId],
        is_as_before: bool,
        updated: u64,
        slots: &Slots,
    ) -> u64 {
        // Without an early exit, this compares several ids at a time.
        let differences =
            || self.members.iter().zip(group).fold(0, |bits, (old, new)| bits | (old.0 ^ new.0));
        if self.member_count == group.len() && (is_as_before || differences() == 0) {
            self.unchanged_steps = self.unchanged_steps.saturating_add(1);
        } else {
            self.change_members(group, slots);
        }
        if self.seated & updated != 0 {
            self.unseat(updated, slots);
        }
        self.steps = self.steps.wrapping_add(1);
        let recalled = self.beacon.step();
        if recalled != 0 {
            self.clear_seats(recalled);
        }
        self.due = std::mem::take(&mut self.wheel[(self.steps % WHEEL_STEPS) as usize]);
        self.seated
    }

    fn change_members(&mut self, group: &[EntityId], slots: &Slots) {
        let has_left = |&seat: &usize| group.get(seat) != Some(&self.members[seat]);
        self.unseat(set_bits(self.seated).filter(has_left).fold(0, |bits, seat| bits | 1 << seat), slots);
        self.members[..group.len()].copy_from_slice(group);
        (self.member_count, self.unchanged_steps) = (group.len(), 0);
    }

    fn unseat(&mut self, seats: u64, slots: &Slots) {
        set_bits(seats & self.seated).for_each(|seat| drop(slots.lock(self.members[seat])));
    }

    fn clear_seats(&mut self, seats: u64) {
        set_bits(seats).for_each(|seat| self.seats[seat] = None);
        self.wheel.iter_mut().for_each(|due| *due &= !seats);
        self.seated &= !seats;
    }

    /// Plays the due seats before `end`, so that events keep the order of the batch.
    #[inline]
    pub(super) fn play_before(&mut self, end: usize, log: &mut EventLog) {
        let playing = self.due & first_bits(end);
        self.due &= !playing;
        for offset in set_bits(playing) {
            let Some(Seat { animation, tag, serial, beat }) = &mut self.seats[offset] else { continue };
            let (animation, serial) = (&*animation, *serial);
            let mut writer = log.writer(self.members[offset], *tag);
            let fire = || {
                beat.fire(animation, |mark, cue| match cue {
                    Cue::Keyframe(_) => {
                        writer.emit(Note::Keyframe {
                            subject: Subject { animation, channel: None, serial },
                            mark,
                        });
                    }
                    Cue::Effect(effect) => writer.emit(Note::effect(serial, effect)),
                    Cue::Molang(_) => unreachable!("an animation with Molang has no beat"),
                });
            };
            if catch_unwind(AssertUnwindSafe(fire)).is_err() {
                self.failed |= 1 << offset;
                continue;
            }
            let wait_steps = beat.wait(WHEEL_STEPS);
            self.book(offset, wait_steps);
        }
    }

    #[inline]
    fn book(&mut self, offset: usize, wait_steps: u32) {
        self.wheel[(self.steps.wrapping_add(wait_steps) % WHEEL_STEPS) as usize] |= 1 << offset;
    }

    /// Plays the remaining due seats, and returns a bit for each entity that met a panic.
    #[inline]
    pub(super) fn end_step(&mut self, log: &mut EventLog) -> u64 {
        self.play_before(GROUP, log);
        std::mem::take(&mut self.failed)
    }

    /// Seats an entity that has just had a full step, if the group has settled.
    pub(super) fn offer_seat(&mut self, offset: usize, locked: &mut Locked<'_>, mut beat: Beat) {
        let entity = locked.entity();
        let Some(main) = entity.main.as_ref().filter(|_| self.unchanged_steps >= SETTLING_STEPS) else {
            return;
        };
        let wait_steps = beat.wait(WHEEL_STEPS);
        self.book(offset, wait_steps);
        self.seats[offset] =
            Some(Seat { animation: main.animation.clone(), tag: entity.tag, serial: main.serial, beat });
        self.seated |= 1 << offset;
        locked.alarm.hand_over(Ticket::new(self.beacon_number, offset).0, self.steps);
    }
}

/// Those of one batch, by group. A group gets one when it first has a plain loop.
#[derive(Debug, Default)]
pub(super) struct Metronomes(Vec<Option<Box<Metronome>>>);

impl Metronomes {
    pub(super) fn for_groups(&mut self, count: usize, slots: &Slots) -> &mut [Option<Box<Metronome>>] {
        // A host may step no entities just to discard events. A metronome that is left alone stays correct.
        if count > 0 {
            self.resize(count, slots);
        }
        &mut self.0[..count]
    }

    #[cfg(test)]
    pub(super) fn seated_count(&self) -> u32 {
        self.0.iter().flatten().map(|metronome| metronome.seated.count_ones()).sum()
    }

    pub(super) fn resize(&mut self, count: usize, slots: &Slots) {
        let surplus = self.0.drain(count.min(self.0.len())..);
        surplus.flatten().for_each(|metronome| metronome.dismantle(slots));
        self.0.resize_with(count, || None);
    }
}
