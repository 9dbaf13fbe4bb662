//! The keys of dungeons.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{GraphSettings, HouseSettings};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct DungeonSettings {
    /// Rooms joined by corridors, chambers joined by winding passages, or a maze with clearings.
    pub style: DungeonStyle,
    /// The rooms on each floor. If absent, as many as suit `mapSize`.
    #[schemars(range(min = 2))]
    pub rooms: Option<u32>,
    /// The least and the most walkable cells along a side of a room. If absent, rooms suit the space that they have.
    #[schemars(inner(range(min = 3, max = 32768)))]
    pub room_size: Option<[u16; 2]>,
    /// The share of the spare connections that are dug; in a maze, of the dead ends that are opened.
    #[schemars(range(min = 0, max = 1))]
    pub loops: f64,
    /// The walkable cells across a corridor.
    #[schemars(range(min = 1, max = 16))]
    pub corridor_width: u8,
    /// Each floor is a map, with stairs to the next.
    #[schemars(range(min = 1))]
    pub floors: u32,
    /// The locks on the way to the goal, on all floors together. Each has one key.
    pub locks: u32,
    /// Elements that are whole rooms, by role. They are entered at the tiles of their `path` layer.
    pub templates: DungeonTemplates,
    /// The Wang set of floor and walls. `<tilesKey>-inner-walls` is its wall face. If absent: `dungeon`, `cave` or
    /// `hedge`, by the style.
    pub tiles_key: Option<String>,
    /// Draws the walls from outside as well. If absent: whenever the art has the Wang set `<tilesKey>-outer-walls`.
    pub outer_walls: Option<bool>,
    /// For each element, its copies in a room, as far as they fit. A fraction is an average over the rooms.
    #[schemars(extend("additionalProperties" = {"type": "number", "minimum": 0, "maximum": 10000}))]
    pub props: BTreeMap<String, f64>,
    /// The elements that show stairs, keys, locks and the goal. Without one, there is only the marker.
    pub fixtures: DungeonFixtures,
    /// The rooms and the links between them. It decides rooms, floors, loops and locks. With `links`, it replaces a preset's.
    pub graph: Option<GraphSettings>,
    /// Makes a graph of this many cycles on each floor, which the manifest gives.
    #[schemars(range(min = 1, max = 200))]
    pub cycles: Option<u16>,
    /// Graphs for the insides of houses, by names of your choice. Without `graph` or `cycles`, the map is one of them.
    pub houses: BTreeMap<String, HouseSettings>,
    /// Like `tilesKey`, for the floors of a house that lie below ground.
    pub cellar_tiles_key: Option<String>,
}

impl Default for DungeonSettings {
    fn default() -> Self {
        Self {
            style: DungeonStyle::Rooms,
            rooms: None,
            room_size: None,
            loops: 0.3,
            corridor_width: 2,
            floors: 1,
            locks: 0,
            templates: DungeonTemplates::default(),
            tiles_key: None,
            outer_walls: None,
            props: BTreeMap::new(),
            fixtures: DungeonFixtures::default(),
            graph: None,
            cycles: None,
            houses: BTreeMap::new(),
            cellar_tiles_key: None,
        }
    }
}

impl DungeonSettings {
    /// Whether its rooms come from a graph.
    pub fn is_planned(&self) -> bool {
        self.graph.is_some() || self.cycles.is_some() || !self.houses.is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum DungeonStyle {
    Rooms,
    Caves,
    Maze,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct DungeonTemplates {
    /// The room where play starts.
    pub start: Option<String>,
    /// Each treasure room.
    pub treasure: Option<String>,
    /// The room of the goal.
    pub boss: Option<String>,
    /// Each other room that has no stairs.
    pub ordinary: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct DungeonFixtures {
    /// The stairs to the next floor. The element needs a `change-points` layer.
    pub stairs_down: Option<String>,
    /// The stairs to the floor before, likewise.
    pub stairs_up: Option<String>,
    /// A key. The element may have no solid tile.
    pub key: Option<String>,
    /// A lock, repeated across its doorway, likewise.
    pub lock: Option<String>,
    /// The goal, likewise.
    pub goal: Option<String>,
    /// A secret door, like a lock.
    pub secret: Option<String>,
    /// A one-way door, like a lock: for the ways north, east, south and west.
    pub one_way: Option<[String; 4]>,
    /// The front door of a house, like a lock.
    pub front_door: Option<String>,
}
