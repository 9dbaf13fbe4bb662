//! A floor before anything is dug: its rooms, and every connection that could be made between them.

use crate::grid::{Cell, Direction, Mask, Rect, Size};

/// What a room is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Start,
    Treasure,
    Boss,
    Ordinary,
    /// It lies in the same place on two floors.
    Stairs,
}

impl Purpose {
    /// The `role` of the room's marker.
    pub fn role(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Treasure => "treasure",
            Self::Boss => "boss",
            Self::Ordinary | Self::Stairs => "ordinary",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Room {
    pub purpose: Purpose,
    /// Its share of the map. A whole wall lies between any two plots, so nothing dug inside one can break into another.
    pub plot: Rect,
    /// The bounds of its walkable cells.
    pub area: Rect,
}

/// The end of a connection: the slice of corridor right outside what it leads into.
#[derive(Clone, Copy, Debug)]
pub(super) struct Doorway {
    /// Its top left cell.
    pub cell: Cell,
    pub inward: Direction,
}

impl Doorway {
    /// The doorway in the `side` of `area` that starts at the column or row `along`.
    pub fn in_side(area: Rect, side: Direction, along: i32) -> Self {
        let cell = match side {
            Direction::Up => Cell::new(along, area.y - 1),
            Direction::Down => Cell::new(along, area.bottom()),
            Direction::Left => Cell::new(area.x - 1, along),
            Direction::Right => Cell::new(area.right(), along),
        };
        Self { cell, inward: side.opposite() }
    }

    pub fn cells(self, width: i32) -> Rect {
        Rect::at(self.cell, if self.inward.is_vertical() { Size::new(width, 1) } else { Size::new(1, width) })
    }

    /// The top left of the square of corridor that would lie just inside.
    pub fn inside(self, width: i32) -> Cell {
        let steps = if matches!(self.inward, Direction::Down | Direction::Right) { 1 } else { width };
        self.cell.moved(self.inward, steps)
    }

    /// The top left of the square of corridor straight in or out from here that is level with `other`.
    pub fn level_with(self, other: Cell) -> Cell {
        if self.inward.is_vertical() { Cell::new(self.cell.x, other.y) } else { Cell::new(other.x, self.cell.y) }
    }
}

/// A corridor between two nodes of a sketch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Corridor {
    pub ends: [usize; 2],
    pub doorways: [Doorway; 2],
    /// The top left of the square in which it first turns, unless it is straight.
    pub bend: Option<Cell>,
}

impl Corridor {
    /// The straight corridor through the wall between `from` and `to`, which lies to its right or below it.
    pub fn across(ends: [usize; 2], [from, to]: [Rect; 2], side: Direction, along: i32) -> Self {
        let doorways = [Doorway::in_side(from, side, along), Doorway::in_side(to, side.opposite(), along)];
        Self { ends, doorways, bend: None }
    }

    /// Its straight stretches, in order.
    pub fn legs(&self, width: i32) -> impl Iterator<Item = Rect> + use<> {
        let [first, last] = self.doorways.map(|doorway| doorway.cells(width));
        let (legs, count) = match self.bend {
            None => ([first.union(last); 3], 1),
            Some(bend) => {
                let [one, other] = [bend, self.doorways[1].level_with(bend)].map(|cell| square(cell, width));
                ([first.union(one), one.union(other), other.union(last)], 3)
            }
        };
        legs.into_iter().take(count)
    }
}

/// Its nodes are the rooms, and after them the junctions.
#[derive(Debug)]
pub(super) struct Sketch {
    pub rooms: Vec<Room>,
    /// The squares where the corridors of a maze can meet.
    pub junctions: Vec<Rect>,
    /// Any choice of them can be dug, and none then touches another or a third room.
    pub corridors: Vec<Corridor>,
}

impl Sketch {
    pub fn nodes(&self) -> usize {
        self.rooms.len() + self.junctions.len()
    }

    pub fn area(&self, node: usize) -> Rect {
        self.rooms.get(node).map_or_else(|| self.junctions[node - self.rooms.len()], |room| room.area)
    }

    pub fn purpose(&self, node: usize) -> Option<Purpose> {
        self.rooms.get(node).map(|room| room.purpose)
    }
}

/// The cells dug out of the rock.
pub(super) struct Excavation {
    pub walkable: Mask,
    /// A way as wide as a corridor from every doorway to every other. Props keep off it.
    pub ways: Mask,
    width: i32,
}

impl Excavation {
    pub fn new(size: Size, width: i32) -> Self {
        Self { walkable: Mask::new(size), ways: Mask::new(size), width }
    }

    pub fn dig_way(&mut self, cells: Rect) {
        self.walkable.insert_rect(cells);
        self.ways.insert_rect(cells);
    }

    /// A corridor between the squares at `from` and `to`, which share a row or a column.
    pub fn dig_between(&mut self, from: Cell, to: Cell) {
        self.dig_way(square(from, self.width).union(square(to, self.width)));
    }

    /// The way from `doorway` straight into `area`, and on to its middle.
    pub fn dig_to_middle(&mut self, doorway: Doorway, area: Rect) {
        let middle = centred(Size::new(self.width, self.width), area).origin();
        self.dig_between(doorway.inside(self.width), doorway.level_with(middle));
        self.dig_between(doorway.level_with(middle), middle);
    }
}

pub(super) fn square(origin: Cell, side: i32) -> Rect {
    Rect::new(origin.x, origin.y, side, side)
}

pub(super) fn centred(size: Size, area: Rect) -> Rect {
    Rect::at(area.origin().offset((area.width - size.width) / 2, (area.height - size.height) / 2), size)
}

/// `area` with `margin.width` more columns on both sides, and `margin.height` more rows.
pub(super) fn padded(area: Rect, margin: Size) -> Rect {
    let Size { width, height } = margin;
    Rect::new(area.x - width, area.y - height, area.width + 2 * width, area.height + 2 * height)
}

/// The cell of `area` that is nearest to `cell`.
pub(super) fn clamped(cell: Cell, area: Rect) -> Cell {
    Cell::new(cell.x.min(area.right() - 1).max(area.x), cell.y.min(area.bottom() - 1).max(area.y))
}

/// The smallest size that holds either.
pub(super) fn larger(one: Size, other: Size) -> Size {
    Size::new(one.width.max(other.width), one.height.max(other.height))
}

/// The first column or row along the `side` of `area`, and the first past it.
pub(super) fn extent(area: Rect, side: Direction) -> (i32, i32) {
    if side.is_vertical() { (area.x, area.right()) } else { (area.y, area.bottom()) }
}
