//! The shapes of built rooms.

use super::measures::Measures;
use super::sketch::{Doorway, Excavation, centred};
use crate::config::RoomShape;
use crate::grid::{Cell, Direction, Rect, Size};
use crate::random::Random;

const ALL: &[usize] = &[0, 1, 2, 3];
const SIDES: [&[usize]; 4] = [&[0, 1], &[2, 3], &[0, 2], &[1, 3]];
const CORNERS: [&[usize]; 4] = [&[0], &[1], &[2], &[3]];

/// The corners that stay rock, whether they are cut on the slant, and the part of each side that they may take.
type Cut = (&'static [usize], bool, i32);

/// A room's rectangle, and how much of each corner may stay rock.
pub(super) struct Outline {
    area: Rect,
    /// Top left, top right, bottom left, bottom right.
    spare: [Size; 4],
}

impl Outline {
    /// The cells `core` in its middle stay floor.
    pub fn new(area: Rect, core: Size, measures: &Measures<'_>) -> Self {
        let spare = |side: i32, core: i32| ((side - core.max(measures.width + 2)) / 2).max(0);
        let spare = Size::new(spare(area.width, core.width), spare(area.height, core.height));
        Self { area, spare: [spare; 4] }
    }

    /// Keeps a cell of straight wall on both sides of `doorway`.
    pub fn keep_clear(&mut self, doorway: Doorway, width: i32) {
        let (cells, area) = (doorway.cells(width), self.area);
        let [before, after] = match doorway.inward {
            Direction::Down => [0, 1],
            Direction::Up => [2, 3],
            Direction::Right => [0, 2],
            Direction::Left => [1, 3],
        };
        let spare = &mut self.spare;
        if doorway.inward.is_vertical() {
            spare[before].width = spare[before].width.min(cells.x - area.x - 1);
            spare[after].width = spare[after].width.min(area.right() - cells.right() - 1);
        } else {
            spare[before].height = spare[before].height.min(cells.y - area.y - 1);
            spare[after].height = spare[after].height.min(area.bottom() - cells.bottom() - 1);
        }
    }

    /// Gives the room one of the shapes that its doorways allow: a cross, an octagon, a T, an L or a hall with piers.
    pub fn shape(&self, is_formal: bool, measures: &Measures<'_>, excavation: &mut Excavation, random: &mut Random) {
        // A few tries find a shape for most rooms and leave some plain.
        for _ in 0..3 {
            let cut = match random.below(if is_formal { 4 } else { 9 }) {
                0 => (ALL, false, 4),
                1 => (ALL, true, 3),
                2 => (SIDES[0], true, 3),
                3 => (SIDES[0], false, 4),
                4 => (SIDES[random.below(4)], false, 3),
                5 | 6 => (CORNERS[random.below(4)], false, 2),
                7 => (SIDES[random.below(4)], true, 3),
                _ if self.add_piers(measures, excavation) => return,
                _ => continue,
            };
            if self.cut(cut, excavation) {
                return;
            }
        }
    }

    /// Gives the room `shape`, turned the way that leaves most of it.
    pub fn shape_as(&self, shape: RoomShape, excavation: &mut Excavation) {
        let deepest = |choices: [&'static [usize]; 4]| {
            choices.into_iter().rev().max_by_key(|corners| self.notch(corners, 1).area()).unwrap_or(ALL)
        };
        match shape {
            RoomShape::Rectangle => false,
            RoomShape::Octagon => self.cut((ALL, true, 3), excavation),
            RoomShape::Cross => self.cut((ALL, false, 3), excavation),
            RoomShape::T => self.cut((deepest(SIDES), false, 3), excavation),
            RoomShape::L => self.cut((deepest(CORNERS), false, 2), excavation),
        };
    }

    fn notch(&self, corners: &[usize], divisor: i32) -> Size {
        let wanted = Size::new(self.area.width / divisor, self.area.height / divisor);
        let spare = corners.iter().map(|&corner| self.spare[corner]);
        spare.fold(wanted, |a, b| Size::new(a.width.min(b.width), a.height.min(b.height)))
    }

    /// False if the doorways leave no room for it.
    fn cut(&self, (corners, is_round, divisor): Cut, excavation: &mut Excavation) -> bool {
        let notch = self.notch(corners, divisor);
        let least = notch.width.min(notch.height);
        if least < if corners.len() == 4 { 1 } else { 2 } {
            return false;
        }
        for &corner in corners {
            match is_round {
                true => (1..=least).for_each(|step| self.fill(corner, Size::new(step, least + 1 - step), excavation)),
                false => self.fill(corner, notch, excavation),
            }
        }
        true
    }

    fn fill(&self, corner: usize, size: Size, excavation: &mut Excavation) {
        let x = if corner.is_multiple_of(2) { self.area.x } else { self.area.right() - size.width };
        let y = if corner < 2 { self.area.y } else { self.area.bottom() - size.height };
        excavation.walkable.remove_rect(Rect::at(Cell::new(x, y), size));
    }

    /// Stands two or four blocks of wall in a large room, if they are in nobody's way.
    fn add_piers(&self, measures: &Measures<'_>, excavation: &mut Excavation) -> bool {
        let (aisle, pier) = (measures.width.max(2).max(self.area.width.min(self.area.height) / 6), measures.wall);
        let inner = self.area.grown(-aisle);
        if inner.width < 2 * pier.width + aisle || inner.height < pier.height {
            return false;
        }
        let rows = match inner.height >= 2 * pier.height + aisle {
            true => [inner.y, inner.bottom() - pier.height],
            false => [centred(pier, inner).y; 2],
        };
        let piers = rows.map(|y| [inner.x, inner.right() - pier.width].map(|x| Rect::at(Cell::new(x, y), pier)));
        // The aisles take the place of the straight ways.
        piers.as_flattened().iter().for_each(|&pier| excavation.walkable.remove_rect(pier));
        piers.as_flattened().iter().for_each(|&pier| excavation.ways.insert_rect(pier.grown(measures.width)));
        true
    }
}
