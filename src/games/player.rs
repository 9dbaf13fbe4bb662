//! Humans and computers.

use crate::error::{Code, Error};

/// Who chooses a seat's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// The caller, through the game's `play`.
    #[default]
    Human,
    /// A computer that strikes at random, or lays any short word.
    Easy,
    /// A computer that finishes damaged units and saves its letters for big bombs, or lays the word that scores most.
    Hard,
}

impl Player {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Easy => "easy",
            Self::Hard => "hard",
        }
    }
}

/// For a move that is given while a computer is to move.
pub(super) fn computers_turn() -> Error {
    Error::invalid(Code::ComputersTurn, "it is a computer's turn").with_hint("call play_computer first")
}
