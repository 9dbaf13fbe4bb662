//! The short roads that lead out of things.

use crate::grid::{Cell, Direction};

/// The road from an anchor out to where the piece no longer hinders it.
#[derive(Clone, Debug)]
pub(crate) struct Approach {
    pub cells: Vec<Cell>,
    pub end: Cell,
    pub heading: Direction,
}

impl Approach {
    /// `length` cells straight on from `from`, which is not among them.
    pub fn straight(from: Cell, heading: Direction, length: i32) -> Self {
        let cells = (1..=length).map(|steps| from.moved(heading, steps)).collect();
        Self { cells, end: from.moved(heading, length), heading }
    }

    /// Only its last cell.
    pub fn tip(&self) -> Self {
        Self { cells: vec![self.end], ..*self }
    }

    pub fn moved(&self, by: Cell) -> Self {
        Self { cells: self.cells.iter().map(|&cell| cell + by).collect(), end: self.end + by, heading: self.heading }
    }
}
