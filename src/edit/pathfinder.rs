//! Keeps the `pathfinder` layer of a map for Reldens in step with the copies whose cells it closes.

use std::collections::BTreeSet;

use super::inventory::Inventory;
use super::layers::{leaves_mut, repaint};
use crate::conventions::{layer, reldens};
use crate::format::{Layer, Map};
use crate::grid::Cell;

/// `after`, with those cells open that only the copies `before` closed, and those closed that its own close.
pub(super) fn followed(before: &Map, mut after: Map) -> Map {
    let is_ours = |own: &Layer| own.name == layer::PATHFINDER && own.opacity == 0.0;
    let any_tile = after.tile_layers().find(|(own, _)| is_ours(own)).and_then(|(_, cells)| cells.indexed().next());
    let Some((_, any_tile)) = any_tile else { return after };
    let (old, new) = (closed_on(before), closed_on(&after));
    if let Some(own) = leaves_mut(&mut after.layers).into_iter().find(|own| is_ours(own)) {
        repaint(own, &(&new - &old), old.difference(&new).map(|&cell| (cell, any_tile)));
    }
    after
}

fn closed_on(map: &Map) -> BTreeSet<Cell> {
    let (leaves, mut closed) = (map.leaves().collect::<Vec<_>>(), BTreeSet::new());
    for copy in Inventory::of(map).copies.iter().filter(|copy| !copy.is_spot) {
        for (_, open) in copy.tiles.iter().filter(|&(&position, _)| leaves[position].name.contains(layer::WALKABLE)) {
            closed.extend(reldens::closed_to_paths(copy.area, open.iter().map(|&(cell, _)| cell)));
        }
    }
    let road = map.tile_layers().find(|(own, _)| own.name == layer::PATH);
    closed.retain(|&cell| road.is_none_or(|(_, road)| road.get(cell).is_empty()));
    closed
}
