//! Doors, arrivals and the spawn as the layer properties that Reldens imports.

use std::collections::BTreeMap;

use crate::conventions::{Marker, MarkerKind, Names, layer, reldens};
use crate::format::{Cells, Gid, Layer, Properties};
use crate::grid::{Cell, Direction};
use crate::scene::Scene;

pub(super) fn add(scene: &Scene, marks: &[Marker], layers: &mut Vec<Layer>, names: &mut Names) {
    let any_tile = layers.iter().filter_map(Layer::cells).flat_map(Cells::indexed).next().map_or(Gid(1), |tile| tile.1);
    layers.extend(door_layers(scene, marks, any_tile, names));
    let named = |name: &str| layers.iter().position(|layer| layer.name == name);
    let holder = named(layer::PATH).or_else(|| named(layer::CHANGE_POINTS)).unwrap_or(0);
    if let Some(holder) = layers.get_mut(holder) {
        holder.properties.0.extend(return_points(scene, marks).0);
    }
}

/// One unseen layer with every door cell. A property holds one cell and Tiled keeps one property of a name, so the
/// second, third and later cells that lead to a map are declared on further layers.
fn door_layers(scene: &Scene, marks: &[Marker], tile: Gid, names: &mut Names) -> Vec<Layer> {
    let mut tiers: Vec<(Vec<Cell>, Properties)> = Vec::new();
    let mut declared: BTreeMap<&str, usize> = BTreeMap::new();
    for marker in marks {
        let MarkerKind::Door { map, .. } = &marker.kind else { continue };
        for cell in marker.area.cells() {
            let tier = map.as_ref().map_or(0, |map| *declared.entry(map).and_modify(|tier| *tier += 1).or_default());
            tiers.resize_with(tiers.len().max(tier + 1), Default::default);
            tiers[0].0.push(cell);
            if let Some(map) = map {
                tiers[tier].0.push(cell);
                tiers[tier].1.push(format!("{}{map}", reldens::CHANGE_POINT), scene.size.index(cell) as i64);
            }
        }
    }
    names.reserve(layer::DOOR_CELLS);
    let unseen = |(tier, (cells, properties)): (usize, (Vec<Cell>, Properties))| {
        let name = if tier == 0 { layer::CHANGE_POINTS.to_owned() } else { names.take(layer::DOOR_CELLS) };
        let tiles = Cells::sparse(scene.size, cells.into_iter().map(|cell| (cell, tile)));
        Layer { opacity: 0.0, properties, ..Layer::of_tiles(name, tiles) }
    };
    tiers.into_iter().enumerate().map(unseen).collect()
}

fn return_points(scene: &Scene, marks: &[Marker]) -> Properties {
    let mut spawn = marks.iter().find_map(|marker| match marker.kind {
        MarkerKind::Spawn { facing } => Some((marker.area.origin(), facing)),
        _ => None,
    });
    let mut properties = Properties::default();
    let mut declare = |prefix: &str, from: &str, (cell, facing): (Cell, Direction), is_spawn: bool| {
        properties.push(format!("{}{prefix}{from}", reldens::RETURN_POINT), scene.size.index(cell) as i64);
        properties.push(format!("{}{from}", reldens::RETURN_X), i64::from(cell.x));
        properties.push(format!("{}{from}", reldens::RETURN_Y), i64::from(cell.y));
        properties.push(format!("{}{from}", reldens::RETURN_FACING), facing.name());
        if is_spawn {
            properties.push(format!("{}{from}", reldens::RETURN_IS_DEFAULT), true);
        }
    };
    for marker in marks {
        if let MarkerKind::Arrival { from, facing, .. } = &marker.kind {
            let place = (marker.area.origin(), *facing);
            declare("", from, place, spawn.take_if(|spawn| *spawn == place).is_some());
        }
    }
    if let Some(place) = spawn {
        declare(reldens::DEFAULT, &scene.name, place, true);
    }
    properties
}
