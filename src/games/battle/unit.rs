//! The kinds of unit, and what each is worth.

use crate::games::{Axis, Square, capital};
use crate::grid::Rect;

/// The letter of the unit that stands for any letter in a bomb.
pub const WILDCARD: char = '★';

pub(super) const VOWELS: &str = "AEIOU";
pub(super) const UNCOMMON: &str = "BCDFGHLMP";
pub(super) const RARE: &str = "JKQVWXYZ";

/// A unit with an ability. It takes one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Special {
    /// Takes two hits, and yields its V to the second.
    Vault,
    /// Yields nothing, and costs the attacker a banked letter.
    Poison,
    /// Takes two hits, and yields its M to the first.
    Mirror,
    /// Yields its C, and a bonus shot if its row or its column is then clear.
    Charged,
}

impl Special {
    pub(super) const ALL: [Self; 4] = [Self::Vault, Self::Poison, Self::Mirror, Self::Charged];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Vault => "vault",
            Self::Poison => "poison",
            Self::Mirror => "mirror",
            Self::Charged => "charged",
        }
    }

    fn letter(self) -> char {
        match self {
            Self::Vault => 'V',
            Self::Poison => 'P',
            Self::Mirror => 'M',
            Self::Charged => 'C',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tier {
    Common,
    Uncommon,
    Rare,
    Wildcard,
    Special(Special),
}

impl Tier {
    pub fn of(letter: char, special: Option<Special>) -> Self {
        match special {
            Some(special) => Self::Special(special),
            None if letter == WILDCARD => Self::Wildcard,
            None if UNCOMMON.contains(letter) => Self::Uncommon,
            None if RARE.contains(letter) => Self::Rare,
            None => Self::Common,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Common => "common",
            Self::Uncommon => "uncommon",
            Self::Rare => "rare",
            Self::Wildcard => "wildcard",
            Self::Special(special) => special.name(),
        }
    }
}

/// A lettered piece on a grid. B, C, D, F, G, H, L, M and P take two cells; all others take one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unit {
    /// A capital from A to Z, or [`WILDCARD`].
    pub letter: char,
    /// Its ability.
    pub special: Option<Special>,
    /// Its leftmost or topmost cell.
    pub at: Square,
    /// The way in which a unit of two cells runs.
    pub axis: Axis,
}

impl Unit {
    /// An ordinary unit that runs across. Case is ignored, and `*` is the wildcard too.
    pub fn new(letter: char, at: Square) -> Self {
        let letter = if letter == '*' { WILDCARD } else { capital(letter) };
        Self { letter, special: None, at, axis: Axis::Horizontal }
    }

    /// A special unit.
    pub fn special(special: Special, at: Square) -> Self {
        Self { special: Some(special), ..Self::new(special.letter(), at) }
    }

    /// The same unit, running down.
    #[must_use]
    pub fn down(self) -> Self {
        Self { axis: Axis::Vertical, ..self }
    }

    /// Its one or two cells.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.area().cells().map(Square)
    }

    pub(crate) fn tier(self) -> Tier {
        Tier::of(self.letter, self.special)
    }

    pub(crate) fn area(self) -> Rect {
        let end = self.at.moved(self.axis, i32::from(self.tier() == Tier::Uncommon));
        Rect::from(self.at.0).union(end.0.into())
    }

    pub(super) fn has_valid_letter(self) -> bool {
        match self.special {
            Some(special) => self.letter == special.letter(),
            None => self.letter.is_ascii_uppercase() || self.letter == WILDCARD,
        }
    }

    pub(super) fn is_vowel(self) -> bool {
        VOWELS.contains(self.letter)
    }

    /// How many units like this one a side may have.
    pub(super) fn limit(self) -> usize {
        match self.tier() {
            Tier::Common if self.is_vowel() => 3,
            Tier::Common => 2,
            _ => 1,
        }
    }

    /// What its letter adds to a bomb's score.
    pub(super) fn points(self) -> i64 {
        let points = match (self.special, self.letter) {
            (Some(Special::Poison), _) | (None, WILDCARD) => 0,
            (None, 'D' | 'G') => 2,
            (None, 'B' | 'C' | 'M' | 'P') => 3,
            (None, 'F' | 'H' | 'V' | 'W' | 'Y') => 4,
            (None, 'K') => 5,
            (None, 'J' | 'X') => 8,
            (None, 'Q' | 'Z') => 10,
            _ => 1,
        };
        if self.tier() == Tier::Rare { 2 * points } else { points }
    }
}
