//! An entity's commanded playbacks: who gets a channel, and how each one ends.

use std::sync::Arc;

use super::Entity;
use super::playback::{CheckedOptions, Playback, PlaybackScope};
use crate::engine::error::{Error, Rejection};
use crate::engine::recording::on_channel;
use crate::event::{PlaybackRef, Sink, StopReason};
use crate::format::scenario::Call;
use crate::handle::{OwnerId, Serial};
use crate::limits::MAX_CHANNELS;
use crate::text::Text;
use crate::timeline::{Animation, ConflictPolicy};

/// Where a playback is in its life.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum PlaybackState {
    /// It has not ended, though it may be paused.
    Playing,
    /// It ended with [`StopReason::Finished`](crate::StopReason::Finished).
    Finished,
    /// It ended for any other reason.
    Cancelled,
}

/// A channel other than `main`. It exists only while it plays.
#[derive(Clone)]
pub(crate) struct SideChannel {
    name: Text,
    playback: Playback,
}

/// Issues serials, and remembers which of the latest 64 finished.
#[derive(Debug, Clone, Copy)]
#[repr(Rust, packed(4))]
pub(crate) struct PlaybackHistory {
    /// Bit n is the playback that began n before the last.
    finished: u64,
    last: Serial,
}

impl PlaybackHistory {
    pub(crate) const NEW: Self = Self { finished: 0, last: Serial::BEFORE_FIRST_COMMAND };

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
    /// The playbacks with their channels: `main` first, then the others in the order they began.
    pub(crate) fn playbacks(&self) -> impl Iterator<Item = (Option<&Text>, &Playback)> {
        let sides = self.rare().into_iter().flat_map(|rare| &rare.side_channels);
        self.main.iter().map(|main| (None, main)).chain(sides.map(|side| (Some(&side.name), &side.playback)))
    }

    #[inline]
    pub(crate) fn playback_on(&self, side_channel: Option<&str>) -> Option<&Playback> {
        let Some(name) = side_channel else { return self.main.as_ref() };
        self.rare()?.side_channels.iter().find(|side| side.name.as_str() == name).map(|side| &side.playback)
    }

    pub(crate) fn playback(&self, serial: Serial) -> Option<&Playback> {
        self.playbacks().map(|(_, playback)| playback).find(|playback| playback.serial == serial)
    }

    pub(crate) fn playbacks_mut(&mut self) -> impl Iterator<Item = &mut Playback> {
        let sides =
            self.extension.iter_mut().flat_map(|it| &mut it.rare).flat_map(|it| &mut it.side_channels);
        self.main.iter_mut().chain(sides.map(|side| &mut side.playback))
    }

    pub(crate) fn playback_mut(&mut self, serial: Serial) -> Result<&mut Playback, Error> {
        self.playbacks_mut().find(|playback| playback.serial == serial).ok_or(Error::NotPlaying)
    }

    /// Starts a playback. Losing the contest is an outcome, which a recording keeps, and not an error.
    ///
    /// The entity has an extension if the channel is not `main`, or the animation has Molang.
    pub(crate) fn play(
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
        let (memory, compiled) =
            self.extension.as_mut().map(|extension| extension.memory_and_compiled()).unzip();
        let mut scope = PlaybackScope {
            sink: &mut self.outbox,
            memory,
            compiled: compiled.flatten(),
            life_ticks: self.steps_taken,
        };
        let mut cue_sink =
            scope.cue_sink(PlaybackRef { animation: &animation, channel: channel.as_ref(), serial });
        let cursor = animation.cue_up(options.loop_mode.unwrap_or(animation.loop_mode), &mut cue_sink);
        let weight = animation.weight(cursor.position(), &mut cue_sink);
        cue_sink.report_play(&cursor, options.blend_ticks, weight, options.speed);

        let playback = Playback {
            animation,
            cursor,
            serial,
            owner,
            blend_ticks: options.blend_ticks,
            keep_ticks: options.keep_ticks,
            age_ticks: 0,
            speed: options.speed,
            is_paused: false,
        };
        match channel {
            Some(name) => self.extended().rare().side_channels.push(SideChannel { name, playback }),
            None => self.main = Some(playback),
        }
        Ok(Ok(serial))
    }

    /// Stops playbacks for the host. Returns how many.
    pub(crate) fn cancel_where(&mut self, is_wanted: impl Fn(&Playback) -> bool) -> usize {
        if self.is_recording() {
            let recorded = self.playbacks().filter(|(_, playback)| is_wanted(playback));
            for target in recorded.map(|(channel, _)| on_channel(channel)).collect::<Vec<_>>() {
                self.record(|| Call::Stop(target));
            }
        }
        self.stop_where(StopReason::Cancelled, is_wanted)
    }

    /// Stops playbacks, and returns how many.
    pub(crate) fn stop_where(
        &mut self,
        reason: StopReason,
        mut is_wanted: impl FnMut(&Playback) -> bool,
    ) -> usize {
        let main = self.main.take_if(|main| is_wanted(main));
        let mut stopped = usize::from(main.is_some());
        if let Some(main) = main {
            main.report_stop(None, reason, &mut self.outbox);
        }
        if let Some(rare) = self.extension.as_mut().and_then(|extension| extension.rare.as_mut()) {
            for side in rare.side_channels.extract_if(.., |side| is_wanted(&side.playback)) {
                side.playback.report_stop(Some(&side.name), reason, &mut self.outbox);
                stopped += 1;
            }
        }
        stopped
    }

    /// Steps every channel. Returns the number of quiet steps to come.
    #[inline]
    pub(crate) fn step_playbacks(&mut self, life_ticks: u32, sink: &mut impl Sink) -> u32 {
        let (memory, compiled, sides) = match self.extension.as_deref_mut() {
            Some(extension) => {
                let compiled = extension.machine.as_ref().map(|machine| machine.compiled());
                (
                    Some(&mut extension.memory),
                    compiled,
                    extension.rare.as_mut().map(|rare| &mut rare.side_channels),
                )
            }
            None => (None, None, None),
        };
        let mut scope = PlaybackScope { sink, memory, compiled, life_ticks };
        let mut quiet_steps = u32::MAX;
        let mut survives = |channel: Option<&Text>, playback: &mut Playback| {
            let outcome = playback.step(channel, &mut scope);
            match outcome {
                Some(quiet) => quiet_steps = quiet_steps.min(quiet),
                None => {
                    playback.report_stop(channel, StopReason::Finished, scope.sink);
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

    pub(crate) fn is_playing(&self, serial: Serial) -> bool {
        self.playback(serial).is_some() || self.machine().is_some_and(|machine| machine.is_playing(serial))
    }

    pub(crate) fn playback_state(&self, serial: Serial) -> Option<PlaybackState> {
        if self.is_playing(serial) {
            return Some(PlaybackState::Playing);
        }
        let has_finished = self.history.finished & self.history.bit(serial)? != 0;
        Some(if has_finished { PlaybackState::Finished } else { PlaybackState::Cancelled })
    }
}
