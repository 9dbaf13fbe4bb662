//! The ways to win.

use super::{Bomb, UNITS};

/// How a game is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Victory {
    /// Destroy all 15 units.
    Classic,
    /// Fire a word of eight letters or more.
    Lexicon,
    /// Destroy 10 units, or fire a word of seven letters or more.
    #[default]
    Hybrid,
}

impl Victory {
    pub(super) fn is_won_by_destroying(self, units: usize) -> bool {
        match self {
            Self::Classic => units >= UNITS,
            Self::Lexicon => false,
            Self::Hybrid => units >= 10,
        }
    }

    pub(super) fn is_won_by(self, bomb: Bomb) -> bool {
        matches!((self, bomb), (Self::Lexicon | Self::Hybrid, Bomb::Obliterate) | (Self::Hybrid, Bomb::Tempest))
    }
}
