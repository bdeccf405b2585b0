//! Answers a whole list of conditions with mask tests, string comparisons included.
//!
//! Each distinct `q.main_hand == 'bow'` gets a bit above the flags. A condition made of such tests and of
//! flags, joined by `&&` and `||`, becomes one clause for each way in which it can be true.

use super::programs::LinkedSymbol;
use super::{ProgramId, Programs};
use crate::molang::tree::{Node, Operator};
use crate::molang::values::{FLAG_NAMES, Value};

const MOST_TEXT_TESTS: usize = u64::BITS as usize - FLAG_NAMES.len();

/// A test that passes when `bits & mask == want`.
#[derive(Debug, Clone, Copy, Default)]
struct Mask {
    mask: u64,
    want: u64,
}

#[derive(Debug)]
struct Clause {
    test: Mask,
    condition: usize,
    /// Whether a match proves the condition. Otherwise it only means that the condition has to be evaluated.
    is_exact: bool,
}

#[derive(Debug, Default)]
pub(crate) struct MaskTable {
    /// For each bit above the flags, a slot and the text that it is compared with.
    text_tests: Vec<(usize, Value)>,
    clauses: Vec<Clause>,
}

impl MaskTable {
    pub(crate) fn new(programs: &Programs, conditions: &[ProgramId]) -> Self {
        // The bits are read once for the whole list, so no condition may change a slot on the way.
        let is_pure = !conditions.iter().any(|&id| programs.is_volatile(id));
        let mut table = Self::default();
        for (condition, &id) in conditions.iter().enumerate() {
            let program = programs.program(id);
            let alternatives = match &program.expression.tree().root {
                Node::Any(alternatives) => alternatives,
                only => std::slice::from_ref(only),
            };
            let exact = alternatives
                .iter()
                .map(|alternative| table.mask_of(alternative, &program.symbols).filter(|_| is_pure));
            match exact.collect::<Option<Vec<_>>>() {
                Some(tests) => table.clauses.extend(tests.into_iter().map(|test| Clause {
                    test,
                    condition,
                    is_exact: true,
                })),
                None => {
                    let flags = program.flag_test;
                    let test = Mask { mask: flags.mask.into(), want: flags.want.into() };
                    table.clauses.push(Clause { test, condition, is_exact: flags.is_exact });
                }
            }
        }
        table
    }

    fn mask_of(&mut self, node: &Node, symbols: &[LinkedSymbol]) -> Option<Mask> {
        match node {
            &Node::Flags { mask, want } => Some(Mask { mask: mask.into(), want: want.into() }),
            Node::All(terms) => terms.iter().try_fold(Mask::default(), |all, term| {
                let Mask { mask, want } = self.mask_of(term, symbols)?;
                let is_contradiction = (all.want ^ want) & all.mask & mask != 0;
                (!is_contradiction).then_some(Mask { mask: all.mask | mask, want: all.want | want })
            }),
            Node::Chain(left, rest) => match (&**left, rest.as_slice()) {
                (
                    Node::Read(symbol),
                    [(operator @ (Operator::Equal | Operator::NotEqual), Node::Constant(text))],
                ) => {
                    let bit = self.bit_of((symbols[*symbol].address.slot()?, *text))?;
                    Some(Mask { mask: bit, want: if matches!(operator, Operator::Equal) { bit } else { 0 } })
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// The bit of a text test. `None` for a number other than 0, which is also the empty string,
    /// and once the bits have run out.
    fn bit_of(&mut self, test: (usize, Value)) -> Option<u64> {
        let index = self.text_tests.iter().position(|known| *known == test).unwrap_or(self.text_tests.len());
        if index == MOST_TEXT_TESTS || !(test.1.is_text() || test.1 == Value::ZERO) {
            return None;
        }
        if index == self.text_tests.len() {
            self.text_tests.push(test);
        }
        Some(1 << (FLAG_NAMES.len() + index))
    }

    /// The conditions that may be true, in order, each with whether it is certain. One may come twice.
    #[inline]
    pub(crate) fn candidates(
        &self,
        flags: u32,
        slots: &[Value],
    ) -> impl Iterator<Item = (usize, bool)> + use<'_> {
        let holds = |&(slot, text): &(usize, Value)| {
            if text == Value::ZERO { !slots[slot].is_true() } else { slots[slot] == text }
        };
        let texts = self.text_tests.iter().rev().fold(0, |bits, test| bits << 1 | u64::from(holds(test)));
        let bits = texts << FLAG_NAMES.len() | u64::from(flags);
        self.clauses
            .iter()
            .filter(move |clause| bits & clause.test.mask == clause.test.want)
            .map(|clause| (clause.condition, clause.is_exact))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::molang::{Clock, Dialect, Expression, Linker, Random, Scope};

    #[test]
    fn clauses_agree_with_evaluation() {
        let conditions = [
            ("q.is_alive && q.a == 'x' && q.b != ''", true),
            ("(q.a == 'x' && q.b == 'y') || q.b == 'x' || !q.is_on_ground", true),
            ("q.a == 0 && q.b != 'y'", true),
            ("q.a == 'x' && q.a != 'x'", false),
            ("q.is_alive && q.a == 2", false),
            ("q.a == 'x' || q.b > 1", false),
        ];
        let values =
            [Value::UNSET, Value::text("x"), Value::text("y"), Value::number(-0.0), Value::number(2.0)];
        for (source, is_answered_by_masks) in conditions {
            let mut linker = Linker::default();
            let id = linker.add(&Expression::parse(source, Dialect::LATEST).unwrap());
            let programs = linker.finish().unwrap();
            let table = MaskTable::new(&programs, &[id]);
            assert_eq!(table.clauses.iter().all(|clause| clause.is_exact), is_answered_by_masks, "{source}");
            for case in 0..100 {
                let (flags, slots) = (case as u32 % 4, &mut [values[case / 4 % 5], values[case / 20]][..]);
                let candidate = table.candidates(flags, slots).next();
                let (clock, random) = (Clock::default(), &mut Random::new(0));
                let mut scope =
                    Scope { slots, flags, clock, random, other_facts: &[], changed: 0, over_budget: false };
                let is_true = programs.evaluate(id, &mut scope).is_true();
                assert_eq!(
                    candidate.is_some_and(|(_, is_certain)| is_certain || is_true),
                    is_true,
                    "{source}, case {case}"
                );
            }
        }
    }
}
