//! Source text to a tree, by precedence climbing.
//!
//! The functions that recurse are kept small, and errors are boxed, so that the deepest nesting
//! allowed fits a small stack even in an unoptimised build.

mod calls;
mod dialect;
mod error;
mod facts;
mod lexer;
mod names;
mod operators;

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::limits::{MAX_MOLANG_BYTES, MAX_MOLANG_NESTING};
use crate::molang::tree::{Expression, Node, Operator, Tree, fold};
use crate::molang::values::{Key, Value};
pub(crate) use dialect::Dialect;
pub(crate) use error::SyntaxError;
use lexer::{Token, tokenize};
use operators::Level;

type Parsed<T = Box<Operand>> = Result<T, Box<SyntaxError>>;

impl Expression {
    pub(crate) fn parse(source: &str, dialect: Dialect) -> Result<Self, SyntaxError> {
        parse(source, dialect).map(Self::new)
    }
}

fn parse(source: &str, dialect: Dialect) -> Result<Tree, SyntaxError> {
    if source.len() > MAX_MOLANG_BYTES {
        let message = format!("an expression may be at most {MAX_MOLANG_BYTES} bytes long");
        return Err(SyntaxError::new(0..0, message));
    }
    let mut parser = Parser {
        source,
        dialect,
        tokens: tokenize(source)?,
        next: 0,
        depth: 0,
        last_effect: None,
        symbol_indexes: FxHashMap::default(),
        tree: Tree::new(source, Node::ZERO),
    };
    parser.tree.root = parser.program().map_err(|error| *error)?;
    parser.tree.has_effects |= parser.last_effect.is_some();
    parser.tree.mentions.sort_by_key(|mention| mention.range.start);
    Ok(parser.tree)
}

/// A node, with what the parser must know to use it in a larger one.
struct Operand {
    node: Node,
    /// The byte at which the operand starts.
    start: usize,
    /// An upper bound on the depth of `node`, which is what evaluating and dropping it recurse to.
    height: usize,
    shape: Shape,
}

#[derive(Copy, Clone, PartialEq)]
enum Shape {
    Value,
    /// A variable or a temporary, by its symbol.
    Assignable(usize),
    /// What arithmetic refuses, in words.
    NotNumber(&'static str),
}

struct Parser<'a> {
    source: &'a str,
    dialect: Dialect,
    tokens: Vec<(Token, Range<usize>)>,
    next: usize,
    depth: usize,
    /// The byte at which the latest assignment, loop or jump starts.
    last_effect: Option<usize>,
    symbol_indexes: FxHashMap<Key, usize>,
    tree: Tree,
}

impl<'a> Parser<'a> {
    fn program(&mut self) -> Parsed<Node> {
        if self.peek() == Token::End && !self.dialect.is_strict() {
            return Ok(Node::ZERO);
        }
        let is_complex = self.tokens.iter().any(|(token, range)| {
            matches!(token, Token::Semicolon | Token::Assign(_))
                || self.source[range.clone()].eq_ignore_ascii_case("return")
        });
        if !is_complex {
            let root = self.expression(Level::Assignment)?;
            self.expect(Token::End, "an operator")?;
            return Ok(root.node);
        }
        let (statements, _) = self.statements(Token::End)?;
        let (last, range) = &self.tokens[self.tokens.len() - 2];
        if !matches!(last, Token::Semicolon | Token::CloseBrace) {
            let message = "an expression with `=`, `;` or `return` must end in `;`";
            return fail(range.end..range.end, message);
        }
        Ok(fold::program(statements))
    }

    /// The statements up to and including `closer`, and the height of the tallest.
    fn statements(&mut self, closer: Token) -> Parsed<(Vec<Node>, usize)> {
        let (mut statements, mut height, mut has_returned) = (Vec::new(), 0, false);
        loop {
            while self.eat(Token::Semicolon) {}
            if self.eat(closer) {
                return Ok((statements, height));
            }
            if has_returned {
                return fail(self.upcoming(), "nothing may follow a `return`");
            }
            has_returned = closer == Token::End && self.upcoming_text().eq_ignore_ascii_case("return");
            let statement = self.expression(Level::Assignment)?;
            height = height.max(statement.height);
            statements.push(statement.node);
            if self.peek() != closer {
                self.expect(Token::Semicolon, if closer == Token::End { "`;`" } else { "`;` or `}`" })?;
            }
        }
    }

