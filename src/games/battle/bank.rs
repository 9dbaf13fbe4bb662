//! The letters that a player has harvested.

use super::{Unit, WILDCARD};
use crate::random::Random;

/// A harvested letter keeps its unit's points: the V of a Vault is worth less than a rare V.
#[derive(Clone, Copy, Debug)]
pub(super) struct BankedLetter {
    pub letter: char,
    points: i64,
}

impl From<Unit> for BankedLetter {
    fn from(unit: Unit) -> Self {
        Self { letter: unit.letter, points: unit.points() }
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default)]
pub(super) struct Bank(Vec<BankedLetter>);

impl Bank {
    pub fn letters(&self) -> impl ExactSizeIterator<Item = char> {
        self.0.iter().map(|banked| banked.letter)
    }

    /// Adds a letter, and returns it.
    pub fn add(&mut self, banked: BankedLetter) -> char {
        self.0.push(banked);
        banked.letter
    }

    pub fn take_any(&mut self, random: &mut Random) -> Option<BankedLetter> {
        (!self.0.is_empty()).then(|| self.0.remove(random.below(self.0.len())))
    }

    /// What would be left after spelling `word`, and the points spent; none if it cannot be spelled.
    pub fn after_spelling(&self, word: &str) -> Option<(Self, i64)> {
        let (mut rest, mut points) = (self.0.clone(), 0);
        for letter in word.chars() {
            let oldest = |wanted| rest.iter().position(|banked| banked.letter == wanted);
            let place = oldest(letter).or_else(|| oldest(WILDCARD))?;
            points += rest.remove(place).points;
        }
        Some((Self(rest), points))
    }
}
