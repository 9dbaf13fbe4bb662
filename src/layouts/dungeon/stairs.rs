//! The stairs between two floors, whose doors lie on the same cell of both.

use super::sketch::{centred, padded};
use crate::conventions::reldens::arrival_body;
use crate::error::{Code, Error, Result};
use crate::grid::{Cell, Direction, Rect, Size};
use crate::pack::{ElementId, Pack};
use crate::pipeline::{Piece, RoadRules, Spacing};

/// One end of the stairs. All its cells count from the top left of its door.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flight {
    pub element: Option<ElementId>,
    pub area: Rect,
    pub door: Rect,
    pub arrival: (Cell, Direction),
}

impl Flight {
    pub fn new(id: Option<ElementId>, pack: &Pack, tile_size: Size) -> Result<Self> {
        let Some(id) = id else {
            let door = Rect::new(0, 0, 1, 1);
            return Ok(Self { element: None, area: door, door, arrival: (Cell::new(0, 1), Direction::Down) });
        };
        let element = pack.element(id);
        let piece = Piece::of_element(id, element, Spacing::default(), RoadRules::default(), tile_size)?;
        let (Some(door), Some((cell, facing))) = (&element.door, piece.arrival) else {
            return Err(Error::invalid(
                Code::BadFixture,
                format!("the stairs \"{}\" have no door to step on", element.name),
            )
            .in_file(&element.file)
            .with_hint("put a tile on a layer named \"change-points\", with an open cell beside it"));
        };
        let shift = Cell::default() - door.area.origin();
        let (area, door) = (Rect::at(shift, element.size), door.area.moved(shift));
        Ok(Self { element: Some(id), area, door, arrival: (cell + shift, facing) })
    }
}

#[derive(Debug)]
pub(super) struct Stairs {
    pub down: Flight,
    pub up: Flight,
    /// The floor that both ends need: for themselves, for a player who arrives, and for a corridor's width around.
    pub landing: Rect,
}

impl Stairs {
    pub fn new(down: Flight, up: Flight, width: i32, tile_size: Size) -> Self {
        let needs = |Flight { area, arrival: (cell, facing), .. }| {
            padded(area, Size::new(width, width)).union(arrival_body(cell, facing, tile_size)).union(cell.into())
        };
        Self { down, up, landing: needs(down).union(needs(up)) }
    }

    /// Where the doors lie in a room.
    pub fn place_in(&self, room: Rect) -> Cell {
        centred(self.landing.size(), room).origin() - self.landing.origin()
    }
}
