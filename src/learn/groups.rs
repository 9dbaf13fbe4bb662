//! Numbers that are joined into groups.

use std::collections::BTreeMap;

/// Each number with another of its group, which is no greater.
#[derive(Clone)]
pub(super) struct Groups(Vec<usize>);

impl Groups {
    pub fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    /// The least number in the group of `member`.
    pub fn first(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    pub fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.first(one), self.first(other));
        self.0[one.max(other)] = one.min(other);
    }

    /// `members`, by their groups.
    pub fn sorted(&mut self, members: impl IntoIterator<Item = usize>) -> Vec<Vec<usize>> {
        let mut groups: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        members.into_iter().for_each(|member| groups.entry(self.first(member)).or_default().push(member));
        groups.into_values().collect()
    }
}
