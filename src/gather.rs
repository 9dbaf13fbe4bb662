//! Collects small ordered maps in a way that is quick to compile.
//!
//! `collect` into a `BTreeMap` brings a sort and a bulk loader of its own for each place that calls it, which is
//! worth their compile time only where maps are large. Inserting is compiled once for each type of map.

pub(crate) trait Gather: Iterator + Sized {
    /// Like `collect`: the last value given for a key wins.
    fn gather<M: Default + Extend<Self::Item>>(self) -> M {
        let mut map = M::default();
        map.extend(self);
        map
    }

    /// Stops at the first error.
    fn try_gather<M: Default + Extend<T>, T, E>(self) -> Result<M, E>
    where
        Self: Iterator<Item = Result<T, E>>,
    {
        let mut map = M::default();
        for entry in self {
            map.extend([entry?]);
        }
        Ok(map)
    }
}

impl<I: Iterator> Gather for I {}
