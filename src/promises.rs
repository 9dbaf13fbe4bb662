//! What a map is meant to hold, for the validators to confirm on its final tiles.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::format::Gid;
use crate::grid::{Cell, Mask, Rect};
use crate::pack::{Brush, ElementId, FaceTiles, TerrainSet};

/// A layout states what the config asked for, and painting adds what it drew.
///
/// Layers go by the names that they had before merging.
#[derive(Clone, Debug, Default)]
pub(crate) struct Promises {
    /// Elements without an entry may have any number of copies, and no clearance.
    pub elements: BTreeMap<ElementId, ElementPromise>,
    pub distance_from_borders: i32,
    /// The outermost ring is solid, but for these openings.
    pub frame: Option<Vec<Rect>>,
    /// A player gets to the map's edge only at a door.
    pub is_sealed: bool,
    pub road: Option<RoadPromise>,
    pub variations: Vec<VariationPromise>,
    pub spots: Vec<SpotPromise>,
    pub walls: Vec<WallPromise>,
    pub terrains: Vec<TerrainPromise>,
    /// The number of pieces on a board. They are painted, not copied, but each has an `element` marker.
    pub board_pieces: usize,
    /// Cells without a marker that a player must be able to reach, such as the middle of a spot with a doorway.
    pub reachable: Vec<Cell>,
    /// For a district of an endless world: the cells from which all else is reached, in place of a spawn.
    pub entries: Option<Vec<Cell>>,
    /// The number of `room` markers.
    pub rooms: Option<usize>,
    /// For a graph: the rooms that each corridor or doorway joins, by their positions among the `room` markers, the lesser
    /// first. No others are joined.
    pub passages: Option<Vec<[usize; 2]>>,
    /// Maps outside the job that doors may lead to, and arrivals come from.
    pub outside_maps: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ElementPromise {
    pub copies: u32,
    /// No other copy comes this near.
    pub clearance: i32,
    /// If false, the only road in the clearance is the one that leads straight out from the copy's own anchors.
    pub roads_in_clearance: bool,
}

/// The road is the cells of the layer `path` that hold a tile of `fill`. Nothing solid stands on it.
#[derive(Clone, Debug)]
pub(crate) struct RoadPromise {
    pub fill: Vec<Gid>,
    /// The cells that must be road, besides the anchors of the copies.
    pub through: Vec<Cell>,
    /// The road is one network.
    pub is_joined: bool,
}

/// On `layer`, about `share` of the cells of `area` have a tile, each from `pool`, and no other cell has.
#[derive(Clone, Debug)]
pub(crate) struct VariationPromise {
    pub layer: String,
    pub pool: Vec<Gid>,
    /// From 0 to 1.
    pub share: f64,
    /// In the cells of the map, moved by `origin`.
    pub area: Mask,
    pub origin: Cell,
}

/// One copy of a spot: inside `area`, `layer` has one region of `fill` tiles, of at least `least_cells`.
#[derive(Clone, Debug)]
pub(crate) struct SpotPromise {
    pub layer: String,
    pub area: Rect,
    pub fill: Vec<Gid>,
    pub least_cells: usize,
}

/// The tiles of `sets` on `layers` agree at every corner that they share, across the layers too.
#[derive(Clone, Debug)]
pub(crate) struct TerrainPromise {
    pub layers: Vec<String>,
    pub sets: Vec<Arc<TerrainSet>>,
    /// Tiles that count as this colour at all four corners, such as a ground tile shown in place of road fill.
    pub fill: Vec<(Gid, u8)>,
    /// A cell with no tile has this colour at all four corners. If none, it may border on anything.
    pub empty: Option<u8>,
}

impl TerrainPromise {
    pub fn of(layers: Vec<String>, sets: Vec<Arc<TerrainSet>>) -> Self {
        Self { layers, sets, fill: Vec::new(), empty: None }
    }
}

/// Every tile of `ring` on `ring_layers` whose two lower corners are floor has a whole face of `faces` on `face_layers`
/// under it, and every tile on `face_layers` is part of such a face.
#[derive(Clone, Debug)]
pub(crate) struct WallPromise {
    pub ring: Vec<Brush>,
    pub ring_layers: Vec<String>,
    pub faces: Vec<FaceTiles>,
    pub face_layers: Vec<String>,
}
