//! What can be known of a condition without running it: whether it can hold, and whether it can once others have not.
//!
//! Whatever is not understood counts as possible, so "never" is certain and "perhaps" is not.

use super::{ClockField, Expression, Node, Operator};
use crate::molang::values::{Key, Value};

const MAX_CASES: usize = 8;
const MAX_TESTS: usize = 16;
const MAX_DEPTH: usize = 8;

/// Inputs for which something may be so: those that pass every test of some case.
#[derive(Clone)]
pub(crate) struct Cases(Vec<Vec<Test>>);

#[derive(Clone, Copy)]
struct Test {
    input: Input,
    bound: Bound,
}

#[derive(Clone, Copy, PartialEq)]
enum Input {
    Flag(u32),
    Clock(ClockField),
    Number(Key),
    /// An input that is 1 while the key holds this text.
    IsText(Key, Value),
}

#[derive(Clone, Copy)]
enum Bound {
    /// A range with both ends included.
    Within(f32, f32),
    Not(f32),
}

impl Expression {
    /// The inputs for which the expression may come out as `outcome`.
    pub(crate) fn cases(&self, outcome: bool) -> Cases {
        if self.has_effects() {
            Cases::any()
        } else if self.lacks_return() {
            Cases::only_if(!outcome)
        } else {
            self.cases_of(&self.tree().root, outcome, 0)
        }
    }

    /// Whether the expression is statements with no `return`, which are worth 0.
    pub(crate) fn lacks_return(&self) -> bool {
        self.source().trim_end().ends_with(';') && !self.source().to_ascii_lowercase().contains("return")
    }

    /// Whether the expression assigns, loops or draws random numbers.
    pub(crate) fn has_effects(&self) -> bool {
        self.tree().has_effects
    }

    fn cases_of(&self, node: &Node, outcome: bool, depth: usize) -> Cases {
        match node {
            _ if depth > MAX_DEPTH => Cases::any(),
            Node::Constant(value) => Cases::only_if(value.is_true() == outcome),
            Node::Not(inner) => self.cases_of(inner, !outcome, depth + 1),
            Node::All(terms) | Node::Any(terms) => Cases::joined(
                terms.iter().map(|term| self.cases_of(term, outcome, depth + 1)),
                matches!(node, Node::All(_)) == outcome,
            ),
            Node::Flags { mask, want } => {
                let bits = (0..u32::BITS).filter(|bit| mask >> bit & 1 == 1);
                Cases::joined(
                    bits.map(|bit| Cases::flag(Input::Flag(bit), (want >> bit & 1 == 1) == outcome)),
                    outcome,
                )
            }
            Node::Chain(left, rest) => match rest[..] {
                [(operator, Node::Constant(right))] => self.comparison(left, operator, right, outcome, depth),
                _ => Cases::any(),
            },
            _ => self.comparison(node, Operator::NotEqual, Value::ZERO, outcome, depth),
        }
    }

    fn comparison(
        &self,
        left: &Node,
        operator: Operator,
        right: Value,
        outcome: bool,
        depth: usize,
    ) -> Cases {
        use Operator::{Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual};

        let input = match *left {
            Node::Flags { .. } => {
                let fits = |truth: &bool| operator.apply(Value::truth(*truth), right).is_true() == outcome;
                let truths = [false, true].into_iter().filter(fits);
                return Cases::joined(truths.map(|truth| self.cases_of(left, truth, depth + 1)), false);
            }
            Node::Clock(field) => Input::Clock(field),
            Node::Read(symbol) => Input::Number(self.tree().symbols[symbol].key),
            _ => return Cases::any(),
        };
        let number = right.as_number();
        let bound = match (operator, outcome, input) {
            (Equal | NotEqual, _, Input::Number(key)) if right.is_text() => {
                return Cases::flag(Input::IsText(key, right), (operator == Equal) == outcome);
            }
            (Equal, true, _) | (NotEqual, false, _) => Bound::Within(number, number),
            (Equal, false, _) | (NotEqual, true, _) => Bound::Not(number),
            (Less, true, _) | (GreaterOrEqual, false, _) => Bound::Within(f32::MIN, number.next_down()),
            (LessOrEqual, true, _) | (Greater, false, _) => Bound::Within(f32::MIN, number),
            (Greater, true, _) | (LessOrEqual, false, _) => Bound::Within(number.next_up(), f32::MAX),
            (GreaterOrEqual, true, _) | (Less, false, _) => Bound::Within(number, f32::MAX),
            _ => return Cases::any(),
        };
        Cases(vec![vec![Test { input, bound }]])
    }
}

impl Cases {
    pub(crate) fn any() -> Self {
        Self::only_if(true)
    }

    pub(crate) fn is_impossible(&self) -> bool {
        self.0.is_empty()
    }

    /// The inputs in both sets. Where that is too much to keep track of, `self` as it is.
    pub(crate) fn and(self, other: &Self) -> Self {
        let pairs = self.0.iter().flat_map(|one| other.0.iter().map(move |two| (one, two)));
        let possible =
            pairs.filter(|(one, two)| !one.iter().any(|test| two.iter().any(|second| test.excludes(second))));
        let both = possible.map(|(one, two)| one.iter().chain(two).copied().take(MAX_TESTS).collect());
        let both: Vec<_> = both.take(MAX_CASES + 1).collect();
        if both.len() > MAX_CASES { self } else { Self(both) }
    }

    fn only_if(is_possible: bool) -> Self {
        Self(vec![Vec::new(); usize::from(is_possible)])
    }

    fn flag(input: Input, is_set: bool) -> Self {
        Self(vec![vec![Test { input, bound: Bound::Within(is_set.into(), is_set.into()) }]])
    }

    fn joined(parts: impl Iterator<Item = Self>, needs_all: bool) -> Self {
        if needs_all {
            return parts.fold(Self::any(), |all, part| all.and(&part));
        }
        let cases: Vec<_> = parts.flat_map(|part| part.0).take(MAX_CASES + 1).collect();
        if cases.len() > MAX_CASES { Self::any() } else { Self(cases) }
    }
}

impl Test {
    fn excludes(&self, other: &Self) -> bool {
        use Bound::{Not, Within};

        self.input == other.input
            && match (self.bound, other.bound) {
                (Within(low, high), Within(from, to)) => high < from || to < low,
                (Within(low, high), Not(point)) | (Not(point), Within(low, high)) => {
                    low == point && high == point
                }
                (Not(_), Not(_)) => false,
            }
    }
}
