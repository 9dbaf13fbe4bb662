//! All chance. Stored game records replay through this file, so its outputs never change.
//!
//! Ranges and shuffles are derived here from the raw PCG stream, because those of `rand` may change between releases.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

/// The root of a tree of independent streams: one branch per map, attempt and stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seed(pub u64);

impl Seed {
    /// A number stands for itself, so `"42"` equals `42`; any other text is hashed.
    pub fn from_text(text: &str) -> Self {
        Self(text.parse().unwrap_or_else(|_| hash_text(text)))
    }

    pub fn branch(self, label: &str) -> Self {
        self.numbered(hash_text(label))
    }

    pub fn numbered(self, number: u64) -> Self {
        Self(mix(mix(self.0) ^ number))
    }

    /// The stream of the stage called `label`.
    pub fn stream(self, label: &str) -> Random {
        let Self(key) = self.branch(label);
        Random(Pcg64Mcg::new(u128::from(key) << 64 | u128::from(mix(key))))
    }

    /// Chance tied to a place, so that it does not depend on the order in which places are visited.
    pub fn at(self, x: i32, y: i32) -> u64 {
        mix(self.0 ^ (u64::from(x as u32) << 32 | u64::from(y as u32)))
    }
}

/// One stream of chance. It gives the same numbers on every platform and in every release.
#[derive(Clone, Debug)]
pub struct Random(Pcg64Mcg);

impl Random {
    pub(crate) fn raw(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but not including `bound`; 0 if `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        scale(self.raw(), bound as u64) as usize
    }

    /// A number from `low` to `high`, both included; `low` if `high` is below it.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        let choices = (i64::from(high) - i64::from(low) + 1).max(0) as u64;
        (i64::from(low) + scale(self.raw(), choices) as i64) as i32
    }

    /// True with this probability, from 0 to 1.
    pub fn chance(&mut self, probability: f64) -> bool {
        ((self.raw() >> 11) as f64) < probability * (1u64 << 53) as f64
    }

    /// One of `items`; none if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Maps 64 random bits onto `0..bound`. The bias, at most `bound / 2^64`, is too small to see.
pub(crate) fn scale(bits: u64, bound: u64) -> u64 {
    ((u128::from(bits) * u128::from(bound)) >> 64) as u64
}

/// The SplitMix64 step: a bijection in which every input bit affects every output bit.
pub(crate) fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

/// FNV-1a, mixed. The standard library's hasher may change between releases.
fn hash_text(text: &str) -> u64 {
    mix(text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If this fails, stored games no longer replay. Undo the change; do not update the numbers.
    #[test]
    fn every_output_is_pinned() {
        assert_eq!(["42", "tilewright"].map(Seed::from_text), [Seed(42), Seed(0x7fe24cf512ab96ee)]);
        assert_eq!(Seed(42).numbered(1), Seed(0xf34fe9248c9342e5));
        assert_eq!(Seed(42).branch("stage"), Seed(0xff423b4ababda8f7));
        assert_eq!(Seed(42).at(-1, 2), 0xca37aab93c5c83db);
        let mut random = Seed(42).stream("stage");
        assert_eq!([random.raw(), random.raw()], [0x80c23062e7e937ac, 0x82abda0240d3e731]);
        assert_eq!([0, 1, 100, 100].map(|bound| random.below(bound)), [0, 0, 44, 4]);
        assert_eq!([(); 4].map(|()| random.between(-9, 9)), [-9, 5, 9, 8]);
        assert_eq!([(); 4].map(|()| random.chance(0.5)), [false, true, true, false]);
        assert_eq!(random.pick(&[0, 1, 2, 3, 4]), Some(&4));
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        random.shuffle(&mut items);
        assert_eq!(items, [3, 8, 0, 7, 5, 9, 6, 2, 1, 4]);
    }
}
