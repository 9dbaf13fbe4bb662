//! Makes the copies on a map those of a record.

use std::collections::{BTreeMap, BTreeSet};

use super::attachments::Attachments;
use super::inventory::{Inventory, PlacedCopy};
use super::layers::{holds_elements, leaves_mut, repaint, unused_id};
use super::links::is_link;
use super::record::{Instance, Record};
use super::relocate::overlap;
use crate::conventions::{Marker, MarkerKind, Owner, layer};
use crate::error::{Code, Error, Result};
use crate::format::{Cells, Gid, Layer, LayerContent, Map};
use crate::gather::Gather;
use crate::grid::{Cell, Mask, Rect};

/// The tiles that a record gives each layer, and the layers' names in the record's order.
#[derive(Default)]
struct Painting<'a> {
    order: Vec<&'a str>,
    tiles: BTreeMap<&'a str, Vec<(Cell, Gid)>>,
}

impl<'a> Painting<'a> {
    fn of(instances: &'a [Instance]) -> Self {
        let mut painting = Self::default();
        for layer in instances.iter().flat_map(|instance| &instance.layers) {
            let tiles = painting.tiles.entry(&layer.name).or_insert_with(|| {
                painting.order.push(&layer.name);
                Vec::new()
            });
            tiles.extend(layer.tiles.iter().map(|tile| (Cell::new(tile.col, tile.row), Gid(tile.gid))));
        }
        painting
    }
}

pub(super) fn rebuilt(map: &Map, record: &Record) -> Result<Map> {
    let inventory = Inventory::of(map);
    let areas = areas(map, &inventory, record)?;
    check_layers(map, &inventory, record)?;
    let mut attachments = Attachments::new(map);
    for copy in &inventory.copies {
        let movement = areas.get(copy.id.as_str()).map(|area| area.origin() - copy.area.origin());
        if movement != Some(Cell::default()) && (movement.is_some() || !copy.is_spot) {
            attachments.add(copy, movement)?;
        }
    }
    let mut edited = map.clone();
    attachments.into_movements().apply(&mut edited);

    let (mut elements, spots) = (Painting::of(&record.elements), Painting::of(&record.spots));
    let mut cleared: BTreeMap<usize, BTreeSet<Cell>> = BTreeMap::new();
    for (&position, tiles) in inventory.copies.iter().filter(|copy| !copy.is_spot).flat_map(|copy| &copy.tiles) {
        cleared.entry(position).or_default().extend(tiles.iter().map(|&(cell, _)| cell));
    }
    for (position, layer) in leaves_mut(&mut edited.layers).into_iter().enumerate() {
        let is_merged = !inventory.is_marked && holds_elements(layer);
        let LayerContent::Tiles(cells) = &mut layer.content else { continue };
        if let Some(tiles) = spots.tiles.get(layer.name.as_str()) {
            *cells = Cells::sparse(map.size, tiles.iter().copied());
        } else if is_merged {
            *cells = Cells::empty(map.size);
        }
        let (cleared, painted) = (cleared.remove(&position), elements.tiles.remove(layer.name.as_str()));
        if cleared.is_some() || painted.is_some() {
            repaint(layer, &cleared.unwrap_or_default(), painted.unwrap_or_default());
        }
    }
    restack(&mut edited, elements, inventory.is_marked);
    if inventory.is_marked {
        let known: BTreeSet<&str> = inventory.copies.iter().map(|copy| copy.id.as_str()).gather();
        let new = record.elements.iter().filter(|instance| !known.contains(instance.instance_id.as_str()));
        add_markers(&mut edited, new.map(|instance| (instance, areas[instance.instance_id.as_str()])));
    }
    Ok(edited)
}

