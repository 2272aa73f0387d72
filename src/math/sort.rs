//! Stable sorts that are small to download. Each closure given to one of std's compiles to 8 KB of its own.

use std::cmp::Ordering;

/// Sorts a handful of items, or a list that is nearly in order, and allocates nothing.
pub fn insertion_sort<T>(items: &mut [T], order: impl Fn(&T, &T) -> Ordering) {
    for next in 1..items.len() {
        let mut at = next;
        while at > 0 && order(&items[at - 1], &items[at]).is_gt() {
            items.swap(at - 1, at);
            at -= 1;
        }
    }
}

/// Sorts a list of any length.
pub fn sort_by<T>(items: &mut [T], order: impl Fn(&T, &T) -> Ordering) {
    let mut places = places(items.len(), &|a, b| order(&items[a], &items[b]));
    for at in 0..items.len() {
        // Each swap puts one item in its place for good.
        while places[at] != at {
            let place = places[at];
            items.swap(at, place);
            places.swap(at, place);
        }
    }
}

/// As [`sort_by`], in ascending order of `key`.
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

/// Collects a `BTreeMap` or a `BTreeSet` item by item. Their own `collect` brings in one of std's sorts.
pub fn collect_tree<T, Tree: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> Tree {
    let mut tree = Tree::default();
    tree.extend(items);
    tree
}

/// Where each of `count` items belongs. It is not generic, so every caller shares one copy.
#[inline(never)]
fn places(count: usize, order: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sorted: Vec<usize> = (0..count).collect();
    sorted.sort_by(|&a, &b| order(a, b));
    let mut places = vec![0; count];
    for (place, item) in sorted.into_iter().enumerate() {
        places[item] = place;
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Seed;

    #[test]
    fn both_sorts_agree_with_std_and_keep_equals_in_order() {
        for count in [0, 1, 2, 7, 300] {
            let mut random = Seed::from_text("sort").stream("keys", count);
            let items: Vec<_> = (0..count).map(|number| (random.whole(0, 4), number)).collect();
            let [mut wanted, mut inserted, mut placed] = [(); 3].map(|()| items.clone());
            wanted.sort_by_key(|item| item.0);
            insertion_sort(&mut inserted, |a, b| a.0.cmp(&b.0));
            sort_by_key(&mut placed, |item| item.0);
            assert_eq!((&inserted, &placed), (&wanted, &wanted));
        }
    }
}
