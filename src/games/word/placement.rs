//! Where tiles may be laid. The checks run in a fixed order, so a move with two faults always gets the same error.

use super::{Board, Play, Tile};
use crate::error::{Code, Error, Result};
use crate::games::{Axis, Square};

type TileOnSquare = (Square, Tile);

impl Board {
    /// The play that `tiles` make, if they may lie there. Words and racks are not looked at.
    pub(super) fn check(&self, tiles: &[TileOnSquare]) -> Result<Play> {
        if tiles.is_empty() {
            return Err(Error::invalid(Code::NoTilesPlaced, "the move lays no new tile"));
        }
        tiles.iter().try_for_each(|&(square, _)| self.check_inside(square))?;
        self.check_letters(tiles)?;
        let (is_first, star) = (self.tiles().next().is_none(), self.premiums().star());
        if is_first && tiles.iter().all(|&(square, _)| square != star) {
            let message = format!("the first word must cover the star, {star}");
            return Err(Error::invalid(Code::DoesNotCoverTheStarTile, message));
        }
        self.check_vacant(tiles)?;
        let play = self.check_line(tiles)?;
        if !is_first && play.geometry.squares().len() == tiles.len() {
            let message = match self.single_word {
                true => "under the single-word rule, the word must run through a tile on the board",
                false => "the word touches no tile on the board",
            };
            return Err(Error::invalid(Code::DoesNotConnectWithWord, message));
        }
        Ok(play)
    }

    pub(crate) fn check_inside(&self, square: Square) -> Result<()> {
        let size = self.premiums().size();
        if size.contains(square.0) {
            return Ok(());
        }
        Err(Error::invalid(Code::OffBoard, format!("{square} is off the board of {size}")))
    }

    fn check_letters(&self, tiles: &[TileOnSquare]) -> Result<()> {
        if let Some((square, _)) = tiles.iter().find(|(_, tile)| tile.letter().is_none()) {
            let message = format!("the blank on {square} has no letter");
            return Err(Error::invalid(Code::CannotPlaceBlankWithoutLetter, message)
                .with_hint("write a blank as the small letter that it stands for"));
        }
        tiles.iter().try_for_each(|&(square, tile)| match tile {
            Tile::Letter(letter) if !self.letters().contains(letter) => {
                Err(Error::invalid(Code::InvalidTileLetters, format!("{letter:?} on {square} is no letter of the bag")))
            }
            Tile::Blank(Some(letter)) if !self.letters().contains(letter) => Err(Error::invalid(
                Code::NotAssignableToBlank,
                format!("the blank on {square} cannot stand for {letter:?}, which is no letter of the bag"),
            )),
            _ => Ok(()),
        })
    }

    fn check_vacant(&self, tiles: &[TileOnSquare]) -> Result<()> {
        for (index, &(square, tile)) in tiles.iter().enumerate() {
            let earlier = tiles[..index].iter().find(|other| other.0 == square).map(|other| other.1);
            if let Some(holder) = self.get(square).or(earlier) {
                let message = format!("{tile} cannot go on {square}, which holds {holder}");
                return Err(Error::invalid(Code::PlacedTileOnOccupiedSquare, message));
            }
        }
        Ok(())
    }

    fn check_line(&self, tiles: &[TileOnSquare]) -> Result<Play> {
        let misplaced = |square: Square, fault: &str| {
            Error::invalid(Code::MisplacedLetter, format!("the tile on {square} {fault}"))
                .with_hint("lay the tiles in one row or column, with no empty square between them")
        };
        let mut squares: Vec<_> = tiles.iter().map(|&(square, _)| square).collect();
        squares.sort_by_key(|square| (square.column(), square.row()));
        let (first, last) = (squares[0], squares[squares.len() - 1]);
        let axis = if first.row() == last.row() { Axis::Horizontal } else { Axis::Vertical };
        let is_in_line = |square: Square| match axis {
            Axis::Horizontal => square.row() == first.row(),
            Axis::Vertical => square.column() == first.column(),
        };
        for pair in squares.windows(2).filter(|_| is_in_line(last)) {
            let mut between = (1..pair[0].0.distance(pair[1].0)).map(|steps| pair[0].moved(axis, steps));
            if !is_in_line(pair[1]) {
                return Err(misplaced(pair[1], "is out of line"));
            } else if between.any(|square| self.get(square).is_none()) {
                return Err(misplaced(pair[1], "comes after a gap"));
            }
        }
        self.preview(tiles).ok_or_else(|| misplaced(last, "is out of line"))
    }
}
