//! Where a side's units stand: checked when given, drawn from the seed otherwise.

use super::unit::{RARE, UNCOMMON, VOWELS};
use super::{GRID, Special, Tier, UNITS, Unit, WILDCARD, squares};
use crate::error::{Code, Error, Result};
use crate::games::{Axis, Square};
use crate::random::{Random, Seed};

const FEWEST_VOWELS: usize = 5;
const MOST_RARE: usize = 2;
const PASSES: usize = 40;
const TRIES: usize = 50;

/// The 15 units of one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deployment {
    units: Vec<Unit>,
    is_fallback: bool,
}

impl Deployment {
    /// Checks `units` against the rules. If one unit is at fault, the error's pointer is its index, such as `/3`.
    pub fn new(units: impl IntoIterator<Item = Unit>) -> Result<Self> {
        let units: Vec<_> = units.into_iter().collect();
        let check_each = |check: fn(Unit, &[Unit]) -> Result<()>| {
            units.iter().enumerate().try_for_each(|(index, &unit)| {
                let name = format_args!("unit {} ({} at {})", index + 1, unit.letter, unit.at);
                check(unit, &units[..index]).map_err(|error| error.in_part(name).at(format!("/{index}")))
            })
        };
        check_each(check_place)?;
        if units.len() != UNITS {
            return Err(Error::invalid(Code::WrongUnitCount, format!("a side has {UNITS} units, not {}", units.len())));
        }
        let vowels = units.iter().filter(|unit| unit.is_vowel()).count();
        if vowels < FEWEST_VOWELS {
            let message = format!("a side needs {FEWEST_VOWELS} vowels or more, and this one has {vowels}");
            return Err(Error::invalid(Code::TooFewVowels, message));
        }
        check_each(check_limits)?;
        Ok(Self { units, is_fallback: false })
    }

    /// The deployment that a game with this seed gives to `seat`: six vowels, two rare letters, the wildcard, four
    /// uncommon letters and two special units.
    pub fn automatic(seed: u64, seat: usize) -> Self {
        let mut random = Seed(seed).numbered(seat as u64).stream("battle-grid deployment");
        let mut waiting = recruit(&mut random);
        let mut units = Vec::new();
        for _ in 0..PASSES {
            random.shuffle(&mut waiting);
            units = scatter(&waiting, &mut random);
            if units.len() == UNITS {
                return Self { units, is_fallback: false };
            }
        }
        let rest = &waiting[units.len()..];
        Self::squeezed(units, rest)
    }

    /// Puts `rest` on the first free cells, whatever they touch.
    fn squeezed(mut units: Vec<Unit>, rest: &[Unit]) -> Self {
        for &unit in rest {
            let mut places =
                squares().flat_map(|at| [Axis::Horizontal, Axis::Vertical].map(|axis| Unit { at, axis, ..unit }));
            let free = places.find(|&place| is_inside(place) && clash(place, &units, 0).is_none());
            units.extend(free);
        }
        Self { units, is_fallback: true }
    }

    /// The units.
    pub fn units(&self) -> &[Unit] {
        &self.units
    }

    /// Whether automatic deployment ran out of tries and let units touch. That is all but impossible.
    pub(crate) fn is_fallback(&self) -> bool {
        self.is_fallback
    }
}

fn is_inside(unit: Unit) -> bool {
    GRID.rect().encloses(unit.area())
}

/// The first of `others` that comes within `gap` cells of `unit`.
fn clash(unit: Unit, others: &[Unit], gap: i32) -> Option<&Unit> {
    let reach = unit.area().grown(gap);
    others.iter().find(|other| reach.overlaps(other.area()))
}

fn check_place(unit: Unit, earlier: &[Unit]) -> Result<()> {
    if !unit.has_valid_letter() {
        Err(Error::invalid(Code::UnknownUnit, "no unit of this kind has that letter")
            .with_hint("use A to Z or *; a vault is V, a poison P, a mirror M and a charged unit C"))
    } else if !is_inside(unit) {
        Err(Error::invalid(Code::UnitOffGrid, "it does not lie within A1 to J10"))
    } else if let Some(other) = clash(unit, earlier, 0) {
        Err(Error::invalid(Code::UnitsOverlap, format!("it overlaps {} at {}", other.letter, other.at)))
    } else if let Some(other) = clash(unit, earlier, 1) {
        Err(Error::invalid(Code::UnitsTooClose, format!("it touches {} at {}", other.letter, other.at))
            .with_hint("keep an empty cell between units, at their corners too"))
    } else {
        Ok(())
    }
}

fn check_limits(unit: Unit, earlier: &[Unit]) -> Result<()> {
    let alike = earlier.iter().filter(|other| (other.letter, other.special) == (unit.letter, unit.special)).count();
    let rare = earlier.iter().filter(|other| other.tier() == Tier::Rare).count();
    let message = if alike >= unit.limit() {
        format!("a side may have only {} of this unit", unit.limit())
    } else if unit.tier() == Tier::Rare && rare >= MOST_RARE {
        format!("a side may have only {MOST_RARE} rare units")
    } else {
        return Ok(());
    };
    Err(Error::invalid(Code::UnitLimitExceeded, message))
}

/// The units of an automatic deployment, not yet placed.
fn recruit(random: &mut Random) -> Vec<Unit> {
    let nowhere = Square::new(0, 0);
    let pool = |letters: &str| letters.chars().map(|letter| Unit::new(letter, nowhere)).collect::<Vec<_>>();
    let pools = [
        (pool(&VOWELS.repeat(3)), 6),
        (pool(RARE), MOST_RARE),
        (vec![Unit::new(WILDCARD, nowhere)], 1),
        (pool(UNCOMMON), 4),
        (Special::ALL.map(|special| Unit::special(special, nowhere)).to_vec(), 2),
    ];
    let draw = |(mut pool, count): (Vec<Unit>, usize)| {
        random.shuffle(&mut pool);
        pool.into_iter().take(count)
    };
    pools.into_iter().flat_map(draw).collect()
}

/// One pass: places `waiting` in order, up to the first unit that finds no room.
fn scatter(waiting: &[Unit], random: &mut Random) -> Vec<Unit> {
    let mut units = Vec::new();
    for &unit in waiting {
        let mut places = (0..TRIES).map(|_| {
            let (at, is_down) = (Square(GRID.cell(random.below(GRID.area()))), random.below(2) == 1);
            if is_down && unit.tier() == Tier::Uncommon { Unit { at, ..unit.down() } } else { Unit { at, ..unit } }
        });
        let Some(place) = places.find(|&place| is_inside(place) && clash(place, &units, 1).is_none()) else { break };
        units.push(place);
    }
    units
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_fallback_keeps_every_unit_whole_and_is_flagged() {
        let full = Deployment::automatic(1, 0);
        let squeezed = Deployment::squeezed(full.units[..5].to_vec(), &full.units[5..]);
        let cells: BTreeSet<_> = squeezed.units.iter().flat_map(|unit| unit.squares()).collect();
        assert_eq!((squeezed.units.len(), cells.len(), squeezed.is_fallback()), (15, 19, true));
        assert!(cells.iter().all(|square| GRID.contains(square.0)));
    }
}
