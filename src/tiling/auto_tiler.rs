//! The one auto-tiler: it turns colours at the corners of cells into tiles, for roads, spots, wall tops and terrain.

use super::{Corners, TerrainIndex, Variants};
use crate::error::{Error, Result};
use crate::format::{Cells, Gid};
use crate::grid::{Cell, Mask};
use crate::pack::{Brush, Choice, Colour, TerrainSet};

/// Past this many combinations of corners, a look-up table costs more to fill than it saves.
const LARGEST_TABLE: usize = 1 << 16;

/// Chooses tiles from one terrain set.
pub(crate) struct AutoTiler<'a> {
    set: &'a TerrainSet,
    colours: Vec<Colour>,
    /// By the four terrains as digits; empty if that would be too large.
    table: Vec<Option<&'a Choice>>,
    variants: Variants,
}

impl<'a> AutoTiler<'a> {
    /// A tiler for which the terrain `n` is the colour `colours[n]` of `set`.
    pub fn new(set: &'a TerrainSet, colours: &[Colour], variants: Variants) -> Self {
        let mut tiler = Self { set, colours: colours.to_vec(), table: Vec::new(), variants };
        let base = colours.len();
        if base.pow(4) <= LARGEST_TABLE {
            let digits = |index: usize| [3, 2, 1, 0].map(|place| (index / base.pow(place) % base) as TerrainIndex);
            tiler.table = (0..base.pow(4)).map(|index| tiler.search(digits(index))).collect();
        }
        tiler
    }

    /// A tiler for [`Corners::around`].
    pub fn for_brush(brush: &'a Brush, variants: Variants) -> Self {
        Self::new(&brush.set, &[brush.outside, brush.inside], variants)
    }

    /// The tiles that have these corners, if the set has any.
    #[inline]
    pub fn choice(&self, terrains: [TerrainIndex; 4]) -> Option<&'a Choice> {
        let index = terrains.iter().fold(0, |index, &terrain| index * self.colours.len() + usize::from(terrain));
        self.table.get(index).map_or_else(|| self.search(terrains), |&choice| choice)
    }

    #[inline(always)]
    pub fn tile(&self, terrains: [TerrainIndex; 4], cell: Cell) -> Result<Gid> {
        match self.choice(terrains) {
            Some(choice) => Ok(self.variants.pick(choice, cell)),
            None => Err(self.missing(terrains)),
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

    #[inline(never)]
    fn search(&self, terrains: [TerrainIndex; 4]) -> Option<&'a Choice> {
        self.set.tiles.get(&terrains.map(|terrain| self.colours[usize::from(terrain)]))
    }

    #[cold]
    fn missing(&self, terrains: [TerrainIndex; 4]) -> Error {
        self.set.lacks(terrains.map(|terrain| self.colours[usize::from(terrain)]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edge_tiles_lie_beside_the_patch() {
        let (brush, patch) = (Brush::sample(), Mask::parse("... .#. ..."));
        let tiles =
            AutoTiler::for_brush(&brush, Variants::default()).paint(&Corners::around(&patch), &patch.grown(1)).unwrap();
        let corner_bits: Vec<u32> = tiles.iter().map(|(_, gid)| gid.0 - 100).collect();
        assert_eq!(corner_bits, [8, 12, 4, 10, 15, 5, 2, 3, 1]);
    }

    #[test]
    fn a_missing_tile_is_named_by_its_corners_and_file() {
        let brush = Brush::sample();
        let error = AutoTiler::for_brush(&brush, Variants::default()).tile([1, 0, 0, 1], Cell::default()).unwrap_err();
        assert_eq!((error.code(), error.file()), ("missing-terrain-tile", Some("sample.tsj")));
        assert!(error.message().contains("0,0,0,1,0,0,0,1"), "{error}");
    }
}
