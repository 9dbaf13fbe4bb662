//! Furnishes rooms: lights and banners on the wall, tall pieces in mirrored pairs, stores heaped in corners.

use super::furnisher::Furnisher;
use super::props::{Placement, Prop};
use crate::grid::{Cell, Mask, Rect};
use crate::random::Random;

/// Places the props of one floor.
pub(super) struct Decorator<'a> {
    walkable: &'a Mask,
    /// The cells that props can hang on.
    faces: &'a Mask,
    /// The walkable cells under a wall, those in a corner, and those beside any wall.
    places: [Mask; 3],
    /// Those of them in the room at hand that have not been tried.
    untried: [Vec<Cell>; 3],
    random: Random,
}

const UNDER_A_WALL: usize = 0;
const IN_A_CORNER: usize = 1;
const BESIDE_A_WALL: usize = 2;

impl<'a> Decorator<'a> {
    pub fn new(walkable: &'a Mask, faces: &'a Mask, random: Random) -> Self {
        let beside = |dx, dy| walkable.clone() - &walkable.shifted(dx, dy);
        let (under, sideways) = (beside(0, 1), beside(1, 0) | &beside(-1, 0));
        let lengthways = beside(0, -1) | &under;
        let places = [under, sideways.clone() & &lengthways, sideways | &lengthways];
        Self { walkable, faces, places, untried: Default::default(), random }
    }

    /// Adds to `placed` the copies of each of `props` that find a place in `room`.
    pub fn furnish(&mut self, room: Rect, props: &[Prop], furnisher: &mut Furnisher<'_>, placed: &mut [usize]) {
        for (untried, places) in self.untried.iter_mut().zip(&self.places) {
            untried.clear();
            places
                .cells_in(room)
                .filter(|&cell| !furnisher.floor.taken.contains(cell))
                .for_each(|cell| untried.push(cell));
        }
        for (prop, placed) in props.iter().zip(placed) {
            // The fraction comes as a pair in fewer rooms, which gives each room a character.
            let wanted = prop.copies as usize + 2 * usize::from(self.random.chance(prop.copies.fract() / 2.0));
            let mut left = wanted;
            if prop.placement == Placement::Hung && left > 0 {
                self.hang_evenly(prop, room, &mut left, furnisher);
            }
            let lists: &[usize] = match prop.placement {
                Placement::Hung => &[UNDER_A_WALL],
                Placement::Paired | Placement::Heaped => &[IN_A_CORNER, BESIDE_A_WALL],
                Placement::Strewn => &[BESIDE_A_WALL],
            };
            for &list in lists {
                self.place_among(list, prop, room, &mut left, furnisher);
            }
            *placed += wanted - left;
        }
    }

    /// At equal distances along the top wall, each as near to its place as the wall allows.
    fn hang_evenly(&self, prop: &Prop, room: Rect, left: &mut usize, furnisher: &mut Furnisher<'_>) {
        let count = (*left).min(room.width as usize / 2) as i32;
        for number in 0..(count + 1) / 2 {
            let x = room.x + (2 * number + 1) * room.width / (2 * count) - prop.foot.width / 2;
            let is_alone = 2 * number + 1 == count;
            for foot in [0, -1, 1, -2, 2].map(|shift| Rect::at(Cell::new(x + shift, room.y), prop.foot.size())) {
                let place = if is_alone { Self::place } else { Self::place_pair };
                if place(self, prop, foot, room, left, furnisher) {
                    break;
                }
            }
        }
    }

    /// Tries the cells of one list in random order. A pair first looks for a place where both fit.
    fn place_among(&mut self, list: usize, prop: &Prop, room: Rect, left: &mut usize, furnisher: &mut Furnisher<'_>) {
        let mut cells = std::mem::take(&mut self.untried[list]);
        let passes: &[bool] = match (prop.placement, list) {
            (Placement::Paired, IN_A_CORNER) if *left > 1 => &[true],
            (Placement::Paired, _) if *left > 1 => &[true, false],
            _ => &[false],
        };
        for &needs_twin in passes {
            for tried in 0..cells.len() {
                if *left == 0 {
                    break;
                }
                let chosen = tried + self.random.below(cells.len() - tried);
                cells.swap(tried, chosen);
                let foot = against_the_wall(cells[tried], prop, room);
                if needs_twin {
                    self.place_pair(prop, foot, room, left, furnisher);
                } else if self.place(prop, foot, room, left, furnisher) && prop.placement == Placement::Heaped {
                    for next in
                        foot.origin().neighbours().into_iter().filter(|&next| self.places[BESIDE_A_WALL].contains(next))
                    {
                        self.place(prop, next.into(), room, left, furnisher);
                    }
                }
            }
        }
        self.untried[list] = cells;
    }

    /// A copy on `foot` and its mirror image, if there is a place for both.
    fn place_pair(&self, prop: &Prop, foot: Rect, room: Rect, left: &mut usize, furnisher: &mut Furnisher<'_>) -> bool {
        let twin = Rect { x: room.x + room.right() - foot.right(), ..foot };
        (twin.x - foot.x).abs() > foot.width
            && self.fits(prop, twin, room, furnisher)
            && self.place(prop, foot, room, left, furnisher)
            && self.place(prop, twin, room, left, furnisher)
    }

    fn place(&self, prop: &Prop, foot: Rect, room: Rect, left: &mut usize, furnisher: &mut Furnisher<'_>) -> bool {
        if *left == 0 || !self.fits(prop, foot, room, furnisher) {
            return false;
        }
        let origin = foot.origin() - prop.foot.origin();
        furnisher.floor.place(&prop.piece, origin);
        furnisher.decorate(prop.element, origin);
        *left -= 1;
        true
    }

    fn fits(&self, prop: &Prop, foot: Rect, room: Rect, furnisher: &Furnisher<'_>) -> bool {
        let (origin, floor) = (foot.origin() - prop.foot.origin(), &furnisher.floor);
        let hangs = || {
            let (above, below) = (Rect { y: foot.y - 1, height: 1, ..foot }, Rect { height: 1, ..foot });
            let is_walled = if prop.needs_face() { self.faces.all_in(above) } else { !self.walkable.any_in(above) };
            is_walled
                && room.encloses(below)
                && self.walkable.all_in(below)
                && !floor.bodies.any_in(Rect { x: above.x - 1, width: above.width + 2, ..above })
        };
        (foot.is_empty() || !floor.taken.any_in(foot) && room.encloses(foot) && !floor.impassable.any_in(foot))
            && (prop.placement != Placement::Hung || hangs())
            && floor.fits(&prop.piece, origin)
    }
}

/// The foot of `prop` with a corner on `cell`, reaching toward the middle of `room`.
fn against_the_wall(cell: Cell, prop: &Prop, room: Rect) -> Rect {
    let (size, middle) = (prop.foot.size(), room.centre());
    let x = if cell.x > middle.x { cell.x + 1 - size.width } else { cell.x };
    let y = if cell.y > middle.y && prop.placement != Placement::Hung { cell.y + 1 - size.height } else { cell.y };
    Rect::at(Cell::new(x, y), size)
}
