//! Operators and their precedence.

use super::lexer::Token;
use super::{Operand, Parsed, Parser, Shape, fail};
use crate::molang::tree::{Assignment, Node, Operator, fold};

/// How tightly an operator binds, loosest first.
#[derive(Copy, Clone, PartialEq, PartialOrd)]
pub(super) enum Level {
    Assignment,
    Coalesce,
    Conditional,
    /// `||`, but `&&` in old packs.
    OuterLogic,
    InnerLogic,
    Equality,
    Comparison,
    Sum,
    Product,
    Quotient,
    Prefix,
    Arrow,
}

impl Level {
    /// The level of a right operand, for an operator that groups to the left.
    fn tighter(self) -> Self {
        match self {
            Self::Assignment => Self::Coalesce,
            Self::Coalesce => Self::Conditional,
            Self::Conditional => Self::OuterLogic,
            Self::OuterLogic => Self::InnerLogic,
            Self::InnerLogic => Self::Equality,
            Self::Equality => Self::Comparison,
            Self::Comparison => Self::Sum,
            Self::Sum => Self::Product,
            Self::Product => Self::Quotient,
            Self::Quotient => Self::Prefix,
            Self::Prefix | Self::Arrow => Self::Arrow,
        }
    }
}

impl Parser<'_> {
    /// The level of the next token, if it is an operator that follows an operand.
    pub(super) fn upcoming_level(&self) -> Option<Level> {
        let is_modern = self.dialect.has_c_precedence();
        Some(match self.peek() {
            Token::Assign(_) => Level::Assignment,
            Token::Coalesce => Level::Coalesce,
            Token::Question => Level::Conditional,
            Token::Or if is_modern => Level::OuterLogic,
            Token::And if !is_modern => Level::OuterLogic,
            Token::Or | Token::And => Level::InnerLogic,
            Token::Operator(Operator::Equal | Operator::NotEqual) if is_modern => Level::Equality,
            Token::Operator(Operator::Add | Operator::Subtract) => Level::Sum,
            Token::Operator(Operator::Multiply) => Level::Product,
            Token::Operator(Operator::Divide) => Level::Quotient,
            Token::Operator(_) => Level::Comparison,
            Token::Arrow => Level::Arrow,
            _ => return None,
        })
    }

    pub(super) fn prefix(&mut self) -> Parsed {
        let is_not = self.peek() == Token::Not;
        let start = self.advance().start;
        let operand = self.expression(Level::Prefix)?;
        if !is_not {
            self.require_number(&operand, self.end())?;
        }
        let build = if is_not { fold::not } else { fold::negate };
        self.finish(build(operand.node), start, operand.height + 1)
    }

    pub(super) fn infix(&mut self, left: Operand, level: Level) -> Parsed {
        match level {
            Level::Conditional => self.conditional(left),
            Level::Arrow => self.arrow(left),
            _ => {
                let (token, left_end) = (self.peek(), self.end());
                self.advance();
                let right = self.expression(level.tighter())?;
                self.combine(left, left_end, token, *right)
            }
        }
    }

    fn combine(&mut self, left: Operand, left_end: usize, token: Token, right: Operand) -> Parsed {
        // An operator that continues a list makes it longer, not deeper.
        let is_continued = matches!(
            (&left.node, token),
            (Node::All(_), Token::And) | (Node::Any(_), Token::Or) | (Node::Coalesce(_), Token::Coalesce)
        );
        let height = (left.height + usize::from(!is_continued)).max(right.height + 1);
        let build = match token {
            Token::Operator(operator) => return self.binary(left, left_end, operator, right),
            Token::Assign(operator) => return self.assignment(left, left_end, operator, right),
            Token::And => fold::and,
            Token::Or => fold::or,
            _ => fold::coalesce,
        };
        self.finish(build(left.node, right.node), left.start, height)
    }

    fn binary(&self, left: Operand, left_end: usize, mut operator: Operator, right: Operand) -> Parsed {
        if !matches!(operator, Operator::Equal | Operator::NotEqual) {
            self.require_number(&left, left_end)?;
            self.require_number(&right, self.end())?;
        }
        if operator == Operator::Divide && right.node.as_constant().is_none() {
            if !self.dialect.keeps_divisor_sign() {
                operator = Operator::DivideBySize;
            }
            if self.last_effect >= Some(left.start) {
                let node = Node::Quotient(operator, Box::new([left.node, right.node]));
                return self.finish(node, left.start, left.height.max(right.height) + 1);
            }
        }
        let is_continued = matches!(left.node, Node::Chain(..));
        let height = (left.height + usize::from(!is_continued)).max(right.height + 1);
        self.finish(fold::binary(left.node, operator, right.node), left.start, height)
    }

    fn assignment(
        &mut self,
        left: Operand,
        left_end: usize,
        operator: Option<Operator>,
        right: Operand,
    ) -> Parsed {
        let start = left.start;
        let Shape::Assignable(target) = left.shape else {
            return fail(start..left_end, "only a `variable.` or a `temp.` can be assigned to");
        };
        let mentions = self.tree.mentions.iter_mut().rev();
        let mut within = mentions.take_while(|mention| mention.range.start >= start);
        if let Some(mention) = within.find(|mention| mention.range.start < left_end) {
            mention.is_write = true;
        }
        let value = match operator {
            Some(operator) => *self.binary(left, left_end, operator, right)?,
            None => right,
        };
        self.last_effect = self.last_effect.max(Some(start));
        let node = self.store(target, value.node);
        self.finish_as(Shape::NotNumber("an assignment"), node, start, value.height + 1)
    }

    /// Assigns in each branch of `value` that may yield a struct, since only names are copied.
    fn store(&mut self, target: usize, value: Node) -> Node {
        let is_name = |node: &Node| matches!(node, Node::Read(_));
        match value {
            Node::Choice(arms, otherwise)
                if is_name(&otherwise) || arms.iter().any(|(_, result)| is_name(result)) =>
            {
                let arms = arms.into_iter().map(|(test, result)| (test, self.assign(target, result)));
                Node::Choice(arms.collect(), Box::new(self.assign(target, *otherwise)))
            }
            Node::Coalesce(operands) if operands.iter().any(is_name) => {
                Node::Coalesce(operands.into_iter().map(|node| self.assign(target, node)).collect())
            }
            value => self.assign(target, value),
        }
    }

    fn assign(&mut self, target: usize, value: Node) -> Node {
        let source = match value {
            Node::Read(symbol) => Some(symbol),
            _ => None,
        };
        self.tree.assignments.push(Assignment { target, source });
        Node::Assign(self.tree.assignments.len() - 1, Box::new(value))
    }

    /// Reads `a ? b : c ? d : e` as one list of arms, however long it is.
    fn conditional(&mut self, first: Operand) -> Parsed {
        let (start, mut height) = (first.start, first.height);
        let mut arms = Vec::new();
        // The condition of the next arm, or at the end the result when no arm is taken.
        let mut pending = first.node;
        while self.eat(Token::Question) {
            let result = self.expression(Level::Conditional)?;
            height = height.max(result.height);
            arms.push((std::mem::replace(&mut pending, Node::ZERO), result.node));
            if !self.eat(Token::Colon) {
                break;
            }
            let following = self.expression(Level::Conditional.tighter())?;
            height = height.max(following.height);
            pending = following.node;
            if !self.dialect.groups_conditionals_right() {
                break;
            }
        }
        self.finish(fold::choice(arms, pending), start, height + 1)
    }

    /// No host supplies other entities, so the right side is checked and then left out.
    fn arrow(&mut self, left: Operand) -> Parsed {
        self.advance();
        if self.peek() != Token::Name || !self.upcoming_text().contains('.') {
            return self.unexpected("a query or a variable after `->`");
        }
        self.discarding(Self::name)?;
        if self.peek() == Token::Arrow {
            return fail(self.upcoming(), "`->` cannot be chained");
        }
        let node = Node::Block(vec![left.node, Node::Missing]);
        self.finish(node, left.start, left.height + 1)
    }
}
