//! How a call gets at an entity between its steps.

use std::ops::{Deref, DerefMut};

use super::interruptions::Interruptions;
use super::slots::Locked;
use super::{Engine, Entity, Error};
use crate::handle::EntityId;

/// An entity that a call is changing. It shows its true age, and its next step will be a full one.
pub(super) struct Editing<'a> {
    locked: Locked<'a>,
    interruptions: &'a Interruptions,
    /// That step still has to make up for these.
    slept_steps: u32,
    waiting_events: usize,
}

impl Deref for Editing<'_> {
    type Target = Entity;

    #[inline]
    fn deref(&self) -> &Entity {
        &self.locked.entity
    }
}

impl DerefMut for Editing<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Entity {
        &mut self.locked.entity
    }
}

impl Drop for Editing<'_> {
    #[inline]
    fn drop(&mut self) {
        self.steps_taken = self.steps_taken.wrapping_sub(self.slept_steps);
        if self.waiting_events() != self.waiting_events {
            self.interruptions.note();
        }
    }
}

impl Engine {
    #[inline(always)]
    pub(super) fn begin_edit(&self, id: EntityId) -> Option<Editing<'_>> {
        let mut locked = self.0.slots.lock(id)?;
        locked.alarm.wake();
        let (slept_steps, waiting_events) = (locked.alarm.slept_steps(), locked.entity.waiting_events());
        locked.entity.steps_taken = locked.entity.steps_taken.wrapping_add(slept_steps);
        Some(Editing { locked, interruptions: &self.0.interruptions, slept_steps, waiting_events })
    }

    pub(super) fn edit<T>(
        &self,
        id: EntityId,
        change: impl FnOnce(&mut Entity) -> Result<T, Error>,
    ) -> Result<T, Error> {
        change(&mut *self.begin_edit(id).ok_or_else(|| self.missing_entity())?)
    }

    /// Like `edit`, for a change that needs the entity to have a memory.
    pub(super) fn edit_extended<T>(
        &self,
        id: EntityId,
        change: impl FnOnce(&mut Entity) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.edit(id, |entity| {
            entity.extend(|| self.seed_of(id));
            change(entity)
        })
    }

    /// `read` is also given the number of quiet steps that the entity has not yet made up for.
    pub(super) fn inspect<T>(&self, id: EntityId, read: impl FnOnce(&Entity, u32) -> T) -> Result<T, Error> {
        let locked = self.0.slots.lock(id).ok_or_else(|| self.missing_entity())?;
        Ok(read(&locked.entity, locked.alarm.slept_steps()))
    }
}
