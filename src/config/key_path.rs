//! Where a value lies in a config.

use crate::error::pointer_to;

/// The bytes of a key or text that a setting may have.
pub(super) const LONGEST_TEXT: usize = 1024;

/// Its pointer is spelled out only when there is something to report.
#[derive(Clone, Copy)]
pub(super) enum KeyPath<'a> {
    Root,
    Key(&'a KeyPath<'a>, &'a str),
    Item(&'a KeyPath<'a>, usize),
}

impl KeyPath<'_> {
    pub fn pointer(self) -> String {
        match self {
            Self::Root => String::new(),
            // Every warning below a key repeats it.
            Self::Key(parent, key) => pointer_to(&parent.pointer(), &key[..key.floor_char_boundary(LONGEST_TEXT)]),
            Self::Item(parent, index) => format!("{}/{index}", parent.pointer()),
        }
    }

    /// The first list on the way here.
    pub fn outermost_list(self) -> Option<Self> {
        match self {
            Self::Root => None,
            Self::Key(parent, _) => parent.outermost_list(),
            Self::Item(list, _) => list.outermost_list().or(Some(*list)),
        }
    }
}
