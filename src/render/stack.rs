//! A map's tile layers, with what their groups pass on to them, and the picture that holds them.

use std::borrow::Cow;

use super::blend::{self, Look};
use super::blend_mode::BlendMode;
use crate::conventions::cells_under;
use crate::conventions::layer::ENTITIES;
use crate::format::{Cells, Gid, Layer, LayerContent, Map, Object, Shape, UNTINTED, tinted};
use crate::grid::Cell;

pub(super) struct LayerStack<'a> {
    /// The visible ones, bottom to top.
    pub layers: Vec<VisibleLayer<'a>>,
    /// The names of the visible layers that hold a picture or objects, which are not drawn. The tiles of entities are.
    pub not_drawn: Vec<&'a str>,
    /// Pixels that layer offsets add at the left and top.
    pub before: (f64, f64),
    /// Of the whole picture, in pixels.
    pub size: (f64, f64),
}

pub(super) struct VisibleLayer<'a> {
    pub name: &'a str,
    pub cells: Cow<'a, Cells>,
    pub offset: (f64, f64),
    pub look: Look,
}

#[derive(Clone, Copy)]
struct Inherited {
    visible: bool,
    opacity: f64,
    tint: [u8; 4],
    offset: (f64, f64),
}

impl<'a> LayerStack<'a> {
    pub fn of(map: &'a Map) -> Self {
        let mut leaves = Vec::new();
        gather(&map.layers, Inherited { visible: true, opacity: 1.0, tint: UNTINTED, offset: (0.0, 0.0) }, &mut leaves);
        // As in Tiled, layers that are not drawn make room too.
        let furthest =
            |of: fn((f64, f64)) -> f64| leaves.iter().map(|leaf| of(leaf.1.offset).ceil()).fold(0.0, f64::max);
        let before = (furthest(|(x, _)| -x), furthest(|(_, y)| -y));
        let size = (
            before.0 + f64::from(map.size.width) * f64::from(map.tile_size.width) + furthest(|(x, _)| x),
            before.1 + f64::from(map.size.height) * f64::from(map.tile_size.height) + furthest(|(_, y)| y),
        );
        let shown = |&(layer, Inherited { visible, opacity, tint, offset }): &(&'a Layer, Inherited)| {
            let factors = tinted(blend::premultiply(tint), [(opacity * 255.0).round() as u8; 4]);
            let cells = layer.cells().map(Cow::Borrowed).or_else(|| entity_tiles(layer, map).map(Cow::Owned));
            let cells = cells.filter(|_| visible && factors[3] > 0)?;
            let mode = layer.extras.text("mode").and_then(BlendMode::named);
            Some(VisibleLayer {
                name: &layer.name,
                cells,
                offset,
                look: Look { factors, is_tinted: tint != UNTINTED, mode },
            })
        };
        let shows_more = |layer: &Layer| match &layer.content {
            LayerContent::Objects(objects) => {
                objects.iter().any(|object| object.visible && entity_tile(layer, object, map).is_none())
            }
            content => matches!(content, LayerContent::Image(Some(_))),
        };
        let not_drawn = leaves.iter().filter(|(layer, look)| look.visible && look.opacity > 0.0 && shows_more(layer));
        let not_drawn = not_drawn.map(|(layer, _)| layer.name.as_str()).collect();
        Self { layers: leaves.iter().filter_map(shown).collect(), not_drawn, before, size }
    }
}

/// The tile that `object` shows, if it is an entity that fills one cell.
fn entity_tile(layer: &Layer, object: &Object, map: &Map) -> Option<(Cell, Gid)> {
    let (Shape::Tile(gid), cell) = (&object.shape, cells_under(object, map.tile_size).origin()) else { return None };
    let (width, height) = (f64::from(map.tile_size.width), f64::from(map.tile_size.height));
    let filling = [f64::from(cell.x) * width, f64::from(cell.y + 1) * height, width, height, 0.0];
    let fills =
        [object.x, object.y, object.width, object.height, object.rotation] == filling && map.size.contains(cell);
    (layer.name == ENTITIES && object.visible && fills && object.properties.get("zone").is_some())
        .then_some((cell, *gid))
}

fn entity_tiles(layer: &Layer, map: &Map) -> Option<Cells> {
    let LayerContent::Objects(objects) = &layer.content else { return None };
    let tiles = objects.iter().filter_map(|object| entity_tile(layer, object, map));
    (layer.name == ENTITIES).then(|| Cells::sparse(map.size, tiles))
}

fn gather<'a>(layers: &'a [Layer], parent: Inherited, leaves: &mut Vec<(&'a Layer, Inherited)>) {
    for layer in layers {
        let own = Inherited {
            visible: parent.visible && layer.visible,
            opacity: parent.opacity * layer.opacity.clamp(0.0, 1.0),
            tint: tinted(parent.tint, layer.tint.unwrap_or(UNTINTED)),
            offset: (parent.offset.0 + layer.offset.0, parent.offset.1 + layer.offset.1),
        };
        match &layer.content {
            LayerContent::Group(children) => gather(children, own, leaves),
            _ => leaves.push((layer, own)),
        }
    }
}
