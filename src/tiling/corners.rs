//! Which terrain lies at each corner of a map's cells.

use super::Outline;
use crate::grid::{Cell, Grid, Mask, Rect, Size};

/// A position in a list of Wang colours that goes with the corners.
pub(crate) type TerrainIndex = u8;

/// A terrain for each corner of a map's cells. The corner at a cell's position is its top left one.
#[derive(Clone, Debug)]
pub(crate) struct Corners(pub Grid<TerrainIndex>);

impl Corners {
    pub fn new(cells: Size, terrain: TerrainIndex) -> Self {
        Self(Grid::new(Size::new(cells.width + 1, cells.height + 1), terrain))
    }

    /// 1 at each corner that touches a cell of `patch`, and 0 elsewhere, so that edge tiles lie beside the patch.
    pub fn around(patch: &Mask) -> Self {
        let mut corners = Self::new(patch.size(), 0);
        patch.runs().for_each(|run| corners.cover(run, 1));
        corners
    }

    /// 1 at each corner of `outline`, and 0 elsewhere.
    pub fn of_outline(outline: &Outline) -> Self {
        let mut corners = Grid::new(outline.0.size(), 0);
        outline.0.runs().for_each(|run| corners.fill(run, 1));
        Self(corners)
    }

    /// Sets all corners of `cells`.
    pub fn cover(&mut self, cells: Rect, terrain: TerrainIndex) {
        self.0.fill(Rect { width: cells.width + 1, height: cells.height + 1, ..cells }, terrain);
    }

    /// The size of the map.
    pub fn cells(&self) -> Size {
        Size::new(self.0.size().width - 1, self.0.size().height - 1)
    }

    /// The top left, top right, bottom left and bottom right corners of `cell`.
    pub fn of(&self, cell: Cell) -> [TerrainIndex; 4] {
        let (top, width) = (self.0.size().index(cell), self.0.size().width as usize);
        [top, top + 1, top + width, top + width + 1].map(|index| self.0.values()[index])
    }
}
