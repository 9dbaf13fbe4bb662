//! Finds corridors between neighbouring rooms: straight, or with one or two bends, and a whole wall from all else.

use super::measures::Measures;
use super::sketch::{Corridor, Doorway, Room, extent, padded};
use super::template::Opening;
use crate::grid::{Cell, Direction, Mask, Rect, Size};
use crate::random::Random;

/// Keeps the corridors of one floor while its rooms move.
pub(super) struct CorridorFinder<'a> {
    measures: &'a Measures<'a>,
    /// The rooms, and the corridors so far.
    taken: Mask,
    pub corridors: Vec<Corridor>,
}

/// Two rooms, an opening of each, and the side of the first on which the second lies.
#[derive(Clone, Copy)]
struct Ends {
    nodes: [usize; 2],
    areas: [Rect; 2],
    openings: [Opening; 2],
    side: Direction,
}

impl Ends {
    fn corridor(self, alongs: [i32; 2], bend: Option<Cell>) -> Corridor {
        let doorways = [0, 1].map(|end| Doorway::in_side(self.areas[end], self.openings[end].side, alongs[end]));
        Corridor { ends: self.nodes, doorways, bend }
    }

    fn face_each_other(self) -> bool {
        self.openings.map(|opening| opening.side) == [self.side, self.side.opposite()]
    }
}

impl<'a> CorridorFinder<'a> {
    pub fn new(measures: &'a Measures<'a>, size: Size) -> Self {
        Self { measures, taken: Mask::new(size), corridors: Vec::new() }
    }

    /// Finds corridors for those of `pairs` in which a room has moved. The others stay, unless a room is now too near.
    pub fn survey(
        &mut self,
        rooms: &[Room],
        pairs: &[([usize; 2], Direction)],
        has_moved: &[bool],
        random: &mut Random,
    ) {
        let is_new = |ends: [usize; 2]| ends.iter().any(|&node| has_moved[node]);
        self.taken = Mask::new(self.taken.size());
        rooms.iter().for_each(|room| self.taken.insert_rect(room.area));
        for corridor in std::mem::replace(&mut self.corridors, Vec::with_capacity(pairs.len())) {
            if !is_new(corridor.ends) && self.is_clear(&corridor) {
                self.add(corridor);
            }
        }

        // Straight corridors come first, so that no bent one is in their way.
        let (mut unjoined, mut openings) = (pairs.to_vec(), [Vec::new(), Vec::new()]);
        unjoined.retain(|&(ends, _)| is_new(ends));
        for may_bend in [false, true] {
            unjoined.retain(|&(nodes, side)| {
                [0, 1].into_iter().for_each(|end| self.list_ports(&rooms[nodes[end]], &mut openings[end]));
                let areas = nodes.map(|node| rooms[node].area);
                let mut first = |shape: fn(&Self, Ends, &mut Random) -> Option<Corridor>| {
                    openings[0].iter().find_map(|&one| {
                        let leading =
                            openings[1].iter().filter(|other| one.side == side || other.side == side.opposite());
                        leading
                            .map(|&other| Ends { nodes, areas, openings: [one, other], side })
                            .find_map(|ends| shape(self, ends, random))
                    })
                };
                let found = if may_bend {
                    first(Self::bent_once).or_else(|| first(Self::bent_twice))
                } else {
                    first(Self::straight)
                };
                found.map(|corridor| self.add(corridor)).is_none()
            });
        }
    }

    fn add(&mut self, corridor: Corridor) {
        corridor.legs(self.measures.width).for_each(|leg| self.taken.insert_rect(leg));
        self.corridors.push(corridor);
    }

    /// The anchors of a template; else each side, but for its corners.
    fn list_ports(&self, room: &Room, openings: &mut Vec<Opening>) {
        openings.clear();
        match self.measures.art.template(room.purpose) {
            Some(template) => openings.extend(template.openings(room.area)),
            None => openings.extend(Direction::ALL.map(|side| {
                let (start, end) = extent(room.area, side);
                Opening { side, first: start + 1, last: end - 1 - self.measures.width }
            })),
        }
    }

    fn straight(&self, ends: Ends, random: &mut Random) -> Option<Corridor> {
        let [one, other] = ends.openings;
        let (first, last) = (one.first.max(other.first), one.last.min(other.last));
        if !ends.face_each_other() || first > last {
            return None;
        }
        // A doorway in the middle of a wall looks meant.
        let wanted = middle(ends.openings[random.below(2)]).clamp(first, last);
        [wanted, first, last]
            .into_iter()
            .map(|along| ends.corridor([along; 2], None))
            .find(|corridor| self.is_clear(corridor))
    }

    fn bent_once(&self, ends: Ends, _: &mut Random) -> Option<Corridor> {
        let [one, other] = ends.openings;
        if one.side.is_vertical() == other.side.is_vertical() {
            return None;
        }
        // The end of an opening that lies farthest from the other room leaves the most space for the bend.
        let farthest = |opening: Opening, way: Direction| {
            if matches!(way, Direction::Down | Direction::Right) { opening.last } else { opening.first }
        };
        let choices = [ends.openings.map(middle), [farthest(one, other.side), farthest(other, one.side)]];
        choices.into_iter().find_map(|alongs| {
            let corridor = ends.corridor(alongs, None);
            let bend = corridor.doorways[0].level_with(corridor.doorways[1].cell);
            let corridor = Corridor { bend: Some(bend), ..corridor };
            (corridor.doorways.iter().all(|&doorway| lies_outside(doorway, bend)) && self.is_clear(&corridor))
                .then_some(corridor)
        })
    }

    fn bent_twice(&self, ends: Ends, _: &mut Random) -> Option<Corridor> {
        let corridor = ends.face_each_other().then(|| ends.corridor(ends.openings.map(middle), None))?;
        let ([from, to], inset) = (corridor.doorways.map(|doorway| doorway.cell), self.measures.width - 1);
        let halfway = Cell::new((from.x + to.x - inset) / 2, (from.y + to.y - inset) / 2);
        Some(Corridor { bend: Some(corridor.doorways[0].level_with(halfway)), ..corridor })
            .filter(|corridor| self.is_clear(corridor))
    }

    /// Whether a whole wall can stand all along `corridor`.
    fn is_clear(&self, corridor: &Corridor) -> bool {
        let ([from, to], last) = (corridor.doorways, if corridor.bend.is_some() { 2 } else { 0 });
        corridor.legs(self.measures.width).enumerate().all(|(number, leg)| {
            let walled = padded(leg, self.measures.wall);
            let walled = if number == 0 { cut_off(walled, from) } else { walled };
            !self.taken.any_in(if number == last { cut_off(walled, to) } else { walled })
        })
    }
}

fn middle(opening: Opening) -> i32 {
    (opening.first + opening.last) / 2
}

fn lies_outside(doorway: Doorway, cell: Cell) -> bool {
    let ((dx, dy), gap) = (doorway.inward.delta(), cell - doorway.cell);
    gap.x * dx + gap.y * dy < 0
}

/// `area` without what lies inward of `doorway`.
fn cut_off(area: Rect, Doorway { cell, inward }: Doorway) -> Rect {
    match inward {
        Direction::Right => Rect { width: cell.x + 1 - area.x, ..area },
        Direction::Down => Rect { height: cell.y + 1 - area.y, ..area },
        Direction::Left => Rect { x: cell.x, width: area.right() - cell.x, ..area },
        Direction::Up => Rect { y: cell.y, height: area.bottom() - cell.y, ..area },
    }
}
