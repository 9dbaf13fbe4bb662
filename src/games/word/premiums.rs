//! The empty board: its size, its premium squares and its star.

use crate::error::{Code, Error, Result};
use crate::games::Square;
use crate::grid::{Cell, Direction, Grid, Size};
use crate::random::{Random, Seed};

/// The top left quarter of the standard board, with the middle row and column.
const STANDARD_QUARTER: [&str; 8] =
    ["T..d...T", ".D...t..", "..D...d.", "d..D...d", "....D...", ".t...t..", "..d...d.", "T..d...D"];

/// How many of each premium the 225 squares of the standard board have, besides the star.
const STANDARD_COUNTS: [(Premium, usize); 4] =
    [(Premium::TripleWord, 8), (Premium::DoubleWord, 16), (Premium::TripleLetter, 12), (Premium::DoubleLetter, 24)];

/// Far more than any size needs: this only bounds the loop.
const RANDOM_ATTEMPTS: usize = 10_000;

/// What a square does for the tile that is newly laid on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Premium {
    /// Nothing; written `.`.
    Plain,
    /// The tile counts twice; written `d`.
    DoubleLetter,
    /// The tile counts three times; written `t`.
    TripleLetter,
    /// The word counts twice; written `D`.
    DoubleWord,
    /// The word counts three times; written `T`.
    TripleWord,
}

impl Premium {
    pub(crate) fn sign(self) -> char {
        match self {
            Self::Plain => '.',
            Self::DoubleLetter => 'd',
            Self::TripleLetter => 't',
            Self::DoubleWord => 'D',
            Self::TripleWord => 'T',
        }
    }

    fn from_sign(sign: char) -> Option<Self> {
        let premiums = STANDARD_COUNTS.into_iter().map(|(premium, _)| premium);
        premiums.chain([Self::Plain]).find(|premium| premium.sign() == sign)
    }

    /// What it multiplies the letter and the word by.
    pub(super) fn factors(self) -> (i64, i64) {
        match self {
            Self::Plain => (1, 1),
            Self::DoubleLetter => (2, 1),
            Self::TripleLetter => (3, 1),
            Self::DoubleWord => (1, 2),
            Self::TripleWord => (1, 3),
        }
    }

    fn is_for_words(self) -> bool {
        self.factors().1 > 1
    }
}

/// The squares of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Premiums {
    squares: Grid<Premium>,
    star: Square,
}

impl Premiums {
    /// The standard board of 15 by 15, which is the default.
    pub fn standard() -> Self {
        let mut squares = Grid::new(Size::new(15, 15), Premium::Plain);
        for cell in squares.size().rect().cells() {
            let [x, y] = [cell.x, cell.y].map(|place| place.min(14 - place) as usize);
            squares[cell] = Premium::from_sign(STANDARD_QUARTER[y].as_bytes()[x].into()).unwrap_or(Premium::Plain);
        }
        Self { squares, star: Square::new(7, 7) }
    }

    /// A board of an odd `size` from 7 to 25, with the standard one's symmetry and about its share of each premium.
    pub fn random(size: usize, seed: u64) -> Result<Self> {
        if !(7..=25).contains(&size) || size.is_multiple_of(2) {
            return Err(bad_board(format!("a random board cannot have the size {size}"))
                .with_hint("choose an odd size from 7 to 25"));
        }
        let mut random = Seed(seed).stream("word-board premiums");
        let squares = (0..RANDOM_ATTEMPTS).find_map(|_| scatter(size as i32, &mut random));
        let squares = squares.ok_or_else(|| bad_board("the premiums found no room").with_hint("try another seed"))?;
        Ok(Self { star: Square(squares.size().rect().centre()), squares })
    }

    /// A board from rows of the signs `.`, `d`, `t`, `D` and `T`, 3 to 26 each way. Spaces are ignored.
    ///
    /// The star is the middle square, unless a `*` puts it elsewhere, on a double word.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let signs_of = |row: &str| row.chars().filter(|sign| !sign.is_whitespace()).take(27).collect();
        let rows: Vec<Vec<char>> = rows.into_iter().take(27).map(|row| signs_of(row.as_ref())).collect();
        let width = rows.first().map_or(0, Vec::len);
        if !(3..=26).contains(&width) || !(3..=26).contains(&rows.len()) {
            return Err(bad_board("a board needs 3 to 26 rows of 3 to 26 squares"));
        }
        if let Some(row) = rows.iter().position(|row| row.len() != width) {
            return Err(bad_board(format!("row {} is not {width} squares long, as row 1 is", row + 1)));
        }
        let size = Size::new(width as i32, rows.len() as i32);
        let (mut squares, mut star) = (Grid::new(size, Premium::Plain), None);
        for (cell, &sign) in size.rect().cells().zip(rows.iter().flatten()) {
            if sign == '*' && star.replace(cell).is_some() {
                return Err(bad_board(format!("{} is a second star", Square(cell))));
            }
            squares[cell] = Premium::from_sign(if sign == '*' { 'D' } else { sign }).ok_or_else(|| {
                bad_board(format!("{} has the unknown sign {sign:?}", Square(cell))).with_hint("use . d t D T and *")
            })?;
        }
        let middle = (size.width % 2 == 1 && size.height % 2 == 1).then(|| size.rect().centre());
        let star = star.or(middle).ok_or_else(|| {
            bad_board(format!("a board of {size} has no middle square")).with_hint("mark the star with *")
        })?;
        Ok(Self { squares, star: Square(star) })
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.size().width as usize
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.size().height as usize
    }

    /// The square that the first word must cover.
    pub fn star(&self) -> Square {
        self.star
    }

    /// The premium of a square; none off the board.
    pub fn get(&self, square: Square) -> Option<Premium> {
        self.squares.get(square.0)
    }

    /// The rows as [`Premiums::from_rows`] reads them.
    pub fn rows(&self) -> Vec<String> {
        let size = self.size();
        let star_is_marked = self.star.0 != size.rect().centre() || size.width % 2 == 0 || size.height % 2 == 0;
        let sign = |cell| if star_is_marked && cell == self.star.0 { '*' } else { self.squares[cell].sign() };
        (0..size.height).map(|y| (0..size.width).map(|x| sign(Cell::new(x, y))).collect()).collect()
    }

    pub(crate) fn size(&self) -> Size {
        self.squares.size()
    }
}

