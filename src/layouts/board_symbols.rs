//! Collects what lies on a board, and makes sure that the art has a tile for each symbol.

use std::collections::BTreeMap;

use crate::conventions::BOARD_TILE;
use crate::error::{Code, Error, Result};
use crate::format::Gid;
use crate::games::column_name;
use crate::grid::{Cell, Rect, Size};
use crate::pack::Pack;
use crate::scene::{SymbolLayer, board_tiles};

pub(super) const SQUARES: &str = "squares";
pub(super) const LABELS: &str = "labels";

pub(super) struct BoardSymbols<'a> {
    size: Size,
    art: BTreeMap<&'a str, Gid>,
    /// Bottom to top.
    order: &'static [&'static str],
    layers: BTreeMap<&'static str, Vec<(Cell, String)>>,
}

impl<'a> BoardSymbols<'a> {
    pub fn new(pack: &'a Pack, size: Size, order: &'static [&'static str]) -> Self {
        Self { size, art: board_tiles(pack), order, layers: BTreeMap::new() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn has_any(&self, prefix: &str) -> bool {
        self.art.keys().any(|name| name.starts_with(prefix))
    }

    pub fn require(&self, name: &str) -> Result<()> {
        self.art.get(name).map(drop).ok_or_else(|| {
            Error::invalid(Code::MissingBoardTile, format!("the art has no tile \"{name}\"")).with_hint(format!(
                "draw it in a tileset listed in `tilesets`, and give it the property {BOARD_TILE} with that name"
            ))
        })
    }

    pub fn put(&mut self, layer: &'static str, cell: Cell, name: &str) -> Result<()> {
        debug_assert!(self.order.contains(&layer) && self.size.contains(cell), "{name} on {layer} at {cell}");
        self.require(name).map_err(|error| error.at("/tilesets"))?;
        self.layers.entry(layer).or_default().push((cell, name.to_owned()));
        Ok(())
    }

    /// Surrounds `grid` with a frame, whose top and left sides carry the column letters and row numbers.
    pub fn frame(&mut self, grid: Rect) -> Result<()> {
        for cell in grid.grown(1).cells().filter(|&cell| !grid.contains(cell)) {
            let sides = [
                (cell.y < grid.y, "-top"),
                (cell.y == grid.bottom(), "-bottom"),
                (cell.x < grid.x, "-left"),
                (cell.x == grid.right(), "-right"),
            ];
            let side: String = sides.into_iter().filter_map(|(is_on, side)| is_on.then_some(side)).collect();
            self.put(SQUARES, cell, &format!("frame{side}"))?;
            match side.as_str() {
                "-top" => self.put(LABELS, cell, &format!("label-{}", column_name((cell.x - grid.x) as usize)))?,
                "-left" => self.put(LABELS, cell, &format!("label-{}", cell.y - grid.y + 1))?,
                _ => {}
            }
        }
        Ok(())
    }

    /// The game's pieces are on the layers `of_pieces`.
    pub fn into_layers(mut self, of_pieces: &[&str]) -> Vec<SymbolLayer> {
        let layer = |&name| {
            Some(SymbolLayer { name, symbols: self.layers.remove(name)?, holds_pieces: of_pieces.contains(&name) })
        };
        self.order.iter().filter_map(layer).collect()
    }
}
