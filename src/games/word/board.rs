//! The tiles on the squares, and what new ones score.

use std::fmt;

use super::{BINGO, Geometry, Letters, Premium, Premiums, RACK_SIZE, Run, Tile};
use crate::games::{Square, column_name};
use crate::grid::{Cell, Grid};

/// A board in play. It prints as text with labels: its letters, and the premium of each empty square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    premiums: Premiums,
    letters: Letters,
    pub(super) single_word: bool,
    tiles: Grid<Option<Tile>>,
}

/// Tiles laid in one line, with the words that they form.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Play {
    /// The new tiles.
    pub tiles: Vec<(Square, Tile)>,
    /// Where the words lie.
    pub geometry: Geometry,
    /// The main word, then the cross words.
    pub words: Vec<Word>,
    /// Whether exactly seven tiles were laid, which adds 50.
    pub bingo: bool,
    /// The words' scores and the bingo together.
    pub score: i64,
}

/// One formed word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Word {
    /// Where it lies.
    pub run: Run,
    /// Its letters, in capitals.
    pub text: String,
    /// As on a scoresheet, with older tiles in brackets and blanks in small letters: `T(HI)s`.
    pub notation: String,
    /// Its own score, without any bingo.
    pub score: i64,
}

impl Board {
    pub(crate) fn new(premiums: Premiums, letters: Letters, single_word: bool) -> Self {
        Self { tiles: Grid::new(premiums.size(), None), premiums, letters, single_word }
    }

    /// The squares under the tiles.
    pub fn premiums(&self) -> &Premiums {
        &self.premiums
    }

    /// The alphabet and its values.
    pub fn letters(&self) -> &Letters {
        &self.letters
    }

    /// The tile on a square.
    pub fn get(&self, square: Square) -> Option<Tile> {
        self.tiles.get(square.0).flatten()
    }

    /// Every tile with its square, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Square, Tile)> {
        self.tiles.size().rect().cells().filter_map(|cell| Some((Square(cell), self.tiles[cell]?)))
    }

    /// What `tiles` would form and score, with no check of words or rules, as a player sees it before committing.
    ///
    /// There is nothing to tell if there are no tiles, if they share neither a row nor a column, or if one is off the
    /// board.
    pub fn preview(&self, tiles: &[(Square, Tile)]) -> Option<Play> {
        let size = self.tiles.size();
        let mut new = Grid::new(size, None);
        for &(square, tile) in tiles {
            new.get(square.0)?;
            new[square.0] = Some(tile);
        }
        let squares: Vec<_> = tiles.iter().map(|&(square, _)| square).collect();
        let is_filled = |square: Square| new.get(square.0).flatten().or(self.get(square)).is_some();
        let geometry = Geometry::of(&squares, size, self.single_word, is_filled)?;
        let words: Vec<_> = geometry.runs().map(|run| self.read(run, &new)).collect();
        let bingo = new.values().iter().flatten().count() == RACK_SIZE;
        let score = words.iter().map(|word| word.score).sum::<i64>() + if bingo { BINGO } else { 0 };
        Some(Play { tiles: tiles.to_vec(), geometry, words, bingo, score })
    }

    fn read(&self, run: Run, new: &Grid<Option<Tile>>) -> Word {
        let (mut text, mut notation, mut sum, mut word_factor) = (String::new(), String::new(), 0, 1);
        let mut in_brackets = false;
        for square in run.squares() {
            let Some(tile) = new[square.0].or(self.get(square)) else { continue };
            let is_old = new[square.0].is_none();
            let premium = self.premiums.get(square).filter(|_| !is_old).unwrap_or(Premium::Plain);
            sum += i64::from(self.letters.value(tile)) * premium.factors().0;
            word_factor *= premium.factors().1;
            if is_old != in_brackets {
                notation.push(if is_old { '(' } else { ')' });
                in_brackets = is_old;
            }
            notation.push_str(&tile.to_string());
            text.push(tile.letter().unwrap_or('?'));
        }
        if in_brackets {
            notation.push(')');
        }
        Word { run, text, notation, score: sum * word_factor }
    }

    pub(super) fn lay(&mut self, play: &Play) {
        play.tiles.iter().for_each(|&(square, tile)| self.tiles[square.0] = Some(tile));
    }

    pub(super) fn lift(&mut self, play: &Play) {
        play.tiles.iter().for_each(|&(square, _)| self.tiles[square.0] = None);
    }

    /// Premiums print as signs, because `D` and `T` would read as tiles.
    fn sign(&self, square: Square) -> String {
        let premium = match self.premiums.get(square) {
            _ if square == self.premiums.star() => "*",
            Some(Premium::DoubleLetter) => "'",
            Some(Premium::TripleLetter) => "\"",
            Some(Premium::DoubleWord) => "-",
            Some(Premium::TripleWord) => "=",
            Some(Premium::Plain) | None => ".",
        };
        self.get(square).map_or_else(|| premium.to_owned(), |tile| tile.to_string())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.tiles.size();
        f.write_str("  ")?;
        (0..self.premiums.width()).try_for_each(|column| write!(f, " {}", column_name(column)))?;
        for y in 0..size.height {
            write!(f, "\n{:2}", y + 1)?;
            (0..size.width).try_for_each(|x| write!(f, " {}", self.sign(Square(Cell::new(x, y)))))?;
        }
        Ok(())
    }
}
