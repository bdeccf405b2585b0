//! One entity: its parts, the order of its step, and what happens when its controller comes and goes.

use std::sync::Arc;

use super::Error;
use super::binding::Binding;
use super::channels::{History, SideChannel};
use super::playback::Playback;
use super::record::Tape;
use crate::event::{Note, Outbox, Sink, StopReason, Writer};
use crate::handle::OwnerId;
use crate::limits::MAX_WAITING_EVENTS;
use crate::machine::{Machine, Memory, MemoryFull, Moment, Rig};
use crate::molang::{Key, Value};
use crate::text::Text;
use crate::timeline::{Beat, Priority};

/// An entity that gets calls this often keeps the room in its outbox, and does not allocate it for each.
const OUTBOX_KEPT_STEPS: u32 = 10;

/// Holds inline what an entity with one playback needs, and no more.
#[repr(C)] // In the order that its slot asks for.
pub(super) struct Entity {
    pub(super) extension: Option<Box<Extension>>,
    pub(super) outbox: Outbox,
    pub(super) tag: u64,
    pub(super) history: History,
    /// Up to and including the last full step; during a call, the quiet steps since then too.
    pub(super) steps_taken: u32,
    pub(super) main: Option<Playback>,
}

/// Added when the entity first gets a fact, a variable, a model or a controller.
pub(super) struct Extension {
    pub(super) memory: Memory,
    pub(super) machine: Option<Machine>,
    pub(super) binding: Option<Arc<Binding>>,
    pub(super) seldom: Option<Box<Seldom>>,
}

#[derive(Default)]
pub(super) struct Seldom {
    pub(super) side_channels: Vec<SideChannel>,
    /// A new model that waits for the old one's outro.
    pub(super) next_binding: Option<Arc<Binding>>,
    /// The strings that the host has put in variables, of which Molang keeps only a hash.
    pub(super) texts: Vec<(Key, Text)>,
    pub(super) tape: Option<Box<Tape>>,
}

impl Seldom {
    pub(super) fn next_rig(&self) -> Option<&Arc<Rig>> {
        self.next_binding.as_ref()?.rig.as_ref()
    }
}

impl Extension {
    pub(super) fn memory_and_rig(&mut self) -> (&mut Memory, Option<&Rig>) {
        (&mut self.memory, self.machine.as_ref().map(Machine::rig))
    }

    pub(super) fn seldom(&mut self) -> &mut Seldom {
        self.seldom.get_or_insert_default()
    }

    fn take_next_binding(&mut self) -> Option<Arc<Binding>> {
        self.seldom.as_mut()?.next_binding.take()
    }
}

impl Entity {
    pub(super) fn new(tag: u64) -> Self {
        Self {
            main: None,
            tag,
            outbox: Outbox::default(),
            extension: None,
            history: History::NEW,
            steps_taken: 0,
        }
    }

    pub(super) fn extend(&mut self, seed: impl FnOnce() -> u64) {
        let extension =
            || Extension { memory: Memory::new(seed()), machine: None, binding: None, seldom: None };
        self.extension.get_or_insert_with(|| Box::new(extension()));
    }

    pub(super) fn extended(&mut self) -> &mut Extension {
        self.extension.as_mut().expect("the engine extends an entity before a call that needs it")
    }

    pub(super) fn machine(&self) -> Option<&Machine> {
        self.extension.as_ref()?.machine.as_ref()
    }

    pub(super) fn seldom(&self) -> Option<&Seldom> {
        self.extension.as_ref()?.seldom.as_deref()
    }

    /// The binding in force.
    pub(super) fn binding(&self) -> Option<&Arc<Binding>> {
        self.extension.as_ref()?.binding.as_ref()
    }

    /// The binding last asked for, which may still be waiting for an outro.
    pub(super) fn latest_binding(&self) -> Option<&Arc<Binding>> {
        self.seldom().and_then(|seldom| seldom.next_binding.as_ref()).or(self.binding())
    }

    pub(super) fn waiting_events(&self) -> usize {
        self.outbox.len()
    }

    /// Refuses a call that could add events without end to an entity that nobody steps.
    #[inline]
    pub(super) fn check_outbox(&self) -> Result<(), Error> {
        if self.outbox.len() >= MAX_WAITING_EVENTS {
            return Err(Error::Limit(format!(
                "{MAX_WAITING_EVENTS} events are waiting for the entity's next step"
            )));
        }
        Ok(())
    }

