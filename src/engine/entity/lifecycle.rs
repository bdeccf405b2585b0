//! One entity: its parts, the order of its step, and its end.

use std::sync::Arc;

use super::channels::SideChannel;
use super::playback::{Playback, PlaybackHistory};
use super::queue::Queue;
use crate::engine::error::Error;
use crate::engine::pose::{Elapsed, PoseHistory};
use crate::engine::recording::Recorder;
use crate::engine::registry::LinkedController;
use crate::event::{Outbox, Sink, StopReason};
use crate::limits::MAX_WAITING_EVENTS;
use crate::machine::{CompiledMachine, Machine, Memory, StepContext, StepSink, report_root_motion};
use crate::molang::Key;
use crate::text::Text;

/// An entity holds inline what one playback needs, and no more.
pub(crate) struct Entity {
    pub(crate) extension: Option<Box<Extension>>,
    pub(crate) outbox: Outbox,
    pub(crate) tag: u64,
    pub(crate) history: PlaybackHistory,
    pub(crate) steps_taken: u32,
    /// What its sleep timer showed when the entity was last brought up to date.
    pub(super) timer_steps: u32,
    pub(crate) main: Option<Playback>,
}

/// The part that is added when an entity first gets a fact, a variable, a model or a controller.
pub(crate) struct Extension {
    pub(crate) memory: Memory,
    pub(crate) machine: Option<Machine>,
    pub(crate) linked: Option<Arc<LinkedController>>,
    pub(crate) rare: Option<Box<RareState>>,
}

/// The part that few entities ever need.
#[derive(Default)]
pub(crate) struct RareState {
    pub(crate) side_channels: Vec<SideChannel>,
    pub(crate) queue: Queue,
    /// Whether a reload carries the controller's states over, in place of a reset.
    pub(crate) keeps_state_on_reload: bool,
    /// A new model that waits for the old one's outro.
    pub(crate) next_linked: Option<Arc<LinkedController>>,
    /// The strings that the host has put in variables, of which Molang keeps only a hash.
    pub(crate) texts: Vec<(Key, Text)>,
    pub(crate) recorder: Option<Box<Recorder>>,
    /// Kept from the first time that something asks for the entity's pose.
    pub(crate) pose: Option<Box<PoseHistory>>,
}

impl RareState {
    pub(crate) fn next_compiled(&self) -> Option<&Arc<CompiledMachine>> {
        self.next_linked.as_ref()?.compiled.as_ref()
    }
}

impl Extension {
    pub(crate) fn memory_and_compiled(&mut self) -> (&mut Memory, Option<&CompiledMachine>) {
        (&mut self.memory, self.machine.as_ref().map(Machine::compiled))
    }

    pub(crate) fn rare(&mut self) -> &mut RareState {
        self.rare.get_or_insert_default()
    }

    pub(crate) fn take_next_linked(&mut self) -> Option<Arc<LinkedController>> {
        self.rare.as_mut()?.next_linked.take()
    }
}

impl Entity {
    pub(crate) fn new(tag: u64) -> Self {
        Self {
            main: None,
            tag,
            outbox: Outbox::default(),
            extension: None,
            history: PlaybackHistory::NEW,
            steps_taken: 0,
            timer_steps: 0,
        }
    }

    pub(crate) fn extend(&mut self, seed: impl FnOnce() -> u64) {
        let extension = || Extension { memory: Memory::new(seed()), machine: None, linked: None, rare: None };
        self.extension.get_or_insert_with(|| Box::new(extension()));
    }

    pub(crate) fn extended(&mut self) -> &mut Extension {
        self.extension.as_mut().expect("the engine extends an entity before a call that needs it")
    }

    pub(crate) fn machine(&self) -> Option<&Machine> {
        self.extension.as_ref()?.machine.as_ref()
    }

    pub(crate) fn rare(&self) -> Option<&RareState> {
        self.extension.as_ref()?.rare.as_deref()
    }

    /// The controller and model in force.
    pub(crate) fn linked(&self) -> Option<&Arc<LinkedController>> {
        self.extension.as_ref()?.linked.as_ref()
    }

    /// The controller and model last asked for, which may still be waiting for an outro.
    pub(crate) fn latest_linked(&self) -> Option<&Arc<LinkedController>> {
        self.rare().and_then(|rare| rare.next_linked.as_ref()).or(self.linked())
    }

    /// Refuses a call that could add events without end to an entity that nobody steps.
    #[inline]
    pub(crate) fn check_outbox(&self) -> Result<(), Error> {
        if self.outbox.len() >= MAX_WAITING_EVENTS {
            return Err(Error::Limit(format!(
                "{MAX_WAITING_EVENTS} events are waiting for the entity's next step"
            )));
        }
        Ok(())
    }

