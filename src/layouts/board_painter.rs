//! Paints a board with tiles that are found by name, so that any tileset can supply them.
//!
//! No tile is chosen by chance: a player's view must say nothing of the seed.

use std::collections::BTreeMap;

use crate::conventions::BOARD_TILE;
use crate::error::{Code, Error, Result};
use crate::format::{Cells, Gid, Layer};
use crate::games::column_name;
use crate::grid::{Cell, Rect, Size};
use crate::pack::Pack;

pub(super) const SQUARES: &str = "squares";
pub(super) const LABELS: &str = "labels";

pub(super) struct BoardPainter<'a> {
    size: Size,
    art: BTreeMap<&'a str, Gid>,
    /// Bottom to top.
    order: &'static [&'static str],
    layers: BTreeMap<&'static str, Vec<(Cell, Gid)>>,
}

impl<'a> BoardPainter<'a> {
    pub fn new(pack: &'a Pack, size: Size, order: &'static [&'static str]) -> Self {
        let tiles = pack.sheet.tileset.tiles.iter();
        let art = tiles.filter_map(|(id, tile)| Some((tile.properties.text(BOARD_TILE)?, Gid(id + 1)))).collect();
        Self { size, art, order, layers: BTreeMap::new() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn has_any(&self, prefix: &str) -> bool {
        self.art.keys().any(|name| name.starts_with(prefix))
    }

    pub fn find(&self, name: &str) -> Result<Gid> {
        self.art.get(name).copied().ok_or_else(|| {
            Error::invalid(Code::MissingBoardTile, format!("the art has no tile \"{name}\"")).with_hint(format!(
                "draw it in a tileset listed in `tilesets`, and give it the property {BOARD_TILE} with that name"
            ))
        })
    }

    pub fn put(&mut self, layer: &'static str, cell: Cell, name: &str) -> Result<()> {
        debug_assert!(self.order.contains(&layer) && self.size.contains(cell), "{name} on {layer} at {cell}");
        let gid = self.find(name).map_err(|error| error.at("/tilesets"))?;
        self.layers.entry(layer).or_default().push((cell, gid));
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

    pub fn into_layers(mut self) -> Vec<Layer> {
        let layer = |&name| Some(Layer::of_tiles(name, Cells::sparse(self.size, self.layers.remove(name)?)));
        self.order.iter().filter_map(layer).collect()
    }
}
