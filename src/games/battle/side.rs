//! One player's grid, and what the enemy has learned of it.

use super::bank::Bank;
use super::{Deployment, GRID, Special, Unit};
use crate::games::Square;
use crate::grid::Grid;

/// What the attacker knows of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// Nothing.
    Unknown,
    /// A Surge has shown that a unit stands here, but not which.
    Revealed,
    /// It is empty.
    Miss,
    /// A unit was hit here.
    #[non_exhaustive]
    Hit {
        /// The unit's letter.
        letter: char,
        /// The unit's ability.
        special: Option<Special>,
        /// What is left of it.
        damage: Damage,
    },
}

impl Mark {
    /// Whether the cell is a miss or destroyed, and so cannot be struck.
    pub fn is_resolved(self) -> bool {
        self == Self::Miss || self.damage().is_some_and(|damage| damage != Damage::Damaged)
    }

    pub(crate) fn damage(self) -> Option<Damage> {
        if let Self::Hit { damage, .. } = self { Some(damage) } else { None }
    }
}

/// How far hits have gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Damage {
    /// A Vault or a Mirror that still stands after one hit.
    Damaged,
    /// The cell is destroyed, but its unit's other cell stands.
    CellDestroyed,
    /// The whole unit is destroyed.
    UnitDestroyed,
}

#[derive(Clone, Debug)]
pub(super) struct Side {
    pub deployment: Deployment,
    /// The enemy's shots at this grid. They hold nothing that the enemy may not know.
    pub marks: Grid<Mark>,
    pub bank: Bank,
}

impl Side {
    pub fn new(deployment: Deployment) -> Self {
        Self { deployment, marks: Grid::new(GRID, Mark::Unknown), bank: Bank::default() }
    }

    pub fn unit_at(&self, square: Square) -> Option<Unit> {
        self.deployment.units().iter().copied().find(|unit| unit.area().contains(square.0))
    }

    pub fn is_standing(&self, square: Square) -> bool {
        !self.marks[square.0].is_resolved() && self.unit_at(square).is_some()
    }

    pub fn units_lost(&self) -> usize {
        let is_lost = |unit: &&Unit| self.marks[unit.at.0].damage() == Some(Damage::UnitDestroyed);
        self.deployment.units().iter().filter(is_lost).count()
    }

    /// Marks a shot at a cell that is not yet resolved. With `pierces`, a Vault or a Mirror falls at once.
    pub fn take_shot(&mut self, square: Square, pierces: bool) -> Mark {
        let Some(unit) = self.unit_at(square) else {
            self.marks[square.0] = Mark::Miss;
            return Mark::Miss;
        };
        let hit = |damage| Mark::Hit { letter: unit.letter, special: unit.special, damage };
        let is_armoured = matches!(unit.special, Some(Special::Vault | Special::Mirror));
        if is_armoured && !pierces && self.marks[square.0].damage().is_none() {
            self.marks[square.0] = hit(Damage::Damaged);
        } else if unit.squares().any(|other| other != square && self.is_standing(other)) {
            self.marks[square.0] = hit(Damage::CellDestroyed);
        } else {
            unit.squares().for_each(|cell| self.marks[cell.0] = hit(Damage::UnitDestroyed));
        }
        self.marks[square.0]
    }
}
