//! What happens to an entity when its controller or its model comes, changes and goes.

use std::sync::Arc;

use super::Entity;
use crate::engine::registry::LinkedController;
use crate::event::{RawEvent, Sink, StopReason};
use crate::handle::OwnerId;
use crate::machine::Machine;

impl Entity {
    /// Starts a controller in place of any other.
    pub(crate) fn attach(&mut self, linked: Arc<LinkedController>) {
        self.detach(StopReason::Cancelled);
        self.announce_model(&linked);
        let extension = self.extended();
        extension.machine =
            linked.compiled.clone().map(|compiled| Machine::attach(compiled, &mut extension.memory));
        extension.linked = Some(linked);
        self.follow_pose_if_asked();
    }

    /// Starts the pose history ahead of a clip's first question, whose answer needs the steps before it.
    fn follow_pose_if_asked(&mut self) {
        if self.latest_linked().is_some_and(|linked| linked.asks_for_pose()) {
            self.follow_pose();
        }
    }

    /// Takes the controller away, and says whether there was one. The model stays.
    pub(crate) fn detach(&mut self, reason: StopReason) -> bool {
        let context = self.context();
        let Some(extension) = self.extension.as_deref_mut() else { return false };
        let Some(machine) = extension.machine.take() else { return false };
        machine.detach(reason, &mut extension.memory, context, &mut self.outbox);
        let latest = extension.take_next_linked().or_else(|| extension.linked.clone());
        if let Some(linked) = latest.filter(|_| reason != StopReason::EntityRemoved) {
            self.announce_model(&linked);
            self.extended().linked = Some(Arc::new(linked.without_controller()));
        }
        true
    }

    /// Keeps the controller, with another model or other remaps.
    pub(crate) fn relink(&mut self, linked: Arc<LinkedController>) {
        let (context, is_new_model) = (self.context(), self.changes_model(&linked));
        let Some(compiled) = &linked.compiled else { return self.attach(linked) };
        let Some(extension) = self.extension.as_deref_mut() else { return };
        let was_waiting = extension.take_next_linked().is_some();
        let Some(machine) = &mut extension.machine else { return };
        if (is_new_model || was_waiting) && machine.owes_outro() {
            extension.rare().next_linked = Some(linked);
        } else {
            machine.switch_model(
                compiled.clone(),
                is_new_model,
                &mut extension.memory,
                context,
                &mut self.outbox,
            );
            extension.linked = Some(linked);
        }
        self.follow_pose_if_asked();
    }

    /// Moves on to a reloaded version of `old`, unless that is no longer the entity's controller.
    ///
    /// It is reset, unless `keeps_state` or the entity itself says otherwise.
    pub(crate) fn reload(
        &mut self,
        old: &Arc<LinkedController>,
        new: &Arc<LinkedController>,
        keeps_state: bool,
    ) -> bool {
        let is_current = self.latest_linked().is_some_and(|latest| Arc::ptr_eq(latest, old));
        if is_current {
            self.cut_recording("its controller or its model was reloaded");
            self.restart_with(
                new.clone(),
                keeps_state || self.rare().is_some_and(|it| it.keeps_state_on_reload),
            );
        }
        is_current
    }

    pub(crate) fn reset(&mut self) {
        match self.latest_linked().cloned() {
            Some(linked) if linked.compiled.is_some() => self.restart_with(linked, false),
            _ => self.extended().memory.clear_variables(None),
        }
    }

    fn restart_with(&mut self, linked: Arc<LinkedController>, keeps_state: bool) {
        let context = self.context();
        let Some(extension) = self.extension.as_deref_mut() else { return };
        extension.take_next_linked();
        if let Some(machine) = &mut extension.machine {
            match linked.compiled.clone() {
                Some(compiled) if keeps_state => {
                    machine.migrate(compiled, &mut extension.memory, context, &mut self.outbox)
                }
                compiled => machine.reset(compiled, &mut extension.memory, context, &mut self.outbox),
            }
        }
        self.announce_model(&linked);
        self.extended().linked = Some(linked);
        self.follow_pose_if_asked();
    }

    /// A model given before the first step is where the entity starts, and not a change.
    fn changes_model(&self, linked: &LinkedController) -> bool {
        self.steps_taken > 0 && linked.model_name() != self.linked().and_then(|old| old.model_name())
    }

    fn announce_model(&mut self, linked: &LinkedController) {
        if let Some(name) = linked.model_name().filter(|_| self.changes_model(linked)) {
            self.outbox.emit(RawEvent::Model(name));
        }
    }

    fn controller_owner(&self) -> Option<OwnerId> {
        Some(self.linked()?.choice.controller.as_ref()?.owner)
    }

    /// Whether [`revoke`](Self::revoke) could change anything.
    pub(crate) fn depends_on(&self, owner: OwnerId) -> bool {
        self.controller_owner() == Some(owner)
            || self.playbacks().any(|(_, playback)| playback.owner == owner)
            || self.waiting().iter().any(|waiting| waiting.playback.owner == owner)
    }

    pub(crate) fn revoke(&mut self, owner: OwnerId) {
        let waiting = self.outbox.len();
        self.stop_where(StopReason::OwnerRevoked, |_, playback| playback.owner == owner);
        let is_detached = self.controller_owner() == Some(owner) && self.detach(StopReason::OwnerRevoked);
        if is_detached || self.outbox.len() != waiting {
            self.cut_recording("an owner of what it played was revoked");
        }
    }
}