    /// For calls between steps.
    fn moment(&self) -> Moment {
        Moment { life_ticks: self.steps_taken, slept_steps: 0, is_commanded: self.main.is_some() }
    }

    /// One full step, after `slept_steps` quiet ones. Returns the number of quiet steps to come.
    ///
    /// `is_prompted` says that a call or a fact has brought it about.
    #[inline]
    pub(super) fn step(&mut self, slept_steps: u32, is_prompted: bool, writer: &mut Writer<'_>) -> u32 {
        let life_ticks = self.steps_taken.wrapping_add(slept_steps);
        self.steps_taken = life_ticks.wrapping_add(1);
        if self.outbox.has_room() {
            let is_called_often = self.outbox.len() > 0 && slept_steps <= OUTBOX_KEPT_STEPS && life_ticks > 0;
            self.flush(is_called_often, writer);
        }
        let quiet_steps = self.step_playbacks(slept_steps, life_ticks, writer);
        let quiet_steps =
            if self.outbox.has_room() { quiet_steps.min(OUTBOX_KEPT_STEPS) } else { quiet_steps };

        let Some(extension) = self.extension.as_deref_mut() else { return quiet_steps };
        let Some(machine) = &mut extension.machine else {
            extension.memory.clear_pulses();
            return quiet_steps;
        };
        let moment = Moment { life_ticks, slept_steps, is_commanded: self.main.is_some() };
        let next_rig = extension.seldom.as_deref().and_then(Seldom::next_rig);
        let has_new_model = machine.step(next_rig, &mut extension.memory, moment, writer);
        extension.memory.clear_pulses();
        let is_busy = is_prompted && slept_steps == 0;
        let quiet_steps = quiet_steps.min(machine.quiet_steps(&mut extension.memory, moment, is_busy));
        if has_new_model {
            extension.binding = extension.take_next_binding();
        }
        quiet_steps
    }

    /// Just after a full step: the beat of its playback, if nothing else can happen until the host steps in.
    #[inline]
    pub(super) fn beat(&self) -> Option<Beat> {
        let main = self.main.as_ref().filter(|_| self.machine().is_none() && !self.outbox.has_room())?;
        main.beat().filter(|_| self.seldom().is_none_or(|seldom| seldom.side_channels.is_empty()))
    }

    /// Makes up for the steps in which a metronome played its beat.
    #[inline(never)]
    pub(super) fn catch_up(&mut self, steps: u32) {
        self.steps_taken = self.steps_taken.wrapping_add(steps);
        self.main.iter_mut().for_each(|main| main.catch_up(steps));
    }

    #[inline]
    pub(super) fn suspend_layers(&mut self) {
        let moment = self.moment();
        if let Some(Extension { machine: Some(machine), memory, .. }) = self.extension.as_deref_mut() {
            machine.suspend(memory, moment, &mut self.outbox);
        }
    }

    #[inline]
    pub(super) fn set_value(&mut self, key: Key, value: Value) -> Result<(), MemoryFull> {
        let (memory, rig) = self.extended().memory_and_rig();
        let was_alive = memory.is_alive();
        memory.set(rig, key, value)?;
        let has_died = was_alive && !memory.is_alive();
        if has_died && self.machine().is_some_and(Machine::plays_death) {
            let hides_death = self.main.as_ref().filter(|main| main.animation.priority < Priority::Terminal);
            let serial = hides_death.map(|main| main.serial);
            self.stop_where(StopReason::Preempted, |playback| Some(playback.serial) == serial);
        }
        Ok(())
    }

    /// Starts the binding's controller in place of any other.
    pub(super) fn attach(&mut self, binding: Arc<Binding>) {
        self.detach(StopReason::Cancelled);
        self.announce_model(&binding);
        let extension = self.extended();
        extension.machine = binding.rig.clone().map(|rig| Machine::attach(rig, &mut extension.memory));
        extension.binding = Some(binding);
    }

