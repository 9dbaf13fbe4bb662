//! Layer names, each used once: Phaser finds only the first layer of a name.

use std::collections::BTreeMap;

use crate::gather::Gather;

/// The names in use, each with the last number that was tried after it.
#[derive(Default)]
pub(crate) struct Names(BTreeMap<String, u32>);

impl Names {
    pub fn reserving<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        Self(names.map(|name| (name.to_owned(), 1)).gather())
    }

    pub fn reserve(&mut self, name: &str) {
        self.0.entry(name.to_owned()).or_insert(1);
    }

    /// `wanted` if it is free, else `wanted-2`, `wanted-3` and so on.
    pub fn take(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        while self.0.contains_key(&name) {
            let number = self.0.entry(wanted.to_owned()).and_modify(|number| *number += 1).or_insert(2);
            name = format!("{wanted}-{number}");
        }
        self.reserve(&name);
        name
    }
}
