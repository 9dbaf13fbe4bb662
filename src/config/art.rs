//! The keys that name art and tiles.

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::DialectSettings;

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct ArtSettings {
    /// Tileset files, or maps for all their tilesets, whose tags and Wang sets may be used. They win over those of the elements' own tilesets.
    pub tilesets: Vec<String>,
    /// The Tiled map of each element, by a name of your choice.
    pub layer_elements_files: BTreeMap<String, String>,
    /// Elements given inline, each as the `layers` array of a Tiled map.
    #[schemars(with = "BTreeMap<String, Vec<Value>>")]
    pub layer_elements: BTreeMap<String, Arc<Value>>,
    /// The composite: one Tiled map that holds all elements and palettes.
    pub composite_elements_file: Option<String>,
    /// The composite, given inline in place of `compositeElementsFile`.
    #[serde(rename = "tileMapJSON")]
    #[schemars(with = "Option<serde_json::Map<String, Value>>")]
    pub tile_map_json: Option<Arc<Value>>,
    /// Pads every element of a composite with this many empty cells on each side.
    pub expand_elements_size: u8,
    /// Above 1, enlarges a packed sheet and its tiles by nearest neighbour.
    #[schemars(range(min = 0, max = 64))]
    pub factor: f64,
    /// Repeats each tile's border pixels outward, against seams. If absent: on for the target `tiled`, unless the sheet
    /// is given by `tileSheetPath`.
    pub extrude: Option<bool>,
    /// Writes the Wang sets of spots and their walls into the tileset, those made from tags and keys too.
    pub include_spots_as_terrains: bool,
    /// How your game says what is solid, what is above the player and what is a door: in element files, in a base map,
    /// and if you wish in the maps that are made.
    pub dialect: DialectSettings,
    #[serde(flatten)]
    pub sheet: SheetSettings,
    #[serde(flatten)]
    pub gids: GidSettings,
}

impl Default for ArtSettings {
    fn default() -> Self {
        Self {
            tilesets: Vec::new(),
            layer_elements_files: BTreeMap::new(),
            layer_elements: BTreeMap::new(),
            composite_elements_file: None,
            tile_map_json: None,
            expand_elements_size: 0,
            factor: 1.0,
            extrude: None,
            include_spots_as_terrains: true,
            dialect: DialectSettings::default(),
            sheet: SheetSettings::default(),
            gids: GidSettings::default(),
        }
    }
}

impl ArtSettings {
    pub fn has_composite(&self) -> bool {
        self.composite_elements_file.is_some() || self.tile_map_json.is_some()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct SheetSettings {
    /// A PNG to hand out as the sheet, with its gids, in place of a packed one.
    pub tile_sheet_path: Option<String>,
    /// The file name of the given sheet's copy; that of the original if absent.
    pub tile_sheet_name: Option<String>,
    /// The side of the given sheet's tiles, in pixels. If absent, that of a tileset that uses the image.
    pub tile_size: Option<u16>,
    /// Pixels around the given sheet's tiles. If absent, those of a tileset that uses the image, else 0.
    pub margin: Option<u16>,
    /// Pixels between the given sheet's tiles. If absent, those of a tileset that uses the image, else 0.
    pub spacing: Option<u16>,
    /// The given sheet's width in pixels. The image's own wins, with a warning.
    pub image_width: Option<u32>,
    /// The given sheet's height in pixels. The image's own wins, with a warning.
    pub image_height: Option<u32>,
    /// The tiles in a row of the given sheet. The image's own number wins, with a warning.
    pub columns: Option<u32>,
    /// The tiles in the given sheet. The image's own number wins, with a warning.
    pub tile_count: Option<u32>,
    /// The animations and properties of the given sheet's tiles, as the `tiles` of a Tiled tileset.
    #[schemars(with = "Option<Vec<Value>>")]
    pub tiles: Option<Arc<Value>>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct GidSettings {
    /// The gid that fills the `ground` layer.
    pub ground_tile: u32,
    /// Ground gids, of which each map takes one. A lone one counts only without `groundTile`.
    pub ground_tiles: Vec<u32>,
    /// The gids of ground variations.
    pub random_ground_tiles: Vec<u32>,
    /// The gid of roads. On an element's `path` layer it marks an anchor.
    pub path_tile: u32,
    /// The gids of a road's sides and convex corners, by their `"row,column"` offset from the road.
    pub surrounding_tiles: BTreeMap<String, u32>,
    /// The gids of a road's concave corners, by `"-1,-1"`, `"-1,1"`, `"1,-1"` and `"1,1"`.
    pub corners: BTreeMap<String, u32>,
    /// The gids of the frame, by `top`, `right`, `bottom`, `left`, `top-left` and so on.
    pub borders_tiles: BTreeMap<String, u32>,
    /// The gid for sides of the frame without their own; 0 for the ground.
    pub border_tile: u32,
    /// The gids of the caps beside an opening in the frame, by `top-left` and so on.
    pub border_inner_corners_tiles: BTreeMap<String, u32>,
    /// The gids of spot variations, by `tilesKey`.
    pub elements_variations: BTreeMap<String, Vec<u32>>,
}
