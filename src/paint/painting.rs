//! The painted layers of one scene.

use crate::config::Depth;
use crate::format::{Cells, Gid, Layer};
use crate::grid::{Cell, Size};
use crate::promises::Promises;

/// Tiles in any order. The last for a cell wins.
pub(super) type Tiles = Vec<(Cell, Gid)>;

#[derive(Debug, Default)]
pub(crate) struct Painting {
    /// The layers under the copies of elements, bottom to top. An empty one still counts for `depths`.
    pub below: Vec<Layer>,
    /// The layers over them.
    pub above: Vec<Layer>,
    /// Layers, by name, that move elsewhere in the stack once it is complete.
    pub depths: Vec<(String, Depth)>,
    pub promises: Promises,
}

pub(super) fn layer_of(name: impl Into<String>, size: Size, tiles: impl IntoIterator<Item = (Cell, Gid)>) -> Layer {
    Layer::of_tiles(name, Cells::sparse(size, tiles))
}

pub(super) fn unseen(layer: Layer) -> Layer {
    Layer { opacity: 0.0, ..layer }
}
