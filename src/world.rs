//! What a layout hands on: the plans of a job's maps, tied together by their doors and arrivals.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::config::{Depth, OutputSettings};
use crate::conventions::{Marker, MarkerKind};
use crate::error::Warning;
use crate::format::{Gid, Layer, Properties};
use crate::grid::{Cell, Mask, Rect, Size};
use crate::pack::{Brush, ElementId, FaceTiles, Pack, TerrainSet};

/// Plans that stand or fall together. Play starts on the first; a lone map is a world of one.
#[derive(Debug, Default)]
pub(crate) struct World {
    pub plans: Vec<Plan>,
    pub warnings: Vec<Warning>,
    /// On a board, the manifest's `game`.
    pub game: Option<serde_json::Value>,
    /// The world is a player's view of a game, in which the seed must appear nowhere.
    pub hides_seed: bool,
}

/// One map before it is composed for a target: painted terrain, and everything else as records.
#[derive(Debug)]
pub(crate) struct Plan {
    pub name: String,
    pub size: Size,
    pub pack: Arc<Pack>,
    pub output: OutputSettings,
    pub properties: Properties,
    /// Painted layers under the elements, bottom to top. Empty ones are dropped.
    pub below: Vec<Layer>,
    /// In the order of placing. Each gets an `element` marker, and its layers and objects.
    pub copies: Vec<Placed>,
    /// Painted layers over the elements.
    pub above: Vec<Layer>,
    /// Layers, by name, that move elsewhere in the stack once it is complete.
    pub depths: Vec<(String, Depth)>,
    /// All markers but those of `copies`. The doors of copies are among them.
    pub markers: Vec<Marker>,
    pub promises: Promises,
    pub warnings: Vec<Warning>,
}

impl Plan {
    pub fn new(name: &str, size: Size, pack: &Arc<Pack>, output: &OutputSettings) -> Self {
        Self {
            name: name.to_owned(),
            size,
            pack: Arc::clone(pack),
            output: output.clone(),
            properties: Properties::default(),
            below: Vec::new(),
            copies: Vec::new(),
            above: Vec::new(),
            depths: Vec::new(),
            markers: Vec::new(),
            promises: Promises::default(),
            warnings: Vec::new(),
        }
    }

    /// Every tile of every copy: its cell, and the name of its layer in the element.
    pub fn element_tiles(&self) -> impl Iterator<Item = (Cell, &str)> {
        self.copies.iter().flat_map(|copy| {
            let layers = self.pack.element(copy.element).layers.iter();
            layers.flat_map(|layer| layer.cells().map(|cell| (cell + copy.area.origin(), layer.name.as_str())))
        })
    }

    pub fn mark(&mut self, kind: MarkerKind, area: impl Into<Rect>) {
        self.markers.push(Marker::new(kind, area));
    }
}

/// One copy of an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placed {
    pub element: ElementId,
    /// The element's whole rectangle.
    pub area: Rect,
    /// From 0; no two copies of an element on one map share it.
    pub number: u32,
}

/// What the config asked of a map, for the validators to look for in its final tiles.
///
/// Layers go by the names that they had before merging.
#[derive(Clone, Debug, Default)]
pub(crate) struct Promises {
    /// Elements without an entry may have any number of copies, and no clearance.
    pub elements: BTreeMap<ElementId, ElementPromise>,
    pub distance_from_borders: i32,
    /// The outermost ring is solid, but for these openings.
    pub frame: Option<Vec<Rect>>,
    pub road: Option<RoadPromise>,
    pub variations: Vec<VariationPromise>,
    pub spots: Vec<SpotPromise>,
    pub walls: Vec<WallPromise>,
    pub terrains: Vec<TerrainPromise>,
    /// The number of pieces on a board. They are painted, not copied, but each has an `element` marker.
    pub board_pieces: usize,
    /// Cells without a marker that a player must be able to reach, such as the middle of a spot with a doorway.
    pub reachable: Vec<Cell>,
    /// The number of `room` markers.
    pub rooms: Option<usize>,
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

/// Every tile of `ring` on `ring_layers` whose two lower corners are floor has a whole face of `faces` on `face_layers`
/// under it, and every tile on `face_layers` is part of such a face.
#[derive(Clone, Debug)]
pub(crate) struct WallPromise {
    pub ring: Vec<Brush>,
    pub ring_layers: Vec<String>,
    pub faces: Vec<FaceTiles>,
    pub face_layers: Vec<String>,
}
