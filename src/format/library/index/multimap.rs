//! The persistent map behind every table of an index. A copy shares all entries, and an edit copies a few nodes.

use std::borrow::Borrow;
use std::hash::Hash;

use rpds::{HashTrieMapSync, RedBlackTreeMapSync};
use rustc_hash::FxBuildHasher;

pub(super) type Map<K, V> = HashTrieMapSync<K, V, FxBuildHasher>;

/// Where a definition stands among all those of a library.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::format::library) struct LoadOrder {
    root: u64,
    file: u32,
    item: u32,
}

/// Adding and removing a file go through the same code, so that they cannot disagree on what it defines.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Edit {
    Add,
    Remove,
}

/// Every definition of each key, in load order, so that removing one uncovers the one that it replaced.
#[derive(Clone)]
pub(super) struct Multimap<K: Eq + Hash, V>(Map<K, RedBlackTreeMapSync<LoadOrder, V>>);

impl LoadOrder {
    /// The limits on files keep `file` and `item` far below 2^32.
    pub(in crate::format::library) fn of_file(root: u64, file: usize) -> Self {
        Self { root, file: file as u32, item: 0 }
    }

    pub(super) fn item(self, item: usize) -> Self {
        Self { item: item as u32, ..self }
    }
}

impl<K: Eq + Hash, V> Default for Multimap<K, V> {
    fn default() -> Self {
        Self(Map::default())
    }
}

impl<K: Eq + Hash + Clone, V: Clone> Multimap<K, V> {
    pub(super) fn edit(&mut self, edit: Edit, key: K, order: LoadOrder, value: V) {
        match (edit, self.0.get_mut(&key)) {
            (Edit::Add, Some(values)) => values.insert_mut(order, value),
            (Edit::Add, None) => self.0.insert_mut(key, RedBlackTreeMapSync::from_iter([(order, value)])),
            (Edit::Remove, Some(values)) => {
                values.remove_mut(&order);
                if values.is_empty() {
                    self.0.remove_mut(&key);
                }
            }
            (Edit::Remove, None) => {}
        }
    }

    pub(super) fn count<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> usize
    where
        K: Borrow<Q>,
    {
        self.0.get(key).map_or(0, RedBlackTreeMapSync::size)
    }

    pub(super) fn first<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> Option<(&LoadOrder, &V)>
    where
        K: Borrow<Q>,
    {
        self.0.get(key)?.first()
    }

    /// The definition that counts, wherever a later one replaces an earlier one.
    pub(super) fn last<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.0.get(key)?.last().map(|(_, value)| value)
    }

    pub(super) fn at(&self, key: &K, order: LoadOrder) -> Option<&V> {
        self.0.get(key)?.get(&order)
    }

    pub(super) fn all<'a, Q: Eq + Hash + ?Sized>(
        &'a self,
        key: &Q,
    ) -> impl DoubleEndedIterator<Item = &'a V> + use<'a, Q, K, V>
    where
        K: Borrow<Q>,
    {
        self.0.get(key).into_iter().flat_map(RedBlackTreeMapSync::values)
    }

    /// The keys come in no particular order.
    pub(super) fn keys(&self) -> impl Iterator<Item = &K> {
        self.0.keys()
    }

    /// The last definition of each key, in the order in which the keys were first defined.
    pub(super) fn last_of_each(&self) -> impl Iterator<Item = &V> {
        let ends = self.0.values().filter_map(|values| Some((values.first()?.0, values.last()?.1)));
        let mut ends: Vec<_> = ends.collect();
        ends.sort_unstable_by_key(|(order, _)| **order);
        ends.into_iter().map(|(_, value)| value)
    }
}
