//! What goes with a copy besides its tiles: its marker, objects, doors and arrivals.

use std::collections::{BTreeMap, BTreeSet};

use super::inventory::{Item, markers};
use super::layers::{holds_elements, leaves_mut, repaint};
use super::links::{Link, relink};
use crate::conventions::{Marker, MarkerKind, Marks, Owner, cells_under, layer};
use crate::error::{Code, Error, Result};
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
        if !self.add_doors(&door_cells, item.area, fate) {
            let message = format!("the arrival in front of \"{}\" would lie outside the map", item.id);
            return Err(Error::invalid(Code::OutOfBounds, message));
        }
        for (place, Marker { kind, area }) in &self.marker_objects {
            use MarkerKind::{Badge, Goal, Key, Lock, Room};
            let can_follow = matches!(kind, Key { .. } | Lock { .. } | Goal | Room { .. } | Badge { .. });
            self.fates.objects.extend((can_follow && self.owns(item, *area)).then_some((*place, fate)));
        }
        self.add_drawn_objects(item, fate);
        Ok(())
    }

    /// Gives `fate` to the doors on `cells`, and to their arrivals near `around`. Returns whether those stay on the map.
    pub fn add_doors(&mut self, cells: &BTreeSet<Cell>, around: Rect, fate: Fate) -> bool {
        let is_own_door = |area: Rect| cells.iter().any(|&cell| area.contains(cell));
        let targets = self.marks.iter().filter_map(|marker| match &marker.kind {
            MarkerKind::Door { map: Some(target) } if is_own_door(marker.area) => Some(target.as_str()),
            _ => None,
        });
        let (targets, mut arrivals) = (targets.collect::<BTreeSet<_>>(), Vec::new());
        for Marker { kind, area } in &self.marks {
            let MarkerKind::Arrival { from, .. } = kind else { continue };
            if targets.contains(from.as_str()) && around.grown(ARRIVAL_REACH).overlaps(*area) {
                self.fates.arrivals.insert((from.clone(), area.origin()), fate);
                arrivals.push(*area);
            }
        }
        for (place, Marker { kind, area }) in &self.marker_objects {
            let follows = match kind {
                MarkerKind::Door { .. } => is_own_door(*area),
                MarkerKind::Arrival { from, .. } => targets.contains(from.as_str()) && arrivals.contains(area),
                MarkerKind::Spawn { .. } => fate.is_some() && arrivals.contains(area),
                _ => false,
            };
            self.fates.objects.extend(follows.then_some((*place, fate)));
        }
        self.fates.door_cells.extend(cells.iter().map(|&cell| (cell, fate)));
        arrivals.iter().all(|area| fate.is_none_or(|by| self.map.size.rect().encloses(area.moved(by))))
    }

    /// What lies inside several copies belongs to the smallest.
    fn owns(&self, item: &Item, area: Rect) -> bool {
        let is_closer = |(_, other): &(_, Marker)| {
            let is_smaller = other.area.size().area() < item.area.size().area();
            matches!(other.kind, MarkerKind::Element { .. }) && is_smaller && other.area.encloses(area)
        };
        item.area.encloses(area) && !self.marker_objects.iter().any(is_closer)
    }

    fn add_drawn_objects(&mut self, item: &Item, fate: Fate) {
        let mut own = Vec::new();
        for (position, layer) in self.leaves.iter().enumerate() {
            let LayerContent::Objects(objects) = &layer.content else { continue };
            let is_own_layer = layer.name.strip_prefix(&item.id).is_some_and(|role| role.starts_with('-'));
            let is_own = |object: &Object| match item.marker {
                Some(_) => {
                    holds_elements(layer) && self.owns(item, cells_under(object, self.map.tile_size).centre().into())
                }
                None => is_own_layer,
            };
            own.extend((0..objects.len()).filter(|&number| is_own(&objects[number])).map(|number| (position, number)));
        }
        self.fates.objects.extend(own.into_iter().map(|place| (place, fate)));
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
            // On a layer of copies, a door's tile moves with the others of its copy.
            let is_for_doors = layer.name.contains(layer::CHANGE_POINTS) || layer.name.starts_with(layer::DOOR_CELLS);
            let holds_all_doors = is_for_doors && !holds_elements(layer) && Owner::of(&layer.name).is_none();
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
