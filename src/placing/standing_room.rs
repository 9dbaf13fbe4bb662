//! The room that is kept free where a player appears.

use crate::conventions::reldens::arrival_body;
use crate::grid::{Cell, Rect, Size};
use crate::scene::Stance;

/// It is the room that Reldens' player takes, whatever the target: released maps were laid out around that, and one
/// rule lets a seed give the same layout for every target.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StandingRoom {
    tile_size: Size,
}

impl StandingRoom {
    pub fn on_tiles_of(tile_size: Size) -> Self {
        Self { tile_size }
    }

    /// The cells under the player's body. They need not include the cell itself.
    pub fn body(self, (cell, facing): Stance) -> Rect {
        arrival_body(cell, facing, self.tile_size)
    }

    /// The body, and the cell itself.
    pub fn around(self, stance: Stance) -> Rect {
        self.body(stance).union(Rect::from(stance.0))
    }

    /// The size of the body.
    pub fn size(self) -> Size {
        self.body((Cell::default(), crate::grid::Direction::Down)).size()
    }
}
