//! The tree that an expression is parsed into and evaluated from.
//!
//! Runs of operators are lists rather than nested pairs, so only real nesting costs stack.

use super::{Dice, Function};
use crate::molang::values::{Key, Value};

#[derive(Debug)]
pub(in crate::molang) enum Node {
    Constant(Value),
    /// Whether `flags & mask == want`.
    Flags {
        mask: u32,
        want: u32,
    },
    Clock(ClockField),
    /// The value of a symbol, by its index in the expression.
    Read(usize),
    /// A value of another entity. There never is one, so it is like an unset variable.
    Missing,
    ComputedQuery(Box<ComputedQuery>),
    Not(Box<Node>),
    Negate(Box<Node>),
    /// A first operand, and operators applied to it from left to right.
    Chain(Box<Node>, Vec<(Operator, Node)>),
    /// A division in which it shows that the divisor, the second node, is evaluated first.
    Quotient(Operator, Box<[Node; 2]>),
    All(Vec<Node>),
    Any(Vec<Node>),
    /// Pairs of condition and result, then the result when no condition holds.
    Choice(Vec<(Node, Node)>, Box<Node>),
    /// The first operand that reads nothing unset, or else the last.
    Coalesce(Vec<Node>),
    Call(Function, Box<[Node]>),
    Roll(Dice, Box<[Node]>),
    /// The index of an assignment in the expression, and the value to store.
    Assign(usize, Box<Node>),
    /// Statements, worth 0.
    Block(Vec<Node>),
    /// A count and a body.
    Loop {
        steps_per_pass: u32,
        parts: Box<[Node; 2]>,
    },
    Return(Box<Node>),
    Break,
    Continue,
}

impl Node {
    pub(in crate::molang) const ZERO: Self = Self::Constant(Value::ZERO);

    pub(in crate::molang) fn number(number: f32) -> Self {
        Self::Constant(Value::number(number))
    }

    pub(in crate::molang) fn as_constant(&self) -> Option<Value> {
        match self {
            Self::Constant(value) => Some(*value),
            _ => None,
        }
    }
}

/// A query whose key is known only once its arguments have been evaluated.
#[derive(Debug)]
pub(in crate::molang) struct ComputedQuery {
    pub(in crate::molang) name: Key,
    pub(in crate::molang) arguments: Vec<Node>,
    /// What follows the arguments, such as `.x`.
    pub(in crate::molang) members: String,
}

#[derive(Copy, Clone, Debug, PartialEq)]
pub(in crate::molang) enum ClockField {
    AnimTime,
    LifeTime,
    StateTime,
    AllFinished,
    AnyFinished,
}

#[derive(Copy, Clone, Debug, PartialEq)]
pub(in crate::molang) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// Division as old packs have it: by the divisor's absolute value.
    DivideBySize,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
}

impl Operator {
    #[inline]
    pub(in crate::molang) fn apply(self, left: Value, right: Value) -> Value {
        let (a, b) = (left.as_number(), right.as_number());
        match self {
            Self::Add => Value::number(a + b),
            Self::Subtract => Value::number(a - b),
            Self::Multiply => Value::number(a * b),
            Self::Divide => Value::number(divide(a, b)),
            Self::DivideBySize => Value::number(divide(a, b.abs())),
            Self::Less => Value::truth(a < b),
            Self::LessOrEqual => Value::truth(a <= b),
            Self::Greater => Value::truth(a > b),
            Self::GreaterOrEqual => Value::truth(a >= b),
            Self::Equal => Value::truth(left.equals(right)),
            Self::NotEqual => Value::truth(!left.equals(right)),
        }
    }
}

#[inline]
pub(in crate::molang) fn divide(dividend: f32, divisor: f32) -> f32 {
    if divisor.abs() < f32::EPSILON { 0.0 } else { dividend / divisor }
}

/// The node for a query that the engine answers itself, by its canonical name.
pub(in crate::molang) fn engine_query(name: &str) -> Option<Node> {
    Some(match name {
        "q.anim_time" => Node::Clock(ClockField::AnimTime),
        "q.life_time" => Node::Clock(ClockField::LifeTime),
        "q.state_time" => Node::Clock(ClockField::StateTime),
        "q.all_animations_finished" => Node::Clock(ClockField::AllFinished),
        "q.any_animation_finished" => Node::Clock(ClockField::AnyFinished),
        "q.delta_time" => Node::number(0.05),
        _ => return None,
    })
}
