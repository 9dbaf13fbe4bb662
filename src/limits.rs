//! The largest things a job may ask for.

use crate::error::{Error, Result};
use crate::grid::Size;

/// Upper bounds, each checked before memory is reserved. The defaults lie well above real use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Cells along one side of a map.
    pub map_side: u64,
    /// Cells of all the maps of one job together.
    pub cells: u64,
    /// Cells times layers, of one file that is read and of all the maps of one job together.
    pub layer_cells: u64,
    /// Copies of elements, spots and rooms on one map.
    pub copies: u64,
    /// Maps in one job, interiors and floors included.
    pub maps: u64,
    /// Floors of one building or dungeon.
    pub floors: u64,
    /// Bytes of one input file.
    pub file_bytes: u64,
    /// Pixels of one image, read or made.
    pub image_pixels: u64,
    /// Depth of group layers and class properties.
    pub nesting: u64,
    /// Values of one config, each weighed by the memory that it takes.
    pub config_values: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            map_side: 8192,
            cells: 1 << 26,
            layer_cells: 1 << 29,
            copies: 1_000_000,
            maps: 10_000,
            floors: 256,
            file_bytes: 1 << 30,
            image_pixels: 1 << 26,
            nesting: 32,
            config_values: 1 << 25,
        }
    }
}

impl Limits {
    /// Refuses a map of this size, which may come straight from input.
    pub(crate) fn check_map(&self, width: u64, height: u64) -> Result<()> {
        within("cells along a side of the map", width.max(height), self.map_side.min(LARGEST_SIDE))?;
        within("cells", width * height, self.cells)
    }

    /// Refuses a map of `size` with this many layers.
    pub(crate) fn check_layers(&self, size: Size, layers: u64) -> Result<()> {
        within("cells times layers", (size.area() as u64).saturating_mul(layers), self.layer_cells)
    }
}

/// Whatever the limits say, a cell's index must fit in Tiled's 32-bit `int` property.
const LARGEST_SIDE: u64 = 32_768;

/// Refuses `amount` of `what` if it is past `limit`.
pub(crate) fn within(what: &str, amount: u64, limit: u64) -> Result<()> {
    if amount <= limit { Ok(()) } else { Err(Error::limit(format!("{amount} {what} are past the limit of {limit}"))) }
}