    /// What the machine is told during a call between steps.
    pub(crate) fn context(&self) -> StepContext {
        StepContext { life_ticks: self.steps_taken, is_commanded: self.main.is_some() }
    }

    /// Takes one full step. Returns the number of quiet steps to come, in which nothing can happen without the host.
    #[inline]
    pub(crate) fn step(&mut self, sink: &mut impl StepSink) -> u32 {
        self.observe_pose(Elapsed::Calls);
        let quiet_steps = self.advance(sink);
        self.observe_pose(Elapsed::Steps(1));
        quiet_steps
    }

    #[inline]
    fn advance(&mut self, sink: &mut impl StepSink) -> u32 {
        let life_ticks = self.steps_taken;
        self.steps_taken = life_ticks.wrapping_add(1);
        self.outbox.drain_into(sink);
        let mut moved = None;
        let quiet_steps = self.step_playbacks(life_ticks, &mut moved, sink);

        let Some(Extension { machine: Some(machine), memory, linked, rare }) = self.extension.as_deref_mut()
        else {
            moved.into_iter().for_each(|moved| report_root_motion(moved, sink));
            self.extension.iter_mut().for_each(|extension| extension.memory.clear_pulses());
            return quiet_steps;
        };
        let context = StepContext { life_ticks, is_commanded: self.main.is_some() };
        let next_compiled = rare.as_deref().and_then(RareState::next_compiled);
        if machine.step(next_compiled, moved, memory, context, sink) {
            *linked = rare.as_mut().and_then(|rare| rare.next_linked.take());
        }
        memory.clear_pulses();
        quiet_steps.min(machine.quiet_steps(memory, context))
    }

    /// Makes up for quiet steps in one move. Only [`Slots`](super::Slots) calls it, before anyone else sees the entity.
    #[inline]
    pub(crate) fn catch_up(&mut self, steps: u32) {
        if !self.follows_pose() {
            return self.skip(steps);
        }
        // A sweep starts from the pose of one step earlier.
        for stride in [steps - 1, 1].into_iter().filter(|stride| *stride > 0) {
            self.skip(stride);
            self.observe_pose(Elapsed::Steps(stride));
        }
    }

    #[inline]
    fn skip(&mut self, steps: u32) {
        self.steps_taken = self.steps_taken.wrapping_add(steps);
        self.playbacks_mut().for_each(|playback| playback.catch_up(steps));
        if let Some(Extension { machine: Some(machine), memory, .. }) = self.extension.as_deref_mut() {
            machine.catch_up(steps, memory);
        }
    }

    /// A copy on which a step can be rehearsed. It has no waiting events and records nothing.
    pub(crate) fn rehearsal_copy(&self) -> Self {
        let rare = |it: &RareState| RareState {
            side_channels: it.side_channels.clone(),
            queue: it.queue.clone(),
            keeps_state_on_reload: it.keeps_state_on_reload,
            next_linked: it.next_linked.clone(),
            texts: it.texts.clone(),
            recorder: None,
            pose: None,
        };
        let extension = self.extension.as_deref().map(|it| Extension {
            memory: it.memory.clone(),
            machine: it.machine.clone(),
            linked: it.linked.clone(),
            rare: it.rare.as_deref().map(rare).map(Box::new),
        });
        Self {
            extension: extension.map(Box::new),
            outbox: Outbox::default(),
            main: self.main.clone(),
            ..*self
        }
    }

    pub(crate) fn suspend_layers(&mut self) {
        let context = self.context();
        if let Some(Extension { machine: Some(machine), memory, .. }) = self.extension.as_deref_mut() {
            machine.suspend(memory, context, &mut self.outbox);
        }
    }

    /// Ends everything, and hands over the events that were waiting along with the last stops.
    pub(crate) fn stop_all(&mut self, reason: StopReason, sink: &mut impl Sink) {
        self.stop_where(reason, |_, _| true);
        self.detach(reason);
        self.outbox.drain_into(sink);
    }

    /// Ends everything after a panic. It must not cause another: nothing would keep that from the rest of the batch.
    #[cold]
    pub(crate) fn recover(&mut self, sink: &mut impl Sink) {
        self.cut_recording("its entity met an internal error");
        self.stop_where(StopReason::Cancelled, |_, _| true);
        if let Some(Extension { machine: Some(machine), memory, .. }) = self.extension.as_deref_mut() {
            machine.abandon_clips(memory, &mut self.outbox);
        }
        self.stop_all(StopReason::Cancelled, sink);
    }
}
