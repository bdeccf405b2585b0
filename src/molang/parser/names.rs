//! Keywords, variables and queries.

use std::ops::Range;

use super::lexer::Token;
use super::{Operand, Parsed, Parser, Shape, fail};
use crate::limits::{MAX_MOLANG_STRUCT_DEPTH, MAX_MOLANG_TEMPORARIES, MAX_NAME_BYTES};
use crate::molang::tree::{ComputedQuery, Mention, Node, Symbol, engine_query};
use crate::molang::values::{FLAG_NAMES, Key, Namespace, PULSE_PREFIX, Value};

impl Parser<'_> {
    pub(super) fn name(&mut self) -> Parsed {
        let written = self.upcoming_text();
        let start = self.advance().start;
        self.check_name(written, start)?;
        let Some((first, path)) = written.split_once('.') else {
            return self.keyword(written, start);
        };
        match Namespace::parse(first) {
            Some(Namespace::Query) => self.query(path, start),
            Some(namespace) => self.variable(namespace, path, start),
            None if first.eq_ignore_ascii_case("math") => self.math(path, start),
            None => self.unknown_namespace(first, start),
        }
    }

    /// Parses something that will never run, so that what it names is not asked of the host.
    pub(super) fn discarding(&mut self, parse: fn(&mut Self) -> Parsed) -> Parsed<()> {
        let tree = &self.tree;
        let (mentions, symbols, assignments) =
            (tree.mentions.len(), tree.symbols.len(), tree.assignments.len());
        parse(self)?;
        self.tree.mentions.truncate(mentions);
        self.tree.assignments.truncate(assignments);
        for symbol in self.tree.symbols.drain(symbols..) {
            self.symbol_indexes.remove(&symbol.key);
        }
        Ok(())
    }

    fn check_name(&self, written: &str, start: usize) -> Parsed<()> {
        if written.len() > MAX_NAME_BYTES {
            return fail(self.since(start), format!("a name may be at most {MAX_NAME_BYTES} bytes long"));
        }
        if written.matches('.').count() > MAX_MOLANG_STRUCT_DEPTH {
            let message = format!("structs may be at most {MAX_MOLANG_STRUCT_DEPTH} levels deep");
            return fail(self.since(start), message);
        }
        Ok(())
    }

    fn unknown_namespace(&self, first: &str, start: usize) -> Parsed {
        let message = match first.to_ascii_lowercase().as_str() {
            "array" | "geometry" | "material" | "texture" => {
                format!("`{first}.` names exist only in render controllers")
            }
            _ => format!("`{first}.` is not one of `query.`, `variable.`, `temp.`, `context.` and `math.`"),
        };
        fail(self.since(start), message)
    }

    fn keyword(&mut self, written: &str, start: usize) -> Parsed {
        match written.to_ascii_lowercase().as_str() {
            "return" => self.return_statement(start),
            "loop" => self.counted_loop(start),
            "for_each" => self.for_each(start),
            word => self.lone_keyword(word, start),
        }
    }

    fn lone_keyword(&mut self, word: &str, start: usize) -> Parsed {
        let node = match word {
            "break" => Node::Break,
            "continue" => Node::Continue,
            // `this` has a value only in a bone's channel.
            "this" => Node::ZERO,
            _ if "true".starts_with(word) => Node::number(1.0),
            _ if "false".starts_with(word) => Node::ZERO,
            _ => {
                let message =
                    format!("`{word}` needs a namespace, as in `query.{word}` or `variable.{word}`");
                return fail(self.since(start), message);
            }
        };
        if node.as_constant().is_none() {
            self.last_effect = Some(start);
        }
        self.finish(node, start, 0)
    }

    fn variable(&mut self, namespace: Namespace, path: &str, start: usize) -> Parsed {
        let name = format!("{}{}", namespace.prefix(), path.to_ascii_lowercase());
        let key = Key::named(namespace, path);
        if namespace != Namespace::Temporary {
            self.mention(key, &name, self.since(start));
        } else if !self.symbol_indexes.contains_key(&key) {
            let symbols = self.tree.symbols.iter();
            if symbols.filter(|symbol| symbol.namespace == namespace).count() == MAX_MOLANG_TEMPORARIES {
                let message = format!("an expression may have at most {MAX_MOLANG_TEMPORARIES} temporaries");
                return fail(self.since(start), message);
            }
        }
        let symbol = self.symbol(namespace, key, name);
        let shape = if namespace == Namespace::Context { Shape::Value } else { Shape::Assignable(symbol) };
        self.finish_as(shape, Node::Read(symbol), start, 0)
    }

    fn query(&mut self, path: &str, start: usize) -> Parsed {
        let has_arguments = self.peek() == Token::OpenParenthesis;
        let arguments = if has_arguments { self.arguments(false)? } else { Vec::new() };
        self.resolve_query(path, arguments, start)
    }

    fn resolve_query(&mut self, path: &str, arguments: Vec<Operand>, start: usize) -> Parsed {
        let mut members = String::new();
        if self.peek() == Token::Members {
            members = self.upcoming_text().to_ascii_lowercase();
            self.advance();
            self.check_name(&members, start)?;
        }
        let range = self.since(start);
        if path.contains('.') && !arguments.is_empty() {
            return fail(range, "arguments follow the query's name, not a member's");
        }
        let mut name = format!("q.{}", path.to_ascii_lowercase());
        let mut key = Key::named(Namespace::Query, path);
        let is_bare = arguments.is_empty() && members.is_empty();
        if let Some(node) = engine_query(&name) {
            if !members.is_empty() {
                return fail(range, format!("`{name}` has no members"));
            }
            self.mention(key, &name, range);
            return self.finish(node, start, 0);
        }
        if let Some(bit) = FLAG_NAMES.iter().position(|flag| is_bare && *flag == &name[2..]) {
            self.mention(Key::flag(bit), &name, range);
            return self.finish(Node::Flags { mask: 1 << bit, want: 1 << bit }, start, 0);
        }
        // An infinite or NaN argument has no spelling, so it cannot be part of a slot's name.
        let spellable =
            |operand: &Operand| operand.node.as_constant().filter(|value| value.as_number().is_finite());
        let Some(constants) = arguments.iter().map(spellable).collect::<Option<Vec<_>>>() else {
            self.mention(key, &name, range);
            self.tree.has_hidden_inputs = true;
            let height = arguments.iter().map(|operand| operand.height).max().unwrap_or(0);
            let arguments = arguments.into_iter().map(|operand| operand.node).collect();
            let query = ComputedQuery { name: key, arguments, members };
            return self.finish(Node::ComputedQuery(Box::new(query)), start, height + 1);
        };
        if !constants.is_empty() {
            let spelt: Vec<_> = constants.iter().map(|value| self.spell(*value)).collect();
            name = format!("{name}({})", spelt.join(", "));
        }
        name += &members;
        key = constants.into_iter().fold(key, Key::with_argument).extended(&members);
        self.mention(key, &name, range.clone());
        let pulse = FLAG_NAMES.iter().position(|flag| flag.strip_prefix(PULSE_PREFIX) == Some(&name[2..]));
        let fact = Node::Read(self.symbol(Namespace::Query, key, name));
        let Some(bit) = pulse else { return self.finish(fact, start, 0) };
        self.mention(Key::flag(bit), &format!("q.{}", FLAG_NAMES[bit]), range);
        let is_on = Node::Flags { mask: 1 << bit, want: 1 << bit };
        self.finish(Node::Choice(vec![(is_on, Node::number(1.0))], Box::new(fact)), start, 1)
    }

    fn spell(&self, value: Value) -> String {
        match self.tree.texts.get(&value.to_bits()) {
            Some(text) => format!("'{text}'"),
            // Adding 0 turns -0 into 0.
            None => (value.as_number() + 0.0).to_string(),
        }
    }

    fn mention(&mut self, key: Key, name: &str, range: Range<usize>) {
        self.tree.mentions.push(Mention { key, name: name.into(), range, is_write: false });
    }

    fn symbol(&mut self, namespace: Namespace, key: Key, name: String) -> usize {
        *self.symbol_indexes.entry(key).or_insert_with(|| {
            self.tree.symbols.push(Symbol { namespace, key, name: name.into() });
            self.tree.symbols.len() - 1
        })
    }
}