/// Where each copy of the record lies. The tiles decide, so that a record whose `bounds` lag behind them still works.
fn areas<'a>(map: &Map, inventory: &Inventory, record: &'a Record) -> Result<BTreeMap<&'a str, Rect>> {
    let copies: BTreeMap<&str, &PlacedCopy> = inventory.copies.iter().map(|copy| (copy.id.as_str(), copy)).gather();
    let (mut areas, mut taken) = (BTreeMap::<&str, Rect>::new(), Mask::new(map.size));
    for (number, instance) in record.elements.iter().chain(&record.spots).enumerate() {
        let id = instance.instance_id.as_str();
        let outside = || Error::invalid(Code::OutOfBounds, format!("\"{id}\" is not inside the map of {}", map.size));
        let tiles = instance.layers.iter().flat_map(|layer| &layer.tiles);
        let (cells, stated) = (tiles.map(|tile| Cell::new(tile.col, tile.row)), instance.bounds.rect());
        let far_corner =
            Cell::new(stated.width - i32::from(stated.width > 0), stated.height - i32::from(stated.height > 0));
        if !cells.clone().chain([stated.origin(), far_corner]).all(|cell| map.size.contains(cell)) {
            return Err(outside());
        }
        let drawn_before = |copy: &PlacedCopy| Rect::around(copy.tiles.values().flatten().map(|&(cell, _)| cell));
        let area = match (Rect::around(cells), copies.get(id).and_then(|copy| Some((copy.area, drawn_before(copy)?)))) {
            (Some(drawn), Some((area, before))) => area.moved(drawn.origin() - before.origin()),
            (Some(drawn), None) if !stated.encloses(drawn) => drawn,
            _ => stated,
        };
        if inventory.is_marked && !map.size.rect().encloses(area) {
            return Err(outside());
        }
        if inventory.is_marked && inventory.has_shared_layers && number < record.elements.len() {
            if taken.any_in(area) {
                return Err(overlap(id, areas.iter().find(|(_, other)| other.overlaps(area)).map_or("", |(id, _)| id)));
            }
            taken.insert_rect(area);
        }
        if areas.insert(id, area).is_some() {
            return Err(Error::invalid(Code::BadRecord, format!("the record has two copies with the id \"{id}\"")));
        }
    }
    Ok(areas)
}

/// A record may not paint on the ground or another layer that holds no copies, and a spot's layers must exist.
fn check_layers(map: &Map, inventory: &Inventory, record: &Record) -> Result<()> {
    let holds_copies: BTreeMap<&str, bool> =
        map.leaves().enumerate().map(|(at, layer)| (layer.name.as_str(), inventory.roles.contains_key(&at))).gather();
    for (instances, may_be_new) in [(&record.elements, true), (&record.spots, false)] {
        let mut layers = instances.iter().flat_map(|instance| &instance.layers);
        if let Some(layer) = layers.find(|layer| !holds_copies.get(layer.name.as_str()).unwrap_or(&may_be_new)) {
            let message = format!("the record paints on \"{}\", which is no layer of copies on this map", layer.name);
            return Err(Error::invalid(Code::BadRecord, message).with_hint("start from the record of this map"));
        }
    }
    Ok(())
}

/// Adds the layers that `elements` still has tiles for. Layers that are found by name also take the record's order.
fn restack(map: &mut Map, mut elements: Painting<'_>, is_marked: bool) {
    let named: BTreeSet<&str> = elements.order.iter().copied().gather();
    let is_replaced = |layer: &Layer| {
        let is_for_copies = holds_elements(layer) || Owner::of(&layer.name).is_some_and(|owner| !owner.is_spot);
        let has_links = layer.properties.0.iter().any(|property| is_link(&property.name));
        let is_spent = is_for_copies && !has_links && layer.cells().is_some_and(Cells::is_empty);
        !is_marked && (is_spent || named.contains(layer.name.as_str()))
    };
    let after_elements = map.layers.iter().rposition(holds_elements).map(|last| last + 1);
    let position = map.layers.iter().position(is_replaced).or(after_elements).unwrap_or(map.layers.len());
    let mut ids = unused_id(&map.layers).max(map.next_layer_id)..=u32::MAX;
    let mut old: Vec<Layer> = map.layers.extract_if(.., |layer| is_replaced(layer)).collect();
    let mut stack = Vec::new();
    for name in elements.order {
        stack.extend(old.extract_if(.., |layer| layer.name == name));
        if let Some(tiles) = elements.tiles.remove(name) {
            let mut layer = Layer::of_tiles(name, Cells::sparse(map.size, tiles));
            layer.id = ids.next().unwrap_or(0);
            if is_marked {
                layer.properties.push(layer::HOLDS_ELEMENTS, true);
            }
            stack.push(layer);
        }
    }
    map.layers.splice(position..position, stack);
}

fn add_markers<'a>(map: &mut Map, copies: impl Iterator<Item = (&'a Instance, Rect)>) {
    let ids = map.leaves().filter_map(|layer| match &layer.content {
        LayerContent::Objects(objects) => objects.iter().map(|object| object.id).max(),
        _ => None,
    });
    let (mut last_id, tile_size) = (ids.max().unwrap_or(0).max(map.next_object_id.saturating_sub(1)), map.tile_size);
    let mut layers = leaves_mut(&mut map.layers).into_iter().filter(|layer| layer.name == layer::MARKERS);
    let Some(LayerContent::Objects(objects)) = layers.next().map(|layer| &mut layer.content) else { return };
    for (instance, area) in copies {
        let kind = MarkerKind::Element { name: instance.element_key.clone(), index: instance.index };
        let mut object = Marker::new(kind, area).to_object(tile_size);
        last_id = last_id.saturating_add(1);
        object.id = last_id;
        objects.push(object);
    }
}