    /// Says whether there was a controller. The model stays.
    pub(super) fn detach(&mut self, reason: StopReason) -> bool {
        let moment = self.moment();
        let Some(extension) = self.extension.as_deref_mut() else { return false };
        let Some(machine) = extension.machine.take() else { return false };
        machine.detach(reason, &mut extension.memory, moment, &mut self.outbox);
        let latest = extension.take_next_binding().or_else(|| extension.binding.clone());
        if let Some(binding) = latest.filter(|_| reason != StopReason::EntityRemoved) {
            self.announce_model(&binding);
            self.extended().binding = Some(Arc::new(binding.without_controller()));
        }
        true
    }

    /// Takes a binding with the same controller, and another model or other remaps.
    pub(super) fn rebind(&mut self, binding: Arc<Binding>) {
        let (moment, is_new_model) = (self.moment(), self.is_news(&binding));
        let Some(rig) = &binding.rig else { return self.attach(binding) };
        let Some(extension) = self.extension.as_deref_mut() else { return };
        let was_waiting = extension.take_next_binding().is_some();
        let Some(machine) = &mut extension.machine else { return };
        if (is_new_model || was_waiting) && machine.owes_outro() {
            extension.seldom().next_binding = Some(binding);
        } else {
            machine.hand_over(rig.clone(), is_new_model, &mut extension.memory, moment, &mut self.outbox);
            extension.binding = Some(binding);
        }
    }

    /// Moves on to a reloaded version of `old`, unless that is no longer the entity's binding.
    pub(super) fn reload(&mut self, old: &Arc<Binding>, new: &Arc<Binding>) -> bool {
        let is_current = self.latest_binding().is_some_and(|latest| Arc::ptr_eq(latest, old));
        if is_current {
            self.cut_recording("its controller or its model was reloaded");
            self.restart_with(new.clone());
        }
        is_current
    }

    pub(super) fn reset(&mut self) {
        match self.latest_binding().cloned() {
            Some(binding) if binding.rig.is_some() => self.restart_with(binding),
            _ => self.extended().memory.clear_variables(None),
        }
    }

    fn restart_with(&mut self, binding: Arc<Binding>) {
        let moment = self.moment();
        let Some(extension) = self.extension.as_deref_mut() else { return };
        extension.take_next_binding();
        if let Some(machine) = &mut extension.machine {
            machine.reset(binding.rig.clone(), &mut extension.memory, moment, &mut self.outbox);
        }
        self.announce_model(&binding);
        self.extended().binding = Some(binding);
    }

    /// A model given before the first step is where the entity starts, and not a change.
    fn is_news(&self, binding: &Binding) -> bool {
        self.steps_taken > 0 && binding.model_name() != self.binding().and_then(|old| old.model_name())
    }

    fn announce_model(&mut self, binding: &Binding) {
        if let Some(name) = binding.model_name().filter(|_| self.is_news(binding)) {
            self.outbox.emit(Note::Model(name));
        }
    }

    fn controller_owner(&self) -> Option<OwnerId> {
        Some(self.binding()?.choice.controller.as_ref()?.owner)
    }

    /// Whether [`revoke`](Self::revoke) could change anything.
    pub(super) fn depends_on(&self, owner: OwnerId) -> bool {
        self.controller_owner() == Some(owner)
            || self.playbacks().any(|(_, playback)| playback.owner == owner)
    }

    pub(super) fn revoke(&mut self, owner: OwnerId) {
        let waiting = self.waiting_events();
        self.stop_where(StopReason::OwnerRevoked, |playback| playback.owner == owner);
        let is_detached = self.controller_owner() == Some(owner) && self.detach(StopReason::OwnerRevoked);
        if is_detached || self.waiting_events() != waiting {
            self.cut_recording("an owner of what it played was revoked");
        }
    }

    /// Ends everything, and hands over the events that were waiting along with the last stops.
    pub(super) fn wind_up(&mut self, reason: StopReason, writer: &mut Writer<'_>) {
        self.stop_where(reason, |_| true);
        self.detach(reason);
        self.flush(false, writer);
    }

    /// Hands over the events that are waiting.
    #[inline(never)]
    pub(super) fn flush(&mut self, keeps_room: bool, writer: &mut Writer<'_>) {
        let mut outbox = std::mem::take(&mut self.outbox);
        writer.drain(&mut outbox, |serial| self.playback(serial).map(|playback| &playback.animation));
        if keeps_room {
            self.outbox = outbox;
        }
    }
}
