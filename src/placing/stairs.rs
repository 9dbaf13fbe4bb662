//! The one way of joining floors, in buildings and in dungeons: two flights whose doors lie on the same cell.

use super::Piece;
use crate::grid::{Cell, Direction, Rect};
use crate::pack::{ElementId, Pack};
use crate::scene::{Port, PortId, Stance};

const UP: &str = "stairs-up";
const DOWN: &str = "stairs-down";

/// One end of the stairs. All its cells count from the top left of its door.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flight {
    /// Without one, there is only the marker.
    pub element: Option<ElementId>,
    pub area: Rect,
    pub arrival: Stance,
    door: Rect,
    port: &'static str,
}

impl Flight {
    /// A flight that shows nothing.
    pub fn bare() -> Self {
        let door = Rect::new(0, 0, 1, 1);
        Self { element: None, area: door, arrival: (Cell::new(0, 1), Direction::Down), door, port: "" }
    }

    /// None unless the element has a door with an open cell beside it.
    pub fn of(id: ElementId, piece: &Piece, pack: &Pack) -> Option<Self> {
        let (door, (cell, facing)) = (pack.element(id).door.as_ref()?.area, piece.arrival?);
        let shift = Cell::default() - door.origin();
        let (area, door) = (Rect::at(shift, piece.size), door.moved(shift));
        Some(Self { element: Some(id), area, arrival: (cell + shift, facing), door, port: "" })
    }

    /// Where the element's top left lies, with the door at `door`.
    pub fn origin(self, door: Cell) -> Cell {
        self.area.origin() + door
    }

    /// Where the door lies, if the element covers `area`.
    pub fn door_of(self, area: Rect) -> Cell {
        area.origin() - self.area.origin()
    }

    pub fn port_name(self) -> &'static str {
        self.port
    }

    pub fn arrival_at(self, door: Cell) -> Stance {
        (self.arrival.0 + door, self.arrival.1)
    }

    pub fn port(self, door: Cell) -> Port {
        Port::new(self.port, self.door.moved(door), Some(self.arrival_at(door)))
    }
}

/// The flight that leads up from one floor, and the one that leads down from the floor above.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Staircase {
    pub up: Flight,
    pub down: Flight,
}

impl Staircase {
    pub fn new(up: Flight, down: Flight) -> Self {
        Self { up: Flight { port: UP, ..up }, down: Flight { port: DOWN, ..down } }
    }

    /// The links between the maps `floors`, which run from the top down.
    pub fn links(floors: &[String]) -> impl Iterator<Item = [PortId; 2]> {
        floors.windows(2).map(|pair| [PortId::new(&pair[0], DOWN), PortId::new(&pair[1], UP)])
    }
}
