//! A way in for this repository's benchmarks and fuzzers. It is not part of the API, and may change in any release.

use crate::molang::{Clock, Dialect, Expression, Linker, ProgramId, Programs, Random, Scope, Value};

/// One expression, evaluated as a controller evaluates it.
pub struct Evaluator {
    programs: Programs,
    program: ProgramId,
    slots: Vec<Value>,
    random: Random,
}

impl Evaluator {
    /// `None` if it does not compile.
    pub fn new(source: &str) -> Option<Self> {
        let mut linker = Linker::default();
        let program = linker.add(&Expression::parse(source, Dialect::LATEST).ok()?);
        let programs = linker.finish().ok()?;
        Some(Self {
            slots: vec![Value::UNSET; programs.slots().len()],
            programs,
            program,
            random: Random::new(0),
        })
    }

    /// `number` is the value of every variable, and of every query that is not a flag or a time.
    pub fn evaluate(&mut self, flags: u32, life_time_seconds: f32, number: f32) -> f32 {
        self.slots.fill(Value::number(number));
        let clock = Clock { life_time_seconds, ..Clock::default() };
        let (slots, random) = (&mut self.slots[..], &mut self.random);
        let mut scope =
            Scope { slots, flags, clock, random, other_facts: &[], changed: 0, over_budget: false };
        self.programs.evaluate(self.program, &mut scope).as_number()
    }
}

/// Whether anything of the file can run, and what is wrong with it.
#[cfg(feature = "cli")]
pub fn read_scenario(path: &std::path::Path) -> (bool, Vec<crate::Diagnostic>) {
    let (scenario, diagnostics) = crate::format::scenario::read_scenario(path);
    (scenario.is_some(), diagnostics)
}
