//! The stretches of road that cross water.

use crate::grid::{Cell, Direction, Mask, Size};
use crate::pack::{Brush, ElementId};

/// The art of bridges.
#[derive(Debug)]
pub(crate) enum BridgeLook {
    Terrain(Brush),
    /// Drawn from west to east, with the way in its middle row. Its inner columns repeat to make the length.
    Element(ElementId),
}

/// Bridges that are made by stretching an element.
#[derive(Debug)]
pub(crate) struct Bridges {
    pub element: ElementId,
    /// The part of `road` that they carry.
    pub deck: Mask,
    /// Their rails leave it open.
    pub road: Mask,
}

impl Bridges {
    /// Each cell of the bridges, the cell of an element of `size` that serves it, and the way that its bridge runs.
    pub fn cells(&self, size: Size) -> Vec<(Cell, Cell, Direction)> {
        let level = (self.road.shifted(1, 0) | &self.road.shifted(-1, 0)) & &self.deck;
        let upright = self.deck.clone() - &level;
        let mut cells = Vec::new();
        for (span, along) in [(&level, Direction::Right), (&upright, Direction::Down)] {
            for cell in span.cells() {
                let column = column(span, cell, along, size.width);
                let across =
                    |row| (cell.moved(along.sideways()[1], row - size.height / 2), Cell::new(column, row), along);
                cells.extend((0..size.height).map(across));
            }
        }
        cells
    }
}

/// The column of an element `width` wide that serves `cell` of a span in `cells`.
fn column(cells: &Mask, cell: Cell, along: Direction, width: i32) -> i32 {
    match (cells.contains(cell.step(along.opposite())), cells.contains(cell.step(along))) {
        (false, _) => 0,
        (_, false) => width - 1,
        _ => (1 + (cell.x + cell.y) % (width - 2).max(1)).min(width - 1),
    }
}
