//! What goes with a copy besides its tiles: its marker, objects, doors and arrivals.

use std::collections::{BTreeMap, BTreeSet};

use super::inventory::{Item, markers};
use super::layers::{holds_elements, leaves_mut, repaint};
use super::links::{Link, relink};
use crate::conventions::{Marker, MarkerKind, Marks, cells_under, layer};
use crate::error::{Error, Result};
use crate::format::{Layer, LayerContent, Map, Object};
use crate::grid::{Cell, Rect, Size};

/// An arrival this near a copy, from the map behind one of its doors, is its own.
const ARRIVAL_REACH: i32 = 4;

/// How far something moves; none if it is removed.
pub(super) type Fate = Option<Cell>;

/// The fates of things, by where they are now, so that copies may trade places.
pub(super) struct Followers<'a> {
    map: &'a Map,
    leaves: Vec<&'a Layer>,
    marks: Vec<Marker>,
    marker_objects: Vec<((usize, usize), Marker)>,
    fates: Fates,
}

#[derive(Default)]
pub(super) struct Fates {
    /// By the positions of the layer and the object.
    objects: BTreeMap<(usize, usize), Fate>,
    door_cells: BTreeMap<Cell, Fate>,
    arrivals: BTreeMap<(String, Cell), Fate>,
}

impl<'a> Followers<'a> {
    pub fn new(map: &'a Map) -> Self {
        let (leaves, marks) = (map.leaves().collect(), Marks::of(map).markers);
        Self { map, leaves, marks, marker_objects: markers(map), fates: Fates::default() }
    }

    /// Gives `fate` to all that goes with `item`.
    pub fn add(&mut self, item: &Item, fate: Fate) -> Result<()> {
        self.fates.objects.extend(item.marker.map(|place| (place, fate)));
        if item.is_spot {
            return Ok(());
        }
        let is_door_layer = |name: &str| name.contains(layer::CHANGE_POINTS) || name.contains(layer::DOORS);
        let door_tiles = item.tiles.iter().filter(|&(&position, _)| is_door_layer(&self.leaves[position].name));
        let door_cells: BTreeSet<Cell> = door_tiles.flat_map(|(_, tiles)| tiles).map(|&(cell, _)| cell).collect();
        let is_own_door = |area: Rect| door_cells.iter().any(|&cell| area.contains(cell));
        let targets: BTreeSet<&str> = self
            .marks
            .iter()
            .filter_map(|marker| match &marker.kind {
                MarkerKind::Door { map: Some(target) } if is_own_door(marker.area) => Some(target.as_str()),
                _ => None,
            })
            .collect();

        let mut arrivals = Vec::new();
        for Marker { kind, area } in &self.marks {
            let MarkerKind::Arrival { from, .. } = kind else { continue };
            if !targets.contains(from.as_str()) || !item.area.grown(ARRIVAL_REACH).overlaps(*area) {
                continue;
            }
            if fate.is_some_and(|by| !self.map.size.rect().encloses(area.moved(by))) {
                let message = format!("the arrival in front of \"{}\" would lie outside the map", item.id);
                return Err(Error::invalid("out-of-bounds", message));
            }
            self.fates.arrivals.insert((from.clone(), area.origin()), fate);
            arrivals.push(*area);
        }
        for (place, Marker { kind, area }) in &self.marker_objects {
            let follows = match kind {
                MarkerKind::Door { .. } => is_own_door(*area),
                MarkerKind::Arrival { from, .. } => targets.contains(from.as_str()) && arrivals.contains(area),
                MarkerKind::Spawn { .. } => fate.is_some() && arrivals.contains(area),
                MarkerKind::Element { .. } | MarkerKind::Spot { .. } => false,
                _ => item.area.encloses(*area),
            };
            self.fates.objects.extend(follows.then_some((*place, fate)));
        }
        self.fates.door_cells.extend(door_cells.iter().map(|&cell| (cell, fate)));
        self.add_drawn_objects(item, fate);
        Ok(())
    }

    fn add_drawn_objects(&mut self, item: &Item, fate: Fate) {
        for (position, layer) in self.leaves.iter().enumerate() {
            let LayerContent::Objects(objects) = &layer.content else { continue };
            let is_own = layer.name.strip_prefix(&item.id).is_some_and(|role| role.starts_with('-'));
            let inside = |object: &Object| item.area.contains(cells_under(object, self.map.tile_size).centre());
            let own = objects.iter().enumerate().filter(|(_, object)| match item.marker {
                Some(_) => holds_elements(layer) && inside(object),
                None => is_own,
            });
            self.fates.objects.extend(own.map(|(number, _)| ((position, number), fate)));
        }
    }

    pub fn into_fates(self) -> Fates {
        self.fates
    }
}

impl Fates {
    /// Carries the fates out on a map whose layers and objects are still where they were found.
    pub fn apply(&self, map: &mut Map) {
        let moved = |fate: Option<&Fate>, cell: Cell| fate.map_or(Some(cell), |fate| fate.map(|by| cell + by));
        relink(map, map.size, |link, cell| match link {
            Link::Door => moved(self.door_cells.get(&cell), cell),
            Link::Arrival(from) => moved(self.arrivals.get(&(from.to_owned(), cell)), cell),
            Link::Spawn => Some(cell),
        });
        let tile_size = map.tile_size;
        for (position, layer) in leaves_mut(&mut map.layers).into_iter().enumerate() {
            // On a layer that holds elements, a door's tile is among those of its copy.
            let is_for_doors = layer.name == layer::CHANGE_POINTS || layer.name.starts_with(layer::DOOR_CELLS);
            let holds_all_doors = is_for_doors && !holds_elements(layer);
            match &mut layer.content {
                LayerContent::Objects(objects) => {
                    let mut fates = (0..).map(|number| self.objects.get(&(position, number)));
                    objects.retain_mut(|object| match fates.next().flatten() {
                        Some(fate) => fate.map(|by| shift(object, by, tile_size)).is_some(),
                        None => true,
                    });
                }
                LayerContent::Tiles(cells) if holds_all_doors => {
                    let tiles =
                        self.door_cells.iter().filter_map(|(&cell, &fate)| Some((cell + fate?, cells.get(cell))));
                    let tiles: Vec<_> = tiles.collect();
                    repaint(layer, &self.door_cells.keys().copied().collect(), tiles);
                }
                _ => {}
            }
        }
    }
}

pub(super) fn shift(object: &mut Object, by: Cell, tile_size: Size) {
    object.x += f64::from(by.x) * f64::from(tile_size.width);
    object.y += f64::from(by.y) * f64::from(tile_size.height);
}
