//! A stable sort that is quick to compile.
//!
//! Each call of `sort_by_key` compiles a sort of its own, of about 7 kB. That pays only for lists as long as a map's cells.

use std::cmp::Ordering;

pub(crate) trait OrderBy<T> {
    /// Like `sort_by_key`.
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> OrderBy<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        let swaps = swaps(self.len(), &|one, other| key(&self[one]).cmp(&key(&self[other])));
        swaps.into_iter().for_each(|(one, other)| self.swap(one, other));
    }
}

/// The swaps that sort a list of `length` items.
#[inline(never)]
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    let mut swaps = Vec::new();
    for start in 0..length {
        let mut place = start;
        while sources[place] != start && sources[place] != place {
            swaps.push((place, sources[place]));
            place = std::mem::replace(&mut sources[place], place);
        }
        sources[place] = place;
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_the_order_of_a_stable_sort() {
        for length in 0..200 {
            let mut items: Vec<(u64, u64)> =
                (0..length).map(|index| ((index * index * 31 + length * index) % 17, index)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            items.order_by(|item| item.0);
            assert_eq!(items, expected);
        }
    }
}
