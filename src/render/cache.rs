//! GPU copies that live exactly as long as what they were made from.

use std::collections::HashMap;
use std::ops::Index;
use std::rc::{Rc, Weak};

/// A copy `V` for each `Rc<K>` that has been drawn and is still alive.
pub struct Cache<K, V> {
    /// The weak pointer keeps the address from being reused while it is a key.
    copies: HashMap<*const K, (Weak<K>, V)>,
}

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self { copies: HashMap::new() }
    }
}

impl<K, V> Cache<K, V> {
    /// Frees the copies of what has been dropped, and makes those that `needed` lacks.
    pub fn refresh<'a>(&mut self, needed: impl IntoIterator<Item = &'a Rc<K>>, copy: impl Fn(&K) -> V)
    where
        K: 'a,
    {
        self.copies.retain(|_, (source, _)| source.strong_count() > 0);
        for source in needed {
            self.copies.entry(Rc::as_ptr(source)).or_insert_with(|| (Rc::downgrade(source), copy(source)));
        }
    }

    pub fn len(&self) -> usize {
        self.copies.len()
    }
}

impl<K, V> Index<&Rc<K>> for Cache<K, V> {
    type Output = V;

    fn index(&self, source: &Rc<K>) -> &V {
        &self.copies[&Rc::as_ptr(source)].1
    }
}
