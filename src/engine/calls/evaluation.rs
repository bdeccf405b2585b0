//! Molang that a host evaluates for itself, such as the condition of a `where` stage.

use crate::engine::error::Error;
use crate::engine::shared::Engine;
use crate::engine::value::{Fact, Value};
use crate::format::scenario::Call;
use crate::handle::EntityId;
use crate::machine::seconds;
use crate::molang::Clock;

impl Engine {
    /// Evaluates Molang with an entity's variables and facts, and with `facts` in place of its own.
    ///
    /// Assignments last for this evaluation only. Compiled expressions are cached by their text.
    /// One that runs out of steps is refused with [`Error::Limit`].
    pub fn evaluate(
        &self,
        entity: EntityId,
        expression: &str,
        facts: &[(Fact, Value<'_>)],
    ) -> Result<Value<'static>, Error> {
        let (programs, program) = &*self.0.expressions.get(expression)?;
        self.edit_extended(entity, |entity| {
            let clock = Clock {
                life_time_seconds: seconds(entity.steps_taken.saturating_sub(1)),
                ..Clock::default()
            };
            let (memory, compiled) = entity.extended().memory_and_compiled();
            let mut copy = memory.clone();
            for (fact, value) in facts {
                copy.set(compiled, fact.0, value.to_molang()?)?;
            }
            let value = copy
                .evaluate_within_budget(compiled, (programs, *program), clock)
                .ok_or_else(|| Error::Limit("the expression takes too many steps".to_owned()))?;
            let drawn = Some(copy.seed()).filter(|seed| *seed != memory.seed());
            memory.take_random_from(copy);
            drawn.into_iter().for_each(|seed| entity.record(|| Call::SetSeed(seed)));
            Ok(programs
                .text_of(value)
                .map_or_else(|| entity.describe(value), |text| Value::Text(text.to_owned().into())))
        })
    }

    /// The facts that an expression reads, sorted.
    pub fn facts_in(&self, expression: &str) -> Result<Vec<String>, Error> {
        Ok(self.0.expressions.get(expression)?.0.query_names())
    }
}
