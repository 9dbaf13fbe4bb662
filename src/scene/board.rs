//! What lies on a game board, by name, so that any tileset can supply it.

use std::collections::BTreeMap;

use crate::conventions::BOARD_TILE;
use crate::format::Gid;
use crate::grid::Cell;
use crate::pack::Pack;

/// One layer of a board.
#[derive(Debug)]
pub(crate) struct SymbolLayer {
    pub name: &'static str,
    /// Such as `letter-A`.
    pub symbols: Vec<(Cell, String)>,
    /// They are the game's pieces, which have `element` markers.
    pub holds_pieces: bool,
}

/// The tile that `pack` has for each symbol.
pub(crate) fn board_tiles(pack: &Pack) -> BTreeMap<&str, Gid> {
    let tiles = pack.sheet.tileset.tiles.iter();
    tiles.filter_map(|(id, tile)| Some((tile.properties.text(BOARD_TILE)?, Gid(id + 1)))).collect()
}
