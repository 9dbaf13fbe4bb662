//! The lines of a shape, and the order that they must keep so that nothing crosses.
//!
//! All is drawn with a pen as wide as a corridor, and a line's place is that of the pen's top left. On each axis, the
//! lines `2 * room` and `2 * room + 1` are the sides of a room. After them comes one for each straight stretch of corridor,
//! which has a place only on the axis that it does not run along.

use std::collections::VecDeque;

use super::brief::{Brief, along};
use super::embedding::face;
use super::slots::Seated;

/// `to` lies at least `gap` past `from`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tie {
    pub from: usize,
    pub to: usize,
    pub gap: i32,
    pub kind: TieKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TieKind {
    /// Across this room.
    Room(usize),
    /// From a door to a corner of this room.
    Door(usize),
    /// Along a stretch of this link.
    Stretch(usize),
    /// A wall lies between them.
    Wall,
    /// It only serves the first drawing.
    Guide,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Stretch {
    pub heading: i32,
    /// The lines on which it starts and ends.
    pub ends: [usize; 2],
}

/// For each axis, the sides at its low and its high end.
const SIDES: [[usize; 2]; 2] = [[3, 1], [0, 2]];

pub(super) struct Skeleton<'a> {
    pub seated: Seated,
    /// Link by link, each from its first end.
    pub stretches: Vec<Stretch>,
    /// For each link, the line of its first stretch; and last, the number of lines.
    pub first_lines: Vec<usize>,
    /// For each room and axis, whether its lines may lie farther apart than its size.
    pub has_yard: &'a [[bool; 2]],
    /// For each room, the space on each side in which its corridors can shift. Only a room with a yard has any.
    pub strips: Vec<[i32; 4]>,
    pub ties: [Vec<Tie>; 2],
}

/// The axis along which `heading` runs.
pub(super) fn axis_of(heading: i32) -> usize {
    usize::from(heading & 1 == 0)
}

/// Whether `heading` is east or south.
pub(super) fn is_forward(heading: i32) -> bool {
    matches!(heading & 3, 1 | 2)
}

pub(super) fn side_line(room: usize, side: i32) -> usize {
    2 * room + usize::from(is_forward(side))
}

impl<'a> Skeleton<'a> {
    pub fn new(brief: &Brief, seated: Seated, has_yard: &'a [[bool; 2]]) -> Self {
        let mut strips = vec![[0; 4]; brief.rooms.len()];
        for (dart, &side) in seated.sides.iter().enumerate() {
            let (room, axis) = (brief.tail(dart), axis_of(side));
            strips[room][side as usize] += if has_yard[room][1 - axis] { brief.pitch(axis) } else { 0 };
        }
        // On each axis, the room can lie in line with one corridor that is alone on its side.
        for strips in &mut strips {
            for (axis, sides) in SIDES.into_iter().enumerate() {
                sides
                    .into_iter()
                    .find(|&side| strips[side] == brief.pitch(axis))
                    .into_iter()
                    .for_each(|side| strips[side] = 0);
            }
        }
        let (stretches, first_lines) = (Vec::with_capacity(brief.links.len()), vec![2 * brief.rooms.len()]);
        let ties = [(); 2].map(|()| Vec::with_capacity(2 * brief.rooms.len() + 6 * brief.links.len()));
        let mut skeleton = Self { seated, stretches, first_lines, has_yard, strips, ties };
        (0..brief.rooms.len()).for_each(|room| skeleton.tie_room(brief, room));
        (0..brief.links.len()).for_each(|link| skeleton.tie_link(brief, link));
        let mut is_walked = vec![false; 2 * brief.links.len()];
        let mut walk = VecDeque::new();
        for first in 0..is_walked.len() {
            if !is_walked[first] {
                face(&skeleton.seated.shape.next, first).for_each(|dart| is_walked[dart] = true);
                skeleton.walk_around(brief, first, &mut walk);
                skeleton.cut_into_rectangles(brief, &mut walk);
            }
        }
        skeleton
    }

    pub fn lines(&self) -> usize {
        self.first_lines[self.first_lines.len() - 1]
    }

    /// The line of the stretch by which `dart` leaves.
    pub fn door_line(&self, dart: usize) -> usize {
        self.first_lines[dart.div_ceil(2)] - dart % 2
    }

    /// Whether the corridor of `dart` has a lane in a yard.
    pub fn can_shift(&self, brief: &Brief, dart: usize) -> bool {
        self.strips[brief.tail(dart)][self.seated.sides[dart] as usize] > 0
    }

    /// The strips of `room` at its low and its high end of `axis`.
    pub fn strips_along(&self, room: usize, axis: usize) -> [i32; 2] {
        SIDES[axis].map(|side| self.strips[room][side])
    }

