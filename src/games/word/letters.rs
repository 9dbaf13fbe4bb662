//! Tiles, and the set that says what they are worth and how many there are.

use std::collections::BTreeMap;
use std::fmt;

use crate::error::{Code, Error, Result};
use crate::games::{capital, numbered_lines, only, quoted};
use crate::gather::Gather;

/// Bounds that keep a shuffle short and every score far from overflow.
pub(super) const MOST_TILES: usize = 10_000;
const HIGHEST_VALUE: u32 = 1000;

/// Characters that mean something else in a written move.
const RESERVED: [char; 7] = ['?', '_', '.', '(', ')', '[', ']'];

/// Letter, value and count.
#[rustfmt::skip]
const ENGLISH: [(char, u32, usize); 26] = [
    ('A', 1, 9), ('B', 3, 2), ('C', 3, 2), ('D', 2, 4), ('E', 1, 12), ('F', 4, 2), ('G', 2, 3), ('H', 4, 2),
    ('I', 1, 9), ('J', 8, 1), ('K', 5, 1), ('L', 1, 4), ('M', 3, 2), ('N', 1, 6), ('O', 1, 8), ('P', 3, 2),
    ('Q', 10, 1), ('R', 1, 6), ('S', 1, 4), ('T', 1, 6), ('U', 1, 4), ('V', 4, 2), ('W', 4, 2), ('X', 8, 1),
    ('Y', 4, 2), ('Z', 10, 1),
];

/// One piece. It prints as a capital, as a small letter if it is a played blank, and as `?` if it is a bare one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// A capital letter.
    Letter(char),
    /// A blank, and once it is played the capital letter that it stands for.
    Blank(Option<char>),
}

impl Tile {
    /// The letter that the tile reads as.
    pub fn letter(self) -> Option<char> {
        match self {
            Self::Letter(letter) => Some(letter),
            Self::Blank(letter) => letter,
        }
    }

    /// The tile as it is on a rack.
    pub(super) fn unplayed(self) -> Self {
        if matches!(self, Self::Blank(_)) { Self::Blank(None) } else { self }
    }
}

impl From<char> for Tile {
    /// `?` and `_` are bare blanks, and a small letter is a played one.
    fn from(character: char) -> Self {
        match capital(character) {
            '?' | '_' => Self::Blank(None),
            letter if letter == character => Self::Letter(letter),
            letter => Self::Blank(Some(letter)),
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Letter(letter) => write!(f, "{letter}"),
            Self::Blank(None) => f.write_str("?"),
            Self::Blank(Some(letter)) => match only(letter.to_lowercase()) {
                Some(small) if Self::from(small) == *self => write!(f, "{small}"),
                _ => write!(f, "[{letter}]"),
            },
        }
    }
}

/// Tiles as one text.
pub(crate) fn spell(tiles: &[Tile]) -> String {
    tiles.iter().map(Tile::to_string).collect()
}

/// An alphabet, with the value and the number of each letter's tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letters {
    /// Value and count.
    kinds: BTreeMap<char, (u32, usize)>,
    blanks: usize,
}

impl Letters {
    /// The English set of 100 tiles, which is the default.
    pub fn english() -> Self {
        Self { kinds: ENGLISH.into_iter().map(|(letter, value, count)| (letter, (value, count))).gather(), blanks: 2 }
    }

    /// Reads a bag file's text: `E 1 12` (letter, value, count) on each line, and `_ 2` for the blanks.
    pub fn parse(text: &str) -> Result<Self> {
        let malformed = |reason| {
            Error::unreadable(Code::MalformedLetterBagFile, reason).with_hint(
                "write a letter, its value and its count on each line, as in \"E 1 12\", and \"_ 2\" for blanks",
            )
        };
        let (mut kinds, mut blanks, mut total) = (BTreeMap::new(), None, 0_usize);
        for (number, line) in numbered_lines(text) {
            let fault = |reason: &str| malformed(format!("line {number}: {} {reason}", quoted(line)));
            let (letter, value, count) = parse_line(line).map_err(fault)?;
            let is_repeated = match letter {
                Some(letter) => kinds.insert(letter, (value, count)).is_some(),
                None => blanks.replace(count).is_some(),
            };
            total = total.saturating_add(count);
            if is_repeated {
                return Err(fault("repeats a letter"));
            } else if value > HIGHEST_VALUE {
                return Err(fault(&format!("has a value above {HIGHEST_VALUE}")));
            } else if total > MOST_TILES {
                return Err(fault(&format!("takes the bag past {MOST_TILES} tiles")));
            }
        }
        if kinds.is_empty() {
            return Err(malformed("the bag has no letters".to_owned()));
        }
        Ok(Self { kinds, blanks: blanks.unwrap_or(0) })
    }

