//! The style `rooms`: built rooms of several shapes, joined by corridors.

use super::corridors::CorridorFinder;
use super::graph::Graph;
use super::measures::Measures;
use super::sketch::{Corridor, Doorway, Excavation, Purpose, Room, Sketch, centred};
use crate::control::Control;
use crate::error::Result;
use crate::grid::{Cell, Direction, Rect, Size};
use crate::random::Random;

/// How much of each side of its plot a room takes, in percent.
pub(super) const SHARE: [i32; 2] = [60, 92];
/// Each round joins most of what is still apart, so a few are enough for any number of rooms.
const MOST_ROUNDS: i32 = 24;
/// For this many rounds, a way that leads through a room that should be a dead end does not count.
const CHOOSY_ROUNDS: i32 = 4;

/// Finds the corridors. Where the floor falls into pieces, the rooms along the rift move, but for stairs from above.
pub(super) fn sketch(
    mut rooms: Vec<Room>,
    pairs: &[([usize; 2], Direction)],
    [entry, exit]: [usize; 2],
    (measures, size, control): (&Measures<'_>, Size, &Control),
    random: &mut Random,
) -> Result<Option<Sketch>> {
    let (mut finder, mut has_moved) = (CorridorFinder::new(measures, size), vec![true; rooms.len()]);
    for round in 1..=MOST_ROUNDS {
        control.check()?;
        finder.survey(&rooms, pairs, &has_moved, random);
        let graph = Graph::new(rooms.len(), &finder.corridors);
        let is_dead_end = |node: usize| node == exit || rooms[node].purpose == Purpose::Treasure;
        let pieces = graph.pieces(entry, |node| round > CHOOSY_ROUNDS || !is_dead_end(node));
        if pieces.iter().all(|&piece| piece == entry) {
            return Ok(Some(Sketch { rooms, junctions: Vec::new(), corridors: finder.corridors }));
        }
        has_moved.fill(false);
        let share = [(SHARE[0] + 4 * round).min(90), (SHARE[1] + 2 * round).min(100)];
        for &(ends, _) in pairs.iter().filter(|([one, other], _)| pieces[*one] != pieces[*other]) {
            let node = ends[random.below(2)];
            if node != entry || rooms[node].purpose == Purpose::Start {
                rooms[node].area = measures.draw(rooms[node].purpose, rooms[node].plot, share, random);
                has_moved[node] = true;
            }
        }
    }
    Ok(None)
}

pub(super) fn dig<'a>(
    sketch: &Sketch,
    corridors: impl Iterator<Item = &'a Corridor>,
    measures: &Measures<'_>,
    excavation: &mut Excavation,
    random: &mut Random,
) {
    let mut outlines: Vec<Outline> = sketch.rooms.iter().map(|room| Outline::new(room, measures)).collect();
    for corridor in corridors {
        corridor.legs(measures.width).for_each(|leg| excavation.dig_way(leg));
        for (node, doorway) in corridor.ends.into_iter().zip(corridor.doorways) {
            outlines[node].keep_clear(doorway, measures.width);
            excavation.dig_to_middle(doorway, sketch.rooms[node].area);
        }
    }
    for (room, outline) in sketch.rooms.iter().zip(outlines) {
        excavation.walkable.insert_rect(room.area);
        if measures.art.template(room.purpose).is_none() {
            outline.shape(measures, excavation, random);
        }
    }
}

/// A room's rectangle, and how much of each corner may stay rock.
struct Outline {
    area: Rect,
    /// Top left, top right, bottom left, bottom right.
    spare: [Size; 4],
    is_formal: bool,
}

impl Outline {
    fn new(room: &Room, measures: &Measures<'_>) -> Self {
        let (area, core) = (room.area, measures.core(room.purpose));
        let spare = |side: i32, core: i32| ((side - core.max(measures.width + 2)) / 2).max(0);
        let spare = Size::new(spare(area.width, core.width), spare(area.height, core.height));
        Self { area, spare: [spare; 4], is_formal: room.purpose != Purpose::Ordinary }
    }

    /// Keeps a cell of straight wall on both sides of `doorway`.
    fn keep_clear(&mut self, doorway: Doorway, width: i32) {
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
    fn shape(&self, measures: &Measures<'_>, excavation: &mut Excavation, random: &mut Random) {
        const ALL: &[usize] = &[0, 1, 2, 3];
        const SIDES: [&[usize]; 4] = [&[0, 1], &[2, 3], &[0, 2], &[1, 3]];
        const CORNERS: [&[usize]; 4] = [&[0], &[1], &[2], &[3]];
        // A few tries find a shape for most rooms and leave some plain.
        for _ in 0..3 {
            let (corners, is_round, divisor) = match random.below(if self.is_formal { 4 } else { 9 }) {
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
            let wanted = Size::new(self.area.width / divisor, self.area.height / divisor);
            let spare = corners.iter().map(|&corner| self.spare[corner]);
            let notch = spare.fold(wanted, |a, b| Size::new(a.width.min(b.width), a.height.min(b.height)));
            let least = notch.width.min(notch.height);
            if least < if corners.len() == 4 { 1 } else { 2 } {
                continue;
            }
            for &corner in corners {
                match is_round {
                    true => {
                        (1..=least).for_each(|step| self.fill(corner, Size::new(step, least + 1 - step), excavation))
                    }
                    false => self.fill(corner, notch, excavation),
                }
            }
            return;
        }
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
