//! What an evaluation sees of its entity.

use crate::molang::tree::ClockField;
use crate::molang::values::{Key, Random, Value};

/// Everything of one entity that an evaluation may read or write.
pub(crate) struct Scope<'a> {
    /// One value for each of [`Programs::slots`](super::Programs::slots).
    pub(crate) slots: &'a mut [Value],
    pub(crate) flags: u32,
    pub(crate) clock: Clock,
    pub(crate) random: &'a mut Random,
    /// Facts without a slot, sorted by key, for queries with computed arguments.
    pub(crate) other_facts: &'a [(Key, Value)],
    /// The [`slot_bit`](super::slot_bit) of each variable whose value an evaluation has changed.
    pub(crate) changed: u64,
    /// Whether an evaluation in this scope has run out of steps, or was switched off for having done so.
    pub(crate) over_budget: bool,
}

/// The answers to the engine's own queries.
#[derive(Copy, Clone, Debug, Default)]
pub(crate) struct Clock {
    pub(crate) anim_time_seconds: f32,
    pub(crate) life_time_seconds: f32,
    pub(crate) state_time_seconds: f32,
    pub(crate) all_finished: bool,
    pub(crate) any_finished: bool,
}

impl Clock {
    #[inline]
    pub(super) fn read(&self, field: ClockField) -> Value {
        match field {
            ClockField::AnimTime => Value::number(self.anim_time_seconds),
            ClockField::LifeTime => Value::number(self.life_time_seconds),
            ClockField::StateTime => Value::number(self.state_time_seconds),
            ClockField::AllFinished => Value::truth(self.all_finished),
            ClockField::AnyFinished => Value::truth(self.any_finished),
        }
    }
}
