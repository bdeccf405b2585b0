//! A flat form for the expressions that controllers evaluate most.
//!
//! `v.speed * 2 > 1 && !q.is_sneaking` is one mask test and one run of steps on a number. That
//! needs no recursion, and no choice here has enough cases to become a jump table, which costs as
//! much as the rest together on processors that guard against speculation. Whatever does not fit
//! this form is evaluated from its tree.

use super::math::Function;
use super::node::{ClockField, Node, Operator, divide};
use super::programs::Binding;
use super::{Scope, Value};

/// Has no effects, so its parts may be evaluated in any order, or given up half-way.
#[derive(Debug)]
pub(super) enum Formula {
    Number(Term),
    /// True when `flags & mask == want` and no term is 0.
    Condition {
        mask: u32,
        want: u32,
        terms: Vec<Term>,
    },
}

#[derive(Debug)]
pub(super) struct Term {
    first: Input,
    steps: Vec<Step>,
}

#[derive(Copy, Clone, Debug)]
enum Input {
    Constant(f32),
    Slot(usize),
    /// An index into the animation's, the entity's and the state's time.
    Time(usize),
}

#[derive(Copy, Clone, Debug)]
enum Step {
    Arithmetic(Operator, Input),
    /// The outcomes that make it true: a bit each for unordered, less, equal and greater.
    Compare(u8, Input),
    Call(fn(f32) -> f32),
}

const UNORDERED: u8 = 1;
const LESS: u8 = 2;
const EQUAL: u8 = 4;
const GREATER: u8 = 8;

impl Formula {
    pub(super) fn compile(root: &Node, bindings: &[Binding]) -> Option<Self> {
        let parts = match root {
            Node::All(parts) => parts,
            Node::Flags { .. } => std::slice::from_ref(root),
            _ => return Term::compile(root, bindings).map(Self::Number),
        };
        let (mut all_masks, mut all_wanted, mut terms) = (0, 0, Vec::new());
        for part in parts {
            match part {
                Node::Flags { mask, want } if all_masks & mask == 0 => {
                    all_masks |= mask;
                    all_wanted |= want;
                }
                _ => terms.push(Term::compile(part, bindings)?),
            }
        }
        Some(Self::Condition { mask: all_masks, want: all_wanted, terms })
    }

    /// `None` if a slot turns out to hold text.
    #[inline]
    pub(super) fn evaluate(&self, scope: &Scope<'_>) -> Option<Value> {
        match self {
            Self::Number(term) => term.evaluate(scope).map(Value::number),
            Self::Condition { mask, want, terms } => {
                let mut holds = scope.flags & mask == *want;
                for term in terms {
                    holds = holds && term.evaluate(scope)? != 0.0;
                }
                Some(Value::truth(holds))
            }
        }
    }
}

impl Term {
    fn compile(mut node: &Node, bindings: &[Binding]) -> Option<Self> {
        // The last step is nearest the root.
        let mut steps = Vec::new();
        loop {
            node = match node {
                Node::Chain(first, rest) => {
                    for (operator, operand) in rest.iter().rev() {
                        steps.push(Step::new(*operator, Input::compile(operand, bindings)?)?);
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
        Some(Self { first: Input::compile(node, bindings)?, steps })
    }

    #[inline(always)]
    fn evaluate(&self, scope: &Scope<'_>) -> Option<f32> {
        let mut a = self.first.read(scope)?;
        for step in &self.steps {
            a = match step {
                Step::Arithmetic(operator, input) => {
                    let b = input.read(scope)?;
                    match operator {
                        Operator::Multiply => a * b,
                        Operator::Add => a + b,
                        Operator::Subtract => a - b,
                        _ => divide(a, b),
                    }
                }
                Step::Compare(accepted, input) => {
                    let b = input.read(scope)?;
                    let outcome = u8::from(a <= b) + 2 * u8::from(a >= b);
                    f32::from(accepted & [UNORDERED, LESS, GREATER, EQUAL][usize::from(outcome)] != 0)
                }
                Step::Call(function) => function(a),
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
    fn compile(node: &Node, bindings: &[Binding]) -> Option<Self> {
        match node {
            Node::Constant(value) if !value.is_text() => Some(Self::Constant(value.as_number())),
            Node::Read(symbol) => bindings[*symbol].place.slot().map(Self::Slot),
            Node::Clock(ClockField::AnimTime) => Some(Self::Time(0)),
            Node::Clock(ClockField::LifeTime) => Some(Self::Time(1)),
            Node::Clock(ClockField::StateTime) => Some(Self::Time(2)),
            _ => None,
        }
    }

    #[inline(always)]
    fn read(&self, Scope { slots, clock, .. }: &Scope<'_>) -> Option<f32> {
        match *self {
            Self::Constant(number) => Some(number),
            Self::Slot(slot) => (!slots[slot].is_text()).then(|| slots[slot].as_number()),
            Self::Time(index) => {
                Some([clock.anim_time_seconds, clock.life_time_seconds, clock.state_time_seconds][index])
            }
        }
    }
}
