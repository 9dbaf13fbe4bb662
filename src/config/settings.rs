//! Every key of a config, in groups that each serve one stage. The comments become the schema's descriptions.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::Deserialize;

use super::battle_grid::BattleGridSettings;
use super::dungeon::DungeonSettings;
use super::word_board::WordBoardSettings;
use super::{
    ArtSettings, BaseSettings, FrameSettings, PathSettings, PlacementSettings, SizeSettings, SpotSettings,
    TerrainSettings, TownSettings,
};
use super::{
    EndlessSettings, EntitySettings, LandSettings, ScatterSettings, SettlementSettings, Side, StructureSettings,
    SurfaceNames, ThemeSettings, WorldSettings,
};
use crate::error::Error;

/// What Tilewright is to generate.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Settings {
    /// The kind of map. A program can add its own through the library.
    pub layout: LayoutKind,
    /// Leads from each top-level map to the next through their edges.
    pub chain_main_paths: bool,
    /// Patches of terrain, such as lakes, cave rooms and invisible zones, by a key of your choice.
    pub ground_spots: BTreeMap<String, SpotSettings>,
    /// A square, streets and groves.
    pub town: TownSettings,
    /// Ground and roads from Wang colours, and landscapes.
    pub terrain: TerrainSettings,
    /// For the layout `outdoors`: the kind of place.
    pub land: LandSettings,
    /// For the layout `outdoors`: the sides on which a road leaves the map. Play starts at the first. If absent, the
    /// seed decides.
    #[schemars(length(max = 4))]
    pub exits: Option<Vec<Side>>,
    /// For the layout `outdoors`: the buildings and their streets.
    pub settlement: SettlementSettings,
    /// For the layout `outdoors`: places to find, each with a trail, by the name of an element or a name of your choice.
    pub landmarks: BTreeMap<String, StructureSettings>,
    /// For the layout `outdoors`: scenery by density, by a name of your choice. Its copies get no markers.
    pub scatter: BTreeMap<String, ScatterSettings>,
    /// For the layout `outdoors`: which art draws what, besides `terrain.ground` and `terrain.path`.
    pub surfaces: SurfaceNames,
    /// For the layout `outdoors`: the map has no edges, and a job makes the chunks that are asked for.
    pub endless: Option<EndlessSettings>,
    /// For the layout `dungeon`.
    pub dungeon: DungeonSettings,
    /// For the layout `dungeon`: how the rooms of a graph are furnished, by names of your choice.
    pub themes: BTreeMap<String, ThemeSettings>,
    /// For any layout but the boards: enemies, people and loot as objects, by names of your choice. They move no tile.
    pub entities: BTreeMap<String, EntitySettings>,
    /// For the layout `world`: its maps and their links. Keys beside it hold for all its maps.
    pub world: WorldSettings,
    /// For the layout `word-board`.
    pub word_board: WordBoardSettings,
    /// For the layout `battle-grid`.
    pub battle_grid: BattleGridSettings,
    /// For a layout that a program adds through the library, which is given them unchecked.
    #[schemars(with = "Option<super::document::Keys>")]
    pub layout_settings: serde_json::Value,
    #[serde(flatten)]
    pub base: BaseSettings,
    #[serde(flatten)]
    pub art: ArtSettings,
    #[serde(flatten)]
    pub size: SizeSettings,
    #[serde(flatten)]
    pub frame: FrameSettings,
    #[serde(flatten)]
    pub placement: PlacementSettings,
    #[serde(flatten)]
    pub paths: PathSettings,
    #[serde(flatten)]
    pub ground: GroundSettings,
    #[serde(flatten)]
    pub output: OutputSettings,
}

impl Settings {
    pub fn is_endless(&self) -> bool {
        self.layout == LayoutKind::Outdoors && self.endless.is_some()
    }

    /// The elements that the layout `outdoors` is to build.
    pub fn built_outdoors(&self) -> BTreeSet<&str> {
        let entries = self.settlement.buildings.iter().chain(&self.landmarks).filter(|(_, entry)| entry.count > 0);
        let pinned = self.placement.pins.iter().map(|pin| &pin.element);
        entries.flat_map(|(key, entry)| entry.element_names(key)).chain(pinned).map(String::as_str).collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LayoutKind {
    #[default]
    Overworld,
    Dungeon,
    WordBoard,
    BattleGrid,
    Outdoors,
    World,
    // A position among the layouts that a library user has added.
    #[serde(skip)]
    Custom(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Target {
    Tiled,
    Reldens,
}

impl Target {
    pub fn name(self) -> &'static str {
        if self == Self::Tiled { "tiled" } else { "reldens" }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MapInformation {
    /// The name of the map and of its file.
    pub map_name: String,
    /// The title that players see.
    pub map_title: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct GroundSettings {
    /// The share of the cells without a path that get a ground variation.
    #[schemars(range(min = 0, max = 100))]
    pub variable_tiles_percentage: f64,
    /// Leaves out the `ground` layer, so that only paths, spots and elements are drawn.
    pub remove_ground_layer: bool,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct OutputSettings {
    /// The file name of a lone map, if it is to differ from the map's name.
    pub map_file_name: Option<String>,
    /// Written as the map's `backgroundcolor`.
    #[schemars(regex(pattern = "^#?([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$"))]
    pub map_background_color: String,
    /// Written as the map's `compressionlevel`. Layers are never compressed.
    pub map_compression_level: i8,
    /// Written as the map's `type`.
    pub map_type: Option<String>,
    /// Written as the map's `version`.
    pub map_version: Option<String>,
    /// Whether the copies of elements share layers, or each has its own.
    pub element_layers: ElementLayers,
    /// Whether the copies of a spot share layers, or each has its own.
    pub spot_layers: ElementLayers,
    /// Merges the layers whose names contain one of these, as far as that changes nothing for a player.
    pub auto_merge_layers_by_keys: Vec<String>,
}

impl OutputSettings {
    /// The key that would give a map fewer layers, if one would, and what to do with it.
    pub fn fewer_layers(&self, has_spots: bool) -> Option<(&'static str, &'static str)> {
        match (self.spot_layers, self.element_layers) {
            (ElementLayers::PerCopy, _) if has_spots => Some(("/spotLayers", "set spotLayers to \"shared\"")),
            (_, ElementLayers::PerCopy) => Some(("/elementLayers", "set elementLayers to \"shared\"")),
            _ => None,
        }
    }

    /// Adds that advice to the error for too many layers.
    pub fn advise(&self, has_spots: bool, error: Error) -> Error {
        let (pointer, hint) = self.fewer_layers(has_spots).unwrap_or(("/mapSize", "make the map smaller"));
        error.at(pointer).with_hint(hint)
    }
}

impl Default for OutputSettings {
    fn default() -> Self {
        Self {
            map_file_name: None,
            map_background_color: "#000000".to_owned(),
            map_compression_level: 0,
            map_type: None,
            map_version: None,
            element_layers: ElementLayers::Shared,
            spot_layers: ElementLayers::PerCopy,
            auto_merge_layers_by_keys: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum ElementLayers {
    Shared,
    PerCopy,
}
