//! A parsed expression: its nodes, the functions that they call, and what can be known without running them.

mod cases;
mod easing;
mod expression;
pub(super) mod fold;
mod math;
mod node;

pub(crate) use cases::Cases;
pub(super) use expression::{Assignment, Symbol, Tree};
pub(crate) use expression::{Expression, Mention, Origin};
pub(super) use math::{Dice, Function};
pub(super) use node::{ClockField, ComputedQuery, Node, Operator, divide, engine_query};
