//! Paints the ring, faces and outer walls around one joined floor, whose parts may use different art.

use super::{AutoTiler, Corners, WallsGenerator};
use crate::error::Result;
use crate::format::Gid;
use crate::grid::{Cell, Mask};
use crate::pack::{Brush, FaceTiles};
use crate::random::Seed;

/// The tiles of one part's walls.
#[derive(Clone, Copy)]
pub(crate) struct WallArt<'a> {
    pub ring: &'a Brush,
    pub inner_face: Option<FaceTiles>,
    pub outer_face: Option<FaceTiles>,
}

/// The walls of one part, by layer.
#[derive(Clone, Debug, Default)]
pub(crate) struct WallTiles {
    pub ring: Vec<(Cell, Gid)>,
    pub inner: Vec<(Cell, Gid)>,
    /// The outer ring and face, the solid wall between, and the ring once more, so that this layer alone is closed.
    pub outer: Vec<(Cell, Gid)>,
}

/// A floor and the land beyond its outer walls. They touch only where a doorway leads out.
#[derive(Clone, Debug)]
pub(crate) struct Enclosure {
    pub floor: Mask,
    /// Present if there are outer walls.
    pub outside: Option<Mask>,
}

impl Enclosure {
    /// The walls, for each of `arts`. `owner` tells which of them a cell's wall takes. `top` fills solid wall.
    pub fn paint(
        &self,
        arts: &[WallArt<'_>],
        owner: impl Fn(Cell) -> usize,
        top: Option<Gid>,
        seed: Seed,
    ) -> Result<Vec<WallTiles>> {
        let open = self.outside.iter().fold(self.floor.clone(), |open, outside| open | outside);
        let (corners, beside_floor) = (Corners::around(&open), self.floor.grown(1));
        let tilers: Vec<_> = arts.iter().map(|art| AutoTiler::for_brush(art.ring, seed)).collect();
        let mut walls = vec![WallTiles::default(); arts.len()];
        let solid = if self.outside.is_some() { !open.clone() } else { beside_floor.clone() - &open };
        for cell in solid.cells() {
            let (part, shades) = (owner(cell), corners.of(cell));
            let gid = match tilers[part].choice(shades) {
                None if shades == [0; 4] => top.unwrap_or_default(),
                _ => tilers[part].tile(shades, cell)?,
            };
            walls[part].ring.extend(beside_floor.contains(cell).then_some((cell, gid)));
            walls[part].outer.extend(self.outside.is_some().then_some((cell, gid)));
        }
        // Where the parts of one floor differ, a face must still not break off.
        let any_inner = arts.iter().find_map(|art| art.inner_face);
        let any_outer = arts.iter().find_map(|art| art.outer_face);
        for face in WallsGenerator::faces(&open) {
            let part = owner(face.cell.offset(0, -1));
            let (tiles, layer) = match self.floor.contains(face.cell) {
                true => (arts[part].inner_face.or(any_inner), &mut walls[part].inner),
                false => (arts[part].outer_face.or(any_outer), &mut walls[part].outer),
            };
            layer.extend(tiles.iter().flat_map(|tiles| face.tiles(tiles)));
        }
        Ok(walls)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Rect, Size};

    #[test]
    fn a_room_gets_ring_face_outer_ring_and_outer_face() {
        let (size, brush) = (Size::new(9, 12), Brush::sample());
        let face = |first| FaceTiles {
            left_end: [Gid(first), Gid(first + 1)],
            middle: [Gid(first + 2), Gid(first + 3)],
            right_end: [Gid(first + 4), Gid(first + 5)],
        };
        let floor = Mask::of_rect(size, Rect::new(3, 3, 3, 3));
        let enclosure = Enclosure { outside: Some(WallsGenerator::outside(&floor)), floor };
        let art = WallArt { ring: &brush, inner_face: Some(face(10)), outer_face: Some(face(20)) };
        let walls = enclosure.paint(&[art], |_| 0, None, Seed(0)).unwrap().remove(0);
        let cells = crate::format::Cells::sparse(size, walls.outer.into_iter().chain(walls.inner));
        let rows: Vec<Vec<u32>> = (1..10).map(|y| (1..8).map(|x| cells.get(Cell::new(x, y)).0).collect()).collect();
        let expected = [
            [107, 103, 103, 103, 103, 103, 111],
            [105, 108, 112, 112, 112, 104, 110],
            [105, 110, 12, 12, 12, 105, 110],
            [105, 110, 13, 13, 13, 105, 110],
            [105, 110, 0, 0, 0, 105, 110],
            [105, 102, 103, 103, 103, 101, 110],
            [113, 112, 112, 112, 112, 112, 114],
            [20, 22, 22, 22, 22, 22, 24],
            [21, 23, 23, 23, 23, 23, 25],
        ];
        assert_eq!(rows, expected);
    }
}
