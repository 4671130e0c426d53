//! A stable sort for lists that are seldom sorted.
//!
//! The standard one is compiled again at each call, and each copy adds to every exported game. This one sorts
//! ranks, so that all its callers share one copy.

use std::cmp::Ordering;

pub trait SortCompactly<T> {
    /// As `sort_by_key`.
    fn sort_compactly_by<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> SortCompactly<T> for [T] {
    fn sort_compactly_by<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        let mut ranks = sorted_ranks(self.len(), &|one, other| key(&self[one]).cmp(&key(&self[other])));
        for first in 0..ranks.len() {
            // Goes round one cycle of the permutation, and marks each place that it has filled with its own rank.
            let mut place = first;
            while ranks[place] != first {
                let from = std::mem::replace(&mut ranks[place], place);
                self.swap(place, from);
                place = from;
            }
            ranks[place] = place;
        }
    }
}

#[inline(never)]
fn sorted_ranks(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut ranks: Vec<usize> = (0..count).collect();
    ranks.sort_by(|&one, &other| compare(one, other));
    ranks
}

#[cfg(test)]
mod tests {
    use super::SortCompactly;

    #[test]
    fn it_sorts_as_the_standard_one_does() {
        for (length, step) in (0..40).flat_map(|length| (1..12).map(move |step| (length, step))) {
            let mut ours: Vec<(u32, u32)> = (0..length).map(|rank| (rank * step % 13, rank)).collect();
            let mut theirs = ours.clone();
            ours.sort_compactly_by(|item| item.0);
            theirs.sort_by_key(|item| item.0);
            assert_eq!(ours, theirs);
        }
    }
}
