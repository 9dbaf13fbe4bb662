//! How Reldens reads doors and arrivals from layer properties. Each prefix is followed by the other map's name.

use crate::grid::{Cell, Direction, Mask, Rect, Size};

/// The index of one door cell.
pub(crate) const CHANGE_POINT: &str = "change-point-for-";
/// Declares an arrival; its value, the cell's index, is not used.
pub(crate) const RETURN_POINT: &str = "return-point-for-";
pub(crate) const RETURN_X: &str = "return-point-x-";
pub(crate) const RETURN_Y: &str = "return-point-y-";
pub(crate) const RETURN_FACING: &str = "return-point-position-";
/// The arrival is also where play starts.
pub(crate) const RETURN_IS_DEFAULT: &str = "return-point-isDefault-";
/// Reldens cuts this out of the name after [`RETURN_POINT`]. A spawn is declared with it before the map's own name.
pub(crate) const DEFAULT: &str = "default-";

/// The side of the player's square body, in pixels.
pub(crate) const BODY_PIXELS: i32 = 25;

/// The cells that a player's body covers on arriving at `cell`.
///
/// Reldens centres the body on a line between two rows: below the cell when facing down, otherwise two rows above that.
pub(crate) fn arrival_body(cell: Cell, facing: Direction, tile_size: Size) -> Rect {
    let cells_over = |pixels: i32, tile: i32| (pixels.max(0) + 2 * tile.max(1) - 1) / (2 * tile.max(1));
    let aside = cells_over(BODY_PIXELS - tile_size.width, tile_size.width);
    let rows = cells_over(BODY_PIXELS, tile_size.height);
    let line = if facing == Direction::Down { cell.y + 1 } else { cell.y - 1 };
    Rect::new(cell.x - aside, line - rows, 2 * aside + 1, 2 * rows)
}

/// What a copy's `pathfinder` layer, with tiles on `open`, closes: the rest of `area`, the rectangle around the copy's tiles.
pub(crate) fn closed_to_paths(area: Rect, open: impl Iterator<Item = Cell>) -> impl Iterator<Item = Cell> {
    let open = Mask::of_cells(area.size(), open.map(|cell| cell - area.origin()));
    area.cells().filter(move |&cell| !open.contains(cell - area.origin()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_body_covers_two_rows_and_on_small_tiles_three_columns() {
        let cell = Cell::new(5, 5);
        assert_eq!(arrival_body(cell, Direction::Down, Size::new(32, 32)), Rect::new(5, 5, 1, 2));
        assert_eq!(arrival_body(cell, Direction::Up, Size::new(32, 32)), Rect::new(5, 3, 1, 2));
        assert_eq!(arrival_body(cell, Direction::Down, Size::new(16, 16)), Rect::new(4, 5, 3, 2));
    }
}
