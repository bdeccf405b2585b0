//! A flat form for the expressions that controllers evaluate most.
//!
//! `v.speed * 2 > 1 && !q.is_sneaking` is one mask test and one run of steps on a number. That
//! needs no recursion, and no choice here has enough cases to become a jump table, which costs as
//! much as the rest together on processors that guard against speculation. Whatever does not fit
//! this form is evaluated from its tree.
//!
//! A formula is evaluated for `N` moments side by side, which differ only in their times.

use std::array::from_fn;

use super::Scope;
use super::programs::LinkedSymbol;
use crate::molang::tree::{ClockField, Function, Node, Operator, divide};
use crate::molang::values::Value;

/// The animation's, the entity's and the state's time in seconds, at each moment.
pub(super) type Times<const N: usize> = [[f32; N]; 3];

/// A formula has no effects, so its parts may be evaluated in any order, or given up half-way.
#[derive(Debug)]
pub(in crate::molang) enum Formula {
    Number(Term),
    /// True when `flags & mask == want` and no term is 0.
    Condition {
        /// Whether the condition is an `||`, which is true *unless* the flags are as wanted and *every* term is 0.
        is_inverted: bool,
        mask: u32,
        want: u32,
        terms: Vec<Term>,
    },
}

#[derive(Debug)]
pub(in crate::molang) struct Term {
    first: Input,
    steps: Vec<Step>,
}

#[derive(Copy, Clone, Debug)]
enum Input {
    Constant(f32),
    Slot(usize),
    /// An index into [`Times`].
    Time(usize),
}

#[derive(Copy, Clone, Debug)]
enum Step {
    Arithmetic(Operator, Input),
    /// A comparison, with the outcomes that make it true: a bit each for unordered, less, equal and greater.
    Compare(u8, Input),
    Call(fn(f32) -> f32),
}

const UNORDERED: u8 = 1;
const LESS: u8 = 2;
const EQUAL: u8 = 4;
const GREATER: u8 = 8;

#[inline(always)]
fn outcome(a: f32, b: f32) -> u8 {
    let (at_most, at_least) = (a <= b, a >= b);
    let if_at_most = if at_least { EQUAL } else { LESS };
    let otherwise = if at_least { GREATER } else { UNORDERED };
    if at_most { if_at_most } else { otherwise }
}

impl Formula {
    pub(super) fn compile(root: &Node, symbols: &[LinkedSymbol]) -> Option<Self> {
        let parts = match root {
            Node::All(parts) | Node::Any(parts) => parts,
            Node::Flags { .. } => std::slice::from_ref(root),
            _ => return Term::compile(root, symbols).map(Self::Number),
        };
        let is_inverted = matches!(root, Node::Any(_));
        let (mut all_masks, mut all_wanted, mut terms) = (0, 0, Vec::new());
        for part in parts {
            match part {
                Node::Flags { mask, want }
                    if all_masks & mask == 0 && (!is_inverted || mask.is_power_of_two()) =>
                {
                    all_masks |= mask;
                    all_wanted |= if is_inverted { want ^ mask } else { *want };
                }
                _ => terms.push(Term::compile(part, symbols)?),
            }
        }
        Some(Self::Condition { is_inverted, mask: all_masks, want: all_wanted, terms })
    }

    /// The formula's value, or `None` if a slot turns out to hold text.
    #[inline]
    pub(super) fn evaluate(&self, scope: &Scope<'_>) -> Option<Value> {
        let clock = &scope.clock;
        let times = [[clock.anim_time_seconds], [clock.life_time_seconds], [clock.state_time_seconds]];
        match self {
            Self::Number(term) => term.evaluate(scope, &times, 1).map(|[number]| Value::number(number)),
            Self::Condition { .. } => self.holds_at(scope, &times, 1).map(|bit| Value::truth(bit == 1)),
        }
    }

