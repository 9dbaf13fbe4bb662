//! Where walls stand.

use super::Standard;
use crate::error::{Code, Error, Result};
use crate::grid::{Mask, Rect};
use crate::scene::{FACE_ROWS, WALL_THICKNESS, WallLook, Walls, face_tops};
use crate::tiling::mending::{diagonals, mended};

/// A gap between outer walls with fewer cells would show little but its face, so it is filled.
const SMALLEST_COURT: i32 = 16;

/// Decides where the walls of dungeons, spots and walled roads stand.
pub trait WallsGenerator: Send + Sync {
    /// The floor that the walls enclose: all of `walkable`, and above it the rows that wall faces cover. The Wang set
    /// must be able to draw its outline, which [`Standard`] sees to for any cells that you pass on to it.
    fn floor(&self, walkable: &Mask, kind: WallKind) -> Mask;
}

/// What kind of wall a [`WallsGenerator`] is asked for.
#[derive(Clone, Copy, Debug)]
pub struct WallKind {
    pub(crate) has_faces: bool,
}

impl WallKind {
    /// The rows of floor that the face of a wall covers; 0 if the art has no faces.
    pub fn face_rows(self) -> i32 {
        if self.has_faces { FACE_ROWS } else { 0 }
    }

    pub(crate) fn of(look: &WallLook) -> Self {
        Self { has_faces: look.inner_face.is_some() }
    }

    pub(crate) fn put_to(self, stage: &dyn WallsGenerator, walkable: &Mask) -> Result<Mask> {
        let floor = stage.floor(walkable, self).cropped(walkable.size().rect());
        match (walkable.clone() - &floor).first() {
            Some(cell) => Err(Error::invalid(Code::BadScene, format!("the WallsGenerator puts a wall on {cell}"))
                .with_hint("the floor must hold every walkable cell")),
            None => Ok(floor),
        }
    }
}

impl WallsGenerator for Standard {
    fn floor(&self, walkable: &Mask, kind: WallKind) -> Mask {
        if !kind.has_faces {
            return mended(walkable);
        }
        let mut floor = walkable.shifted(0, -1) | &walkable.shifted(0, -FACE_ROWS) | walkable;
        // Mending can leave a column too low for a face and a cell to stand on. Each round adds cells, so this ends.
        loop {
            floor = mended(&floor);
            let too_low = face_tops(&floor) - &(floor.shifted(0, -1) & &floor.shifted(0, -FACE_ROWS));
            let pinched = pinches(&floor);
            if too_low.is_empty() && pinched.is_empty() {
                return floor;
            }
            floor = floor | &too_low.shifted(0, -1) | &pinched.shifted(0, 1) | &pinched;
        }
    }
}

/// The walls of a whole map on which only `walkable` is open.
pub(crate) fn walls_around(walkable: &Mask, look: &WallLook, stage: &dyn WallsGenerator) -> Result<Walls> {
    let kind = WallKind::of(look);
    let floor = kind.put_to(stage, walkable)?;
    let outside = look.outer_face.map(|_| {
        let mut outside = land_outside(&floor);
        let is_pit = |runs: &Vec<Rect>| runs.iter().map(|run| run.width).sum::<i32>() < SMALLEST_COURT;
        outside.regions().into_iter().filter(is_pit).flatten().for_each(|run| outside.remove_rect(run));
        outside
    });
    Ok(Walls { floor, has_faces: kind.has_faces, outside })
}

/// The land beyond the outer walls of `floor`. Gaps too small to be drawn, or to hold a face, count as wall.
pub(crate) fn land_outside(floor: &Mask) -> Mask {
    let mut outside = !floor.grown(WALL_THICKNESS);
    // Each round removes cells, so this ends.
    loop {
        let crossings = diagonals(&outside) | &pinches(&outside);
        let undrawable = (face_tops(&outside) - &outside.shifted(0, -1)) | &(crossings.grown(1) & &outside);
        if undrawable.is_empty() {
            return outside;
        }
        outside -= &undrawable;
    }
}

/// The wall cells that have floor at both lower corners, and so need a face, but have more wall right below.
fn pinches(floor: &Mask) -> Mask {
    let both_rows = floor.shifted(0, -1) | floor;
    (both_rows.shifted(1, 0) & &both_rows.shifted(-1, 0)) - &both_rows
}

#[cfg(test)]
mod tests {
    use super::*;

    const FACED: WallKind = WallKind { has_faces: true };

    #[test]
    fn faces_come_on_top_of_the_walkable_cells() {
        let walkable = Mask::parse("....... ....... ....... .##.... .#####. .......");
        let floor = Standard.floor(&walkable, FACED);
        assert_eq!(floor, Mask::parse("....... .##.... .#####. .#####. .#####. ......."));
        assert_eq!(Walls { floor, has_faces: true, outside: None }.walkable(), walkable);
    }

    #[test]
    fn no_stage_may_wall_up_a_walkable_cell() {
        struct Mean;
        impl WallsGenerator for Mean {
            fn floor(&self, walkable: &Mask, _: WallKind) -> Mask {
                walkable.shrunk(1)
            }
        }
        assert!(FACED.put_to(&Mean, &Mask::parse(".###.")).unwrap_err().is(Code::BadScene));
    }

    #[test]
    fn walls_that_meet_corner_to_corner_leave_no_top_without_a_face() {
        let floor = Standard.floor(&Mask::parse("... ... ... #.. ... ... ..# ..."), FACED);
        assert!(pinches(&floor).is_empty() && floor.all_in(Rect::new(1, 3, 1, 2)));
    }

    #[test]
    fn a_gap_too_low_for_a_face_is_solid() {
        let floor = Mask::parse("# . . . . . # . . . .");
        assert_eq!(land_outside(&floor), Mask::parse(". . . . . . . . . # #"));
    }
}
