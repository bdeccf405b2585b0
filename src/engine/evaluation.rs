//! Molang that a host evaluates for itself, such as the condition of a `where` stage.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Engine, Error, Fact, Value};
use crate::format::scenario::Call;
use crate::handle::EntityId;
use crate::machine::seconds;
use crate::molang::{Clock, Dialect, Expression, Linker, ProgramId, Programs};

/// Past this many bytes of source the cache starts over, so that ever-new text leaves memory flat.
const CACHED_SOURCE_BYTES: usize = 64 * 1024;

type Compiled = Arc<(Programs, ProgramId)>;

#[derive(Default)]
pub(super) struct ExpressionCache {
    by_source: FxHashMap<Box<str>, Compiled>,
    source_bytes: usize,
}

fn compile(source: &str) -> Result<Compiled, Error> {
    let expression = Expression::parse(source, Dialect::LATEST).map_err(|error| {
        let column = source[..error.range.start].chars().count() + 1;
        Error::Invalid(format!("{} (column {column})", error.message))
    })?;
    let mut linker = Linker::default();
    let program = linker.add(&expression);
    Ok(Arc::new((linker.finish().map_err(|cause| Error::Limit(cause.to_string()))?, program)))
}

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
        let (programs, program) = &*self.compiled(expression)?;
        self.edit_extended(entity, |entity| {
            let clock = Clock {
                life_time_seconds: seconds(entity.steps_taken.saturating_sub(1)),
                ..Clock::default()
            };
            let (memory, rig) = entity.extended().memory_and_rig();
            let mut copy = memory.clone();
            for (fact, value) in facts {
                copy.set(rig, fact.0, value.to_molang()?)?;
            }
            let value = copy
                .evaluate_within_budget(rig, (programs, *program), clock)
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
        Ok(self.compiled(expression)?.0.query_names())
    }

    fn compiled(&self, source: &str) -> Result<Compiled, Error> {
        if let Some(compiled) = self.0.expressions.lock().by_source.get(source) {
            return Ok(compiled.clone());
        }
        let compiled = compile(source)?;
        let mut cache = self.0.expressions.lock();
        if cache.source_bytes > CACHED_SOURCE_BYTES {
            *cache = ExpressionCache::default();
        }
        cache.source_bytes += source.len();
        cache.by_source.insert(source.into(), compiled.clone());
        Ok(compiled)
    }
}
