//! The auto-tiler's other half: edge and mixed Wang sets, which draw a terrain on its own cells by how those join.

use std::cell::OnceCell;

use super::Variants;
use crate::format::Gid;
use crate::grid::{Cell, Mask};
use crate::pack::{Choice, LineBrush};

/// The steps to a cell's neighbours, in the order of a Wang id: clockwise from the top.
const AROUND: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// Chooses tiles for fences, walls, footpaths and 47-tile blobs.
pub(crate) struct LineTiler<'a> {
    brush: &'a LineBrush,
    /// By the neighbours that belong to the terrain, as bits in the order of [`AROUND`]. A map needs few of them.
    table: Vec<OnceCell<Option<&'a Choice>>>,
    variants: Variants,
}

impl<'a> LineTiler<'a> {
    pub fn new(brush: &'a LineBrush, variants: Variants) -> Self {
        Self { brush, table: vec![OnceCell::new(); 1 << AROUND.len()], variants }
    }

    /// The tiles of `cells`, which join their neighbours among `joined`. Those that `run_on` also join past the map's edge.
    pub fn paint(&self, cells: &Mask, joined: &Mask, run_on: bool) -> Vec<(Cell, Gid)> {
        let joins = |cell: Cell| joined.contains(cell) || run_on && !cells.size().contains(cell);
        let tile = |cell: Cell| {
            let bits = AROUND.iter().rev().fold(0, |bits, &(dx, dy)| bits << 1 | u8::from(joins(cell.offset(dx, dy))));
            let choice = *self.table[usize::from(bits)].get_or_init(|| self.brush.nearest(bits));
            Some((cell, self.variants.pick(choice?, cell)))
        };
        cells.cells().filter_map(tile).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The gids of `picture`, from a set in which the tile of each of `shapes` has that as its gid.
    fn painted(shapes: impl Iterator<Item = u8>, picture: &str) -> Vec<u32> {
        let brush = LineBrush {
            name: "set".to_owned(),
            shapes: shapes.map(|shape| (shape, Choice::even([Gid(shape.into())]))).collect(),
        };
        let cells = Mask::parse(picture);
        LineTiler::new(&brush, Variants::default()).paint(&cells, &cells, false).iter().map(|tile| tile.1.0).collect()
    }

    #[test]
    fn an_edge_set_joins_sides_and_a_blob_set_fills_corners_too() {
        let edges = (1..=u8::MAX).filter(|shape| shape & 0xaa == 0);
        assert_eq!(painted(edges, "### ##."), [4 | 16, 4 | 16 | 64, 64, 1 | 4, 1 | 64]);
        assert_eq!(painted(1..=u8::MAX, "### ##."), [4 | 8 | 16, 4 | 16 | 32 | 64, 64, 1 | 2 | 4, 1 | 64 | 128]);
    }

    #[test]
    fn a_fence_without_end_tiles_ends_in_a_straight_one() {
        assert_eq!(painted([1 | 16, 4 | 64, 4 | 16].into_iter(), "###")[2], 4 | 64);
    }
}
