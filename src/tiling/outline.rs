//! A terrain as the set of corners that have it.

use super::mending::without_saddles;
use crate::grid::{Cell, Mask, Rect, Size};

/// It has one more column and row than its map has cells. The corner at a cell's position is its top left one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outline(pub Mask);

impl Outline {
    pub fn none(cells: Size) -> Self {
        Self(Mask::new(Self::lattice(cells).size()))
    }

    /// The corners of a map of this many cells.
    pub fn lattice(cells: Size) -> Rect {
        Rect::new(0, 0, cells.width + 1, cells.height + 1)
    }

    /// All corners of `cells`.
    pub fn around(cells: &Mask) -> Self {
        let corners = cells.cropped(Self::lattice(cells.size()));
        let corners = corners.shifted(1, 0) | &corners;
        Self(corners.shifted(0, 1) | &corners)
    }

    /// `corners`, changed by at most one step so that the usual 13 tiles can draw them. `origin` is where in the world
    /// the first lies.
    pub fn drawable(corners: &Mask, origin: Cell) -> Self {
        Self(without_saddles(corners, origin))
    }

    /// The cells with any corner in it.
    pub fn touched(&self) -> Mask {
        self.by_corners(|one, other| one | other)
    }

    /// The cells with at least two corners in it.
    pub fn half_covered(&self) -> Mask {
        let Size { width, height } = self.0.size();
        let [a, b, c, d] =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| self.0.cropped(Rect::new(x, y, width - 1, height - 1)));
        (a.clone() & &b) | &(c.clone() & &d) | &((a | &b) & &(c | &d))
    }

    /// The cells with all corners in it.
    pub fn covered(&self) -> Mask {
        self.by_corners(|one, other| one & other)
    }

    /// Each cell's four corners, put together by `join`: first across, then down.
    fn by_corners(&self, join: impl Fn(Mask, &Mask) -> Mask) -> Mask {
        let Size { width, height } = self.0.size();
        let sides = join(self.0.shifted(-1, 0), &self.0);
        let [upper, lower] = [0, 1].map(|y| sides.cropped(Rect::new(0, y, width - 1, height - 1)));
        join(upper, &lower)
    }
}
