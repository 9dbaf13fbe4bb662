//! The keys of one entry of `groundSpots`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

/// A patch of terrain.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct SpotSettings {
    /// Columns, the edge ring included.
    pub width: u16,
    /// Rows, the edge ring included.
    pub height: u16,
    /// The number of copies, each with its own shape.
    pub quantity: u32,
    /// 100 or more gives a rectangle; less gives one blob that covers about this share of it.
    #[schemars(range(min = 0))]
    pub mark_percentage: f64,
    /// The base of the layer names; `ground-spot-<key>` if absent.
    pub layer_name: Option<String>,
    /// Unless true, `-collisions` is added to the base name.
    pub walkable: bool,
    /// Names the Wang set or tile tags that supply the tiles; the entry's key if absent.
    pub tiles_key: Option<String>,
    /// The fill, if no Wang set supplies one. With tile tags, 0 takes `<tilesKey>-middle-center`. If absent, the ground.
    pub spot_tile: Option<u32>,
    /// Placed like an element, above the ground. If false, the spot is a zone under the ground.
    pub is_element: bool,
    /// Moves the fill layer: to position 1 (true), to this position, or just above the layer of this name.
    pub depth: Depth,
    /// Draws the edge ring. Walls need it.
    pub apply_corners_tiles: bool,
    /// Puts the ring on its own layer. Walls need it.
    pub split_borders_in_layers: bool,
    /// Draws a wall face under the top of the ring, from the Wang set `<tilesKey>-inner-walls`.
    pub border_inner_walls: Switch,
    /// Draws an outer ring, and a face from the Wang set `<tilesKey>-outer-walls`.
    pub border_outer_walls: Switch,
    /// With outer walls, the spot's rectangle grows by this on every side.
    pub border_outer_walls_increase_layer_size: u16,
    /// Added to the name of the ring's layer.
    pub border_layer_suffix: String,
    /// Added to the name of the inner walls' layer.
    pub walls_layer_suffix: String,
    /// Added to the name of the outer walls' layer.
    pub outer_walls_layer_suffix: String,
    /// Cuts a doorway, `pathSize` cells wide, that a road leads to.
    pub place_random_path: bool,
    /// The share of the fill that gets a variation.
    #[schemars(range(min = 0, max = 100))]
    pub variable_tiles_percentage: f64,
    /// The pool of variations; that of `tilesKey` if empty.
    pub spot_tile_variations: Vec<u32>,
    /// The clearance around each copy.
    pub free_space_around: Option<u16>,
    /// Whether roads may cross the clearance around each copy.
    pub allow_paths_in_free_space: Option<bool>,
    /// Above 0, the rank among the elements placed at the centre.
    pub map_centered: u16,
    /// The ring's sides and convex corners, if neither tile tags nor a Wang set supply them.
    pub surrounding_tiles: BTreeMap<String, u32>,
    /// The ring's concave corners, if neither tile tags nor a Wang set supply them.
    pub corners: BTreeMap<String, u32>,
}

impl Default for SpotSettings {
    fn default() -> Self {
        Self {
            width: 0,
            height: 0,
            quantity: 1,
            mark_percentage: 100.0,
            layer_name: None,
            walkable: false,
            tiles_key: None,
            spot_tile: None,
            is_element: false,
            depth: Depth::Raised(false),
            apply_corners_tiles: false,
            split_borders_in_layers: false,
            border_inner_walls: Switch::Bool(false),
            border_outer_walls: Switch::Bool(false),
            border_outer_walls_increase_layer_size: 4,
            border_layer_suffix: String::new(),
            walls_layer_suffix: String::new(),
            outer_walls_layer_suffix: String::new(),
            place_random_path: false,
            variable_tiles_percentage: 0.0,
            spot_tile_variations: Vec::new(),
            free_space_around: None,
            allow_paths_in_free_space: None,
            map_centered: 0,
            surrounding_tiles: BTreeMap::new(),
            corners: BTreeMap::new(),
        }
    }
}

impl SpotSettings {
    pub fn has_inner_walls(&self) -> bool {
        self.can_have_walls() && self.border_inner_walls.is_on()
    }

    pub fn has_outer_walls(&self) -> bool {
        self.can_have_walls() && self.border_outer_walls.is_on()
    }

    pub fn can_have_walls(&self) -> bool {
        self.is_element && self.apply_corners_tiles && self.split_borders_in_layers
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum Depth {
    Raised(bool),
    Position(u16),
    Above(String),
}

/// True, or any text but the empty one, means yes.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum Switch {
    Bool(bool),
    Text(String),
}

impl Switch {
    pub fn is_on(&self) -> bool {
        match self {
            Self::Bool(on) => *on,
            Self::Text(text) => !text.is_empty(),
        }
    }
}
