//! An entity's commanded playbacks: who gets a channel, and how each one ends.

use std::sync::Arc;

use super::entity::Entity;
use super::playback::{Playback, Stage};
use super::playing::CheckedOptions;
use super::record::on_channel;
use super::{Error, PlaybackState, Rejection};
use crate::event::{Note, Sink, StopReason, Subject};
use crate::format::scenario::Call;
use crate::handle::{OwnerId, Serial};
use crate::limits::MAX_CHANNELS;
use crate::text::Text;
use crate::timeline::{Animation, ConflictPolicy};

/// A channel other than `main`. It exists only while it plays.
#[derive(Clone)]
pub(super) struct SideChannel {
    name: Text,
    playback: Playback,
}

/// Issues serials, and remembers which of the latest 64 finished.
#[derive(Debug)]
#[repr(Rust, packed(4))]
pub(super) struct History {
    /// Bit n is the playback that began n before the last.
    finished: u64,
    last: Serial,
}

impl History {
    pub(super) const NEW: Self = Self { finished: 0, last: Serial::BEFORE_FIRST_COMMAND };

    fn issue(&mut self) -> Serial {
        *self = Self { finished: self.finished << 1, last: self.last.next() };
        self.last
    }

    fn bit(&self, serial: Serial) -> Option<u64> {
        1_u64.checked_shl(self.last.since(serial)).filter(|_| serial.is_commanded())
    }
}

/// The reason for which the incumbent stops, if it does.
fn arbitrate(incumbent: &Animation, incoming: &Animation) -> Result<StopReason, Rejection> {
    match (incoming.priority.cmp(&incumbent.priority), incoming.conflict) {
        (std::cmp::Ordering::Greater, _) => Ok(StopReason::Preempted),
        (std::cmp::Ordering::Less, _) => Err(Rejection::LowerPriority),
        (std::cmp::Ordering::Equal, ConflictPolicy::Replace) => Ok(StopReason::Replaced),
        (std::cmp::Ordering::Equal, ConflictPolicy::Reject) => Err(Rejection::Conflict),
    }
}

impl Entity {
    /// `main` first, then the others in the order they began.
    pub(super) fn playbacks(&self) -> impl Iterator<Item = (Option<&Text>, &Playback)> {
        let sides = self.seldom().into_iter().flat_map(|seldom| &seldom.side_channels);
        self.main.iter().map(|main| (None, main)).chain(sides.map(|side| (Some(&side.name), &side.playback)))
    }

    #[inline]
    fn playback_on(&self, side_channel: Option<&str>) -> Option<&Playback> {
        let Some(name) = side_channel else { return self.main.as_ref() };
        self.seldom()?.side_channels.iter().find(|side| side.name.as_str() == name).map(|side| &side.playback)
    }

    pub(super) fn playback(&self, serial: Serial) -> Option<&Playback> {
        self.playbacks().map(|(_, playback)| playback).find(|playback| playback.serial == serial)
    }

    pub(super) fn playback_mut(&mut self, serial: Serial) -> Result<&mut Playback, Error> {
        let sides =
            self.extension.iter_mut().flat_map(|it| &mut it.seldom).flat_map(|it| &mut it.side_channels);
        let mut playbacks = self.main.iter_mut().chain(sides.map(|side| &mut side.playback));
        playbacks.find(|playback| playback.serial == serial).ok_or(Error::NotPlaying)
    }

