//! Changing the layers of a map. A layer goes by its position among the leaves of the layer tree.

use std::collections::BTreeSet;

use crate::conventions::{cells_under, layer};
use crate::format::{Cells, Gid, Layer, LayerContent, Map, Object};
use crate::grid::{Cell, Rect};

/// Every layer that is not a group, in the order of `Map::leaves`.
pub(crate) fn leaves_mut(layers: &mut [Layer]) -> Vec<&mut Layer> {
    let mut leaves = Vec::new();
    for layer in layers {
        match layer.content {
            LayerContent::Group(ref mut children) => leaves.extend(leaves_mut(children)),
            _ => leaves.push(layer),
        }
    }
    leaves
}

/// Empties the cells `cleared` of a tile layer, and then sets the tiles `painted`.
pub(super) fn repaint(layer: &mut Layer, cleared: &BTreeSet<Cell>, painted: impl IntoIterator<Item = (Cell, Gid)>) {
    if let LayerContent::Tiles(cells) = &mut layer.content {
        *cells = Cells::sparse(cells.size(), cells.tiles().filter(|(cell, _)| !cleared.contains(cell)).chain(painted));
    }
}

/// The cells that an object of `map` covers, however it is shaped, turned and aligned.
pub(crate) fn cells_of(map: &Map, object: &Object) -> Rect {
    let bounds = map.bounds_of(object);
    let (width, height) = (bounds.right - bounds.left, bounds.bottom - bounds.top);
    cells_under(&Object { x: bounds.left, y: bounds.top, width, height, ..Object::default() }, map.tile_size)
}

pub(crate) fn holds_elements(layer: &Layer) -> bool {
    layer.properties.get(layer::HOLDS_ELEMENTS).and_then(|value| value.as_bool()) == Some(true)
}

/// An id that no layer has yet.
pub(crate) fn unused_id(layers: &[Layer]) -> u32 {
    let after = |layer: &Layer| match &layer.content {
        LayerContent::Group(children) => unused_id(children).max(layer.id.saturating_add(1)),
        _ => layer.id.saturating_add(1),
    };
    layers.iter().map(after).max().unwrap_or(1)
}
