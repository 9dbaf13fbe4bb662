//! What goes with a copy besides its tiles: its marker, objects, doors and arrivals.

use std::collections::{BTreeMap, BTreeSet};

use super::inventory::{PlacedCopy, markers};
use super::layers::{cells_of, holds_elements, leaves_mut, repaint};
use super::links::{LinkProperty, relink};
use crate::conventions::{Marker, MarkerKind, Marks, Owner, layer};
use crate::error::{Code, Error, Result};
use crate::format::{Layer, LayerContent, Map, Object};
use crate::gather::Gather;
use crate::grid::{Cell, Rect, Size};

/// An arrival this near a copy, from the map behind one of its doors, is its own.
const ARRIVAL_REACH: i32 = 4;

/// How far something moves; none if it is removed.
pub(super) type Movement = Option<Cell>;

/// The movements of things, by where they are now, so that copies may trade places.
pub(super) struct Attachments<'a> {
    map: &'a Map,
    leaves: Vec<&'a Layer>,
    marks: Vec<Marker>,
    marker_objects: Vec<((usize, usize), Marker)>,
    movements: Movements,
}

#[derive(Default)]
pub(super) struct Movements {
    /// By the positions of the layer and the object.
    objects: BTreeMap<(usize, usize), Movement>,
    door_cells: BTreeMap<Cell, Movement>,
    arrivals: BTreeMap<(String, Cell), Movement>,
}

impl<'a> Attachments<'a> {
    pub fn new(map: &'a Map) -> Self {
        let (leaves, marks) = (map.leaves().collect(), Marks::of(map).markers);
        Self { map, leaves, marks, marker_objects: markers(map), movements: Movements::default() }
    }

    /// Gives `movement` to all that goes with `copy`.
    pub fn add(&mut self, copy: &PlacedCopy, movement: Movement) -> Result<()> {
        self.movements.objects.extend(copy.marker.map(|place| (place, movement)));
        if copy.is_spot {
            return Ok(());
        }
        if !self.add_doors(&copy.door_cells(&self.leaves), copy.area, movement) {
            let message = format!("the arrival in front of \"{}\" would lie outside the map", copy.id);
            return Err(Error::invalid(Code::OutOfBounds, message));
        }
        for (place, Marker { kind, area }) in &self.marker_objects {
            use MarkerKind::{Badge, Goal, Key, Lock, OneWay, Room, Secret};
            let can_follow =
                matches!(kind, Key { .. } | Lock { .. } | Secret | OneWay { .. } | Goal | Room { .. } | Badge { .. });
            self.movements.objects.extend((can_follow && self.owns(copy, *area)).then_some((*place, movement)));
        }
        self.add_drawn_objects(copy, movement);
        Ok(())
    }

    /// Gives `movement` to the doors on `cells`, and to their arrivals near `around`. Returns whether those stay on the map.
    pub fn add_doors(&mut self, cells: &BTreeSet<Cell>, around: Rect, movement: Movement) -> bool {
        let is_own_door = |area: Rect| cells.iter().any(|&cell| area.contains(cell));
        let targets = self.marks.iter().filter_map(|marker| match &marker.kind {
            MarkerKind::Door { map: Some(target), .. } if is_own_door(marker.area) => Some(target.as_str()),
            _ => None,
        });
        let (targets, mut arrivals) = (targets.gather::<BTreeSet<_>>(), Vec::new());
        for Marker { kind, area } in &self.marks {
            let MarkerKind::Arrival { from, .. } = kind else { continue };
            if targets.contains(from.as_str()) && around.grown(ARRIVAL_REACH).overlaps(*area) {
                self.movements.arrivals.insert((from.clone(), area.origin()), movement);
                arrivals.push(*area);
            }
        }
        for (place, Marker { kind, area }) in &self.marker_objects {
            let follows = match kind {
                MarkerKind::Door { .. } => is_own_door(*area),
                MarkerKind::Arrival { from, .. } => targets.contains(from.as_str()) && arrivals.contains(area),
                MarkerKind::Spawn { .. } => movement.is_some() && arrivals.contains(area),
                _ => false,
            };
            self.movements.objects.extend(follows.then_some((*place, movement)));
        }
        self.movements.door_cells.extend(cells.iter().map(|&cell| (cell, movement)));
        arrivals.iter().all(|area| movement.is_none_or(|by| self.map.size.rect().encloses(area.moved(by))))
    }

    /// What lies inside several copies belongs to the smallest.
    fn owns(&self, copy: &PlacedCopy, area: Rect) -> bool {
        let is_closer = |(_, other): &(_, Marker)| {
            let is_smaller = other.area.size().area() < copy.area.size().area();
            matches!(other.kind, MarkerKind::Element { .. }) && is_smaller && other.area.encloses(area)
        };
        copy.area.encloses(area) && !self.marker_objects.iter().any(is_closer)
    }

    fn add_drawn_objects(&mut self, copy: &PlacedCopy, movement: Movement) {
        let mut own = Vec::new();
        for (position, layer) in self.leaves.iter().enumerate() {
            let LayerContent::Objects(objects) = &layer.content else { continue };
            let is_own_layer = layer.name.strip_prefix(&copy.id).is_some_and(|role| role.starts_with('-'));
            let is_own = |object: &Object| match copy.marker {
                Some(_) => holds_elements(layer) && self.owns(copy, cells_of(self.map, object).centre().into()),
                None => is_own_layer,
            };
            own.extend((0..objects.len()).filter(|&number| is_own(&objects[number])).map(|number| (position, number)));
        }
        self.movements.objects.extend(own.into_iter().map(|place| (place, movement)));
    }

    pub fn into_movements(self) -> Movements {
        self.movements
    }
}

impl Movements {
    /// Carries the movements out on a map whose layers and objects are still where they were found.
    pub fn apply(&self, map: &mut Map) {
        let moved = |movement: Option<&Movement>, cell: Cell| {
            movement.map_or(Some(cell), |movement| movement.map(|by| cell + by))
        };
        relink(map, map.size, |link, cell| match link {
            LinkProperty::Door => moved(self.door_cells.get(&cell), cell),
            LinkProperty::Arrival(from) => moved(self.arrivals.get(&(from.to_owned(), cell)), cell),
            LinkProperty::Spawn => Some(cell),
        });
        let tile_size = map.tile_size;
        for (position, layer) in leaves_mut(&mut map.layers).into_iter().enumerate() {
            // On a layer of copies, a door's tile moves with the others of its copy.
            let is_for_doors = layer.name.contains(layer::CHANGE_POINTS) || layer.name.starts_with(layer::DOOR_CELLS);
            let holds_all_doors = is_for_doors && !holds_elements(layer) && Owner::of(&layer.name).is_none();
            match &mut layer.content {
                LayerContent::Objects(objects) => {
                    let mut movements = (0..).map(|number| self.objects.get(&(position, number)));
                    objects.retain_mut(|object| match movements.next().flatten() {
                        Some(movement) => movement.map(|by| shift(object, by, tile_size)).is_some(),
                        None => true,
                    });
                }
                LayerContent::Tiles(cells) if holds_all_doors => {
                    let tiles = self
                        .door_cells
                        .iter()
                        .filter_map(|(&cell, &movement)| Some((cell + movement?, cells.get(cell))));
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