    /// Losing the contest is an outcome, which a recording keeps, and not an error.
    ///
    /// The entity has an extension if the channel is not `main`, or the animation has Molang.
    #[inline(always)]
    pub(super) fn play(
        &mut self,
        owner: OwnerId,
        animation: Arc<Animation>,
        options: &CheckedOptions<'_>,
    ) -> Result<Result<Serial, Rejection>, Error> {
        let contest = self
            .playback_on(options.side_channel)
            .map(|old| arbitrate(&old.animation, &animation).map(|reason| (old.serial, reason)));
        let ousted = match contest.transpose() {
            Ok(ousted) => ousted,
            Err(rejection) => return Ok(Err(rejection)),
        };
        self.check_outbox()?;
        match ousted {
            Some((serial, reason)) => drop(self.stop_where(reason, |playback| playback.serial == serial)),
            None if options.side_channel.is_none() => self.suspend_layers(),
            None if self.playbacks().filter(|(channel, _)| channel.is_some()).count() + 1 >= MAX_CHANNELS => {
                return Err(Error::Limit(format!("an entity plays on at most {MAX_CHANNELS} channels")));
            }
            None => {}
        }

        let serial = self.history.issue();
        let channel = options.side_channel.map(Text::new);
        let (memory, rig) = self.extension.as_mut().map(|extension| extension.memory_and_rig()).unzip();
        let mut stage =
            Stage { sink: &mut self.outbox, memory, rig: rig.flatten(), life_ticks: self.steps_taken };
        let mut performer =
            stage.performer(Subject { animation: &animation, channel: channel.as_ref(), serial });
        let cursor = animation.cue_up(options.loop_mode.unwrap_or(animation.loop_mode), &mut performer);
        let weight = animation.weight(cursor.position(), &mut performer);
        self.outbox.push(|| {
            let subject = Subject { animation: None, channel: channel.clone(), serial };
            Note::play(subject, &cursor, options.blend_ticks, weight, options.speed)
        });

        // Built where it will lie: reading back a fresh copy of so many small fields stalls the processor.
        let playback = || Playback {
            animation,
            cursor,
            serial,
            owner,
            blend_ticks: options.blend_ticks,
            keep_ticks: options.keep_ticks,
            age_ticks: 0,
            speed: options.speed,
            is_paused: false,
            slept_speed: options.speed,
            slept_paused: false,
        };
        match channel {
            Some(name) => {
                self.extended().seldom().side_channels.push(SideChannel { name, playback: playback() })
            }
            None => _ = self.main.get_or_insert_with(playback),
        }
        Ok(Ok(serial))
    }

    /// Stops playbacks for the host. Returns how many.
    pub(super) fn cancel_where(&mut self, is_wanted: impl Fn(&Playback) -> bool) -> usize {
        if self.has_tape() {
            let recorded = self.playbacks().filter(|(_, playback)| is_wanted(playback));
            for target in recorded.map(|(channel, _)| on_channel(channel)).collect::<Vec<_>>() {
                self.record(|| Call::Stop(target));
            }
        }
        self.stop_where(StopReason::Cancelled, is_wanted)
    }

    /// Returns how many it stopped.
    #[inline(always)]
    pub(super) fn stop_where(
        &mut self,
        reason: StopReason,
        mut is_wanted: impl FnMut(&Playback) -> bool,
    ) -> usize {
        let main = self.main.take_if(|main| is_wanted(main));
        let mut stopped = usize::from(main.is_some());
        if let Some(main) = main {
            main.report_stop(None, reason, &mut self.outbox);
        }
        if let Some(seldom) = self.extension.as_mut().and_then(|extension| extension.seldom.as_mut()) {
            for side in seldom.side_channels.extract_if(.., |side| is_wanted(&side.playback)) {
                side.playback.report_stop(Some(side.name), reason, &mut self.outbox);
                stopped += 1;
            }
        }
        stopped
    }

    /// Returns the number of quiet steps to come.
    #[inline]
    pub(super) fn step_playbacks(&mut self, slept_steps: u32, life_ticks: u32, sink: &mut impl Sink) -> u32 {
        let (memory, rig, sides) = match self.extension.as_deref_mut() {
            Some(extension) => {
                let rig = extension.machine.as_ref().map(|machine| machine.rig());
                (
                    Some(&mut extension.memory),
                    rig,
                    extension.seldom.as_mut().map(|seldom| &mut seldom.side_channels),
                )
            }
            None => (None, None, None),
        };
        let mut stage = Stage { sink, memory, rig, life_ticks };
        let mut quiet_steps = u32::MAX;
        let mut survives = |channel: Option<&Text>, playback: &mut Playback| {
            let outcome = playback.step(channel, slept_steps, &mut stage);
            match outcome {
                Some(quiet) => quiet_steps = quiet_steps.min(quiet),
                None => {
                    stage.sink.emit(Note::Stop {
                        subject: playback.subject(channel),
                        reason: StopReason::Finished,
                    });
                    self.history.finished |= self.history.bit(playback.serial).unwrap_or(0);
                }
            }
            outcome.is_some()
        };
        self.main.take_if(|main| !survives(None, main));
        if let Some(sides) = sides {
            sides.retain_mut(|side| survives(Some(&side.name), &mut side.playback));
        }
        quiet_steps
    }

    pub(super) fn is_playing(&self, serial: Serial) -> bool {
        self.playback(serial).is_some() || self.machine().is_some_and(|machine| machine.is_playing(serial))
    }

    pub(super) fn playback_state(&self, serial: Serial) -> Option<PlaybackState> {
        if self.is_playing(serial) {
            return Some(PlaybackState::Playing);
        }
        let has_finished = self.history.finished & self.history.bit(serial)? != 0;
        Some(if has_finished { PlaybackState::Finished } else { PlaybackState::Cancelled })
    }
}