    /// Those of `moments`, a bit for each, at which the formula is true.
    /// `None` if a slot turns out to hold text.
    #[inline(always)]
    pub(super) fn holds_at<const N: usize>(
        &self,
        scope: &Scope<'_>,
        times: &Times<N>,
        moments: u32,
    ) -> Option<u32> {
        let (is_inverted, mut undecided, terms) = match self {
            Self::Number(term) => (false, moments, std::slice::from_ref(term)),
            Self::Condition { is_inverted, mask, want, terms } => {
                (*is_inverted, if scope.flags & mask == *want { moments } else { 0 }, terms.as_slice())
            }
        };
        for term in terms {
            if undecided == 0 {
                break;
            }
            let numbers = term.evaluate(scope, times, undecided)?;
            let true_ones = (0..N).fold(0, |bits, at| bits | u32::from(numbers[at] != 0.0) << at);
            undecided &= if is_inverted { !true_ones } else { true_ones };
        }
        Some(if is_inverted { moments & !undecided } else { undecided })
    }
}

impl Term {
    fn compile(mut node: &Node, symbols: &[LinkedSymbol]) -> Option<Self> {
        // The last step is nearest the root.
        let mut steps = Vec::new();
        loop {
            node = match node {
                Node::Chain(first, rest) => {
                    for (operator, operand) in rest.iter().rev() {
                        steps.push(Step::new(*operator, Input::compile(operand, symbols)?)?);
                    }
                    first
                }
                Node::Not(operand) => {
                    steps.push(Step::Compare(EQUAL, Input::Constant(0.0)));
                    operand
                }
                Node::Call(Function::Unary(function), arguments) => {
                    steps.push(Step::Call(*function));
                    &arguments[0]
                }
                _ => break,
            };
        }
        steps.reverse();
        Some(Self { first: Input::compile(node, symbols)?, steps })
    }

    /// The term's values, which are right only for the `moments` that have their bit set.
    #[inline(always)]
    fn evaluate<const N: usize>(
        &self,
        scope: &Scope<'_>,
        times: &Times<N>,
        moments: u32,
    ) -> Option<[f32; N]> {
        let mut a = self.first.read(scope, times)?;
        for step in &self.steps {
            a = match step {
                Step::Arithmetic(operator, input) => {
                    let b = input.read(scope, times)?;
                    match operator {
                        Operator::Multiply => from_fn(|at| a[at] * b[at]),
                        Operator::Add => from_fn(|at| a[at] + b[at]),
                        Operator::Subtract => from_fn(|at| a[at] - b[at]),
                        _ => from_fn(|at| divide(a[at], b[at])),
                    }
                }
                Step::Compare(accepted, input) => {
                    let b = input.read(scope, times)?;
                    from_fn(|at| f32::from(accepted & outcome(a[at], b[at]) != 0))
                }
                Step::Call(function) => {
                    from_fn(|at| if moments >> at & 1 == 1 { function(a[at]) } else { 0.0 })
                }
            };
        }
        Some(a)
    }
}

impl Step {
    fn new(operator: Operator, input: Input) -> Option<Self> {
        let accepted = match operator {
            Operator::Add | Operator::Subtract | Operator::Multiply | Operator::Divide => {
                return Some(Self::Arithmetic(operator, input));
            }
            Operator::DivideBySize => return None,
            Operator::Less => LESS,
            Operator::LessOrEqual => LESS | EQUAL,
            Operator::Greater => GREATER,
            Operator::GreaterOrEqual => GREATER | EQUAL,
            Operator::Equal => EQUAL,
            Operator::NotEqual => UNORDERED | LESS | GREATER,
        };
        Some(Self::Compare(accepted, input))
    }
}

impl Input {
    fn compile(node: &Node, symbols: &[LinkedSymbol]) -> Option<Self> {
        match node {
            Node::Constant(value) if !value.is_text() => Some(Self::Constant(value.as_number())),
            Node::Read(symbol) => symbols[*symbol].address.slot().map(Self::Slot),
            Node::Clock(ClockField::AnimTime) => Some(Self::Time(0)),
            Node::Clock(ClockField::LifeTime) => Some(Self::Time(1)),
            Node::Clock(ClockField::StateTime) => Some(Self::Time(2)),
            _ => None,
        }
    }

    #[inline(always)]
    fn read<const N: usize>(&self, Scope { slots, .. }: &Scope<'_>, times: &Times<N>) -> Option<[f32; N]> {
        match *self {
            Self::Constant(number) => Some([number; N]),
            Self::Slot(slot) => (!slots[slot].is_text()).then(|| [slots[slot].as_number(); N]),
            Self::Time(index) => Some(times[index]),
        }
    }
}
