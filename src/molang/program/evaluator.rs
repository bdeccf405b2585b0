//! Runs a program by walking its tree.
//!
//! Each kind of node has a small function of its own, which keeps the frames of the recursion
//! small in every build.

use super::programs::{Address, LinkedSymbol, Program};
use super::{ProgramId, Programs, Scope, slot_bit};
use crate::limits::{MAX_MOLANG_STEPS, MAX_MOLANG_TEMPORARIES};
use crate::molang::tree::{ComputedQuery, Dice, Function, Node, Operator};
use crate::molang::values::{Key, Value};

impl Programs {
    /// The value of a program, which is never [`Value::UNSET`].
    #[inline]
    pub(crate) fn evaluate(&self, id: ProgramId, scope: &mut Scope<'_>) -> Value {
        let program = self.program(id);
        let quick = program.formula.as_ref().and_then(|formula| formula.evaluate(scope));
        quick.unwrap_or_else(|| self.walk(program, scope))
    }

    /// The first of `count` moments at which a program without effects is true or runs out of its budget.
    #[inline]
    pub(crate) fn first_true<const N: usize>(
        &self,
        id: ProgramId,
        scope: &mut Scope<'_>,
        (life_seconds, state_seconds): (&[f32; N], &[f32; N]),
        count: u32,
    ) -> Option<u32> {
        let program = self.program(id);
        let times = [[scope.clock.anim_time_seconds; N], *life_seconds, *state_seconds];
        match program.formula.as_ref().and_then(|formula| formula.holds_at(scope, &times, (1 << count) - 1)) {
            Some(moments) => (moments != 0).then(|| moments.trailing_zeros()),
            None if program.expression.is_switched_off() => None,
            None => (0..count).find(|&at| {
                scope.clock.life_time_seconds = life_seconds[at as usize];
                scope.clock.state_time_seconds = state_seconds[at as usize];
                self.walk(program, scope).is_true() || scope.over_budget
            }),
        }
    }

    #[inline(never)]
    fn walk(&self, program: &Program, scope: &mut Scope<'_>) -> Value {
        const FEW: usize = 8;
        // A formula spends no steps, so only a tree can have been switched off.
        if program.expression.is_switched_off() {
            scope.over_budget = true;
            return Value::ZERO;
        }
        match program.temporary_count {
            0 => self.run(program, scope, &mut []),
            1..=FEW => self.run_with_temporaries::<FEW>(program, scope),
            _ => self.run_with_temporaries::<MAX_MOLANG_TEMPORARIES>(program, scope),
        }
    }

    #[inline(never)]
    fn run_with_temporaries<const COUNT: usize>(&self, program: &Program, scope: &mut Scope<'_>) -> Value {
        self.run(program, scope, &mut [Value::UNSET; COUNT])
    }

    #[inline]
    fn run(&self, program: &Program, scope: &mut Scope<'_>, temporaries: &mut [Value]) -> Value {
        let root = &program.expression.tree().root;
        let mut evaluation = Evaluation {
            programs: self,
            program,
            scope,
            temporaries,
            steps_left: MAX_MOLANG_STEPS,
            is_catching: false,
            result: Value::ZERO,
        };
        evaluation.branch(root).unwrap_or(evaluation.result)
    }
}

/// Why a node gave no value. As wide as a [`Value`], so that an outcome fits two registers.
#[derive(Copy, Clone)]
#[repr(u64)]
enum Jump {
    /// A `return`, or the end of the budget.
    End,
    Break,
    Continue,
    /// Something unset was read on the left of a `??`.
    Unset,
}

type Outcome<T = Value> = Result<T, Jump>;

struct Evaluation<'a, 'scope> {
    programs: &'a Programs,
    program: &'a Program,
    scope: &'a mut Scope<'scope>,
    temporaries: &'a mut [Value],
    steps_left: u32,
    /// Whether the current node is on the left side of a `??`.
    is_catching: bool,
    /// The value of the program if it ends by a jump.
    result: Value,
}

