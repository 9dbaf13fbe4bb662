//! What one player may know.

use std::fmt;

use super::side::Side;
use super::{Damage, Deployment, GRID, Mark};
use crate::games::{Square, column_name};
use crate::grid::{Cell, Grid};

/// One player's knowledge of a battle. It prints as two labelled grids: the player's own, then the enemy's.
///
/// In that text `~` is a miss, and after a letter `?` means revealed, `!` damaged and `#` destroyed.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    own: &'a Side,
    shots: &'a Grid<Mark>,
    enemy_bank_size: usize,
    units_destroyed: usize,
}

impl<'a> View<'a> {
    pub(super) fn new(sides: &'a [Side; 2], seat: usize) -> Self {
        let (own, enemy) = (&sides[seat], &sides[1 - seat]);
        let enemy_bank_size = enemy.bank.letters().len();
        Self { own, shots: &enemy.marks, enemy_bank_size, units_destroyed: enemy.units_lost() }
    }

    /// The player's own units.
    pub fn deployment(self) -> &'a Deployment {
        &self.own.deployment
    }

    /// What the player has learned of an enemy cell.
    pub fn shot(self, square: Square) -> Mark {
        self.shots.get(square.0).unwrap_or(Mark::Unknown)
    }

    /// What the enemy has done to one of the player's own cells.
    pub fn enemy_shot(self, square: Square) -> Mark {
        self.own.marks.get(square.0).unwrap_or(Mark::Unknown)
    }

    /// The player's harvested letters, oldest first.
    pub fn bank(self) -> impl ExactSizeIterator<Item = char> {
        self.own.bank.letters()
    }

    /// The number of letters in the enemy's bank.
    pub fn enemy_bank_size(self) -> usize {
        self.enemy_bank_size
    }

    /// The number of enemy units that the player has destroyed.
    pub fn units_destroyed(self) -> usize {
        self.units_destroyed
    }

    /// The number of the player's own units that are destroyed.
    pub fn units_lost(self) -> usize {
        self.own.units_lost()
    }

    /// The lines of the player's own grid as text.
    pub(crate) fn own_text(self) -> Vec<String> {
        grid_text(|square| sign(self.own.unit_at(square).map(|unit| unit.letter), self.enemy_shot(square)))
    }

    /// Two grids as one text.
    pub(crate) fn side_by_side(left: &[String], right: &[String]) -> String {
        let lines = left.iter().zip(right).map(|(left, right)| format!("{left}   {}", right.trim_end()));
        lines.collect::<Vec<_>>().join("\n")
    }
}

impl fmt::Display for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Self::side_by_side(&self.own_text(), &grid_text(|square| sign(None, self.shot(square)))))
    }
}

fn sign(unit: Option<char>, mark: Mark) -> String {
    match (unit, mark) {
        (_, Mark::Hit { letter, damage: Damage::Damaged, .. }) => format!("{letter}!"),
        (_, Mark::Hit { letter, .. }) => format!("{letter}#"),
        (_, Mark::Miss) => "~".to_owned(),
        (_, Mark::Revealed) => unit.into_iter().chain(['?']).collect(),
        (_, Mark::Unknown) => unit.unwrap_or('.').to_string(),
    }
}

fn grid_text(sign_at: impl Fn(Square) -> String) -> Vec<String> {
    let line = |label: String, sign: &dyn Fn(i32) -> String| {
        (0..GRID.width).fold(format!("{label:>2}"), |line, x| format!("{line} {:2}", sign(x)))
    };
    let rows = (0..GRID.height).map(|y| line((y + 1).to_string(), &|x| sign_at(Square(Cell::new(x, y)))));
    std::iter::once(line(String::new(), &|x| column_name(x as usize))).chain(rows).collect()
}
