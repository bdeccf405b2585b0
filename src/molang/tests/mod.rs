mod bounds;
mod language;
mod linking;
mod reference;

use super::*;

/// One linked expression with the state of one entity.
struct Fixture {
    programs: Programs,
    id: ProgramId,
    slots: Vec<Value>,
    flags: u32,
    clock: Clock,
    random: Random,
    other_facts: Vec<(Key, Value)>,
    changed: u64,
    over_budget: bool,
}

impl Fixture {
    #[track_caller]
    fn new(source: &str) -> Self {
        Self::in_dialect(source, Dialect::LATEST)
    }

    #[track_caller]
    fn in_dialect(source: &str, dialect: Dialect) -> Self {
        let expression =
            Expression::parse(source, dialect).unwrap_or_else(|error| panic!("{source}: {error}"));
        let mut linker = Linker::default();
        let id = linker.add(&expression);
        Self::linked(linker, id)
    }

    fn linked(linker: Linker, id: ProgramId) -> Self {
        let programs = linker.finish().unwrap();
        Self {
            slots: vec![Value::UNSET; programs.slots().len()],
            programs,
            id,
            flags: 0,
            clock: Clock::default(),
            random: Random::new(7),
            other_facts: Vec::new(),
            changed: 0,
            over_budget: false,
        }
    }

    fn set(&mut self, key: Key, value: Value) {
        if let Some(slot) = self.programs.slot_of(key) {
            self.slots[slot] = value;
        }
    }

    fn get(&self, key: Key) -> Option<Value> {
        self.programs.slot_of(key).map(|slot| self.slots[slot])
    }

    fn evaluate(&mut self) -> Value {
        let mut scope = Scope {
            slots: &mut self.slots,
            flags: self.flags,
            clock: self.clock,
            random: &mut self.random,
            other_facts: &self.other_facts,
            changed: 0,
            over_budget: false,
        };
        let value = self.programs.evaluate(self.id, &mut scope);
        (self.changed, self.over_budget) = (scope.changed, scope.over_budget);
        value
    }

    fn number(&mut self) -> f32 {
        self.evaluate().as_number()
    }
}

#[track_caller]
fn assert_values(cases: &[(&str, f32)]) {
    for &(source, expected) in cases {
        let found = Fixture::new(source).number();
        let is_close = (found - expected).abs() <= 1e-5 * expected.abs().max(1.0);
        assert!(is_close || found.is_nan() && expected.is_nan(), "{source} gave {found}, not {expected}");
    }
}

fn fact(text: &str) -> Key {
    Key::parse_query(text).unwrap()
}
