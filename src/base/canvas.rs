//! The tile layers of a window of a base map. All work on an area is done here, so that its cost follows the area.

use std::collections::BTreeMap;

use crate::conventions::{Dialect, LayerRole, layer};
use crate::edit::{holds_elements, leaves_mut, unused_id};
use crate::format::{Cells, Gid, Layer, LayerContent, Map};
use crate::grid::{Cell, Grid, Mask, Rect};

/// Where a layer lies: its position among the map's layers that are no group, and 0; or if it is new, the position of the
/// one that it follows, and its number among those that do.
pub(super) type Order = (usize, u32);

/// As a position: above all of the map's layers.
pub(super) const ON_TOP: usize = usize::MAX;
/// And under all its tiles, though it does not sort so.
pub(super) const AT_THE_BOTTOM: usize = usize::MAX - 1;

#[derive(Clone)]
pub(super) struct Canvas {
    /// It may reach past the map.
    pub window: Rect,
    /// Without those that are no part of the land.
    pub layers: BTreeMap<Order, CanvasLayer>,
}

#[derive(Clone)]
pub(super) struct CanvasLayer {
    /// Without its tiles.
    pub head: Layer,
    pub role: LayerRole,
    pub tiles: Grid<Gid>,
}

impl CanvasLayer {
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Gid)> {
        self.tiles.size().rect().cells().zip(self.tiles.values().iter().copied()).filter(|(_, gid)| !gid.is_empty())
    }

    pub fn occupied(&self) -> Mask {
        Mask::of_values(self.tiles.size(), self.tiles.values(), |gid| !gid.is_empty())
    }

    /// Whether it holds scenery in the order in which that overlaps.
    pub fn is_a_pile(&self) -> bool {
        self.head.name.starts_with("scenery")
    }
}

/// Whether no tile of `layer` is terrain, even if a Wang set has it.
pub(super) fn holds_only_things(layer: &Layer) -> bool {
    holds_elements(layer) || layer.name.starts_with("scenery") || is_for_bridges(layer)
}

pub(super) fn is_for_bridges(layer: &Layer) -> bool {
    layer.name.starts_with("bridges-")
}

pub(super) fn is_for_roads(layer: &Layer) -> bool {
    layer.name == layer::PATH || layer.name.starts_with(layer::PATH_BORDERS)
}

impl Canvas {
    pub fn of(map: &Map, dialect: &Dialect, window: Rect) -> Self {
        let on_the_map = window.intersection(map.size.rect());
        let layer = |(position, (layer, &role)): (usize, (&Layer, &LayerRole))| {
            let (cells, mut tiles) = (layer.cells().filter(|_| !role.is_aside)?, Grid::new(window.size(), Gid::EMPTY));
            for y in on_the_map.y..on_the_map.bottom() {
                let start = map.size.index(Cell::new(on_the_map.x, y));
                let row = tiles.row_mut(Rect { y, height: 1, ..on_the_map }.moved(Cell::default() - window.origin()));
                cells.indexed_in(start..start + row.len()).for_each(|(index, gid)| row[index - start] = gid);
            }
            Some(((position, 0), CanvasLayer { head: head_of(layer), role, tiles }))
        };
        Self { window, layers: map.leaves().zip(&dialect.roles).enumerate().filter_map(layer).collect() }
    }

    /// Adds an empty layer like `head` above `below`, and above all new ones that follow that.
    pub fn insert(&mut self, below: Order, head: Layer, role: LayerRole) -> Order {
        let last = self.layers.range((below.0, 0)..=(below.0, u32::MAX)).next_back().map_or(0, |(order, _)| order.1);
        let layer = CanvasLayer { head, role, tiles: Grid::new(self.window.size(), Gid::EMPTY) };
        self.layers.insert((below.0, last + 1), layer);
        (below.0, last + 1)
    }

    pub fn erase(&mut self, (order, cell): (Order, Cell)) {
        self.layers.entry(order).and_modify(|layer| layer.tiles[cell] = Gid::EMPTY);
    }

    /// Writes it into `map`, of which it was cut as `before`.
    pub fn paste(&self, before: &Self, map: &mut Map) {
        let (size, origin, first_id) = (map.size, self.window.origin(), unused_id(&map.layers).max(map.next_layer_id));
        let on_the_map =
            |layer: &'_ CanvasLayer| layer.tiles().map(|(cell, gid)| (cell + origin, gid)).collect::<Vec<_>>();
        let (mut leaves, mut new) = (leaves_mut(&mut map.layers), BTreeMap::<usize, Vec<Layer>>::new());
        let encoding =
            leaves.iter().find(|layer| layer.cells().is_some()).map(|layer| layer.encoding).unwrap_or_default();
        let mut ids = first_id..=u32::MAX;
        for (order, layer) in &self.layers {
            let Some(old) = before.layers.get(order) else {
                let content = LayerContent::Tiles(Cells::sparse(size, on_the_map(layer)));
                let id = ids.next().unwrap_or(u32::MAX);
                new.entry(order.0).or_default().push(Layer { id, content, encoding, ..layer.head.clone() });
                continue;
            };
            if let (LayerContent::Tiles(cells), true) =
                (&mut leaves[order.0].content, old.tiles.values() != layer.tiles.values())
            {
                cells.replace(self.window, on_the_map(layer));
            }
        }
        let [on_top, at_the_bottom] = [ON_TOP, AT_THE_BOTTOM].map(|position| new.remove(&position).unwrap_or_default());
        insert_after(&mut map.layers, &mut 0, &mut new);
        let start = map.layers.iter().take_while(|own| matches!(own.content, LayerContent::Image(_))).count();
        map.layers.splice(start..start, at_the_bottom);
        let end = map.layers.len()
            - map.layers.iter().rev().take_while(|own| [layer::MARKERS, layer::ENTITIES].contains(&&*own.name)).count();
        map.layers.splice(end..end, on_top);
    }
}

/// `layer` without its content.
pub(super) fn head_of(layer: &Layer) -> Layer {
    let Layer { id, visible, opacity, offset, tint, encoding, .. } = *layer;
    let (name, properties, extras) = (layer.name.clone(), layer.properties.clone(), layer.extras.clone());
    Layer {
        id,
        name,
        visible,
        opacity,
        offset,
        properties,
        content: LayerContent::Group(Vec::new()),
        tint,
        encoding,
        extras,
    }
}

/// Puts each list of `new` after the layer at its position. `position` is that of the first of `layers`.
fn insert_after(layers: &mut Vec<Layer>, position: &mut usize, new: &mut BTreeMap<usize, Vec<Layer>>) {
    for mut layer in std::mem::take(layers) {
        let following = match &mut layer.content {
            LayerContent::Group(children) => {
                insert_after(children, position, new);
                None
            }
            _ => {
                *position += 1;
                new.remove(&(*position - 1))
            }
        };
        layers.extend([layer].into_iter().chain(following.into_iter().flatten()));
    }
}