    /// Each letter with its value, in the order of their code points.
    pub fn values(&self) -> impl Iterator<Item = (char, u32)> {
        self.kinds.iter().map(|(&letter, &(value, _))| (letter, value))
    }

    /// What a tile is worth: nothing if it is a blank, or not of this alphabet.
    pub fn value(&self, tile: Tile) -> u32 {
        match tile {
            Tile::Letter(letter) => self.kinds.get(&letter).map_or(0, |&(value, _)| value),
            Tile::Blank(_) => 0,
        }
    }

    pub(crate) fn contains(&self, letter: char) -> bool {
        self.kinds.contains_key(&letter)
    }

    pub(super) fn total_value(&self, tiles: &[Tile]) -> i64 {
        tiles.iter().map(|&tile| i64::from(self.value(tile))).sum()
    }

    /// The full bag before its shuffle. It is sorted, so that the order of a file's lines changes no game.
    pub(super) fn tiles(&self) -> Vec<Tile> {
        let letters = self.kinds.iter().map(|(&letter, &(_, count))| (Tile::Letter(letter), count));
        letters.chain([(Tile::Blank(None), self.blanks)]).flat_map(|(tile, count)| vec![tile; count]).collect()
    }
}

impl Default for Letters {
    fn default() -> Self {
        Self::english()
    }
}

/// The letter (none for blanks), the value and the count.
fn parse_line(line: &str) -> Result<(Option<char>, u32, usize), &'static str> {
    let (letter, value, count) = match line.split_whitespace().take(4).collect::<Vec<_>>()[..] {
        ["_" | "?", count] | ["_" | "?", "0", count] => (None, "0", count),
        [letter, value, count] => match only(letter.chars()) {
            Some(letter) if RESERVED.contains(&letter) => return Err("gives a value to a sign that is no letter"),
            Some(letter) => (Some(capital(letter)), value, count),
            None => return Err("has more than one character on a tile"),
        },
        _ => return Err("is not a letter, a value and a count"),
    };
    value.parse().ok().zip(count.parse().ok()).map(|(value, count)| (letter, value, count)).ok_or("has a bad number")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_english_set_has_100_tiles_worth_187() {
        let letters = Letters::english();
        assert_eq!((letters.tiles().len(), letters.total_value(&letters.tiles())), (100, 187));
    }

    #[test]
    fn a_bag_file_may_have_any_order_case_and_line_ends() {
        let letters = Letters::parse("_ 1\r\n\r\nñ 8 1\r\nA  1 2").unwrap();
        assert_eq!((spell(&letters.tiles()).as_str(), letters.value(Tile::Letter('Ñ'))), ("AAÑ?", 8));
    }

    #[test]
    fn a_malformed_bag_file_names_its_line() {
        for line in ["a 2 2", "CH 5 1", "B 1", "B x 1", "B -1 1", "_ 1 2", ". 1 1", "B 1001 1", "B 1 10000", "B 1 1 1"]
        {
            let error = Letters::parse(&format!("A 1 1\n{line}")).unwrap_err();
            assert_eq!(error.code(), "malformed-letter-bag-file");
            assert!(error.message().starts_with("line 2: "), "{error}");
        }
        assert!(Letters::parse("_ 2").is_err() && Letters::parse("A 1 1\n_ 1\n_ 1").is_err());
    }

    #[test]
    fn a_blank_whose_letter_has_no_small_form_prints_in_brackets() {
        assert_eq!(spell(&['Ñ', 'א', 'İ'].map(|letter| Tile::Blank(Some(letter)))), "ñ[א][İ]");
    }
}
