//! What a player may do, how it is written, and what came of it.

use super::{Board, Play, Tile};
use crate::error::{Code, Error, Result};
use crate::games::{Axis, Square, capital, quoted};

/// A word is read up to here, which is off every board.
const LONGEST_WORD: usize = 27;

/// What a player asks to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Lays tiles from the rack on these squares.
    Place(Vec<(Square, Tile)>),
    /// Lays a word, written as for [`Move::word`].
    #[non_exhaustive]
    Word {
        /// Its first square.
        start: Square,
        /// The way it runs.
        axis: Axis,
        /// Its letters.
        text: String,
    },
    /// Swaps these tiles for new ones from the bag.
    Exchange(Vec<Tile>),
    /// Ends the turn.
    Pass,
}

impl Move {
    /// A word as GCG writes it. `at` is its first square: `8H` runs across and `H8` down.
    ///
    /// A small letter is a blank, and so is `[A]`. A tile that is on the board already may be written as its letter, as
    /// `.`, or in round brackets.
    pub fn word(at: &str, text: &str) -> Result<Self> {
        Square::with_axis(at).map(|(start, axis)| Self::Word { start, axis, text: text.to_owned() })
    }

    /// An exchange of the tiles written in `tiles`, where `?` is a blank.
    pub fn exchange(tiles: &str) -> Self {
        Self::Exchange(tiles.chars().map(Tile::from).collect())
    }
}

/// A move that was made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Who made it.
    pub seat: usize,
    /// What was done.
    pub action: Action,
    /// The points that it brought.
    pub score: i64,
    /// The player's score after it, before any adjustment at the end of the game.
    pub total: i64,
    /// The player's rack before it.
    pub rack_before: Vec<Tile>,
    /// The player's rack after drawing.
    pub rack_after: Vec<Tile>,
}

/// What was done in a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Tiles were laid.
    Place(Play),
    /// These tiles went into the bag.
    Exchange(Vec<Tile>),
    /// Nothing.
    Pass,
}

/// Reads one tile off the front of `text`.
pub(crate) fn next_tile(text: &mut &str) -> Option<Tile> {
    let mut rest = text.chars();
    let first = rest.next()?;
    let mut ahead = rest.clone();
    if let ('[', Some(letter), Some(']')) = (first, ahead.next(), ahead.next()) {
        *text = ahead.as_str();
        return Some(Tile::Blank(Some(capital(letter))));
    }
    *text = rest.as_str();
    Some(first.into())
}

impl Board {
    /// The new tiles of a written word. One that clashes with the board is kept, for [`Board::check`] to refuse.
    pub(super) fn tiles_of(&self, start: Square, axis: Axis, text: &str) -> Result<Vec<(Square, Tile)>> {
        let (mut rest, mut in_brackets, mut written) = (text, false, Vec::new());
        while let Some(tile) = next_tile(&mut rest).filter(|_| written.len() < LONGEST_WORD) {
            match tile {
                Tile::Letter(bracket @ ('(' | ')')) => in_brackets = bracket == '(',
                _ => written.push((tile, in_brackets)),
            }
        }
        let mut tiles = Vec::new();
        for (steps, (tile, in_brackets)) in (0..).zip(written) {
            let (square, is_dot) = (start.moved(axis, steps), tile == Tile::Letter('.'));
            self.check_inside(square)?;
            match self.get(square) {
                Some(old) if is_dot || old.letter() == tile.letter() => {}
                None if is_dot || in_brackets => {
                    let message = format!("{} counts on a tile on {square}, which is empty", quoted(text));
                    return Err(Error::invalid(Code::MisplacedLetter, message));
                }
                _ => tiles.push((square, tile)),
            }
        }
        Ok(tiles)
    }
}
