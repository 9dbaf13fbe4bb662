//! The painted layers of one scene.

use std::collections::BTreeMap;

use crate::config::Depth;
use crate::conventions::Names;
use crate::conventions::merging::tiles_of;
use crate::format::{Cells, Gid, Layer};
use crate::grid::{Cell, Mask, Size};
use crate::promises::Promises;

/// Tiles in any order. The last for a cell wins.
pub(super) type Tiles = Vec<(Cell, Gid)>;

#[derive(Default)]
pub(crate) struct Painting {
    /// The layers under the copies of elements, bottom to top. An empty one still counts for `depths`.
    pub below: Vec<Layer>,
    /// The layers over them.
    pub above: Vec<Layer>,
    /// Layers, by name, that move elsewhere in the stack once it is complete.
    pub depths: Vec<(String, Depth)>,
    pub promises: Promises,
    /// Layers of one name are to become one.
    pub(super) shares_names: bool,
    /// For each spot whose copies share layers: the start of their names, and the cells that they have taken.
    pub(super) shared: BTreeMap<String, Vec<(String, Mask)>>,
    pub(super) shared_names: Names,
}

impl Painting {
    /// Adds `tiles` to the layer `name` under the copies, which is made if need be.
    pub(super) fn add_to(&mut self, name: &str, size: Size, tiles: impl IntoIterator<Item = (Cell, Gid)>) {
        self.below.push(layer_of(name, size, tiles));
        self.shares_names = true;
    }
}

/// Makes one layer of all `layers` that have one name, in the place of the lowest.
pub(super) fn join_by_name(layers: &mut Vec<Layer>, size: Size) {
    let (mut groups, mut positions) = (Vec::<Vec<Layer>>::new(), BTreeMap::new());
    for layer in layers.drain(..) {
        let position = *positions.entry(layer.name.clone()).or_insert(groups.len());
        groups.resize_with(groups.len().max(position + 1), Vec::new);
        groups[position].push(layer);
    }
    layers.extend(groups.into_iter().map(|mut group| match group.len() {
        1 => group.remove(0),
        _ => Layer { content: tiles_of(&group, size), ..group.swap_remove(0) },
    }));
}

pub(super) fn layer_of(name: impl Into<String>, size: Size, tiles: impl IntoIterator<Item = (Cell, Gid)>) -> Layer {
    Layer::of_tiles(name, Cells::sparse(size, tiles))
}

pub(super) fn unseen(layer: Layer) -> Layer {
    Layer { opacity: 0.0, ..layer }
}
