//! The playbacks that wait for their channel, and how one takes over when the playback ahead finishes.

use super::playback::{CheckedOptions, Playback, PlaybackHistory, PlaybackScope};
use crate::engine::registry::Follower;
use crate::event::{Outbox, RawEvent, Sink, StopReason};
use crate::handle::Serial;
use crate::text::Text;
use crate::timeline::{Displacement, Time};

#[derive(Clone)]
pub(crate) struct Waiting {
    /// `None` is `main`.
    pub(crate) channel: Option<Text>,
    pub(crate) playback: Playback,
    /// What it will queue when it starts.
    pub(crate) follower: Option<Follower>,
}

/// The waiting playbacks of all of an entity's channels, oldest first.
#[derive(Clone, Default)]
pub(crate) struct Queue(pub(super) Vec<Waiting>);

impl Queue {
    pub(crate) fn on<'a>(&'a self, channel: Option<&'a str>) -> impl Iterator<Item = &'a Waiting> {
        self.0.iter().filter(move |waiting| waiting.channel.as_deref() == channel)
    }

    fn first_on(&self, channel: Option<&Text>) -> Option<usize> {
        self.0.iter().position(|waiting| waiting.channel.as_ref() == channel)
    }

    pub(super) fn push(&mut self, waiting: Waiting, leader: Serial, sink: &mut impl Sink) {
        sink.emit(RawEvent::Queued { subject: waiting.playback.subject(waiting.channel.as_ref()), leader });
        self.0.push(waiting);
    }

    /// Queues what follows a playback that has just started.
    pub(super) fn push_follower(
        &mut self,
        (channel, leader): (Option<&Text>, &Playback),
        follower: Option<Follower>,
        history: &mut PlaybackHistory,
        sink: &mut impl Sink,
    ) {
        match (follower, &leader.animation.then) {
            (Some(follower), _) => {
                let animation = follower.animation().clone();
                let playback =
                    Playback::new(history.issue(), leader.owner, animation, &CheckedOptions::PLAIN);
                let waiting = Waiting { channel: channel.cloned(), playback, follower: follower.next() };
                self.push(waiting, leader.serial, sink);
            }
            (None, Some(name)) => {
                let message = format!(
                    "nothing follows `{}`, because there is no animation `{name}`",
                    leader.animation.id()
                );
                sink.emit(RawEvent::Warning(&Text::new(&message)));
            }
            (None, None) => {}
        }
    }

    /// Drops some of the playbacks that wait on a channel.
    pub(super) fn drop_where(
        &mut self,
        channel: Option<&Text>,
        is_wanted: impl Fn(&Playback) -> bool,
        outbox: &mut Outbox,
    ) {
        for waiting in self.0.extract_if(.., |it| it.channel.as_ref() == channel && is_wanted(&it.playback)) {
            outbox.emit(RawEvent::Dropped(waiting.playback.subject(channel)));
        }
    }

    /// Moves a waiting playback to its channel's empty slot.
    fn start(
        &mut self,
        position: usize,
        slot: &mut Option<Playback>,
        history: &mut PlaybackHistory,
        scope: &mut PlaybackScope<'_, impl Sink>,
    ) {
        // It waits until its play has been reported, so that a panic leaves it owing either a drop or a stop.
        let Waiting { channel, playback, .. } = &mut self.0[position];
        playback.begin(channel.as_ref(), scope);
        let Waiting { channel, playback, follower, .. } = self.0.remove(position);
        let playback = slot.insert(playback);
        if playback.is_paused {
            playback.report_change(channel.as_ref(), scope.sink);
        }
        self.push_follower((channel.as_ref(), playback), follower, history, scope.sink);
    }
}

/// The parts of an entity that the step of a channel touches.
pub(super) struct ChannelStepper<'a, S> {
    pub(super) scope: PlaybackScope<'a, S>,
    pub(super) queue: Option<&'a mut Queue>,
    pub(super) history: &'a mut PlaybackHistory,
    pub(super) outbox: &'a mut Outbox,
    /// How far the playbacks have moved the entity in this step, if any has root motion.
    pub(super) moved: &'a mut Option<Displacement>,
}

impl<S: Sink> ChannelStepper<'_, S> {
    /// Steps a channel's playback, and those that take over from it. Returns the number of quiet steps to come.
    #[inline]
    pub(super) fn step(&mut self, channel: Option<&Text>, slot: &mut Option<Playback>) -> u32 {
        // The animations that have both started and finished in this step.
        let mut instants = Vec::new();
        let history_before = *self.history;
        while let Some(playback) = slot {
            let next = self.queue.as_ref().and_then(|queue| queue.first_on(channel));
            let before = playback.cursor;
            let mut quiet_steps = playback.step(channel, next.is_some(), &mut self.scope);
            if playback.animation.motion.is_some() {
                playback.add_motion(&before, self.moved.get_or_insert_default());
                quiet_steps = quiet_steps.map(|steps| if playback.is_still() { steps } else { 0 });
            }
            if let Some(quiet_steps) = quiet_steps {
                return quiet_steps;
            }
            playback.report_stop(channel, StopReason::Finished, self.scope.sink);
            self.history.note_finished(playback.serial);
            let origin = playback.animation.origin;
            *slot = None;

            let Some((queue, next)) = self.queue.as_deref_mut().zip(next) else { break };
            instants.extend((!before.has_started()).then_some(origin));
            let Playback { serial, animation, .. } = &queue.0[next].playback;
            let is_repeat = animation.duration == Time::ZERO && instants.contains(&animation.origin);
            if is_repeat && self.history.has_issued_since(history_before, *serial) {
                // A cycle that takes no time goes round once a step, as if the host had played it again.
                let PlaybackScope { memory, compiled, life_ticks, .. } = &mut self.scope;
                let (memory, compiled, life_ticks) = (memory.as_deref_mut(), *compiled, *life_ticks);
                queue.start(
                    next,
                    slot,
                    self.history,
                    &mut PlaybackScope { sink: self.outbox, memory, compiled, life_ticks },
                );
                return 0;
            }
            queue.start(next, slot, self.history, &mut self.scope);
        }
        u32::MAX
    }
}
