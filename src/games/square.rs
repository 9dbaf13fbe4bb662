//! Places on a board, and their names.

use std::fmt;
use std::str::FromStr;

use super::quoted;
use crate::error::{Code, Error, Result};
use crate::grid::{Cell, Direction};

/// A place named by its column letter and row number, such as `H8`. Squares sort in reading order.
///
/// ```
/// use tilewright::games::Square;
/// assert_eq!("H8".parse(), Ok(Square::new(7, 7)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(pub(crate) Cell);

impl Square {
    /// The square in this column and row, both counted from 0 at the top left.
    pub fn new(column: u8, row: u8) -> Self {
        Self(Cell::new(column.into(), row.into()))
    }

    /// The column, from 0.
    pub fn column(self) -> usize {
        self.0.x as usize
    }

    /// The row, from 0.
    pub fn row(self) -> usize {
        self.0.y as usize
    }

    /// Reads the start of a word as GCG writes it: `8H` runs across, `H8` down.
    pub(crate) fn with_axis(text: &str) -> Result<(Self, Axis)> {
        let is_digit = |character: char| character.is_ascii_digit();
        let (column, row, axis) = if text.starts_with(is_digit) {
            let column = text.trim_start_matches(is_digit);
            (column, &text[..text.len() - column.len()], Axis::Horizontal)
        } else {
            let column = text.trim_end_matches(is_digit);
            (column, &text[column.len()..], Axis::Vertical)
        };
        match (parse_column(column), parse_row(row)) {
            (Some(column), Some(row)) => Ok((Self::new(column, row), axis)),
            _ => Err(Error::invalid(Code::MalformedSquare, format!("{} names no square", quoted(text)))
                .with_hint("give a column letter and a row number from 1, such as H8")),
        }
    }

    pub(crate) fn moved(self, axis: Axis, steps: i32) -> Self {
        Self(self.0.moved(if axis == Axis::Horizontal { Direction::Right } else { Direction::Down }, steps))
    }

    /// The name of a word that starts here: the reverse of [`Square::with_axis`].
    pub(crate) fn name_along(self, axis: Axis) -> String {
        match axis {
            Axis::Horizontal => format!("{}{}", self.row() + 1, column_name(self.column())),
            Axis::Vertical => self.to_string(),
        }
    }
}

impl FromStr for Square {
    type Err = Error;

    /// Takes `H8` or `8H`, in either case.
    fn from_str(text: &str) -> Result<Self> {
        Self::with_axis(text).map(|(square, _)| square)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", column_name(self.column()), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The way in which a word or a unit runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Axis {
    /// Across, from left to right.
    Horizontal,
    /// Down.
    Vertical,
}

impl Axis {
    pub(crate) fn crossed(self) -> Self {
        if self == Self::Horizontal { Self::Vertical } else { Self::Horizontal }
    }
}

/// `A` to `Z`, then `AA`: only a word that runs off the board gets that far.
pub(crate) fn column_name(column: usize) -> String {
    let mut name = if column < 26 { String::new() } else { column_name(column / 26 - 1) };
    name.push(char::from(b'A' + (column % 26) as u8));
    name
}

pub(super) fn parse_column(text: &str) -> Option<u8> {
    match text.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_uppercase() - b'A'),
        _ => None,
    }
}

pub(super) fn parse_row(text: &str) -> Option<u8> {
    text.parse::<u8>().ok()?.checked_sub(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_of_letter_and_number_gives_the_axis() {
        assert_eq!(Square::with_axis("12c"), Ok((Square::new(2, 11), Axis::Horizontal)));
        assert_eq!(Square::with_axis("C12"), Ok((Square::new(2, 11), Axis::Vertical)));
        assert_eq!(Square::new(2, 11).name_along(Axis::Horizontal), "12C");
        assert_eq!(Square::new(26, 0).to_string(), "AA1");
    }

    #[test]
    fn other_text_names_no_square() {
        for text in ["", "H", "8", "H0", "HH8", "8H8", "É8", "8É", "H-1", "H+1", "H 8", "H99999999999"] {
            assert_eq!(text.parse::<Square>().unwrap_err().code(), "malformed-square", "{text}");
        }
    }
}
