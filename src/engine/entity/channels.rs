//! An entity's commanded playbacks: who gets a channel, and how each one ends.

use std::sync::Arc;

use super::Entity;
use super::lifecycle::Extension;
use super::playback::{CheckedOptions, Playback, PlaybackScope};
use super::queue::{ChannelStepper, Queue, Waiting};
use crate::engine::error::{Error, Rejection};
use crate::engine::registry::Follower;
use crate::event::{Outbox, Sink, StopReason};
use crate::handle::{OwnerId, Serial};
use crate::limits::{MAX_CHANNELS, MAX_QUEUED_PLAYBACKS, MAX_WAITING_EVENTS};
use crate::machine::Machine;
use crate::text::Text;
use crate::timeline::{Animation, ConflictPolicy, Displacement};

/// Where a playback is in its life.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum PlaybackState {
    /// It has not ended, though it may be paused, or waiting in a queue.
    Playing,
    /// It ended with [`StopReason::Finished`](crate::StopReason::Finished).
    Finished,
    /// It ended for any other reason, or was dropped from a queue.
    Cancelled,
}

/// A channel other than `main`. It exists only while it plays.
#[derive(Clone)]
pub(crate) struct SideChannel {
    name: Text,
    /// `None` only in the middle of a step or a call.
    playback: Option<Playback>,
}

/// A request to play or to queue, with its names looked up.
pub(crate) struct Command<'a> {
    pub(crate) owner: OwnerId,
    pub(crate) animation: Arc<Animation>,
    pub(crate) follower: Option<Follower>,
    pub(crate) options: CheckedOptions<'a>,
}

