//! Where on a finished scene a player can start, and what keeps them from the void.

use crate::error::{Error, Result};
use crate::grid::{Cell, Direction, Mask};
use crate::placing::{StandingRoom, candidates};
use crate::scene::{Footing, Scene, Stance};

pub(super) struct Footholds {
    covered: Mask,
    /// Covered, and neither solid nor a door.
    open: Mask,
    doors: Mask,
}

impl Footholds {
    pub fn of(scene: &Scene) -> Self {
        let (Footing { covered, solid }, mut doors) = (Footing::of(scene), Mask::new(scene.size));
        scene.ports().iter().for_each(|port| doors.insert_rect(port.door));
        Self { open: covered.clone() - &solid - &doors, covered, doors }
    }

    /// A spawn near the middle of the map: on `roads` or within reach of them if there are any, else in the largest
    /// open region.
    pub fn spawn(&self, roads: &Mask, room: StandingRoom) -> Result<Stance> {
        let whole = self.open.size().rect();
        let has_room = |cell: &Cell| self.open.all_in(room.body((*cell, Direction::Down)));
        let within = |region: &Mask| {
            let cells = candidates::outward(whole, region.nearest(whole.centre())?);
            cells.filter(|&cell| region.contains(cell)).find(has_room)
        };
        let cell = within(roads)
            .or_else(|| within(&self.open.flood(roads.cells())))
            .or_else(|| within(&self.open.largest_region()));
        cell.map(|cell| (cell, Direction::Down)).ok_or_else(|| {
            Error::no_room("the map has no open ground on which a player could start")
                .with_hint("enlarge it, or give it an entrance with mainPathSize")
        })
    }

    /// The cells that a player who starts at `spawn` can get to.
    pub fn reached_from(&self, spawn: Cell) -> Mask {
        (self.open.clone() | &self.doors).flood([spawn])
    }

    /// The cells that keep such a player from stepping into the void, or off the map but through a door.
    pub fn seal(&self, spawn: Cell) -> Mask {
        let (reached, size) = (self.reached_from(spawn), self.open.size());
        let at_the_edge = (reached.clone() & &self.open) - &Mask::of_rect(size, size.rect().grown(-1));
        (reached.grown(1) - &self.covered) | &at_the_edge
    }
}
