//! The room that the stairs between two floors of a dungeon take.

use super::sketch::{centred, padded};
use crate::grid::{Cell, Rect, Size};
use crate::placing::{Flight, Staircase, StandingRoom};

#[derive(Debug)]
pub(super) struct Landing {
    pub stairs: Staircase,
    /// The floor that both ends need: for themselves, for a player who arrives, and for a corridor's width around.
    pub area: Rect,
}

impl Landing {
    pub fn new(stairs: Staircase, width: i32, room: StandingRoom) -> Self {
        let needs = |flight: Flight| padded(flight.area, Size::new(width, width)).union(room.around(flight.arrival));
        Self { stairs, area: needs(stairs.down).union(needs(stairs.up)) }
    }

    /// Where the doors lie in a room.
    pub fn place_in(&self, room: Rect) -> Cell {
        centred(self.area.size(), room).origin() - self.area.origin()
    }
}
