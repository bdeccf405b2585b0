//! A parsed expression, before it has been given slots.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Node;
use crate::molang::values::{Key, Namespace};

/// One place where an expression names a variable, a query or a context value.
#[derive(Clone, Debug, Eq, PartialEq)]
pub(crate) struct Mention {
    pub(crate) key: Key,
    /// The canonical name: `v.speed`, `q.property('a:b')`, or just `q.property` if arguments are computed.
    pub(crate) name: Box<str>,
    /// The bytes of the source that spell the name.
    pub(crate) range: Range<usize>,
    pub(crate) is_write: bool,
}

/// Parsed and folded Molang. Clones share one tree.
#[derive(Clone, Debug)]
pub(crate) struct Expression(Arc<Tree>);

impl Expression {
    pub(in crate::molang) fn new(tree: Tree) -> Self {
        Self(Arc::new(tree))
    }

    pub(crate) fn constant(number: f32) -> Self {
        Self::new(Tree::new(&number.to_string(), Node::number(number)))
    }

    pub(crate) fn source(&self) -> &str {
        &self.0.source
    }

    /// The number that every evaluation gives, if that is known and the expression has no effects.
    pub(crate) fn as_constant(&self) -> Option<f32> {
        self.0.root.as_constant().filter(|value| !value.is_text()).map(|value| value.as_number())
    }

    /// Whether the expression means the same outside the one that it was cut from: no effects, no temporaries.
    pub(crate) fn stands_alone(&self) -> bool {
        !self.0.has_effects && self.0.symbols.iter().all(|symbol| symbol.namespace != Namespace::Temporary)
    }

    /// Everything named except temporaries, in source order.
    pub(crate) fn mentions(&self) -> &[Mention] {
        &self.0.mentions
    }

    #[inline]
    pub(in crate::molang) fn tree(&self) -> &Tree {
        &self.0
    }
}

/// Something that holds a value: it becomes a slot or a temporary.
#[derive(Clone, Debug)]
pub(in crate::molang) struct Symbol {
    pub(in crate::molang) namespace: Namespace,
    pub(in crate::molang) key: Key,
    /// The canonical name, as in a [`Mention`].
    pub(in crate::molang) name: Box<str>,
}

/// The two sides of an `=`, as indexes of symbols. A `source` is a name standing alone on the right, which may be a struct.
#[derive(Copy, Clone, Debug)]
pub(in crate::molang) struct Assignment {
    pub(in crate::molang) target: usize,
    pub(in crate::molang) source: Option<usize>,
}

#[derive(Debug)]
pub(in crate::molang) struct Tree {
    pub(in crate::molang) source: Box<str>,
    pub(in crate::molang) root: Node,
    pub(in crate::molang) symbols: Vec<Symbol>,
    pub(in crate::molang) assignments: Vec<Assignment>,
    pub(in crate::molang) mentions: Vec<Mention>,
    /// String literals by the bits of their value.
    pub(in crate::molang) texts: FxHashMap<u64, Box<str>>,
    /// Whether the expression assigns, loops, jumps or draws random numbers.
    pub(in crate::molang) has_effects: bool,
    /// Whether the expression draws random numbers or has a query with computed arguments.
    pub(in crate::molang) has_hidden_inputs: bool,
}

impl Tree {
    pub(in crate::molang) fn new(source: &str, root: Node) -> Self {
        Self {
            source: source.into(),
            root,
            symbols: Vec::new(),
            assignments: Vec::new(),
            mentions: Vec::new(),
            texts: FxHashMap::default(),
            has_effects: false,
            has_hidden_inputs: false,
        }
    }
}
