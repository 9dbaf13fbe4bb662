//! Finds the copies on a map: by its `element` markers if it has a markers layer, and otherwise by layer names.

use std::collections::{BTreeMap, BTreeSet};

use super::layers::holds_elements;
use super::record::{Bounds, Instance, InstanceLayer, InstanceTile, Record};
use crate::conventions::{self, Marker, MarkerKind, Owner, layer};
use crate::error::{Code, Error, ErrorKind, Result, nearest};
use crate::format::{Gid, Layer, LayerContent, Map};
use crate::gather::Gather;
use crate::grid::{Cell, Grid, Rect};

/// One copy of an element or a spot.
#[derive(Debug, Default)]
pub(super) struct PlacedCopy {
    pub id: String,
    pub key: String,
    pub index: u32,
    pub is_spot: bool,
    pub area: Rect,
    /// By the position of the layer.
    pub tiles: BTreeMap<usize, Vec<(Cell, Gid)>>,
    /// The positions of the layer and the object of its marker.
    pub marker: Option<(usize, usize)>,
}

impl PlacedCopy {
    /// `leaves` are the layers of its map.
    pub fn door_cells(&self, leaves: &[&Layer]) -> BTreeSet<Cell> {
        let is_door_layer = |name: &str| name.contains(layer::CHANGE_POINTS) || name.contains(layer::DOORS);
        let door_tiles = self.tiles.iter().filter(|&(&position, _)| is_door_layer(&leaves[position].name));
        door_tiles.flat_map(|(_, tiles)| tiles).map(|&(cell, _)| cell).collect()
    }
}

pub(super) struct Inventory {
    pub copies: Vec<PlacedCopy>,
    /// For each layer that holds copies, by its position: what it is to them, such as `collisions`.
    pub roles: BTreeMap<usize, String>,
    /// Copies are found by their markers.
    pub is_marked: bool,
    /// Some layer holds the tiles of several copies.
    pub has_shared_layers: bool,
}

impl Inventory {
    pub fn of(map: &Map) -> Self {
        let leaves: Vec<&Layer> = map.leaves().collect();
        let is_marked = leaves.iter().any(|layer| layer.name == layer::MARKERS && layer.cells().is_none());
        let mut inventory = Self { copies: Vec::new(), roles: BTreeMap::new(), is_marked, has_shared_layers: false };
        let markers = markers(map);
        if is_marked {
            inventory.add_marked(map, &leaves, &markers);
        }
        inventory.add_named(map, &leaves);
        let mut spots: Vec<&mut PlacedCopy> = inventory.copies.iter_mut().filter(|copy| copy.is_spot).collect();
        for (place, marker) in &markers {
            let MarkerKind::Spot { index, .. } = marker.kind else { continue };
            let fits = |spot: &&mut PlacedCopy| {
                spot.index == index && spot.marker.is_none() && marker.area.encloses(spot.area)
            };
            if let Some(spot) = spots.iter_mut().find(|spot| fits(spot)) {
                spot.marker = Some(*place);
            }
        }
        inventory
    }

    fn add_marked(&mut self, map: &Map, leaves: &[&Layer], markers: &[((usize, usize), Marker)]) {
        // Both count the copies from 1.
        let (mut owners, mut by_id) = (Grid::new(map.size, 0u32), BTreeMap::new());
        for (place, Marker { kind, area }) in markers {
            let MarkerKind::Element { name, index } = kind else { continue };
            // `house1` and 2 make the same id as `house` and 12, and Tiled's Duplicate makes it too.
            let usual = format!("{name}{index}");
            let id = if by_id.contains_key(&usual) { format!("{usual}.{}", self.copies.len()) } else { usual };
            by_id.insert(id.clone(), self.copies.len() + 1);
            let (key, marker) = (name.clone(), Some(*place));
            self.copies.push(PlacedCopy { id, key, index: *index, area: *area, marker, ..PlacedCopy::default() });
            owners.fill(*area, self.copies.len() as u32);
        }
        let keys: BTreeSet<String> = self.copies.iter().map(|copy| copy.key.clone()).gather();
        for (position, layer) in leaves.iter().enumerate().filter(|(_, layer)| holds_elements(layer)) {
            let Some(cells) = layer.cells() else { continue };
            let is_within = |number: usize| cells.tiles().all(|(cell, _)| self.copies[number - 1].area.contains(cell));
            let own =
                splits(&layer.name).find_map(|(id, role)| Some((*by_id.get(id).filter(|&&n| is_within(n))?, role)));
            let shared = || splits(&layer.name).find(|(key, _)| keys.contains(*key)).map(|(_, role)| role);
            let role = own.map(|(_, role)| role).or_else(shared).unwrap_or(&layer.name);
            self.roles.insert(position, role.to_owned());
            self.has_shared_layers |= own.is_none() && !cells.is_empty();
            for (cell, gid) in cells.tiles() {
                let number = own.map_or(owners[cell] as usize, |(number, _)| number);
                if let Some(copy) = self.copies.get_mut(number.wrapping_sub(1)) {
                    copy.tiles.entry(position).or_default().push((cell, gid));
                }
            }
        }
    }

