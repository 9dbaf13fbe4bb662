//! Finds the copies of elements on a map by their tiles.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::conventions::{Owner, layer};
use crate::format::{Gid, Map};
use crate::grid::{Cell, Rect};
use crate::order_by::OrderBy;
use crate::pack::{Element, ElementId, Pack};
use crate::promises::Promises;
use crate::scene::Placed;

/// Each whole copy of the elements that `promises` name, on a map whose gids are those of `pack`.
pub(super) fn copies_on(map: &Map, pack: &Pack, promises: &Promises) -> Vec<Placed> {
    let mut spare = spare_tiles(map);
    // The larger go first, because a small element may be drawn as part of a large one.
    let mut wanted: Vec<_> = promises.elements.iter().map(|(&id, promise)| (id, promise.copies as usize)).collect();
    wanted.order_by(|&(id, _)| Reverse(tiles_of(pack.element(id)).count()));
    let mut found: BTreeMap<ElementId, Vec<Rect>> = BTreeMap::new();
    // Elements with the very same tiles each get their share before any gets what is left over.
    for is_sharing in [true, false] {
        for &(id, share) in &wanted {
            let most = if is_sharing { share } else { usize::MAX };
            found.entry(id).or_default().extend(take_copies(pack.element(id), most, &mut spare));
        }
    }
    let numbered = |(element, areas): (ElementId, Vec<Rect>)| {
        areas.into_iter().zip(0..).map(move |(area, number)| Placed { element, area, number })
    };
    found.into_iter().flat_map(numbered).collect()
}

/// For each tile, how often it lies on each cell without belonging to a copy that was found.
type Spare = BTreeMap<Gid, BTreeMap<Cell, u32>>;

fn spare_tiles(map: &Map) -> Spare {
    let own = [layer::GROUND, layer::GROUND_VARIATIONS, layer::PATH, layer::FRAME];
    let is_terrain = |name: &str| own.contains(&name) || Owner::of(name).is_some_and(|owner| owner.is_spot);
    let mut spare = Spare::new();
    for (_, cells) in map.tile_layers().filter(|(layer, _)| !is_terrain(&layer.name) && layer.opacity > 0.0) {
        cells.tiles().for_each(|(cell, gid)| *spare.entry(gid).or_default().entry(cell).or_default() += 1);
    }
    spare
}

fn tiles_of(element: &Element) -> impl Iterator<Item = (Cell, Gid)> {
    element.layers.iter().flat_map(|layer| &layer.tiles).copied()
}

/// The rectangles of up to `most` copies, whose tiles are then no longer spare.
fn take_copies(element: &Element, most: usize, spare: &mut Spare) -> Vec<Rect> {
    let rarest = tiles_of(element).min_by_key(|(_, gid)| spare.get(gid).map_or(0, BTreeMap::len));
    let Some((pivot, cells)) = rarest.and_then(|(pivot, gid)| Some((pivot, spare.get(&gid)?))) else {
        return Vec::new();
    };
    let origins: Vec<Cell> = cells.keys().map(|&cell| cell - pivot).collect();
    let take = |&origin: &Cell| {
        let is_there =
            |(cell, gid)| spare.get(&gid).and_then(|cells| cells.get(&(origin + cell))).is_some_and(|&n| n > 0);
        let is_whole = tiles_of(element).all(is_there);
        for (cell, gid) in tiles_of(element).take_while(|_| is_whole) {
            spare.entry(gid).or_default().entry(origin + cell).and_modify(|count| *count = count.saturating_sub(1));
        }
        is_whole
    };
    origins.into_iter().filter(take).take(most).map(|origin| Rect::at(origin, element.size)).collect()
}