    /// One who walks toward `heading` comes to `second` after `first`.
    fn tie(&mut self, heading: i32, [first, second]: [usize; 2], gap: i32, kind: TieKind) {
        let (from, to) = if is_forward(heading) { (first, second) } else { (second, first) };
        self.ties[axis_of(heading)].push(Tie { from, to, gap, kind });
    }

    fn tie_room(&mut self, brief: &Brief, room: usize) {
        for axis in 0..2 {
            let [low, high] = self.strips_along(room, axis);
            let gap = low + along(brief.rooms[room].least, axis) - brief.width + high;
            self.ties[axis].push(Tie { from: 2 * room, to: 2 * room + 1, gap, kind: TieKind::Room(room) });
        }
    }

    fn tie_link(&mut self, brief: &Brief, link: usize) {
        let (first, bends) = (self.lines(), self.seated.shape.bends[link]);
        let [start, end] = [2 * link, 2 * link + 1].map(|dart| side_line(brief.tail(dart), self.seated.sides[dart]));
        let last = first + bends.unsigned_abs() as usize;
        for (line, number) in (first..=last).zip(0..) {
            let heading = (self.seated.sides[2 * link] + number * bends.signum()) & 3;
            let ends = [if line == first { start } else { line - 1 }, if line == last { end } else { line + 1 }];
            self.stretches.push(Stretch { heading, ends });
            self.tie(heading, ends, brief.pitch(axis_of(heading)), TieKind::Stretch(link));
        }
        self.first_lines.push(last + 1);
        for (dart, door) in [(2 * link, first), (2 * link + 1, last)] {
            let (room, axis) = (brief.tail(dart), 1 - axis_of(self.seated.sides[dart]));
            let (needs, [low, high]) = (&brief.rooms[room], self.strips_along(room, axis));
            let [before, after] = match self.seated.pins[dart].filter(|_| !self.can_shift(brief, dart)) {
                Some(pin) => [low + pin, high + along(needs.least, axis) - brief.width - pin],
                None => [low + needs.margin, high + needs.margin],
            };
            let ties = [(2 * room, door, before), (door, 2 * room + 1, after)];
            self.ties[axis].extend(ties.map(|(from, to, gap)| Tie { from, to, gap, kind: TieKind::Door(room) }));
        }
    }

    /// Fills `walk` with the lines around the face of `first`, each with the heading along it.
    fn walk_around(&mut self, brief: &Brief, first: usize, walk: &mut VecDeque<(usize, i32)>) {
        walk.clear();
        let mut dart = first;
        loop {
            let Seated { shape, sides, .. } = &self.seated;
            let (bends, corners, next) = (shape.bends_of(dart), shape.corners[dart], shape.next[dart]);
            let (door, step, side) = (self.door_line(dart), 1 - 2 * (dart as isize % 2), sides[dart ^ 1]);
            let stretch =
                |number: i32| (door.wrapping_add_signed(step * number as isize), sides[dart] + number * bends.signum());
            walk.extend((0..=bends.abs()).map(stretch));
            walk.extend((0..=corners).map(|corner| (side_line(brief.tail(next), side - corner), side - 1 - corner)));
            if corners == 0 {
                let doors = [self.door_line(dart ^ 1), self.door_line(next)];
                self.tie(side - 1, doors, brief.pitch(axis_of(side - 1)), TieKind::Wall);
            }
            dart = next;
            if dart == first {
                return;
            }
        }
    }

    /// Wherever the walk turns right twice after or before a turn to the left, the line at that corner goes on to the wall
    /// ahead and cuts a rectangle off. What is left of a face in the end is a rectangle, or around the outside four flights
    /// of steps, and neither can cross itself.
    fn cut_into_rectangles(&mut self, brief: &Brief, walk: &mut VecDeque<(usize, i32)>) {
        let turns_right = |from: (usize, i32), to: (usize, i32)| (to.1 - from.1) & 3 == 1;
        // A cut that ends on a corridor makes that longer, so those on the sides of rooms go first.
        for last_target in [2 * brief.rooms.len(), usize::MAX] {
            let mut idle = 0;
            while idle < walk.len() && walk.len() > 4 {
                let [before, a, b, c, d] = [5, 4, 3, 2, 1].map(|back| walk[walk.len() - back]);
                let (target, ends, is_walled) = match [turns_right(a, b), turns_right(b, c), turns_right(c, d)] {
                    [false, true, true] if d.0 < last_target => (d, [a.0, walk[0].0], turns_right(d, walk[0])),
                    [true, true, false] if a.0 < last_target => (a, [before.0, d.0], turns_right(before, a)),
                    _ => {
                        walk.rotate_left(1);
                        idle += 1;
                        continue;
                    }
                };
                let (gap, kind) =
                    if is_walled { (brief.pitch(axis_of(target.1)), TieKind::Wall) } else { (0, TieKind::Guide) };
                self.tie(target.1, ends, gap, kind);
                walk.truncate(walk.len() - 3);
                walk.push_back(d);
                idle = 0;
            }
        }
    }
}
