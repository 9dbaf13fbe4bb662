//! Notices copies that an edit took away from their roads. A finished map does not say where an element's anchors are,
//! so the validators cannot see that without the config.

use std::collections::BTreeMap;

use super::inventory::{Inventory, PlacedCopy};
use crate::conventions::layer;
use crate::error::{Code, Warning};
use crate::format::{Layer, Map};
use crate::gather::Gather;
use crate::grid::{Cell, Mask};
use crate::validate::Fault;

/// A fault for each copy that a road led to on the map `name` as it was `before`, and that none leads to `after`.
pub(super) fn left_behind(name: &str, before: &Map, after: &Map) -> Vec<Fault> {
    let (old_road, new_road, leaves) = (road_of(before), road_of(after), before.leaves().collect::<Vec<_>>());
    let (old, new) = (Inventory::of(before), Inventory::of(after));
    let new: BTreeMap<&str, &PlacedCopy> = new.copies.iter().map(|copy| (copy.id.as_str(), copy)).gather();
    let fault = |copy: &PlacedCopy| {
        let moved = new.get(copy.id.as_str()).filter(|moved| moved.area.size() == copy.area.size())?;
        let by = moved.area.origin() - copy.area.origin();
        let (what, ends) = road_ends(copy, &leaves, &old_road);
        let first = *ends.first()? + by;
        ends.iter().all(|&end| !new_road.contains(end + by)).then(|| Fault {
            code: Code::RoadMissing.name(),
            message: format!("{what}\"{}\" has lost its road", copy.id),
            map: name.to_owned(),
            layer: Some(layer::PATH.to_owned()),
            cell: Some((first.x.max(0) as u32, first.y.max(0) as u32)),
        })
    };
    old.copies.iter().filter(|copy| !copy.is_spot).filter_map(fault).collect()
}

/// A warning for each copy with a door that was deleted, or moved off its road.
pub(super) fn unmended(before: &Map, after: &Map) -> Vec<Warning> {
    let (road, leaves, new) = (road_of(after), before.leaves().collect::<Vec<_>>(), Inventory::of(after));
    let warning = |copy: &PlacedCopy| {
        let end = *road_ends(copy, &leaves, &road).1.first().filter(|_| !copy.door_cells(&leaves).is_empty())?;
        let now = new.copies.iter().find(|other| other.id == copy.id);
        if now.is_some_and(|now| road.contains(end + (now.area.origin() - copy.area.origin()))) {
            return None;
        }
        let message = format!(
            "the road to the door of \"{}\" was not mended, and still ends at {end}; draw it anew, or generate with this map \
             as the base and an area there",
            copy.id
        );
        Some(Warning::new(Code::RoadLeft, message))
    };
    Inventory::of(before).copies.iter().filter(|copy| !copy.is_spot).filter_map(warning).collect()
}

fn road_of(map: &Map) -> Mask {
    let road = map.tile_layers().find(|(layer, _)| layer.name == layer::PATH);
    road.map_or_else(|| Mask::new(map.size), |(_, cells)| cells.occupied())
}

/// What the road leads to, and the cells where it does: those nearest to the door, or without one all within the copy.
fn road_ends(copy: &PlacedCopy, leaves: &[&Layer], road: &Mask) -> (&'static str, Vec<Cell>) {
    let door = copy.door_cells(leaves);
    // Without a marker, a copy ends at its tiles, and the road at the cell in front of them.
    let reach = i32::from(copy.marker.is_none() && !door.is_empty());
    let mut ends: Vec<Cell> = copy.area.grown(reach).cells().filter(|&cell| road.contains(cell)).collect();
    let Some(&door) = door.first() else { return ("", ends) };
    let nearest = ends.iter().map(|end| end.distance(door)).min();
    ends.retain(|end| Some(end.distance(door)) == nearest);
    ("the door of ", ends)
}
