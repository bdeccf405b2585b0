//! A parsed expression, before it has been given slots.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::node::Node;
use super::parser::{self, Namespace};
use super::{Dialect, Key};

/// Why a text is not Molang.
#[derive(Clone, Debug, Eq, PartialEq, thiserror::Error)]
#[error("{message}")]
pub(crate) struct SyntaxError {
    /// Bytes in the source. Empty where something is missing.
    pub(crate) range: Range<usize>,
    pub(crate) message: String,
}

impl SyntaxError {
    pub(super) fn new(range: Range<usize>, message: impl Into<String>) -> Self {
        Self { range, message: message.into() }
    }
}

/// One place where an expression names a variable, a query or a context value.
#[derive(Clone, Debug, Eq, PartialEq)]
pub(crate) struct Mention {
    pub(crate) key: Key,
    /// Canonical: `v.speed`, `q.property('a:b')`, or just `q.property` if arguments are computed.
    pub(crate) name: Box<str>,
    /// Bytes in the source.
    pub(crate) range: Range<usize>,
    pub(crate) is_write: bool,
}

/// Parsed and folded Molang. Clones share one tree.
#[derive(Clone, Debug)]
pub(crate) struct Expression(Arc<Tree>);

impl Expression {
    pub(crate) fn parse(source: &str, dialect: Dialect) -> Result<Self, SyntaxError> {
        parser::parse(source, dialect).map(|tree| Self(Arc::new(tree)))
    }

    pub(crate) fn constant(number: f32) -> Self {
        Self(Arc::new(Tree::new(&number.to_string(), Node::number(number))))
    }

    pub(crate) fn source(&self) -> &str {
        &self.0.source
    }

    /// The number that every evaluation gives, if that is known and is all that it does.
    pub(crate) fn as_constant(&self) -> Option<f32> {
        self.0.root.as_constant().filter(|value| !value.is_text()).map(|value| value.as_number())
    }

    /// Whether it means the same outside the expression that it was cut from: no effects, no temporaries.
    pub(crate) fn stands_alone(&self) -> bool {
        !self.0.has_effects && self.0.symbols.iter().all(|symbol| symbol.namespace != Namespace::Temporary)
    }

    /// Everything named except temporaries, in source order.
    pub(crate) fn mentions(&self) -> &[Mention] {
        &self.0.mentions
    }

    #[inline]
    pub(super) fn tree(&self) -> &Tree {
        &self.0
    }
}

/// Something that holds a value: it becomes a slot or a temporary.
#[derive(Clone, Debug)]
pub(super) struct Symbol {
    pub(super) namespace: Namespace,
    pub(super) key: Key,
    /// Canonical, as in a [`Mention`].
    pub(super) name: Box<str>,
}

/// Indexes of symbols. A `source` is a name standing alone on the right, which may be a struct.
#[derive(Copy, Clone, Debug)]
pub(super) struct Assignment {
    pub(super) target: usize,
    pub(super) source: Option<usize>,
}

#[derive(Debug)]
pub(super) struct Tree {
    pub(super) source: Box<str>,
    pub(super) root: Node,
    pub(super) symbols: Vec<Symbol>,
    pub(super) assignments: Vec<Assignment>,
    pub(super) mentions: Vec<Mention>,
    /// String literals by the bits of their value.
    pub(super) texts: FxHashMap<u64, Box<str>>,
    /// Whether it assigns, loops, jumps or draws random numbers.
    pub(super) has_effects: bool,
    /// Whether it draws random numbers or has a query with computed arguments.
    pub(super) has_hidden_inputs: bool,
}

impl Tree {
    pub(super) fn new(source: &str, root: Node) -> Self {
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
