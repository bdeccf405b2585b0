//! Structs, flattened: each member path is a symbol of its own, and a copy is a list of moves.

use std::collections::BTreeMap;
use std::ops::Bound;

use super::TooLarge;
use crate::limits::MAX_MOLANG_LINK_STEPS;
use crate::molang::tree::Symbol;

/// Every symbol of one controller, ordered by name so that a struct's members are neighbours.
#[derive(Default)]
pub(super) struct Paths {
    by_name: BTreeMap<Box<str>, Symbol>,
    steps: usize,
}

impl Paths {
    /// Returns whether the symbol is new.
    pub(super) fn insert(&mut self, symbol: &Symbol) -> bool {
        !self.by_name.contains_key(&symbol.name)
            && self.by_name.insert(symbol.name.clone(), symbol.clone()).is_none()
    }

    pub(super) fn symbols(&self) -> impl Iterator<Item = &Symbol> {
        self.by_name.values()
    }

    /// Gives both sides of each copy the same members, so none is lost on a chain of copies.
    pub(super) fn complete(&mut self, copies: &[(&Symbol, &Symbol)]) -> Result<(), TooLarge> {
        // `v.a.next = v.a` would otherwise ask for ever deeper members.
        let deepest = 2 * self.symbols().map(depth).max().unwrap_or(0);
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for (from, to) in copies.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
                for member in self.members(from)? {
                    let counterpart = counterpart(&member, from, to);
                    self.charge(&counterpart)?;
                    has_grown |= depth(&counterpart) <= deepest && self.insert(&counterpart);
                }
            }
        }
        Ok(())
    }

    /// The members of `symbol` at every depth.
    pub(super) fn members(&mut self, symbol: &Symbol) -> Result<Vec<Symbol>, TooLarge> {
        let prefix = format!("{}.", symbol.name);
        let following = self.by_name.range::<str, _>((Bound::Included(&*prefix), Bound::Unbounded));
        let members = following.take_while(|(name, _)| name.starts_with(&prefix));
        let members: Vec<_> = members.map(|(_, member)| member.clone()).collect();
        for visited in members.iter().chain([symbol]) {
            self.charge(visited)?;
        }
        Ok(members)
    }

    /// Long names cost more, so that the limit bounds memory as well as time.
    fn charge(&mut self, symbol: &Symbol) -> Result<(), TooLarge> {
        self.steps += 1 + symbol.name.len() / 64;
        if self.steps > MAX_MOLANG_LINK_STEPS {
            return Err(TooLarge::Structs);
        }
        Ok(())
    }

    /// What assigning to `target` does besides storing the value, as pairs of destination and
    /// origin. A destination without an origin becomes unset.
    pub(super) fn moves(
        &mut self,
        target: &Symbol,
        source: Option<&Symbol>,
    ) -> Result<Vec<(Symbol, Option<Symbol>)>, TooLarge> {
        let mut members = self.members(target)?;
        // Where a struct and its copy overlap, each member must be read before it is overwritten.
        members.sort_by_key(depth);
        if source.is_some_and(|source| depth(source) < depth(target)) {
            members.reverse();
        }
        let copied = members.into_iter().map(|member| {
            let origin =
                source.and_then(|source| self.by_name.get(&counterpart(&member, target, source).name));
            (member, origin.cloned())
        });
        // Writing a member turns what held it from a number into a struct.
        let dots = target.name.match_indices('.');
        let holders = dots.filter_map(|(dot, _)| self.by_name.get(&target.name[..dot]));
        Ok(copied.chain(holders.map(|holder| (holder.clone(), None))).collect())
    }
}

/// What is to `to` as `member` is to `from`.
fn counterpart(member: &Symbol, from: &Symbol, to: &Symbol) -> Symbol {
    let suffix = &member.name[from.name.len()..];
    Symbol {
        namespace: to.namespace,
        key: to.key.extended(suffix),
        name: format!("{}{suffix}", to.name).into(),
    }
}

/// Dots inside a query's arguments do not count.
fn depth(symbol: &Symbol) -> usize {
    symbol.name.bytes().rev().take_while(|byte| *byte != b')').filter(|byte| *byte == b'.').count()
}
