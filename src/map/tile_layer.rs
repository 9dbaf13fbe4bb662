//! One layer of a finished map.

use crate::conventions::layer;
use crate::format::{Cells, Gid, Layer, Map};
use crate::grid::{Cell, Rect};

/// A layer of tiles.
#[derive(Clone, Copy, Debug)]
pub struct TileLayer<'a> {
    pub(super) layer: &'a Layer,
    pub(super) cells: &'a Cells,
    pub(super) map: &'a Map,
}

/// A tile on a layer: which part of the map's sheet it shows, and how that is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SheetTile {
    /// The position of its sheet among [`TileMap::sheets`](super::TileMap::sheets). Only a drawn map has several.
    pub sheet: usize,
    /// Its position on the sheet in reading order, from 0, as in Tiled.
    pub id: u32,
    /// Its pixels on the sheet.
    pub area: Rect,
    /// Rows and columns are swapped. This comes before the other two flips.
    pub is_flipped_diagonally: bool,
    /// Left and right are swapped.
    pub is_flipped_horizontally: bool,
    /// Top and bottom are swapped.
    pub is_flipped_vertically: bool,
}

impl<'a> TileLayer<'a> {
    /// No other layer of the map has it.
    pub fn name(self) -> &'a str {
        &self.layer.name
    }

    /// Whether each of its tiles blocks a player.
    pub fn is_solid(self) -> bool {
        self.name().contains(layer::COLLISIONS)
    }

    /// Whether it is drawn over a player.
    pub fn is_over_player(self) -> bool {
        self.name().contains(layer::OVER_PLAYER)
    }

    /// Whether it is drawn at all. Some layers only block, or mark doors.
    pub fn is_seen(self) -> bool {
        self.layer.visible && self.layer.opacity > 0.0
    }

    /// The tile at `cell`; none if that is empty or outside the map.
    pub fn tile(self, cell: Cell) -> Option<SheetTile> {
        Some(self.cells.get(cell)).filter(|gid| !gid.is_empty()).map(|gid| self.describe(gid))
    }

    /// Each cell that has a tile, with it, in reading order.
    pub fn tiles(self) -> impl Iterator<Item = (Cell, SheetTile)> + 'a {
        self.cells.tiles().map(move |(cell, gid)| (cell, self.describe(gid)))
    }

    fn describe(self, gid: Gid) -> SheetTile {
        let (sheet, id) = self.map.locate(gid).unwrap_or_default();
        let tileset = self.map.tilesets.get(sheet).map(|used| &used.tileset);
        let has = |flip: u32| gid.flips() & flip != 0;
        SheetTile {
            sheet,
            id,
            area: tileset.and_then(|own| own.area_on(own.image.as_ref()?.size, id)).unwrap_or_default(),
            is_flipped_diagonally: has(Gid::DIAGONAL),
            is_flipped_horizontally: has(Gid::HORIZONTAL),
            is_flipped_vertically: has(Gid::VERTICAL),
        }
    }
}
