//! A parsed expression, before it has been given slots.

use std::fmt::{Debug, Display};
use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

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

impl Mention {
    /// Whether the engine itself answers this query, and so passes over any arguments.
    pub(crate) fn is_engine_query(&self) -> bool {
        super::engine_query(&self.name).is_some()
    }
}

/// Where an expression stands in its file, shown as `file:line:column`.
pub(crate) trait Origin: Display + Debug + Send + Sync + UnwindSafe + RefUnwindSafe {}

/// Parsed and folded Molang. Clones share one tree, however often they are linked.
#[derive(Clone, Debug)]
pub(crate) struct Expression(Arc<Tree>);

impl Expression {
    pub(in crate::molang) fn new(tree: Tree) -> Self {
        Self(Arc::new(tree))
    }

    pub(crate) fn constant(number: f32) -> Self {
        Self::new(Tree::new(&number.to_string(), Node::number(number)))
    }

    /// Marks the expression as one of a file.
    pub(crate) fn written_at(self, origin: impl Origin + 'static) -> Self {
        self.0.origin.get_or_init(|| Box::new(origin));
        self
    }

    pub(crate) fn origin(&self) -> Option<&dyn Origin> {
        self.0.origin.get().map(|origin| &**origin)
    }

    /// Makes every later evaluation yield 0 at once. Of all callers on all threads, only the first gets true.
    ///
    /// The switch lies in the tree, so it lasts until the file is parsed again, and each engine has its own.
    pub(crate) fn switch_off(&self) -> bool {
        // The load spares later callers a write to memory that all threads share.
        !self.is_switched_off() && !self.0.is_switched_off.swap(true, Ordering::Relaxed)
    }

    #[inline]
    pub(in crate::molang) fn is_switched_off(&self) -> bool {
        self.0.is_switched_off.load(Ordering::Relaxed)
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
    origin: OnceLock<Box<dyn Origin>>,
    is_switched_off: AtomicBool,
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
            origin: OnceLock::new(),
            is_switched_off: AtomicBool::new(false),
        }
    }
}
