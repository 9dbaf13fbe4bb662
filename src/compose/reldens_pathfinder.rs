//! The one `pathfinder` layer of a map for Reldens, which closes every empty cell of such a layer to path finding.

use std::collections::BTreeMap;

use crate::conventions::{Names, layer, reldens};
use crate::format::{Cells, Gid, Layer};
use crate::grid::{Cell, Mask, Rect};
use crate::pack::{Element, ElementLayer};
use crate::scene::Scene;

/// An unseen layer that is empty only where the copies' own such layers are; none if that is nowhere.
pub(super) fn layer(scene: &Scene, layers: &[Layer], names: &mut Names) -> Option<Layer> {
    let (mut by_element, mut closed) = (BTreeMap::new(), Mask::new(scene.size));
    for copy in &scene.copies {
        let own = by_element.entry(copy.element).or_insert_with(|| closed_in(scene.pack().element(copy.element)));
        own.iter().for_each(|&cell| closed.insert(cell + copy.area.origin()));
    }
    if closed.is_empty() {
        return None;
    }
    let road = layers.iter().find(|own| own.name == layer::PATH).and_then(Layer::cells);
    road.into_iter().flat_map(Cells::tiles).for_each(|(cell, _)| closed.remove(cell));
    let (_, any_tile) = layers.iter().filter_map(Layer::cells).flat_map(Cells::indexed).next()?;
    let gids = scene.size.rect().cells().map(|cell| if closed.contains(cell) { Gid::EMPTY } else { any_tile });
    let cells = Cells::dense(scene.size, gids.collect());
    Some(Layer { opacity: 0.0, ..Layer::of_tiles(names.take(layer::PATHFINDER), cells) })
}

fn closed_in(element: &Element) -> Vec<Cell> {
    let open = element.layers.iter().filter(|own| own.name.contains(layer::PATHFINDER));
    let area = || Rect::around(element.layers.iter().flat_map(ElementLayer::cells)).unwrap_or_default();
    open.flat_map(|own| reldens::closed_to_paths(area(), own.cells())).collect()
}
