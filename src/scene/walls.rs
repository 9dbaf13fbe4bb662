//! Walls, derived from one joined floor so that rooms and corridors meet without a gap.
//!
//! The ring beside the floor is the top of the wall. Under each stretch of ring that has floor below it hangs a face,
//! two rows high. Outer walls are the same thing seen from outside: the land around counts as more floor.

use crate::conventions::layer;
use crate::error::Result;
use crate::format::Gid;
use crate::grid::{Cell, Mask, Rect, Size};
use crate::pack::{Brush, Choice, FaceTiles, Palette};

/// The rows of a wall face.
pub(crate) const FACE_ROWS: i32 = 2;

/// The cells from a floor to the land outside its outer walls: the ring and the outer ring.
pub(crate) const WALL_THICKNESS: i32 = 2;

/// The art of walls.
#[derive(Clone, Debug)]
pub(crate) struct WallLook {
    pub ring: Brush,
    /// What fills a wall that is thicker than its rings. If none, the void.
    pub rock: Option<Choice>,
    pub inner_face: Option<FaceTiles>,
    pub outer_face: Option<FaceTiles>,
}

impl WallLook {
    pub fn new(ring: &Brush, [inner_face, outer_face]: [Option<FaceTiles>; 2], palette: &Palette) -> Self {
        let rock = ring.set.tiles.get(&[ring.outside; 4]).cloned();
        let rock = rock.or_else(|| palette.wall_top.map(|gid| Choice::even([gid])));
        Self { ring: ring.clone(), rock, inner_face, outer_face }
    }

    /// The Wang colour `key`, with the faces of the sets `<key>-inner-walls` and `<key>-outer-walls` if there are such.
    pub fn named(key: &str, may_have_outer_face: bool, palette: &Palette, pointer: &str) -> Result<Self> {
        let ring = palette.brush(key, None, pointer)?;
        let outer_face = if may_have_outer_face { palette.face(&format!("{key}-outer-walls"))? } else { None };
        Ok(Self::new(&ring, [palette.face(&format!("{key}-inner-walls"))?, outer_face], palette))
    }

    /// The part of a map that may be walkable, with room for these walls around it.
    pub fn inside(&self, size: Size) -> Rect {
        let (side, bottom) = match self.outer_face {
            Some(_) => (WALL_THICKNESS + 1, WALL_THICKNESS + FACE_ROWS),
            None => (1, 1),
        };
        let top = side + self.face_rows();
        Rect::new(side, top, size.width - 2 * side, size.height - top - bottom)
    }

    pub fn face_rows(&self) -> i32 {
        if self.inner_face.is_some() { FACE_ROWS } else { 0 }
    }
}

/// Which parts of walls block a player.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SolidParts {
    pub ring: bool,
    pub inner: bool,
    pub outer: bool,
}

impl SolidParts {
    /// Reldens' keys say what is solid only by what they add to the names of layers.
    pub fn is_asked_by(suffix: &str) -> bool {
        suffix.contains(layer::COLLISIONS)
    }
}

/// A floor, and the land beyond its outer walls. They touch only where a doorway leads out.
#[derive(Clone, Debug)]
pub(crate) struct Walls {
    /// With the cells that its faces cover.
    pub floor: Mask,
    pub has_faces: bool,
    /// Present if there are outer walls.
    pub outside: Option<Mask>,
}

impl Walls {
    /// All that is no wall top.
    pub fn open(&self) -> Mask {
        self.outside.iter().fold(self.floor.clone(), |open, outside| open | outside)
    }

    /// The wall tops beside the floor, those beside the land outside, and the rock that is beside neither.
    pub fn tops(&self) -> [Mask; 3] {
        let (open, beside_floor) = (self.open(), self.floor.grown(1));
        let beside_any = self.outside.iter().fold(beside_floor.clone(), |beside, outside| beside | &outside.grown(1));
        [beside_floor.clone() - &open, beside_any.clone() - &beside_floor - &open, !beside_any]
    }

    /// The upper cells of the inner faces, and those of the outer ones.
    pub fn face_tops(&self) -> [Mask; 2] {
        let all = face_tops(&self.open());
        let outer = all.clone() - &self.floor;
        [if self.has_faces { all - &outer } else { Mask::new(self.floor.size()) }, outer]
    }

    /// The cells of the floor that no face covers.
    pub fn walkable(&self) -> Mask {
        let [tops, _] = self.face_tops();
        self.floor.clone() - &tops.shifted(0, 1) - &tops
    }
}

/// The cells of `floor` with a wall above them. The map's top row has nothing above it.
pub(crate) fn face_tops(floor: &Mask) -> Mask {
    (!floor.clone()).shifted(0, 1) & floor
}

/// One column of a wall face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Face {
    /// Its upper cell.
    pub cell: Cell,
    open_to_the_left: bool,
    open_to_the_right: bool,
}

impl Face {
    /// The column that hangs over `cell` of `floor`.
    pub fn at(cell: Cell, floor: &Mask) -> Self {
        let is_open = |dx| floor.any_in(Rect::new(cell.x + dx, cell.y - 2, 1, 2));
        Self { cell, open_to_the_left: is_open(-1), open_to_the_right: is_open(1) }
    }

    /// The part of `look` that suits it: an end where floor lies beside the wall.
    pub fn slot(self, look: &FaceTiles) -> [Gid; 2] {
        match (self.open_to_the_left, self.open_to_the_right) {
            (true, false) => look.left_end,
            (false, true) => look.right_end,
            _ => look.middle,
        }
    }

    pub fn cells(self) -> [Cell; 2] {
        [self.cell, self.cell.offset(0, 1)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_face_gets_an_end_where_a_corridor_leaves_it() {
        let floor = Mask::parse("..#.. ..#.. ##### ##### #####");
        let look = FaceTiles { left_end: [Gid(1); 2], middle: [Gid(2); 2], right_end: [Gid(3); 2] };
        let uppers: Vec<_> = face_tops(&floor).cells().map(|top| (top, Face::at(top, &floor).slot(&look)[0])).collect();
        assert_eq!(uppers, [(0, 2), (1, 3), (3, 1), (4, 2)].map(|(x, gid)| (Cell::new(x, 2), Gid(gid))));
    }
}