    fn add_named(&mut self, map: &Map, leaves: &[&Layer]) {
        let mut owners: Vec<_> =
            leaves.iter().map(|layer| layer.cells().and_then(|_| Owner::of(&layer.name))).collect();
        let ids = || owners.iter().flatten().filter(|owner| !owner.is_spot).map(|owner| owner.id);
        // Our copies are numbered from 0, so without such a number the names are those of layers that copies share.
        let is_ours = map.properties.get(conventions::REVISION).is_some();
        let is_shared = is_ours && !self.is_marked && !ids().any(|id| id.ends_with('0'));
        self.has_shared_layers |= is_shared;
        settle(leaves, &mut owners);
        let mut by_id = BTreeMap::new();
        for (position, (layer, owner)) in leaves.iter().zip(owners).enumerate() {
            let owner = owner.filter(|owner| owner.is_spot || !(self.is_marked || is_shared));
            let (Some(owner), Some(cells)) = (owner, layer.cells()) else { continue };
            if self.roles.contains_key(&position) {
                continue;
            }
            self.roles.insert(position, owner.role.to_owned());
            let Some(area) = Rect::around(cells.tiles().map(|(cell, _)| cell)) else { continue };
            let number = *by_id.entry(owner.id).or_insert_with(|| {
                let Owner { id, key, index, is_spot, .. } = owner;
                self.copies.push(PlacedCopy {
                    id: id.into(),
                    key: key.into(),
                    index,
                    is_spot,
                    area,
                    ..PlacedCopy::default()
                });
                self.copies.len() - 1
            });
            let copy = &mut self.copies[number];
            copy.area = copy.area.union(area);
            copy.tiles.insert(position, cells.tiles().collect());
        }
    }

    pub fn find(&self, id: &str) -> Result<&PlacedCopy> {
        self.copies.iter().find(|copy| copy.id == id).ok_or_else(|| {
            let hint = match nearest(id, self.copies.iter().map(|copy| copy.id.as_str())) {
                _ if self.has_shared_layers && !self.is_marked => {
                    "the copies on this map share layers and have no markers; generate it with elementLayers perCopy"
                        .to_owned()
                }
                Some(other) => format!("the nearest id is \"{other}\""),
                None => "this map has no element markers and no layers of single copies".to_owned(),
            };
            Error::new(ErrorKind::NotFound, Code::ElementNotFound, format!("there is no copy \"{id}\"")).with_hint(hint)
        })
    }

    pub fn record(&self, map: &Map) -> Record {
        let leaves: Vec<&Layer> = map.leaves().collect();
        let instance = |copy: &PlacedCopy| {
            let layer = |(position, tiles): (&usize, &Vec<(Cell, Gid)>)| InstanceLayer {
                name: leaves[*position].name.clone(),
                role: self.roles[position].clone(),
                tiles: tiles.iter().map(|&(cell, gid)| InstanceTile { col: cell.x, row: cell.y, gid: gid.0 }).collect(),
            };
            let (instance_id, element_key) = (copy.id.clone(), copy.key.clone());
            let layers = copy.tiles.iter().map(layer).collect();
            Instance { instance_id, element_key, index: copy.index, layers, bounds: Bounds::of(copy.area) }
        };
        let those =
            |is_spot| self.copies.iter().filter(|copy| copy.is_spot == is_spot).map(instance).collect::<Vec<_>>();
        let (elements, spots) = (those(false), those(true));
        let warnings = [
            ("no-layers", leaves.is_empty()),
            ("no-elements-detected", elements.is_empty()),
            ("no-spots-detected", spots.is_empty()),
            ("shared-layers", self.has_shared_layers && !self.is_marked),
        ];
        let warnings = warnings.iter().filter(|(_, applies)| *applies).map(|(code, _)| (*code).to_owned()).collect();
        let frame = leaves.iter().any(|layer| layer.name == layer::FRAME);
        Record { elements, spots, warnings, borders_layer: if frame { layer::FRAME } else { layer::BORDERS }.into() }
    }
}

/// The markers that are objects, each with the positions of its layer and its object.
pub(super) fn markers(map: &Map) -> Vec<((usize, usize), Marker)> {
    let mut markers = Vec::new();
    for (position, layer) in map.leaves().enumerate().filter(|(_, layer)| layer.name == layer::MARKERS) {
        let LayerContent::Objects(objects) = &layer.content else { continue };
        let read = |(number, object)| Some(((position, number), Marker::of_object(object, map.tile_size).ok()??));
        markers.extend(objects.iter().enumerate().filter_map(read));
    }
    markers
}

/// Each way to cut `name` at a dash or at its end, the longest start first.
fn splits(name: &str) -> impl Iterator<Item = (&str, &str)> {
    let at_dashes = name.rmatch_indices('-').map(|(dash, _)| (&name[..dash], &name[dash + 1..]));
    [(name, "")].into_iter().chain(at_dashes)
}

/// Settles the owners that a name alone leaves open, from the names of the other layers.
fn settle<'a>(leaves: &[&'a Layer], owners: &mut [Option<Owner<'a>>]) {
    let known: BTreeMap<&str, Owner<'a>> = owners.iter().flatten().map(|owner| (owner.id, *owner)).gather();
    for (layer, owner) in leaves.iter().zip(owners).filter(|(layer, _)| layer.cells().is_some()) {
        *owner = match *owner {
            // The npm generator glues a copy number to all layers of a spot but its fill: `cave-s0`, `cave-s00-borders`.
            Some(own) if own.is_spot && own.role != Owner::SPOT && known.contains_key(&*format!("{}-s00", own.key)) => {
                let fill = own.id.strip_suffix('0').and_then(|id| known.get(id));
                Some(fill.map_or(own, |fill| Owner { role: own.role, ..*fill }))
            }
            Some(own) => Some(own),
            None => splits(&layer.name).find_map(|(id, role)| Some(Owner { role, ..*known.get(id)? })),
        };
    }
}
