//! Sorting and collecting in little code. The standard library compiles a whole sort for each call
//! of one, and for each `collect` into a `BTreeMap` or `BTreeSet`. The static site downloads them all.

use std::cmp::Ordering;

/// As [`slice::sort_by`]: equal items keep their order.
pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let swaps = sorting_swaps(items.len(), &|a, b| compare(&items[a], &items[b]));
    for (place, other) in swaps.into_iter().enumerate() {
        items.swap(place, other);
    }
}

/// As [`slice::sort_by_key`].
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

/// For each place in turn, the place to swap it with.
fn sorting_swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..length);
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..length {
        // An item from an earlier place has been swapped away, perhaps more than once.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

/// As [`Iterator::collect`], one item at a time.
pub(crate) fn collect<T, C: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> C {
    let mut collection = C::default();
    collection.extend(items);
    collection
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_list_is_sorted_as_the_standard_library_sorts_it() {
        for length in 0..=6_u32 {
            for number in 0..length.pow(length) {
                let digit = |place| (number / length.pow(place) % length, place);
                let mut ours = Vec::from_iter((0..length).map(digit));
                let mut theirs = ours.clone();
                sort_by_key(&mut ours, |&(digit, _)| digit);
                theirs.sort_by_key(|&(digit, _)| digit);
                assert_eq!(ours, theirs);
            }
        }
    }
}
