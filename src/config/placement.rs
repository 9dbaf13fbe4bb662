//! The keys of the map's size and of where elements go.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct SizeSettings {
    /// The size in cells. Unless both sides are positive, the map is as large as its contents need.
    pub map_size: MapSize,
    /// Slack for each copy in the automatic size. It does not keep copies apart.
    pub free_space_tiles_quantity: u16,
    /// Multiplies `freeSpaceTilesQuantity`.
    #[schemars(range(min = 0, max = 1000))]
    pub free_tiles_multiplier: f64,
    /// Multiplies each element's clearance in the automatic size.
    #[schemars(range(min = 0, max = 1000))]
    pub free_space_multiplier: f64,
    /// Multiplies slack and clearance together in the automatic size.
    #[schemars(range(min = 0, max = 1000))]
    pub map_size_free_space_sides_multiplier: f64,
    /// Cells along each edge that are kept clear of elements.
    pub minimum_distance_from_borders: u16,
    /// What to do when a copy finds no room: `autoGrow` adds rows even to a given `mapSize`; `moveElements` lays the
    /// map out again more tightly before an automatic size grows.
    pub place_reject_resolver: Option<RejectResolver>,
}

impl Default for SizeSettings {
    fn default() -> Self {
        Self {
            map_size: MapSize::default(),
            free_space_tiles_quantity: 0,
            free_tiles_multiplier: 1.0,
            free_space_multiplier: 1.0,
            map_size_free_space_sides_multiplier: 1.0,
            minimum_distance_from_borders: 1,
            place_reject_resolver: None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct MapSize {
    /// Columns.
    pub map_width: u32,
    /// Rows.
    pub map_height: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum RejectResolver {
    AutoGrow,
    MoveElements,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct PlacementSettings {
    /// The copies of each element. The layer property `quantity` of a composite wins.
    pub elements_quantity: BTreeMap<String, u32>,
    /// The clearance around each copy of an element.
    pub elements_free_space_around: BTreeMap<String, u16>,
    /// The clearance of elements without their own. It is at least `pathSize` when that is above 1.
    pub minimum_elements_free_space_around: u16,
    /// Whether roads may cross an element's clearance.
    pub elements_allow_paths_in_free_space: BTreeMap<String, bool>,
    /// Whether roads may cross an element's clearance. It wins over `elementsAllowPathsInFreeSpace`.
    pub allow_paths_in_free_space: BTreeMap<String, bool>,
    /// Whether roads may cross the clearance of elements that have no setting of their own.
    pub default_elements_allow_paths_in_free_space: bool,
    /// Elements that go first, by rising rank: one copy at the centre, and the others around it.
    pub map_centered_elements: BTreeMap<String, u16>,
    /// `inOrder` gives each copy the first place that fits, in reading order.
    pub place_elements_order: PlacementOrder,
    /// With random places: corners first, then edges, then inward.
    pub place_elements_closer_to_borders: bool,
    /// Larger elements go first. Otherwise they go in listed order.
    pub order_elements_by_size: bool,
    /// Shuffles the order of all copies, and numbers them across elements.
    pub randomize_quantities: bool,
    /// For the layouts `overworld` and `outdoors`: copies at given cells. The rest is laid out around them.
    #[schemars(length(max = 1024))]
    pub pins: Vec<PinSettings>,
}

/// One copy at a given cell. It counts toward its element's quantity.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct PinSettings {
    /// The name of an element.
    pub element: String,
    /// The column of its top left cell.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub x: i32,
    /// The row of that cell.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub y: i32,
    // Its position among the pins of the whole job, if it was handed to an area.
    #[serde(skip)]
    pub position: Option<usize>,
}

impl Default for PlacementSettings {
    fn default() -> Self {
        Self {
            pins: Vec::new(),
            elements_quantity: BTreeMap::new(),
            elements_free_space_around: BTreeMap::new(),
            minimum_elements_free_space_around: 0,
            elements_allow_paths_in_free_space: BTreeMap::new(),
            allow_paths_in_free_space: BTreeMap::new(),
            default_elements_allow_paths_in_free_space: true,
            map_centered_elements: BTreeMap::new(),
            place_elements_order: PlacementOrder::Random,
            place_elements_closer_to_borders: false,
            order_elements_by_size: true,
            randomize_quantities: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum PlacementOrder {
    Random,
    InOrder,
}
