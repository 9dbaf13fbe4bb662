//! Reads the rooms and corridors off a compacted skeleton.
//!
//! Where its links would stretch a room that must keep its size, what is stretched is a yard around it. There each
//! corridor has a lane of its own in which it shifts to its door.

use super::brief::{Brief, CLOCKWISE, Door, FloorPlan, Passage, along};
use super::skeleton::{Skeleton, axis_of, is_forward, side_line};
use crate::grid::{Cell, Rect, Size};
use crate::order_by::OrderBy;

pub(super) struct Drawing<'a> {
    pub brief: &'a Brief,
    pub skeleton: &'a Skeleton<'a>,
    /// For each axis and line.
    pub places: [Vec<i32>; 2],
}

/// The cell at `ahead` on the axis of `heading`, and at `aside` on the other.
fn cell(heading: i32, ahead: i32, aside: i32) -> Cell {
    if axis_of(heading) == 0 { Cell::new(ahead, aside) } else { Cell::new(aside, ahead) }
}

impl Drawing<'_> {
    /// Whether the lines of `room` lie farther apart on `axis` than they must.
    pub fn is_stretched(&self, room: usize, axis: usize) -> bool {
        let [low, high] = self.skeleton.strips_along(room, axis);
        along(self.size_of(room), axis) > low + along(self.brief.rooms[room].least, axis) + high
    }

    /// The cells within the lines of `room`.
    fn size_of(&self, room: usize) -> Size {
        let [width, height] = [0, 1].map(|axis| self.places[axis][2 * room + 1] - self.places[axis][2 * room]);
        Size::new(width + self.brief.width, height + self.brief.width)
    }

    pub fn plan(&self) -> FloorPlan {
        let (brief, skeleton) = (self.brief, self.skeleton);
        let mut leaving = vec![Vec::new(); brief.rooms.len()];
        (0..2 * brief.links.len()).for_each(|dart| leaving[brief.tail(dart)].push(dart));
        // For each dart, its door and its turns up to the room's lines.
        let mut starts = vec![Vec::new(); 2 * brief.links.len()];
        let mut rooms = Vec::new();
        for (room, darts) in leaving.iter_mut().enumerate() {
            darts.order_by(|&dart| (skeleton.seated.sides[dart], self.aside(dart)));
            let area = self.area_of(room, darts);
            for darts in darts.chunk_by(|&one, &other| skeleton.seated.sides[one] == skeleton.seated.sides[other]) {
                darts
                    .iter()
                    .zip(0..)
                    .for_each(|(&dart, number)| starts[dart] = self.start(dart, area, (number, darts.len() as i32)));
            }
            rooms.push(area);
        }
        let passage = |link: usize| {
            let bends = (skeleton.first_lines[link]..skeleton.first_lines[link + 1] - 1).map(|line| {
                let heading = skeleton.stretches[line - 2 * brief.rooms.len()].heading;
                cell(heading, self.places[axis_of(heading)][line + 1], self.places[1 - axis_of(heading)][line])
            });
            let door = |dart: usize| {
                let side = CLOCKWISE[skeleton.seated.sides[dart] as usize];
                Door { side, along: if side.is_vertical() { starts[dart][0].x } else { starts[dart][0].y } }
            };
            let turns = starts[2 * link].iter().copied().chain(bends).chain(starts[2 * link + 1].iter().rev().copied());
            Passage { doors: [door(2 * link), door(2 * link + 1)], turns: turns.collect() }
        };
        let passages: Vec<Passage> = (0..brief.links.len()).map(passage).collect();
        let squares = passages
            .iter()
            .flat_map(|passage| &passage.turns)
            .map(|&turn| Rect::at(turn, Size::new(brief.width, brief.width)));
        let whole = rooms.iter().copied().chain(squares).reduce(Rect::union).unwrap_or_default();
        let mut plan = FloorPlan { size: whole.size(), rooms, passages };
        plan.move_by(Cell::default() - whole.origin());
        plan
    }

    /// The column or row in which `dart` crosses the lines of its room.
    fn aside(&self, dart: usize) -> i32 {
        self.places[1 - axis_of(self.skeleton.seated.sides[dart])][self.skeleton.door_line(dart)]
    }

    /// In a yard, it lies in line with one of its corridors on each axis.
    fn area_of(&self, room: usize, darts: &[usize]) -> Rect {
        let (needs, seated) = (&self.brief.rooms[room], &self.skeleton.seated);
        let size = if needs.most.is_some() { self.size_of(room) } else { needs.least };
        let [x, y] = [0, 1].map(|axis| {
            let ([low, high], span) = (self.skeleton.strips_along(room, axis), along(size, axis) - self.brief.width);
            let (first, last) = (self.places[axis][2 * room] + low, self.places[axis][2 * room + 1] - high - span);
            let doors = darts.iter().filter(|&&dart| axis_of(seated.sides[dart]) != axis);
            let door = doors.min_by_key(|&&dart| self.skeleton.can_shift(self.brief, dart));
            door.map_or(first, |&dart| self.aside(dart) - seated.pins[dart].unwrap_or(span / 2)).clamp(first, last)
        });
        Rect::at(Cell::new(x, y), size)
    }

    /// The turns of `dart` from its door on, if it is that `number` among the `doors` in its side of `area`.
    fn start(&self, dart: usize, area: Rect, (number, doors): (i32, i32)) -> Vec<Cell> {
        let (brief, room, side) = (self.brief, self.brief.tail(dart), self.skeleton.seated.sides[dart]);
        let (axis, outside, margin) = (axis_of(side), self.aside(dart), brief.rooms[room].margin);
        let ends = [[area.x, area.right() - brief.width], [area.y, area.bottom() - brief.width]];
        let (wall, [low, high]) = (ends[axis][usize::from(is_forward(side))], ends[1 - axis]);
        let (first, last) = (
            low + margin + number * brief.pitch(1 - axis),
            high - margin - (doors - 1 - number) * brief.pitch(1 - axis),
        );
        let inside = self.skeleton.seated.pins[dart].map_or(outside.max(first).min(last), |pin| low + pin);
        if inside == outside || !self.skeleton.can_shift(brief, dart) {
            return vec![cell(side, wall, outside)];
        }
        let lanes_outside = if outside < inside { doors - 1 - number } else { number };
        let lane = self.places[axis][side_line(room, side)]
            + lanes_outside * brief.pitch(axis) * if is_forward(side) { -1 } else { 1 };
        vec![cell(side, wall, inside), cell(side, lane, inside), cell(side, lane, outside)]
    }
}
