//! The districts of a world. They lie like bricks, so each has six neighbours and no two meet only at a corner.

use crate::config::Side;
use crate::grid::{Cell, Rect};
use crate::random::Seed;

/// The cells along a side. The usual sizes of chunk divide half of it, so that such a chunk needs only one district.
pub(super) const SIDE: i32 = 128;
/// The cells along its borders in which a district builds nothing of its own.
pub(super) const BAND: i32 = 16;
/// The cells beyond its borders that it lays out too.
pub(super) const MARGIN: i32 = 14;

/// Its column and row. Each row lies half a district farther east than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct District(pub(super) Cell);

impl District {
    /// It has the world's origin in its middle.
    pub(super) const HOME: Self = Self(Cell::new(0, 0));

    /// Those with any cell of `area`, in reading order.
    pub fn overlapping(area: Rect) -> impl Iterator<Item = Self> {
        let index = |at: i32| (at + SIDE / 2).div_euclid(SIDE);
        (index(area.y)..=index(area.bottom() - 1)).flat_map(move |row| {
            let column = move |x: i32| index(x - row * (SIDE / 2));
            (column(area.x)..=column(area.right() - 1)).map(move |column| Self(Cell::new(column, row)))
        })
    }

    pub(super) fn middle(self) -> Cell {
        Cell::new(self.0.x * SIDE + self.0.y * (SIDE / 2), self.0.y * SIDE)
    }

    /// Its own cells.
    pub fn area(self) -> Rect {
        Rect::new(self.middle().x - SIDE / 2, self.middle().y - SIDE / 2, SIDE, SIDE)
    }

    /// The cells of its map.
    pub fn with_margin(self) -> Rect {
        self.area().grown(MARGIN)
    }

    /// Its part of `seed`.
    pub fn seed(self, seed: Seed) -> Seed {
        Seed(seed.at(self.0.x, self.0.y))
    }

    /// Clockwise, so each is a neighbour of the next.
    pub(super) fn neighbours(self) -> [Self; 6] {
        [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)].map(|(x, y)| Self(self.0.offset(x, y)))
    }

    pub(super) fn steps_to(self, other: Self) -> i32 {
        let Cell { x, y } = other.0 - self.0;
        x.abs().max(y.abs()).max((x + y).abs())
    }

    /// The part of `seed` for its border with a neighbour, which is the same from both sides.
    pub(super) fn seed_with(self, other: Self, seed: Seed) -> Seed {
        Seed(seed.at(self.0.x + other.0.x, self.0.y + other.0.y))
    }

    pub(super) fn border(self, other: Self) -> Border {
        let (own, theirs) = (self.area(), other.area());
        let start = Cell::new(own.x.max(theirs.x), own.y.max(theirs.y));
        match other.0 - self.0 {
            Cell { y: 0, x } => Border { start, length: SIDE, side: if x > 0 { Side::East } else { Side::West } },
            Cell { y, .. } => Border { start, length: SIDE / 2, side: if y > 0 { Side::South } else { Side::North } },
        }
    }
}

/// The line between two districts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Border {
    start: Cell,
    pub length: i32,
    /// Of the district that asked for it.
    pub side: Side,
}

impl Border {
    /// The cell that lies so far along it, and so far east or south of it.
    pub fn cell(self, along: i32, past: i32) -> Cell {
        if self.side.outward().is_vertical() { self.start.offset(along, past) } else { self.start.offset(past, along) }
    }

    /// 1 if the district that asked for it lies east or south of it, and else -1.
    pub fn inward(self) -> i32 {
        if matches!(self.side, Side::West | Side::North) { 1 } else { -1 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn districts_tile_the_world_and_neighbours_share_their_border() {
        let window = Rect::new(-300, -170, 500, 400);
        let parts = District::overlapping(window).map(|district| district.area().intersection(window));
        assert_eq!(parts.map(|part| part.size().area()).sum::<usize>(), 500 * 400);
        let district = District(Cell::new(-3, 5));
        for other in district.neighbours() {
            let border = district.border(other);
            for along in [0, border.length - 1] {
                let [before, after] = [-1, 0].map(|past| border.cell(along, past));
                let (own, theirs) = if border.inward() > 0 { (after, before) } else { (before, after) };
                assert!(district.area().contains(own) && other.area().contains(theirs), "{other:?}");
                assert_eq!(other.border(district).cell(along, 0), after);
            }
        }
    }
}
