//! What a player may do, and what came of it.

use std::fmt;
use std::str::FromStr;

use super::{GRID, Mark};
use crate::error::{Code, Error, Result};
use crate::games::square::{parse_column, parse_row};
use crate::games::{Square, column_name, quoted};
use crate::grid::{Rect, Size};

/// What a player asks to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Shoots at one enemy cell. A hit keeps the turn.
    Strike(Square),
    /// Fires a word spelled from the bank, and ends the turn. The word's length decides which [`Bomb`] it is.
    #[non_exhaustive]
    Bomb {
        /// The word, in either case.
        word: String,
        /// What it is fired at; none for a Tempest.
        target: Option<Target>,
    },
    /// Ends the turn. Four in a row end the game.
    Skip,
}

impl Move {
    /// Fires `word` at `target`, which is `None` for a Tempest.
    pub fn bomb(word: &str, target: Option<Target>) -> Self {
        Self::Bomb { word: word.to_owned(), target }
    }
}

/// What a bomb is fired at. It is written `C4` for a cell, `C` for a column and `4` for a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// One cell; for a Storm, the top left one of its block.
    Cell(Square),
    /// A row, from 0.
    Row(u8),
    /// A column, from 0.
    Column(u8),
}

impl Target {
    pub(super) fn area(self) -> Rect {
        match self {
            Self::Cell(square) => square.0.into(),
            Self::Row(row) => Rect::new(0, row.into(), GRID.width, 1),
            Self::Column(column) => Rect::new(column.into(), 0, 1, GRID.height),
        }
    }
}

impl FromStr for Target {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let line = parse_column(text).map(Self::Column).or(parse_row(text).map(Self::Row));
        line.or(text.parse().ok().map(Self::Cell)).ok_or_else(|| {
            Error::invalid(Code::WrongTarget, format!("{} is no cell, column or row", quoted(text)))
                .with_hint("write C4 for a cell, C for a column or 4 for a row")
        })
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Cell(square) => square.fmt(f),
            Self::Row(row) => write!(f, "{}", usize::from(row) + 1),
            Self::Column(column) => f.write_str(&column_name(column.into())),
        }
    }
}

/// What a word does when it is fired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bomb {
    /// Three letters: tells whether any unit stands in a row or column.
    Spark,
    /// Four letters: strikes one cell, with no chain and no bonus shot.
    Blast,
    /// Five letters: reveals the cells of a row or column where units stand.
    Surge,
    /// Six letters: destroys a block of 2 by 2 cells.
    Storm,
    /// Seven letters: steals a letter from the enemy's bank.
    Tempest,
    /// Eight letters or more: destroys a row or column.
    Obliterate,
}

impl Bomb {
    /// The bomb that a word of this many letters makes; none under three.
    pub fn of_length(length: usize) -> Option<Self> {
        let by_length = [Self::Spark, Self::Blast, Self::Surge, Self::Storm, Self::Tempest, Self::Obliterate];
        Some(by_length[length.checked_sub(3)?.min(5)])
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Spark => "spark",
            Self::Blast => "blast",
            Self::Surge => "surge",
            Self::Storm => "storm",
            Self::Tempest => "tempest",
            Self::Obliterate => "obliterate",
        }
    }

    /// The cells that it reaches from `target`, if that is a target for it.
    pub(super) fn reach(self, target: Option<Target>) -> Result<Rect> {
        let area = match (self, target) {
            (Self::Tempest, None) => return Ok(Rect::default()),
            (Self::Storm, Some(Target::Cell(corner))) => Some(Rect::at(corner.0, Size::new(2, 2))),
            (Self::Blast, Some(cell @ Target::Cell(_))) => Some(cell.area()),
            (Self::Spark | Self::Surge | Self::Obliterate, Some(line @ (Target::Row(_) | Target::Column(_)))) => {
                Some(line.area())
            }
            _ => None,
        };
        area.map(|area| area.intersection(GRID.rect())).filter(|area| !area.is_empty()).ok_or_else(|| {
            let wanted = match self {
                Self::Tempest => "no target",
                Self::Blast | Self::Storm => "a cell from A1 to J10 as its target",
                Self::Spark | Self::Surge | Self::Obliterate => {
                    "a column from A to J or a row from 1 to 10 as its target"
                }
            };
            let code = if target.is_none() { Code::MissingTarget } else { Code::WrongTarget };
            Error::invalid(code, format!("the {} bomb takes {wanted}", self.name()))
        })
    }
}

/// A move that was made. Both players may know all of it, except that `harvested` and `lost` are the mover's alone.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Who made it.
    pub seat: usize,
    /// The move, with any word in capitals.
    pub action: Move,
    /// The kind of bomb, if it was one.
    pub bomb: Option<Bomb>,
    /// The points that it brought. Only bombs score.
    pub score: i64,
    /// The cells that it hit, missed or revealed, in reading order.
    pub cells: Vec<(Square, Mark)>,
    /// A Spark's answer.
    pub found: Option<bool>,
    /// The letter that a hit added to the bank.
    pub harvested: Option<char>,
    /// The letter that Poison took from the bank.
    pub lost: Option<char>,
    /// The letter that a Tempest took from the enemy's bank.
    pub stolen: Option<char>,
    /// Whether it earned a bonus shot, which forgives one miss in the same turn.
    pub earned_bonus: bool,
    /// Whether the same player moves next.
    pub goes_on: bool,
}

impl Turn {
    pub(super) fn new(seat: usize, action: Move) -> Self {
        Self {
            seat,
            action,
            bomb: None,
            score: 0,
            cells: Vec::new(),
            found: None,
            harvested: None,
            lost: None,
            stolen: None,
            earned_bonus: false,
            goes_on: false,
        }
    }
}

pub(super) fn was_fired(word: &str, turns: &[Turn]) -> bool {
    turns.iter().any(|turn| matches!(&turn.action, Move::Bomb { word: fired, .. } if fired == word))
}
