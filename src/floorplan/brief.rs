//! What a floor is to hold, and the plan that holds it.

use crate::grid::{Cell, Direction, Rect, Size};

/// Sides and headings are numbered in this order, so that 1 more is a turn to the right.
pub(super) const CLOCKWISE: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

/// One floor. Its links join different rooms, and no two join the same.
#[derive(Clone, Debug)]
pub(crate) struct Brief {
    pub rooms: Vec<RoomNeeds>,
    pub links: Vec<LinkNeeds>,
    /// Of a corridor.
    pub width: i32,
    /// The columns or the rows that keep two walkable areas apart.
    pub wall: Size,
    /// The room whose south wall is to be the floor's, and have no link.
    pub front: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct RoomNeeds {
    pub least: Size,
    /// It grows up to this into space that is spare, and past it only where its links leave no choice. If none, it keeps
    /// its least size.
    pub most: Option<Size>,
    /// The cells of wall between a door and a corner.
    pub margin: i32,
    /// The only places for doors, counted from its top left. It needs a size that is kept.
    pub doors: Option<Vec<Door>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct LinkNeeds {
    pub ends: [usize; 2],
    /// Only a wall may lie between its rooms.
    pub is_doorway: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Door {
    pub side: Direction,
    /// Its first column or row.
    pub along: i32,
}

/// Its cells count from the top left of all that is walkable.
#[derive(Debug, Default)]
pub(crate) struct FloorPlan {
    pub size: Size,
    pub rooms: Vec<Rect>,
    /// One for each link.
    pub passages: Vec<Passage>,
}

#[derive(Clone, Debug)]
pub(crate) struct Passage {
    /// In the rooms at the link's ends.
    pub doors: [Door; 2],
    /// The top left of the square of corridor in the first room, at each bend, and in the last room.
    pub turns: Vec<Cell>,
}

/// Why there is no plan. Numbers are positions among the rooms or the links.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Unmet {
    /// The ways between these rooms must cross.
    Crossing(Vec<usize>),
    TooManyLinks {
        room: usize,
        most: usize,
    },
    Doorway(usize),
    Front,
}

impl Brief {
    /// From one corridor to the next beside it, along `axis`: 0 is x, and 1 is y.
    pub(super) fn pitch(&self, axis: usize) -> i32 {
        self.width + along(self.wall, axis)
    }

    /// The doors that a side of `length` cells along `axis` has room for in `room`.
    pub(super) fn doors_along(&self, room: usize, axis: usize, length: i32) -> usize {
        ((length - 2 * self.rooms[room].margin - self.width).div_euclid(self.pitch(axis)) + 1).max(0) as usize
    }

    /// The size of `room`, grown until it has room for `doors`.
    pub fn size_for(&self, room: usize, doors: usize) -> Size {
        let (mut size, sides) = (self.rooms[room].least, if self.front == Some(room) { 1 } else { 2 });
        while sides * self.doors_along(room, 0, size.width) + 2 * self.doors_along(room, 1, size.height) < doors {
            size = Size::new(size.width + 1, size.height + 1);
        }
        size
    }

    /// A link has two darts, `2 * link` from its first end and `2 * link + 1` back. This is the room that `dart` leaves.
    pub(super) fn tail(&self, dart: usize) -> usize {
        self.links[dart / 2].ends[dart % 2]
    }
}

impl FloorPlan {
    pub fn move_by(&mut self, shift: Cell) {
        self.rooms.iter_mut().for_each(|room| *room = room.moved(shift));
        for Passage { doors, turns } in &mut self.passages {
            doors.iter_mut().for_each(|door| door.along += if door.side.is_vertical() { shift.x } else { shift.y });
            turns.iter_mut().for_each(|turn| *turn = *turn + shift);
        }
    }
}

pub(super) fn along(size: Size, axis: usize) -> i32 {
    [size.width, size.height][axis]
}
