//! What takes arguments: `math.*`, `loop`, `for_each` and `return`.

use super::lexer::Token;
use super::operators::Level;
use super::{Operand, Parsed, Parser, Shape, fail};
use crate::molang::tree::{Dice, Function, Node, fold};

impl Parser<'_> {
    /// A list between parentheses.
    pub(super) fn arguments(&mut self, must_be_numbers: bool) -> Parsed<Vec<Operand>> {
        self.expect(Token::OpenParenthesis, "`(`")?;
        let mut arguments = Vec::new();
        while !self.eat(Token::CloseParenthesis) {
            if !arguments.is_empty() {
                self.expect(Token::Comma, "`,` or `)`")?;
            }
            let argument = self.expression(Level::Assignment)?;
            if must_be_numbers {
                self.require_number(&argument, self.end())?;
            }
            arguments.push(*argument);
        }
        Ok(arguments)
    }

    pub(super) fn math(&mut self, name: &str, start: usize) -> Parsed {
        if name.eq_ignore_ascii_case("pi") {
            return self.finish(Node::number(std::f32::consts::PI), start, 0);
        }
        let arity = self.arity(name, start)?;
        let arguments = self.arguments(true)?;
        self.call(name, arity, arguments, start)
    }

    fn arity(&self, written: &str, start: usize) -> Parsed<usize> {
        let name = written.to_ascii_lowercase();
        let arity = Function::named(&name).map(Function::arity);
        arity.or(Dice::named(&name).map(Dice::arity)).map_or_else(
            || {
                let hint = Function::nearest_name(&name).map(|near| format!("; did you mean `math.{near}`?"));
                fail(self.since(start), format!("there is no `math.{name}`{}", hint.unwrap_or_default()))
            },
            Ok,
        )
    }

    fn call(&mut self, written: &str, arity: usize, arguments: Vec<Operand>, start: usize) -> Parsed {
        let name = written.to_ascii_lowercase();
        let height = arguments.iter().map(|operand| operand.height).max().unwrap_or(0);
        let nodes: Vec<_> = arguments.into_iter().map(|operand| operand.node).collect();
        let node = match (Function::named(&name), Dice::named(&name)) {
            (Some(function), _) if nodes.len() == arity => fold::call(function, nodes),
            (_, Some(dice)) if nodes.len() == arity => {
                self.tree.has_effects = true;
                self.tree.has_hidden_inputs = true;
                Node::Roll(dice, nodes.into())
            }
            _ => {
                let plural = if arity == 1 { "" } else { "s" };
                let message = format!("`math.{name}` takes {arity} argument{plural}, not {}", nodes.len());
                return fail(self.since(start), message);
            }
        };
        self.finish(node, start, height + 1)
    }

    pub(super) fn return_statement(&mut self, start: usize) -> Parsed {
        self.last_effect = Some(start);
        let result = self.expression(Level::Assignment)?;
        self.finish(Node::Return(Box::new(result.node)), start, result.height + 1)
    }

    pub(super) fn counted_loop(&mut self, start: usize) -> Parsed {
        self.last_effect = Some(start);
        let first_token = self.next;
        let arguments = self.arguments(false)?;
        self.build_loop(arguments, self.next - first_token, start)
    }

    /// A pass is charged by its length, so the step budget bounds time whatever the body is.
    fn build_loop(&self, arguments: Vec<Operand>, token_count: usize, start: usize) -> Parsed {
        let Ok([count, body]) = <[Operand; 2]>::try_from(arguments) else {
            return fail(self.since(start), "write `loop(count, { statements })`");
        };
        let parts = Box::new([count.node, body.node]);
        let node = Node::Loop { steps_per_pass: token_count as u32, parts };
        self.finish_as(Shape::NotNumber("a loop"), node, start, count.height.max(body.height) + 1)
    }

    /// No value is an array of entities, so the body is checked and then left out.
    pub(super) fn for_each(&mut self, start: usize) -> Parsed {
        self.expect(Token::OpenParenthesis, "`(`")?;
        self.discarding(Self::loop_variable)?;
        let array = self.expression(Level::Assignment)?;
        self.expect(Token::Comma, "`,`")?;
        self.discarding(|parser| parser.expression(Level::Assignment))?;
        self.expect(Token::CloseParenthesis, "`)`")?;
        let node = Node::Block(vec![array.node]);
        self.finish_as(Shape::NotNumber("a loop"), node, start, array.height + 1)
    }

    fn loop_variable(&mut self) -> Parsed {
        let variable = self.expression(Level::Assignment)?;
        if !matches!(variable.shape, Shape::Assignable(_)) {
            return fail(self.since(variable.start), "`for_each` needs a `variable.` or a `temp.` first");
        }
        self.expect(Token::Comma, "`,`")?;
        Ok(variable)
    }
}
