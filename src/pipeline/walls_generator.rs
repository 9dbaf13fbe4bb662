//! Walls, derived from one joined floor so that rooms and corridors meet without a gap.
//!
//! The ring beside the floor is the top of the wall. Under each stretch of ring that has floor below it hangs a face,
//! two rows high. Outer walls are the same thing seen from outside: the land around counts as more floor.

use super::mending::{diagonals, mended};
use crate::format::Gid;
use crate::grid::{Cell, Mask, Rect};
use crate::pack::FaceTiles;

/// The rows of a wall face.
pub(crate) const FACE_ROWS: i32 = 2;

/// The cells from a floor to the land outside its outer walls: the ring and the outer ring.
pub(crate) const WALL_THICKNESS: i32 = 2;

/// One column of a wall face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Face {
    /// Its upper cell.
    pub cell: Cell,
    open_to_the_left: bool,
    open_to_the_right: bool,
}

impl Face {
    pub fn tiles(self, tiles: &FaceTiles) -> [(Cell, Gid); 2] {
        self.with(match (self.open_to_the_left, self.open_to_the_right) {
            (true, false) => tiles.left_end,
            (false, true) => tiles.right_end,
            _ => tiles.middle,
        })
    }

    pub fn with(self, [upper, lower]: [Gid; 2]) -> [(Cell, Gid); 2] {
        [(self.cell, upper), (self.cell.offset(0, 1), lower)]
    }
}

/// Works out the shape of walls. It knows no tiles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WallsGenerator {
    pub has_faces: bool,
}

impl WallsGenerator {
    /// The floor that leaves all of `walkable` free: with rows on top for the faces, and mended for the auto-tiler.
    pub fn floor(self, walkable: &Mask) -> Mask {
        if !self.has_faces {
            return mended(walkable);
        }
        let mut floor = walkable.shifted(0, -1) | &walkable.shifted(0, -FACE_ROWS) | walkable;
        // Mending can leave a column too low for a face and a cell to stand on. Each round adds cells, so this ends.
        loop {
            floor = mended(&floor);
            let too_low = tops(&floor) - &(floor.shifted(0, -1) & &floor.shifted(0, -FACE_ROWS));
            let pinched = pinches(&floor);
            if too_low.is_empty() && pinched.is_empty() {
                return floor;
            }
            floor = floor | &too_low.shifted(0, -1) | &pinched.shifted(0, 1) | &pinched;
        }
    }

    /// The cells of `floor` that no face covers.
    pub fn walkable(self, floor: &Mask) -> Mask {
        let tops = tops(floor);
        if self.has_faces { floor.clone() - &tops.shifted(0, 1) - &tops } else { floor.clone() }
    }

    /// The faces on `floor`, in reading order.
    pub fn faces(floor: &Mask) -> Vec<Face> {
        let is_open = |cell: Cell, dx| floor.any_in(Rect::new(cell.x + dx, cell.y - 2, 1, 2));
        let face = |cell| Face { cell, open_to_the_left: is_open(cell, -1), open_to_the_right: is_open(cell, 1) };
        tops(floor).cells().map(face).collect()
    }

    /// The land beyond the outer walls of `floor`. Gaps too small to be drawn, or to hold a face, count as wall.
    pub fn outside(floor: &Mask) -> Mask {
        let mut outside = !floor.grown(WALL_THICKNESS);
        // Each round removes cells, so this ends.
        loop {
            let crossings = diagonals(&outside) | &pinches(&outside);
            let undrawable = (tops(&outside) - &outside.shifted(0, -1)) | &(crossings.grown(1) & &outside);
            if undrawable.is_empty() {
                return outside;
            }
            outside -= &undrawable;
        }
    }
}

/// The cells of `floor` with a wall above them. The map's top row has nothing above it.
fn tops(floor: &Mask) -> Mask {
    (!floor.clone()).shifted(0, 1) & floor
}

/// The wall cells that have floor at both lower corners, and so need a face, but have more wall right below.
fn pinches(floor: &Mask) -> Mask {
    let both_rows = floor.shifted(0, -1) | floor;
    (both_rows.shifted(1, 0) & &both_rows.shifted(-1, 0)) - &both_rows
}

#[cfg(test)]
mod tests {
    use super::*;

    const WALLS: WallsGenerator = WallsGenerator { has_faces: true };

    #[test]
    fn faces_come_on_top_of_the_walkable_cells() {
        let walkable = Mask::parse("....... ....... ....... .##.... .#####. .......");
        let floor = WALLS.floor(&walkable);
        assert_eq!(floor, Mask::parse("....... .##.... .#####. .#####. .#####. ......."));
        assert_eq!(WALLS.walkable(&floor), walkable);
    }

    #[test]
    fn a_face_gets_an_end_where_a_corridor_leaves_it() {
        let floor = Mask::parse("..#.. ..#.. ##### ##### #####");
        let tiles = FaceTiles { left_end: [Gid(1); 2], middle: [Gid(2); 2], right_end: [Gid(3); 2] };
        let uppers: Vec<_> = WallsGenerator::faces(&floor).iter().map(|face| face.tiles(&tiles)[0]).collect();
        assert_eq!(uppers, [(0, 2), (1, 3), (3, 1), (4, 2)].map(|(x, gid)| (Cell::new(x, 2), Gid(gid))));
    }

    #[test]
    fn walls_that_meet_corner_to_corner_leave_no_top_without_a_face() {
        let floor = WALLS.floor(&Mask::parse("... ... ... #.. ... ... ..# ..."));
        assert!(pinches(&floor).is_empty() && floor.all_in(Rect::new(1, 3, 1, 2)));
    }

    #[test]
    fn a_gap_too_low_for_a_face_is_solid() {
        let floor = Mask::parse("# . . . . . # . . . .");
        assert_eq!(WallsGenerator::outside(&floor), Mask::parse(". . . . . . . . . # #"));
    }
}
