//! The one wall painter: for dungeons, spots and walled roads.

use super::painting::Tiles;
use crate::error::Result;
use crate::format::Gid;
use crate::grid::{Cell, Mask};
use crate::scene::{Face, WallLook, Walls};
use crate::tiling::{AutoTiler, Corners, Variants};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WallPart {
    Ring,
    OuterRing,
    InnerFace,
    OuterFace,
}

/// Hands `put` each tile of the rings and faces, with the position in `looks` that `owner` gives its wall.
/// It returns the cells of the rock, which is a plain fill.
pub(super) fn paint(
    walls: &Walls,
    looks: &[&WallLook],
    owner: impl Fn(Cell) -> usize,
    variants: Variants,
    mut put: impl FnMut(usize, WallPart, Cell, Gid),
) -> Result<Mask> {
    let (open, [ring, outer_ring, rock]) = (walls.open(), walls.tops());
    let corners = Corners::around(&open);
    let tilers: Vec<_> = looks.iter().map(|look| AutoTiler::for_brush(&look.ring, variants)).collect();
    for (part, cells) in [(WallPart::Ring, ring), (WallPart::OuterRing, outer_ring)] {
        for cell in cells.cells() {
            let own = owner(cell);
            put(own, part, cell, tilers[own].tile(corners.of(cell), cell)?);
        }
    }
    for (part, tops) in [WallPart::InnerFace, WallPart::OuterFace].into_iter().zip(walls.face_tops()) {
        let face_of = |look: &&WallLook| if part == WallPart::InnerFace { look.inner_face } else { look.outer_face };
        // Where the looks of one floor differ, a face must still not break off.
        let Some(any) = looks.iter().find_map(face_of) else { continue };
        for top in tops.cells() {
            let (own, column) = (owner(top.offset(0, -1)), Face::at(top, &open));
            let tiles = column.slot(&face_of(&looks[own]).unwrap_or(any));
            column.cells().into_iter().zip(tiles).for_each(|(cell, gid)| put(own, part, cell, gid));
        }
    }
    Ok(rock)
}

/// The walls of one look, by the layers that spots and roads have for them.
#[derive(Clone, Debug, Default)]
pub(super) struct WallTiles {
    pub ring: Tiles,
    pub inner: Tiles,
    /// The outer ring and face, the rock, and the ring once more, so that this layer alone is closed.
    pub outer: Tiles,
}

impl WallTiles {
    /// One for each of `looks`.
    pub fn of(
        walls: &Walls,
        looks: &[&WallLook],
        owner: impl Fn(Cell) -> usize,
        variants: Variants,
    ) -> Result<Vec<Self>> {
        let (mut all, mut outer_faces) = (vec![Self::default(); looks.len()], Vec::new());
        let rock = paint(walls, looks, &owner, variants, |own, part, cell, gid| match part {
            WallPart::Ring => all[own].ring.push((cell, gid)),
            WallPart::OuterRing => all[own].outer.push((cell, gid)),
            WallPart::InnerFace => all[own].inner.push((cell, gid)),
            WallPart::OuterFace => outer_faces.push((own, (cell, gid))),
        })?;
        if walls.outside.is_some() {
            all.iter_mut().for_each(|tiles| tiles.outer.extend(&tiles.ring));
            for (own, cell) in rock.cells().map(|cell| (owner(cell), cell)) {
                all[own].outer.extend(looks[own].rock.as_ref().map(|rock| (cell, variants.pick(rock, cell))));
            }
            outer_faces.into_iter().for_each(|(own, tile)| all[own].outer.push(tile));
        }
        Ok(all)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Rect, Size};
    use crate::pack::{Brush, FaceTiles};

    #[test]
    fn a_room_gets_ring_face_outer_ring_and_outer_face() {
        let (size, brush) = (Size::new(9, 12), Brush::sample());
        let face = |first| FaceTiles {
            left_end: [Gid(first), Gid(first + 1)],
            middle: [Gid(first + 2), Gid(first + 3)],
            right_end: [Gid(first + 4), Gid(first + 5)],
        };
        let floor = Mask::of_rect(size, Rect::new(3, 3, 3, 3));
        let walls = Walls { outside: Some(!floor.grown(2)), floor, has_faces: true };
        let look = WallLook { ring: brush, rock: None, inner_face: Some(face(10)), outer_face: Some(face(20)) };
        let walls = WallTiles::of(&walls, &[&look], |_| 0, Variants::default()).unwrap().remove(0);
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