impl Command<'_> {
    /// Whether its animation, or one that follows it, names a bone or a locator.
    pub(crate) fn asks_for_pose(&self) -> bool {
        let mut followers = self.follower.iter().flat_map(Follower::sequence);
        self.animation.asks_for_pose || followers.any(|animation| animation.asks_for_pose)
    }

    /// Whether the entity must have an extension to obey it.
    pub(crate) fn needs_extension(&self) -> bool {
        self.animation.scripts.is_some()
            || self.animation.then.is_some()
            || self.asks_for_pose()
            || self.options.side_channel.is_some()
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
        let sides = sides.filter_map(|side| Some((Some(&side.name), side.playback.as_ref()?)));
        self.main.iter().map(|main| (None, main)).chain(sides)
    }

    /// The playbacks that wait on any channel, oldest first.
    pub(crate) fn waiting(&self) -> &[Waiting] {
        self.rare().map_or(&[], |rare| &rare.queue.0)
    }

    pub(crate) fn waiting_on<'a>(&'a self, channel: Option<&'a str>) -> impl Iterator<Item = &'a Playback> {
        self.rare().into_iter().flat_map(move |rare| rare.queue.on(channel)).map(|waiting| &waiting.playback)
    }

    #[inline]
    pub(crate) fn playback_on(&self, side_channel: Option<&str>) -> Option<&Playback> {
        let Some(name) = side_channel else { return self.main.as_ref() };
        self.rare()?.side_channels.iter().find(|side| side.name.as_str() == name)?.playback.as_ref()
    }

    pub(crate) fn playbacks_mut(&mut self) -> impl Iterator<Item = &mut Playback> {
        let sides =
            self.extension.iter_mut().flat_map(|it| &mut it.rare).flat_map(|it| &mut it.side_channels);
        self.main.iter_mut().chain(sides.flat_map(|side| &mut side.playback))
    }

    /// What a call between steps gives a playback.
    pub(super) fn call_scope(&mut self) -> PlaybackScope<'_, Outbox> {
        let (memory, compiled) = self.extension.as_deref_mut().map(Extension::memory_and_compiled).unzip();
        PlaybackScope {
            sink: &mut self.outbox,
            memory,
            compiled: compiled.flatten(),
            life_ticks: self.steps_taken,
        }
    }

    /// Starts a playback. Losing the contest is an outcome, which a recording keeps, and not an error.
    pub(crate) fn play(&mut self, command: &Command<'_>) -> Result<Result<Serial, Rejection>, Error> {
        let Command { owner, animation, follower, options } = command;
        let contest = self
            .playback_on(options.side_channel)
            .map(|old| arbitrate(&old.animation, animation).map(|reason| (old.serial, reason)));
        let ousted = match contest.transpose() {
            Ok(ousted) => ousted,
            Err(rejection) => return Ok(Err(rejection)),
        };
        self.check_outbox()?;
        match ousted {
            Some((serial, reason)) => drop(self.stop_where(reason, |_, playback| playback.serial == serial)),
            None if options.side_channel.is_none() => self.suspend_layers(),
            None if self.playbacks().filter(|(channel, _)| channel.is_some()).count() + 1 >= MAX_CHANNELS => {
                return Err(Error::Limit(format!("an entity plays on at most {MAX_CHANNELS} channels")));
            }
            None => {}
        }

        let (serial, channel) = (self.history.issue(), options.side_channel.map(Text::new));
        let mut playback = Playback::new(serial, *owner, animation.clone(), options);
        playback.begin(channel.as_ref(), &mut self.call_scope());
        self.queue_follower((channel.as_ref(), &playback), follower.clone());
        self.install(channel, playback);
        Ok(Ok(serial))
    }

    pub(super) fn queue_follower(&mut self, leader: (Option<&Text>, &Playback), follower: Option<Follower>) {
        if let Some(extension) = self.extension.as_mut().filter(|_| leader.1.animation.then.is_some()) {
            extension.rare().queue.push_follower(leader, follower, &mut self.history, &mut self.outbox);
        }
    }

    /// Gives a free channel to a playback whose play has been reported.
    pub(super) fn install(&mut self, channel: Option<Text>, playback: Playback) {
        match channel {
            Some(name) => {
                self.extended().rare().side_channels.push(SideChannel { name, playback: Some(playback) })
            }
            None => self.main = Some(playback),
        }
    }

    /// Has a playback wait behind those of a channel that is taken. The entity has an extension.
    pub(crate) fn enqueue(&mut self, command: &Command<'_>) -> Result<Serial, Error> {
        let Command { owner, animation, follower, options } = command;
        self.check_outbox()?;
        if self.waiting_on(options.side_channel).count() >= MAX_QUEUED_PLAYBACKS {
            return Err(Error::Limit(format!(
                "at most {MAX_QUEUED_PLAYBACKS} playbacks wait on one channel"
            )));
        }
        let playback = Playback::new(self.history.issue(), *owner, animation.clone(), options);
        let (serial, channel) = (playback.serial, options.side_channel.map(Text::new));
        self.push_waiting(Waiting { channel, playback, follower: follower.clone() });
        Ok(serial)
    }

    pub(super) fn push_waiting(&mut self, waiting: Waiting) {
        let extension = self.extension.as_mut().expect("an entity that queues has been extended");
        extension.rare().queue.push(waiting, Serial::NONE, &mut self.outbox);
    }

    /// Changes a playback, which says whether that made a difference. One that waits has nothing to report yet.
    pub(crate) fn steer(
        &mut self,
        serial: Serial,
        change: impl FnOnce(&mut Playback) -> bool,
    ) -> Result<(), Error> {
        let mut rare = self.extension.as_deref_mut().and_then(|extension| extension.rare.as_deref_mut());
        let mut waiting = rare.iter_mut().flat_map(|rare| &mut rare.queue.0).map(|it| &mut it.playback);
        if let Some(playback) = waiting.find(|playback| playback.serial == serial) {
            change(playback);
            return Ok(());
        }
        let sides = rare.into_iter().flat_map(|rare| &mut rare.side_channels);
        let mut slots =
            sides.map(|side| (Some(&side.name), &mut side.playback)).chain([(None, &mut self.main)]);
        let found = slots
            .find_map(|(channel, slot)| Some((channel, slot.as_mut().filter(|it| it.serial == serial)?)));
        let (channel, playback) = found.ok_or(Error::NotPlaying)?;
        if change(playback) {
            // Steering is never refused, so a full outbox keeps only the latest change of each playback.
            if self.outbox.len() >= MAX_WAITING_EVENTS {
                self.outbox.forget_changes(serial);
            }
            playback.report_change(channel, &mut self.outbox);
        }
        Ok(())
    }

    /// Stops playbacks for the host. Returns how many.
    pub(crate) fn cancel_where(&mut self, is_wanted: impl Fn(&Playback) -> bool) -> usize {
        self.record_stops(&is_wanted);
        self.stop_where(StopReason::Cancelled, |_, playback| is_wanted(playback))
    }

    /// Stops the playbacks that are wanted, given their channel, and drops the waiting ones. Returns how many.
    ///
    /// All that waits behind a stopped playback is dropped with it.
    pub(crate) fn stop_where(
        &mut self,
        reason: StopReason,
        is_wanted: impl Fn(Option<&Text>, &Playback) -> bool,
    ) -> usize {
        let mut stop = |channel: Option<&Text>, slot: &mut Option<Playback>, queue: Option<&mut Queue>| {
            let stopped = slot.take_if(|playback| is_wanted(channel, playback));
            stopped.iter().for_each(|playback| playback.report_stop(channel, reason, &mut self.outbox));
            let Some(queue) = queue else { return usize::from(stopped.is_some()) };
            let waiting =
                queue.on(channel.map(Text::as_str)).filter(|it| is_wanted(channel, &it.playback)).count();
            queue.drop_where(
                channel,
                |playback| slot.is_none() || is_wanted(channel, playback),
                &mut self.outbox,
            );
            usize::from(stopped.is_some()) + waiting
        };
        let Some(rare) = self.extension.as_mut().and_then(|extension| extension.rare.as_deref_mut()) else {
            return stop(None, &mut self.main, None);
        };
        let mut count = stop(None, &mut self.main, Some(&mut rare.queue));
        rare.side_channels.retain_mut(|side| {
            count += stop(Some(&side.name), &mut side.playback, Some(&mut rare.queue));
            side.playback.is_some()
        });
        count
    }

    /// Steps every channel. Returns the number of quiet steps to come.
    #[inline]
    pub(crate) fn step_playbacks(
        &mut self,
        life_ticks: u32,
        moved: &mut Option<Displacement>,
        sink: &mut impl Sink,
    ) -> u32 {
        let (memory, compiled, rare) = match self.extension.as_deref_mut() {
            Some(Extension { memory, machine, rare, .. }) => {
                (Some(memory), machine.as_ref().map(Machine::compiled), rare.as_deref_mut())
            }
            None => (None, None, None),
        };
        let (sides, queue) = rare.map(|rare| (&mut rare.side_channels, &mut rare.queue)).unzip();
        let scope = PlaybackScope { sink, memory, compiled, life_ticks };
        let mut stepper =
            ChannelStepper { scope, queue, history: &mut self.history, outbox: &mut self.outbox, moved };
        let mut quiet_steps = stepper.step(None, &mut self.main);
        if let Some(sides) = sides {
            sides.retain_mut(|side| {
                quiet_steps = quiet_steps.min(stepper.step(Some(&side.name), &mut side.playback));
                side.playback.is_some()
            });
        }
        quiet_steps
    }

    pub(crate) fn is_playing(&self, serial: Serial) -> bool {
        self.playbacks().any(|(_, playback)| playback.serial == serial)
            || self.machine().is_some_and(|machine| machine.is_playing(serial))
    }

    pub(crate) fn playback_state(&self, serial: Serial) -> Option<PlaybackState> {
        if self.is_playing(serial) || self.waiting().iter().any(|waiting| waiting.playback.serial == serial) {
            return Some(PlaybackState::Playing);
        }
        Some(if self.history.has_finished(serial)? {
            PlaybackState::Finished
        } else {
            PlaybackState::Cancelled
        })
    }
}
