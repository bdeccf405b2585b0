//! Gives the expressions of one controller a common layout of slots.

use rustc_hash::FxHashMap;

use super::formula::Formula;
use super::programs::{Address, LinkedSymbol, Program, Store};
use super::structs::Paths;
use super::{FINISHED_BIT, FlagTest, ProgramId, Programs, SlotInfo, slot_bit};
use crate::limits::{MAX_MOLANG_SLOTS, MAX_MOLANG_TEMPORARIES};
use crate::molang::tree::{ClockField, Expression, Node, Symbol, engine_query};
use crate::molang::values::{Key, Namespace, without_variable_prefix};

/// Why a controller's expressions cannot be linked.
#[derive(Copy, Clone, Debug, Eq, PartialEq, thiserror::Error)]
pub(crate) enum TooLarge {
    #[error("its Molang uses more than {MAX_MOLANG_SLOTS} variables and queries")]
    Slots,
    #[error(
        "an expression needs more than {MAX_MOLANG_TEMPORARIES} temporaries, counting members of structs"
    )]
    Temporaries,
    #[error("its Molang has too many names, assignments and members of structs")]
    Structs,
}

/// Collects expressions, then turns them into [`Programs`].
#[derive(Default)]
pub(crate) struct Linker {
    expressions: Vec<Expression>,
    paths: Paths,
    linked: Programs,
}

impl Linker {
    pub(crate) fn add(&mut self, expression: &Expression) -> ProgramId {
        for symbol in &expression.tree().symbols {
            self.declare(symbol);
        }
        self.expressions.push(expression.clone());
        ProgramId(self.expressions.len() as u32 - 1)
    }

    /// The slot of a variable, whether or not an expression names it.
    pub(crate) fn variable_slot(&mut self, path: &str) -> usize {
        let name = format!("v.{}", without_variable_prefix(path).to_ascii_lowercase());
        let symbol = Symbol { namespace: Namespace::Variable, key: Key::variable(path), name: name.into() };
        self.declare(&symbol);
        self.linked.slot_for(&symbol)
    }

    pub(crate) fn finish(mut self) -> Result<Programs, TooLarge> {
        let expressions = std::mem::take(&mut self.expressions);
        let mut copies = Vec::new();
        for tree in expressions.iter().map(Expression::tree) {
            copies.extend(tree.assignments.iter().filter_map(|assignment| {
                Some((&tree.symbols[assignment.target], &tree.symbols[assignment.source?]))
            }));
        }
        self.paths.complete(&copies)?;
        for symbol in self.paths.symbols().filter(|symbol| symbol.namespace != Namespace::Temporary) {
            self.linked.slot_for(symbol);
        }
        if self.linked.slots.len() > MAX_MOLANG_SLOTS {
            return Err(TooLarge::Slots);
        }
        for expression in expressions {
            let program = self.link(expression)?;
            self.linked.programs.push(program);
        }
        Ok(self.linked)
    }

    fn declare(&mut self, symbol: &Symbol) {
        if self.paths.insert(symbol) && symbol.namespace != Namespace::Temporary {
            self.linked.slot_for(symbol);
        }
    }

    fn link(&mut self, expression: Expression) -> Result<Program, TooLarge> {
        let tree = expression.tree();
        let mut temporaries = FxHashMap::default();
        let mut address = |symbol: &Symbol| match symbol.namespace {
            Namespace::Temporary => {
                let next = temporaries.len();
                Address::Temporary(*temporaries.entry(symbol.key).or_insert(next))
            }
            Namespace::Query => Address::Fact(self.linked.slot_for(symbol)),
            Namespace::Variable | Namespace::Context => Address::Variable(self.linked.slot_for(symbol)),
        };
        let mut symbols = Vec::new();
        for symbol in &tree.symbols {
            let members = self.paths.members(symbol)?.iter().map(&mut address).collect();
            symbols.push(LinkedSymbol { address: address(symbol), members });
        }
        let mut stores = Vec::new();
        for assignment in &tree.assignments {
            let target = &tree.symbols[assignment.target];
            let source = assignment.source.map(|source| &tree.symbols[source]);
            let moves = self.paths.moves(target, source)?;
            let moves = moves.iter().map(|(to, from)| (address(to), from.as_ref().map(&mut address)));
            stores.push(Store { moves: moves.collect(), target: address(target) });
        }
        if temporaries.len() > MAX_MOLANG_TEMPORARIES {
            return Err(TooLarge::Temporaries);
        }
        let mut program = Program {
            formula: Formula::compile(&tree.root, &symbols),
            symbols: symbols.into(),
            stores: stores.into(),
            temporary_count: temporaries.len(),
            reads: 0,
            is_erratic: tree.has_hidden_inputs,
            reads_time: false,
            reads_anim_time: false,
            flag_test: flag_test(&tree.root, tree.has_effects),
            expression,
        };
        self.note_writes(&mut program);
        note_reads(&mut program);
        Ok(program)
    }

    fn note_writes(&mut self, program: &mut Program) {
        for store in &program.stores {
            let moved = store.moves.iter().filter(|(_, from)| from.is_some()).map(|(to, _)| *to);
            for slot in moved.chain([store.target]).filter_map(Address::slot) {
                self.linked.slots[slot].is_written = true;
                program.is_erratic = true;
            }
        }
    }
}

impl Programs {
    fn slot_for(&mut self, symbol: &Symbol) -> usize {
        *self.slots_by_key.entry(symbol.key).or_insert_with(|| {
            self.slots.push(SlotInfo { key: symbol.key, name: symbol.name.clone(), is_written: false });
            self.slots.len() - 1
        })
    }
}

fn note_reads(program: &mut Program) {
    for symbol in &program.symbols {
        let addresses = symbol.members.iter().copied().chain([symbol.address]);
        program.reads |= addresses.filter_map(Address::slot).fold(0, |bits, slot| bits | slot_bit(slot));
    }
    for mention in program.expression.mentions() {
        program.reads |= mention.key.flag_bit().map_or(0, |bit| 1 << bit);
        match engine_query(&mention.name) {
            Some(Node::Clock(ClockField::AllFinished | ClockField::AnyFinished)) => {
                program.reads |= FINISHED_BIT
            }
            Some(Node::Clock(time)) => {
                program.reads_time = true;
                program.reads_anim_time |= time == ClockField::AnimTime;
            }
            _ => {}
        }
    }
}

fn flag_test(root: &Node, has_effects: bool) -> FlagTest {
    let mut test = FlagTest::default();
    match root {
        Node::Constant(value) => test.is_exact = value.is_true(),
        &Node::Flags { mask, want } => test = FlagTest { mask, want, is_exact: true },
        Node::All(terms) => {
            for term in terms {
                match term {
                    Node::Flags { mask, want } => {
                        test.want |= want & !test.mask;
                        test.mask |= mask;
                    }
                    _ if has_effects => break,
                    _ => {}
                }
            }
        }
        _ => {}
    }
    test
}