impl Evaluation<'_, '_> {
    /// Most operands are leaves, which are answered here without a call.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn value(&mut self, node: &Node) -> Outcome {
        if let Node::Constant(value) = node {
            Ok(*value)
        } else if let Node::Read(symbol) = node {
            self.read(*symbol)
        } else {
            self.branch(node)
        }
    }

    /// The nodes that most conditions are made of, dispatched in the caller.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn branch(&mut self, node: &Node) -> Outcome {
        match node {
            Node::Flags { mask, want } => Ok(Value::truth(self.scope.flags & mask == *want)),
            Node::Clock(field) => Ok(self.scope.clock.read(*field)),
            Node::Chain(first, rest) => self.chain(first, rest),
            Node::All(terms) => self.logic(terms, false),
            Node::Call(function, arguments) => self.call(function, arguments),
            _ => self.rare(node),
        }
    }

    #[inline(never)]
    fn rare(&mut self, node: &Node) -> Outcome {
        match node {
            Node::Constant(_) | Node::Read(_) => self.value(node),
            Node::Flags { .. } | Node::Clock(_) | Node::Chain(..) | Node::All(_) | Node::Call(..) => {
                self.branch(node)
            }
            Node::Missing => self.unset(&[]),
            Node::ComputedQuery(query) => self.query(query),
            Node::Not(operand) => self.value(operand).map(|value| Value::truth(!value.is_true())),
            Node::Negate(operand) => self.value(operand).map(|value| Value::number(-value.as_number())),
            Node::Quotient(operator, operands) => self.quotient(*operator, operands),
            Node::Any(terms) => self.logic(terms, true),
            Node::Choice(arms, otherwise) => self.choice(arms, otherwise),
            Node::Coalesce(operands) => self.coalesce(operands),
            Node::Roll(dice, arguments) => self.roll(*dice, arguments),
            Node::Assign(store, value) => self.assign(*store, value),
            Node::Block(statements) => self.block(statements),
            Node::Loop { steps_per_pass, parts } => self.repeat(*steps_per_pass, parts),
            Node::Return(result) => self.end_with(result),
            Node::Break => Err(Jump::Break),
            Node::Continue => Err(Jump::Continue),
        }
    }

    #[inline]
    fn read(&mut self, symbol: usize) -> Outcome {
        let LinkedSymbol { address, members } = &self.program.symbols[symbol];
        match self.load(*address) {
            Value::UNSET if matches!(address, Address::Fact(_)) => Ok(Value::ZERO),
            Value::UNSET => self.unset(members),
            value => Ok(value),
        }
    }

    #[inline(never)]
    fn unset(&mut self, members: &[Address]) -> Outcome {
        if !self.is_catching {
            return Ok(Value::ZERO);
        }
        self.spend(members.len() as u32)?;
        let is_struct = members.iter().any(|member| self.load(*member) != Value::UNSET);
        if is_struct { Ok(Value::ZERO) } else { Err(Jump::Unset) }
    }

    #[inline]
    fn load(&self, address: Address) -> Value {
        match address {
            Address::Variable(slot) | Address::Fact(slot) => self.scope.slots[slot],
            Address::Temporary(index) => self.temporaries[index],
        }
    }

    fn store(&mut self, address: Address, value: Value) {
        match address {
            Address::Variable(slot) | Address::Fact(slot) => {
                if std::mem::replace(&mut self.scope.slots[slot], value) != value {
                    self.scope.changed |= slot_bit(slot);
                }
            }
            Address::Temporary(index) => self.temporaries[index] = value,
        }
    }

    fn assign(&mut self, store: usize, node: &Node) -> Outcome {
        let value = self.value(node)?;
        let store = &self.program.stores[store];
        self.spend(store.moves.len() as u32)?;
        let mut is_struct = false;
        for &(to, from) in &store.moves {
            let member = from.map_or(Value::UNSET, |from| self.load(from));
            is_struct |= member != Value::UNSET;
            self.store(to, member);
        }
        self.store(store.target, if is_struct { Value::UNSET } else { value });
        Ok(value)
    }

    fn query(&mut self, query: &ComputedQuery) -> Outcome {
        let mut key = query.name;
        for argument in &query.arguments {
            key = key.with_argument(self.value(argument)?);
        }
        Ok(self.fact(key.extended(&query.members)).or_zero())
    }

    fn fact(&self, key: Key) -> Value {
        if let Some(slot) = self.programs.slot_of(key) {
            return self.scope.slots[slot];
        }
        let facts = self.scope.other_facts;
        facts.binary_search_by_key(&key, |fact| fact.0).map_or(Value::ZERO, |index| facts[index].1)
    }

    #[inline(never)]
    fn chain(&mut self, first: &Node, rest: &[(Operator, Node)]) -> Outcome {
        let mut value = self.value(first)?;
        for (operator, operand) in rest {
            value = operator.apply(value, self.value(operand)?);
        }
        Ok(value)
    }

    fn quotient(&mut self, operator: Operator, [dividend, divisor]: &[Node; 2]) -> Outcome {
        let divisor = self.value(divisor)?;
        Ok(operator.apply(self.value(dividend)?, divisor))
    }

    /// `&&` is decided by the first false term, `||` by the first true one.
    #[inline(never)]
    fn logic(&mut self, terms: &[Node], deciding: bool) -> Outcome {
        for term in terms {
            if self.value(term)?.is_true() == deciding {
                return Ok(Value::truth(deciding));
            }
        }
        Ok(Value::truth(!deciding))
    }

    fn choice(&mut self, arms: &[(Node, Node)], otherwise: &Node) -> Outcome {
        for (condition, result) in arms {
            if self.value(condition)?.is_true() {
                return self.value(result);
            }
        }
        self.value(otherwise)
    }

    fn coalesce(&mut self, operands: &[Node]) -> Outcome {
        let was_catching = self.is_catching;
        let mut outcome = Err(Jump::Unset);
        for (index, operand) in operands.iter().enumerate() {
            self.is_catching = was_catching || index + 1 < operands.len();
            outcome = self.value(operand);
            if !matches!(outcome, Err(Jump::Unset)) {
                break;
            }
        }
        self.is_catching = was_catching;
        outcome
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn numbers(&mut self, arguments: &[Node]) -> Outcome<[f32; 3]> {
        let mut numbers = [0.0; 3];
        for (number, argument) in numbers.iter_mut().zip(arguments) {
            *number = self.value(argument)?.as_number();
        }
        Ok(numbers)
    }

    #[inline(never)]
    fn call(&mut self, function: &Function, arguments: &[Node]) -> Outcome {
        Ok(Value::number(function.apply(self.numbers(arguments)?)))
    }

    fn roll(&mut self, dice: Dice, arguments: &[Node]) -> Outcome {
        let numbers = self.numbers(arguments)?;
        self.draw(dice, numbers)
    }

    fn draw(&mut self, dice: Dice, numbers: [f32; 3]) -> Outcome {
        let (count, [low, high]) = match numbers {
            [low, high, _] if !dice.has_count => (1, [low, high]),
            // The game reads the count as an `i32`, and rolls nothing if it does not fit.
            [count @ 0.0..2_147_483_648.0, low, high] if dice.is_integer => {
                (count as u32, [low, high].map(libm::floorf))
            }
            [count @ 0.0..2_147_483_648.0, low, high] => (count as u32, [low, high]),
            _ => return Ok(Value::ZERO),
        };
        self.spend(count)?;
        let draws = (0..count).map(|_| self.scope.random.between(low, high, dice.is_integer));
        Ok(Value::number(draws.fold(0.0, |sum, draw| sum + draw)))
    }

    fn block(&mut self, statements: &[Node]) -> Outcome {
        for statement in statements {
            self.value(statement)?;
        }
        Ok(Value::ZERO)
    }

    fn repeat(&mut self, steps_per_pass: u32, [count, body]: &[Node; 2]) -> Outcome {
        let mut passes_left = self.value(count)?.as_number();
        while passes_left > 0.0 || passes_left.is_nan() {
            self.spend(steps_per_pass)?;
            match self.value(body) {
                Ok(_) | Err(Jump::Continue) => passes_left -= 1.0,
                Err(Jump::Break) => break,
                Err(jump) => return Err(jump),
            }
        }
        Ok(Value::ZERO)
    }

    fn end_with(&mut self, result: &Node) -> Outcome {
        self.result = self.value(result)?;
        Err(Jump::End)
    }

    fn spend(&mut self, steps: u32) -> Outcome<()> {
        let Some(steps_left) = self.steps_left.checked_sub(steps) else {
            self.scope.over_budget = true;
            return Err(Jump::End);
        };
        self.steps_left = steps_left;
        Ok(())
    }
}