impl Default for Premiums {
    fn default() -> Self {
        Self::standard()
    }
}

fn bad_board(message: impl Into<String>) -> Error {
    Error::invalid(Code::MalformedBoard, message)
}

/// One try at a random board. Each premium is laid with all its mirror images, so in fours and eights.
fn scatter(side: i32, random: &mut Random) -> Option<Grid<Premium>> {
    let mut squares = Grid::new(Size::new(side, side), Premium::Plain);
    let (middle, reach) = (squares.size().rect().centre(), side / 2);
    squares[middle] = Premium::DoubleWord;
    let mut offsets: Vec<_> = (1..=reach).flat_map(|far| (0..=far).map(move |near| (near, far))).collect();
    let (mut share, mut laid) = (0, 0);
    for (premium, count) in STANDARD_COUNTS {
        // Rounding the running sum keeps the total close on small boards too.
        share += count;
        let goal = (share * squares.size().area() + 450) / 900 * 4;
        random.shuffle(&mut offsets);
        for &(near, far) in &offsets {
            let images = mirror_images(middle, near, far);
            let is_too_central = premium == Premium::TripleWord && 3 * far < 2 * reach + 1;
            if laid + images.len() <= goal && !is_too_central && has_room(&squares, &images, premium) {
                laid += images.len();
                images.into_iter().for_each(|cell| squares[cell] = premium);
            }
        }
        if laid < goal {
            return None;
        }
    }
    Some(squares)
}

fn mirror_images(middle: Cell, near: i32, far: i32) -> Vec<Cell> {
    let quarters = [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter();
    let mut images: Vec<_> =
        quarters.flat_map(|(x, y)| [middle.offset(x * near, y * far), middle.offset(x * far, y * near)]).collect();
    images.sort();
    images.dedup();
    images
}

/// As on the standard board, no premiums lie side by side, and no short word covers two word premiums.
fn has_room(squares: &Grid<Premium>, images: &[Cell], premium: Premium) -> bool {
    let premium_at = |cell| if images.contains(&cell) { premium } else { squares.get(cell).unwrap_or(Premium::Plain) };
    // The board is symmetric, so one image speaks for all.
    let cell = images[0];
    squares[cell] == Premium::Plain
        && Direction::ALL.into_iter().all(|direction| {
            let has_word_premium = |steps| premium_at(cell.moved(direction, steps)).is_for_words();
            premium_at(cell.step(direction)) == Premium::Plain
                && !(premium.is_for_words() && (2..=3).any(has_word_premium))
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count(board: &Premiums, premium: Premium) -> usize {
        board.squares.values().iter().filter(|&&other| other == premium).count()
    }

    #[test]
    fn the_standard_board_has_its_known_premiums() {
        let board = Premiums::standard();
        assert_eq!(STANDARD_COUNTS.map(|(premium, _)| count(&board, premium)), [8, 17, 12, 24]);
        assert_eq!(board.rows()[11], "d..D...d...D..d");
        assert_eq!(Premiums::from_rows(board.rows()), Ok(board));
    }

    #[test]
    fn random_boards_are_symmetric_and_about_as_dense_as_the_standard_one() {
        for size in (7..=25).step_by(2) {
            let boards: Vec<_> = (0..50).map(|seed| Premiums::random(size, seed).unwrap()).collect();
            for board in &boards {
                for cell in board.size().rect().cells() {
                    let images = [Cell::new(cell.y, cell.x), Cell::new(size as i32 - 1 - cell.x, cell.y)];
                    assert_eq!(images.map(|image| board.squares[image]), [board.squares[cell]; 2]);
                }
                let percent = 100 - 100 * count(board, Premium::Plain) / (size * size);
                assert!((25..=30).contains(&percent), "{percent}% at size {size}");
                assert_eq!(board.get(board.star()), Some(Premium::DoubleWord));
            }
            assert!(boards.iter().any(|board| *board != boards[0]));
        }
        assert!([0, 5, 8, 27].into_iter().all(|size| Premiums::random(size, 1).is_err()));
    }

    #[test]
    fn rows_may_put_the_star_anywhere() {
        let board = Premiums::from_rows(["* . . d", "....", "T..t"]).unwrap();
        assert_eq!((board.star(), board.width(), board.height()), (Square::new(0, 0), 4, 3));
        assert_eq!(board.rows(), ["*..d", "....", "T..t"]);
        for rows in [["...", "..", "..."], ["...", ".x.", "..."], ["*..", "...", "..*"], ["....", "....", "...."]] {
            assert_eq!(Premiums::from_rows(rows).unwrap_err().code(), "malformed-board");
        }
    }
}
