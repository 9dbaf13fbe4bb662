//! The one auto-tiler: it turns colours at the corners of cells into tiles, for roads, spots, wall tops and terrain.

use crate::error::{Error, Result};
use crate::format::{Cells, Gid};
use crate::grid::{Cell, Grid, Mask, Rect, Size};
use crate::pack::{Brush, Choice, Colour, TerrainSet};
use crate::random::Seed;

/// Past this many combinations of corners, a look-up table costs more to fill than it saves.
const LARGEST_TABLE: usize = 1 << 16;

/// A position in the list of colours that an [`AutoTiler`] was given.
pub(crate) type Shade = u8;

/// A shade for each corner of a map's cells. The corner at a cell's position is its top left one.
#[derive(Clone, Debug)]
pub(crate) struct Corners(pub Grid<Shade>);

impl Corners {
    pub fn new(cells: Size, shade: Shade) -> Self {
        Self(Grid::new(Size::new(cells.width + 1, cells.height + 1), shade))
    }

    /// 1 at each corner that touches a cell of `patch`, and 0 elsewhere, so that edge tiles lie beside the patch.
    pub fn around(patch: &Mask) -> Self {
        let mut corners = Self::new(patch.size(), 0);
        patch.runs().for_each(|run| corners.cover(run, 1));
        corners
    }

    /// Sets all corners of `cells`.
    pub fn cover(&mut self, cells: Rect, shade: Shade) {
        self.0.fill(Rect { width: cells.width + 1, height: cells.height + 1, ..cells }, shade);
    }

    /// The size of the map.
    pub fn cells(&self) -> Size {
        Size::new(self.0.size().width - 1, self.0.size().height - 1)
    }

    /// The top left, top right, bottom left and bottom right corners of `cell`.
    pub fn of(&self, cell: Cell) -> [Shade; 4] {
        let (top, width) = (self.0.size().index(cell), self.0.size().width as usize);
        [top, top + 1, top + width, top + width + 1].map(|index| self.0.values()[index])
    }
}

/// Chooses tiles from one terrain set. The choice among variants depends on the seed and the cell alone.
pub(crate) struct AutoTiler<'a> {
    set: &'a TerrainSet,
    colours: Vec<Colour>,
    /// By the four shades as digits; empty if that would be too large.
    table: Vec<Option<&'a Choice>>,
    seed: Seed,
}

impl<'a> AutoTiler<'a> {
    /// A tiler for which the shade `n` is the colour `colours[n]` of `set`.
    pub fn new(set: &'a TerrainSet, colours: &[Colour], seed: Seed) -> Self {
        let mut tiler = Self { set, colours: colours.to_vec(), table: Vec::new(), seed };
        let base = colours.len();
        if base.pow(4) <= LARGEST_TABLE {
            let digits = |index: usize| [3, 2, 1, 0].map(|place| (index / base.pow(place) % base) as Shade);
            tiler.table = (0..base.pow(4)).map(|index| tiler.search(digits(index))).collect();
        }
        tiler
    }

    /// A tiler for [`Corners::around`].
    pub fn for_brush(brush: &'a Brush, seed: Seed) -> Self {
        Self::new(&brush.set, &[brush.outside, brush.inside], seed)
    }

    /// The tiles that have these corners, if the set has any.
    #[inline]
    pub fn choice(&self, shades: [Shade; 4]) -> Option<&'a Choice> {
        let index = shades.iter().fold(0, |index, &shade| index * self.colours.len() + usize::from(shade));
        self.table.get(index).map_or_else(|| self.search(shades), |&choice| choice)
    }

    #[inline]
    pub fn tile(&self, shades: [Shade; 4], cell: Cell) -> Result<Gid> {
        match self.choice(shades) {
            Some(choice) => Ok(choice.pick(self.seed.at(cell.x, cell.y))),
            None => Err(self.missing(shades)),
        }
    }

    /// The tiles of `cells`, in reading order.
    pub fn paint(&self, corners: &Corners, cells: &Mask) -> Result<Vec<(Cell, Gid)>> {
        cells.cells().map(|cell| Ok((cell, self.tile(corners.of(cell), cell)?))).collect()
    }

    /// The tiles of the whole map.
    pub fn paint_all(&self, corners: &Corners) -> Result<Cells> {
        let size = corners.cells();
        let mut gids = Vec::with_capacity(size.area());
        let rows = corners.0.values().chunks(size.width as usize + 1);
        for (y, (top, bottom)) in (0..).zip(rows.clone().zip(rows.skip(1))) {
            for (x, (top, bottom)) in (0..).zip(top.windows(2).zip(bottom.windows(2))) {
                gids.push(self.tile([top[0], top[1], bottom[0], bottom[1]], Cell::new(x, y))?);
            }
        }
        Ok(Cells::dense(size, gids))
    }

    fn search(&self, shades: [Shade; 4]) -> Option<&'a Choice> {
        self.set.tiles.get(&shades.map(|shade| self.colours[usize::from(shade)]))
    }

    #[cold]
    fn missing(&self, shades: [Shade; 4]) -> Error {
        self.set.lacks(shades.map(|shade| self.colours[usize::from(shade)]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edge_tiles_lie_beside_the_patch() {
        let (brush, patch) = (Brush::sample(), Mask::parse("... .#. ..."));
        let tiles = AutoTiler::for_brush(&brush, Seed(0)).paint(&Corners::around(&patch), &patch.grown(1)).unwrap();
        let corner_bits: Vec<u32> = tiles.iter().map(|(_, gid)| gid.0 - 100).collect();
        assert_eq!(corner_bits, [8, 12, 4, 10, 15, 5, 2, 3, 1]);
    }

    #[test]
    fn a_missing_tile_is_named_by_its_corners_and_file() {
        let brush = Brush::sample();
        let error = AutoTiler::for_brush(&brush, Seed(0)).tile([1, 0, 0, 1], Cell::default()).unwrap_err();
        assert_eq!((error.code(), error.file()), ("missing-terrain-tile", Some("sample.tsj")));
        assert!(error.message().contains("0,0,0,1,0,0,0,1"), "{error}");
    }
}
