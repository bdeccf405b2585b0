//! Constructors of nodes that do at parse time what need not be done on every evaluation.
//!
//! None of them reorders arithmetic, so a folded tree gives the very bits of an unfolded one.

use super::{Function, Node, Operator};
use crate::molang::values::Value;

pub(in crate::molang) fn not(operand: Node) -> Node {
    match operand {
        Node::Constant(value) => Node::Constant(Value::truth(!value.is_true())),
        Node::Flags { mask, want } if mask.is_power_of_two() => Node::Flags { mask, want: want ^ mask },
        Node::Any(terms) if terms.iter().all(|term| matches!(term, Node::Flags { .. })) => {
            terms.into_iter().map(not).fold(Node::number(1.0), and)
        }
        other => Node::Not(Box::new(other)),
    }
}

pub(in crate::molang) fn negate(operand: Node) -> Node {
    match operand {
        Node::Constant(value) => Node::number(-value.as_number()),
        other => Node::Negate(Box::new(other)),
    }
}

pub(in crate::molang) fn binary(left: Node, operator: Operator, right: Node) -> Node {
    match (left, right) {
        (Node::Constant(a), Node::Constant(b)) => Node::Constant(operator.apply(a, b)),
        (Node::Chain(first, mut rest), right) => {
            rest.push((operator, right));
            Node::Chain(first, rest)
        }
        (left, right) => Node::Chain(Box::new(left), vec![(operator, right)]),
    }
}

/// `left && right`. Neighbouring tests of flags merge into one.
pub(in crate::molang) fn and(left: Node, right: Node) -> Node {
    let mut terms = match left {
        Node::Constant(value) if value.is_true() => Vec::new(),
        Node::Constant(_) => return Node::ZERO,
        Node::All(terms) => terms,
        other => vec![other],
    };
    match (terms.last_mut(), right) {
        (None, Node::Constant(value)) => return Node::Constant(Value::truth(value.is_true())),
        (Some(Node::Flags { mask, want }), Node::Flags { mask: more, want: wanted }) if *mask & more == 0 => {
            *mask |= more;
            *want |= wanted;
        }
        (_, right) => terms.push(right),
    }
    match terms[..] {
        [Node::Flags { mask, want }] => Node::Flags { mask, want },
        _ => Node::All(terms),
    }
}

pub(in crate::molang) fn or(left: Node, right: Node) -> Node {
    match left {
        Node::Constant(value) if value.is_true() => Node::number(1.0),
        Node::Constant(_) => and(Node::number(1.0), right),
        Node::Any(mut terms) => {
            terms.push(right);
            Node::Any(terms)
        }
        other => Node::Any(vec![other, right]),
    }
}

pub(in crate::molang) fn choice(arms: Vec<(Node, Node)>, mut otherwise: Node) -> Node {
    let mut open = Vec::new();
    for (condition, result) in arms {
        match condition.as_constant().map(Value::is_true) {
            None => open.push((condition, result)),
            Some(false) => {}
            Some(true) => {
                otherwise = result;
                break;
            }
        }
    }
    if open.is_empty() { otherwise } else { Node::Choice(open, Box::new(otherwise)) }
}

pub(in crate::molang) fn coalesce(left: Node, right: Node) -> Node {
    match left {
        Node::Constant(_) => left,
        Node::Coalesce(mut operands) => {
            operands.push(right);
            Node::Coalesce(operands)
        }
        other => Node::Coalesce(vec![other, right]),
    }
}

pub(in crate::molang) fn call(function: Function, arguments: Vec<Node>) -> Node {
    let mut numbers = [0.0; 3];
    for (number, argument) in numbers.iter_mut().zip(&arguments) {
        match argument.as_constant() {
            Some(value) => *number = value.as_number(),
            None => return Node::Call(function, arguments.into()),
        }
    }
    Node::number(function.apply(numbers))
}

/// The statements of a whole expression.
pub(in crate::molang) fn program(mut statements: Vec<Node>) -> Node {
    statements.retain(|statement| statement.as_constant().is_none());
    match &mut statements[..] {
        [] => Node::ZERO,
        [Node::Return(result)] => std::mem::replace(result, Node::ZERO),
        _ => Node::Block(statements),
    }
}
