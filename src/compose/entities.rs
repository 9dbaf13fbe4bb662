//! Entities as objects for Tiled and Phaser, and as respawn areas for Reldens.

use std::collections::BTreeMap;

use crate::conventions::{Marker, MarkerKind, Names, layer};
use crate::format::{Cells, Gid, Layer, LayerContent, Object, Properties, Shape, Value};
use crate::grid::{Mask, Size};
use crate::scene::{Entity, Scene};

/// How far from its place a creature of Reldens may appear and roam.
const ROAMING: i32 = 2;

/// Their ids follow those of all objects on `layers`.
pub(super) fn object_layer(scene: &Scene, layers: &[Layer]) -> Option<Layer> {
    let of_layer = |layer: &Layer| if let LayerContent::Objects(objects) = &layer.content { objects.len() } else { 0 };
    let (ids, tile_size) =
        (layers.iter().map(of_layer).sum::<usize>() as u32 + 1.., scene.pack().sheet.tileset.tile_size);
    let objects: Vec<Object> =
        scene.entities.iter().zip(ids).map(|(entity, id)| object(entity, id, tile_size)).collect();
    (!objects.is_empty()).then(|| Layer::new(layer::ENTITIES, LayerContent::Objects(objects)))
}

fn object(entity: &Entity, id: u32, tile_size: Size) -> Object {
    let mut object = Object { id, class: entity.kind.class.clone(), ..entity.marker().to_object(tile_size) };
    object.properties.push("role", entity.role.as_str());
    entity
        .progress
        .iter()
        .for_each(|&percent| object.properties.push("progress", Value::Float(f64::from(percent) / 100.0)));
    object.properties.add_missing(&entity.kind.properties);
    match entity.kind.tile {
        // Tiled anchors a tile object at its bottom left.
        Some(tile) => Object { shape: Shape::Tile(tile), y: object.y + object.height, ..object },
        None => object,
    }
}

/// An unseen layer for each kind, with a tile on the free cells around its entities. Reldens does not look out for walls.
pub(super) fn respawn_areas(scene: &Scene, marks: &[Marker], layers: &[Layer], names: &mut Names) -> Vec<Layer> {
    let mut kinds: BTreeMap<&str, (Mask, i64)> = BTreeMap::new();
    for entity in &scene.entities {
        let (cells, count) = kinds.entry(&entity.kind.name).or_insert_with(|| (Mask::new(scene.size), 0));
        cells.insert_rect(entity.area);
        *count += 1;
    }
    let occupied = |is_solid: bool| {
        let own = layers.iter().filter(|layer| !kinds.is_empty() && layer.name.contains(layer::COLLISIONS) == is_solid);
        own.filter_map(Layer::cells).fold(Mask::new(scene.size), |all, cells| all | &cells.occupied())
    };
    let mut free = occupied(false) - &occupied(true);
    let is_way_in = |mark: &&Marker| {
        matches!(mark.kind, MarkerKind::Door { .. } | MarkerKind::Arrival { .. } | MarkerKind::Spawn { .. })
    };
    marks.iter().filter(is_way_in).for_each(|mark| free.remove_rect(mark.area));
    let tile = layers.iter().filter_map(Layer::cells).flat_map(Cells::indexed).next().map_or(Gid(1), |tile| tile.1);
    let area = |(name, (cells, count)): (&str, (Mask, i64))| {
        let range = (cells.grown(ROAMING) & &free).flood(cells.cells());
        let tiles = Cells::sparse(scene.size, range.cells().map(|cell| (cell, tile)));
        let (name, properties) =
            (format!("{}-{name}", layer::RESPAWN_AREA), Properties::default().with("count", count));
        Layer { opacity: 0.0, properties, ..Layer::of_tiles(names.take(&name), tiles) }
    };
    kinds.into_iter().map(area).collect()
}
