//! The names by which a host sets facts.

use super::{Dialect, SyntaxError};
use crate::molang::tree::{Expression, Node, engine_query};
use crate::molang::values::{FLAG_NAMES, Key, Namespace};

impl Key {
    /// The key of a fact as a host names it: `is_baby`, `q.property('a:b')` or `c.item_slot`.
    pub(crate) fn parse_query(text: &str) -> Result<Self, SyntaxError> {
        if let Some(bit) = FLAG_NAMES.iter().position(|flag| *flag == text) {
            return Ok(Self::flag(bit));
        }
        let has_namespace =
            text.split_once('.').is_some_and(|(first, _)| Namespace::parse(first.trim_start()).is_some());
        let prefix = if has_namespace { "" } else { "q." };
        let expression = Expression::parse(&format!("{prefix}{text}"), Dialect::LATEST).map_err(
            |SyntaxError { range, message }| {
                let unshifted = |offset: usize| offset.saturating_sub(prefix.len());
                SyntaxError::new(unshifted(range.start)..unshifted(range.end), message)
            },
        )?;
        let tree = expression.tree();
        let refuse = |cause| Err(SyntaxError::new(0..text.len(), format!("`{text}` {cause}")));
        match (&tree.root, expression.mentions()) {
            (_, [only]) if engine_query(&only.name).is_some() => {
                refuse("is answered by the engine and cannot be set")
            }
            (Node::Read(_) | Node::Flags { .. }, [only])
                if !only.key.is_variable() && only.range.len() == expression.source().trim().len() =>
            {
                Ok(only.key)
            }
            (Node::Choice(..), [fact, pulse])
                if pulse.key.is_pulse() && fact.range.len() == expression.source().trim().len() =>
            {
                Ok(fact.key)
            }
            _ => refuse("is not a fact; write a query such as `is_baby` or `property('a:b')`"),
        }
    }
}