    /// An operand followed by all operators that bind at least as tightly as `loosest`.
    fn expression(&mut self, loosest: Level) -> Parsed {
        if self.depth == MAX_MOLANG_NESTING {
            return too_deep(self.upcoming());
        }
        self.depth += 1;
        let mut left = self.operand()?;
        while let Some(level) = self.upcoming_level().filter(|level| *level >= loosest) {
            left = self.infix(*left, level)?;
        }
        self.depth -= 1;
        Ok(left)
    }

    fn operand(&mut self) -> Parsed {
        match self.peek() {
            Token::Name => self.name(),
            Token::Not | Token::Operator(Operator::Subtract) => self.prefix(),
            Token::OpenParenthesis => self.group(),
            Token::OpenBrace => self.block(),
            _ => self.literal(),
        }
    }

    fn group(&mut self) -> Parsed {
        let start = self.advance().start;
        let mut inner = self.expression(Level::Assignment)?;
        self.expect(Token::CloseParenthesis, "`)`")?;
        inner.start = start;
        Ok(inner)
    }

    fn block(&mut self) -> Parsed {
        let start = self.advance().start;
        let (statements, height) = self.statements(Token::CloseBrace)?;
        self.finish(Node::Block(statements), start, height + 1)
    }

    fn literal(&mut self) -> Parsed {
        match self.peek() {
            Token::Number(number) => {
                let start = self.advance().start;
                self.finish(Node::number(number), start, 0)
            }
            Token::Text => {
                let range = self.advance();
                let mut text: Box<str> = self.source[range.start + 1..range.end - 1].into();
                if self.dialect.lowers_text() {
                    text.make_ascii_lowercase();
                }
                let value = Value::text(&text);
                if value.is_text() {
                    self.tree.texts.insert(value.to_bits(), text);
                }
                self.finish_as(Shape::NotNumber("a string"), Node::Constant(value), range.start, 0)
            }
            _ => self.unexpected("a value"),
        }
    }

    /// Wraps up a node that runs from `start` to the last token read.
    fn finish(&self, node: Node, start: usize, height: usize) -> Parsed {
        self.finish_as(Shape::Value, node, start, height)
    }

    fn finish_as(&self, shape: Shape, node: Node, start: usize, height: usize) -> Parsed {
        let height = if node.as_constant().is_some() { 0 } else { height };
        if height > 2 * MAX_MOLANG_NESTING {
            return too_deep(self.since(start));
        }
        Ok(Box::new(Operand { node, start, height, shape }))
    }

    /// Checks an operand that ends at byte `end` and is about to be used in arithmetic.
    fn require_number(&self, operand: &Operand, end: usize) -> Parsed<()> {
        match operand.shape {
            Shape::NotNumber(what) if self.dialect.is_strict() => {
                fail(operand.start..end, format!("{what} cannot be used as a number"))
            }
            _ => Ok(()),
        }
    }

    fn peek(&self) -> Token {
        self.tokens[self.next].0
    }

    fn upcoming(&self) -> Range<usize> {
        self.tokens[self.next].1.clone()
    }

    fn upcoming_text(&self) -> &'a str {
        &self.source[self.upcoming()]
    }

    /// The byte after the last token read.
    fn end(&self) -> usize {
        self.tokens[self.next.saturating_sub(1)].1.end
    }

    fn since(&self, start: usize) -> Range<usize> {
        start..self.end()
    }

    /// Reads one token, but never moves past the end.
    fn advance(&mut self) -> Range<usize> {
        let range = self.upcoming();
        self.next += usize::from(self.peek() != Token::End);
        range
    }

    fn eat(&mut self, token: Token) -> bool {
        let is_next = self.peek() == token;
        if is_next {
            self.advance();
        }
        is_next
    }

    fn expect(&mut self, token: Token, expected: &str) -> Parsed<()> {
        if self.eat(token) { Ok(()) } else { self.unexpected(expected) }
    }

    fn unexpected<T>(&self, expected: &str) -> Parsed<T> {
        let message = match self.peek() {
            Token::End => format!("expected {expected}, but the expression ends"),
            _ => format!("expected {expected}, found `{}`", self.upcoming_text()),
        };
        fail(self.upcoming(), message)
    }
}

fn fail<T>(range: Range<usize>, message: impl Into<String>) -> Parsed<T> {
    Err(Box::new(SyntaxError::new(range, message)))
}

fn too_deep(range: Range<usize>) -> Parsed {
    fail(range, format!("the expression is nested more than {MAX_MOLANG_NESTING} levels deep"))
}
