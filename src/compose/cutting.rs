//! Cuts the layers of a chunk out of the maps that cover it.

use std::collections::BTreeMap;

use super::objects::{follow_references, marker_layer};
use crate::conventions::{Marker, cells_under, layer};
use crate::format::{Cells, Layer, LayerContent, Map, Object};
use crate::gather::Gather;
use crate::grid::{Cell, Rect, Size};

/// What one map gives to a chunk. Both count in the cells of the world.
pub(crate) struct Piece<'a> {
    pub map: &'a Map,
    pub origin: Cell,
    pub area: Rect,
}

/// The layers of the cells `chunk`, which `pieces` cover, with `markers` in place of theirs.
pub(crate) fn cut(pieces: &[Piece<'_>], chunk: Rect, markers: &[Marker]) -> Vec<Layer> {
    let Some(tile_size) = pieces.first().map(|piece| piece.map.tile_size) else { return Vec::new() };
    let markers = markers.iter().filter(|marker| !marker.is_entity());
    let markers: Vec<Object> = markers.map(|marker| marker.to_object(tile_size)).collect();
    let mut next_id = markers.len() as u32 + 1;
    let mut objects: Vec<_> = pieces.iter().map(|piece| piece.objects(chunk, tile_size, &mut next_id)).collect();
    let cut_layer = |name: &str| {
        let sources =
            pieces.iter().filter_map(|piece| Some((piece, piece.map.layers.iter().find(|layer| layer.name == name)?)));
        let sources: Vec<(&Piece<'_>, &Layer)> = sources.collect();
        let &(_, first) = sources.first()?;
        let content = match first.content {
            LayerContent::Tiles(_) => {
                LayerContent::Tiles(Some(tiles(&sources, chunk)).filter(|cells| !cells.is_empty())?)
            }
            _ => {
                let own: Vec<Object> =
                    objects.iter_mut().flat_map(|by_layer| by_layer.remove(name)).flatten().collect();
                LayerContent::Objects(Some(own).filter(|own| !own.is_empty())?)
            }
        };
        let (properties, extras) = (first.properties.clone(), first.extras.clone());
        Some(Layer { name: name.to_owned(), content, properties, extras, ..*first })
    };
    let mut layers: Vec<Layer> = order(pieces).into_iter().filter_map(cut_layer).collect();
    layers.extend(marker_layer(markers));
    (1..).zip(&mut layers).for_each(|(id, layer)| layer.id = id);
    layers
}

fn tiles(sources: &[(&Piece<'_>, &Layer)], chunk: Rect) -> Cells {
    let part = |&(piece, layer): &(&Piece<'_>, &Layer)| {
        Some((
            layer.cells()?.part(piece.area.moved(Cell::default() - piece.origin)),
            piece.area.origin() - chunk.origin(),
        ))
    };
    let mut parts: Vec<(Cells, Cell)> = sources.iter().filter_map(part).collect();
    match parts.pop_if(|(cells, _)| cells.size() == chunk.size()) {
        Some((whole, _)) => whole,
        None => Cells::sparse(
            chunk.size(),
            parts.iter().flat_map(|(cells, at)| cells.tiles().map(|(cell, gid)| (cell + *at, gid))),
        ),
    }
}

/// The names of all layers, in an order that keeps that of each piece.
fn order<'a>(pieces: &[Piece<'a>]) -> Vec<&'a str> {
    let names = |piece: &Piece<'a>| {
        piece.map.layers.iter().map(|layer| layer.name.as_str()).filter(|&name| name != layer::MARKERS).collect()
    };
    let (mut stacks, mut order): (Vec<Vec<&str>>, _) = (pieces.iter().map(names).collect(), Vec::new());
    loop {
        let lowest = || stacks.iter().filter_map(|stack| stack.first().copied());
        let lies_on_none = |name: &&str| stacks.iter().all(|stack| !stack.iter().skip(1).any(|other| other == name));
        let Some(next) = lowest().find(lies_on_none).or(lowest().next()) else { return order };
        stacks.iter_mut().for_each(|stack| stack.retain(|&name| name != next));
        order.push(next);
    }
}

impl<'a> Piece<'a> {
    /// The objects of elements and the entities that have their top left cell in it, by their layer, with ids from `next_id`.
    fn objects(&self, chunk: Rect, tile_size: Size, next_id: &mut u32) -> BTreeMap<&'a str, Vec<Object>> {
        let (width, height, shift) =
            (f64::from(tile_size.width), f64::from(tile_size.height), self.origin - chunk.origin());
        let area = self.area.moved(Cell::default() - self.origin);
        let is_own = |object: &&Object| area.contains(cells_under(object, tile_size).origin());
        let own = |layer: &'a Layer| match &layer.content {
            LayerContent::Objects(objects) if layer.name != layer::MARKERS => {
                Some((layer.name.as_str(), objects.iter().filter(is_own).cloned().collect()))
            }
            _ => None,
        };
        let mut by_layer: BTreeMap<&str, Vec<Object>> = self.map.layers.iter().filter_map(own).gather();
        let new_ids: BTreeMap<u32, u32> = by_layer.values().flatten().map(|object| object.id).zip(*next_id..).gather();
        *next_id += new_ids.len() as u32;
        for object in by_layer.values_mut().flatten() {
            (object.id, object.x, object.y) =
                (new_ids[&object.id], object.x + f64::from(shift.x) * width, object.y + f64::from(shift.y) * height);
            follow_references(&mut object.properties, &new_ids);
        }
        by_layer
    }
}
