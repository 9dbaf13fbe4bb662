//! Moves or deletes one copy.

use super::attachments::{Attachments, Movement};
use super::inventory::{Inventory, PlacedCopy};
use super::layers::{leaves_mut, repaint};
use crate::conventions::layer;
use crate::error::{Code, Error, Result};
use crate::format::Map;
use crate::grid::Cell;

/// `map` with the copy `id` moved or deleted.
pub(super) fn relocated(map: &Map, id: &str, movement: Movement) -> Result<Map> {
    let inventory = Inventory::of(map);
    let copy = inventory.find(id)?;
    if !inventory.is_marked {
        check_whole(map, copy)?;
    }
    movement.map_or(Ok(()), |by| check_room(map, &inventory, copy, by))?;
    let mut attachments = Attachments::new(map);
    attachments.add(copy, movement)?;

    let mut edited = map.clone();
    attachments.into_movements().apply(&mut edited);
    let mut leaves = leaves_mut(&mut edited.layers);
    for (&position, tiles) in &copy.tiles {
        let moved = tiles.iter().filter_map(|&(cell, gid)| Some((cell + movement?, gid)));
        repaint(leaves[position], &tiles.iter().map(|&(cell, _)| cell).collect(), moved);
    }
    Ok(edited)
}

/// Refuses a copy that may have tiles on a merged layer, where they cannot be told from those of others.
fn check_whole(map: &Map, copy: &PlacedCopy) -> Result<()> {
    let near = copy.area.grown(1);
    let mut merged = map.tile_layers().filter(|(layer, _)| {
        let is_ground = layer.name.contains(layer::GROUND) || layer.name.contains(layer::PATH);
        layer.name.starts_with(layer::MERGED) && !is_ground
    });
    let Some((layer, _)) = merged.find(|(_, cells)| cells.occupied().any_in(near)) else { return Ok(()) };
    let message = format!("\"{}\" may have tiles on the merged layer \"{}\", which would stay", copy.id, layer.name);
    Err(Error::invalid(Code::MergedLayer, message).with_hint("edit the map before its layers are merged"))
}

fn check_room(map: &Map, inventory: &Inventory, copy: &PlacedCopy, by: Cell) -> Result<()> {
    let is_near = by.x.unsigned_abs() <= map.size.width as u32 && by.y.unsigned_abs() <= map.size.height as u32;
    if !is_near || !map.size.rect().encloses(copy.area.moved(by)) {
        let (area, size) = (copy.area, map.size);
        let hint = format!(
            "it can move by {} to {} columns and {} to {} rows",
            -area.x,
            size.width - area.right(),
            -area.y,
            size.height - area.bottom()
        );
        return Err(Error::invalid(Code::OutOfBounds, format!("\"{}\" would leave the map", copy.id)).with_hint(hint));
    }
    let mut others = inventory.copies.iter().filter(|other| !other.is_spot && other.id != copy.id);
    match others.find(|other| other.area.overlaps(copy.area.moved(by))) {
        Some(other) if inventory.has_shared_layers && !copy.is_spot => Err(overlap(&copy.id, &other.id)),
        _ => Ok(()),
    }
}

pub(super) fn overlap(id: &str, other: &str) -> Error {
    Error::invalid(
        Code::Overlap,
        format!("\"{id}\" would overlap \"{other}\", and on shared layers overwrite its tiles"),
    )
    .with_hint("move or delete that copy first, or generate the map with elementLayers perCopy")
}
