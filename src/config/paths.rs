//! The keys of roads.

use schemars::JsonSchema;
use serde::Deserialize;

use super::MapSize;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct PathSettings {
    /// The length of the entrance: a stub of road that lies along one edge. 0 for none.
    pub main_path_size: u16,
    /// Joins every path anchor to the entrance. If false, only the entrance and the anchors are drawn, without edges.
    pub generate_elements_path: bool,
    /// Roads grow `pathSize - 1` cells to each side where there is room.
    pub path_size: u16,
    /// Tiles of element layers whose names contain one of these stop roads, as solid tiles and doors always do.
    pub collision_layers_for_paths: Vec<String>,
    /// Lets roads cross the empty cells of an element's rectangle.
    pub allow_place_path_over_elements_free_area: bool,
    /// Without an entrance, roads start from the anchor nearest the centre. If false, from the first in reading order.
    pub sort_positions_relative_to_the_map_center: bool,
    /// Draws the edge tiles of roads. Their walls need it too.
    pub apply_surrounding_path_tiles: bool,
    /// Puts edge tiles on the layer `path-borders` instead of `path`.
    pub split_borders_in_layers: bool,
    /// Added to the names of the three `path-borders` layers.
    pub split_borders_layer_suffix: String,
    /// Leaves out edge tiles on cells where an element has a tile.
    pub clean_path_border_tiles_from_elements: bool,
    /// Draws a wall face under the top edge of roads.
    pub apply_paths_inner_walls: bool,
    /// Draws an outer ring and face around roads.
    pub apply_paths_outer_walls: bool,
    /// The inner face comes from the Wang set `<key>-inner-walls`.
    pub paths_inner_walls_tiles_key: String,
    /// The outer face comes from the Wang set `<key>-outer-walls`.
    pub paths_outer_walls_tiles_key: String,
    /// Road cells show the ground tile, between their edge tiles.
    pub apply_ground_as_path_tile_post_process: bool,
    /// The entrance of another map. This map's entrance lies on the opposite edge.
    pub previous_main_path: Vec<StubCell>,
    /// The size of the map that `previousMainPath` lies on.
    pub previous_map_size: MapSize,
    /// The map that the entrance leads back to.
    pub previous_map_name: String,
    /// The map that an exit on another edge leads on to.
    pub next_map_name: String,
    /// The cells of the entrance, if they are not to be chosen by chance.
    pub generated_main_path_indexes: Vec<StubCell>,
    /// More cells of the entrance. Those on a closed frame move inside it.
    pub generated_main_path_indexes_border: Vec<StubCell>,
}

impl Default for PathSettings {
    fn default() -> Self {
        Self {
            main_path_size: 0,
            generate_elements_path: true,
            path_size: 1,
            collision_layers_for_paths: Vec::new(),
            allow_place_path_over_elements_free_area: false,
            sort_positions_relative_to_the_map_center: true,
            apply_surrounding_path_tiles: true,
            split_borders_in_layers: false,
            split_borders_layer_suffix: String::new(),
            clean_path_border_tiles_from_elements: false,
            apply_paths_inner_walls: false,
            apply_paths_outer_walls: false,
            paths_inner_walls_tiles_key: "path".to_owned(),
            paths_outer_walls_tiles_key: "path".to_owned(),
            apply_ground_as_path_tile_post_process: false,
            previous_main_path: Vec::new(),
            previous_map_size: MapSize::default(),
            previous_map_name: String::new(),
            next_map_name: String::new(),
            generated_main_path_indexes: Vec::new(),
            generated_main_path_indexes_border: Vec::new(),
        }
    }
}

/// One cell of an entrance.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub(crate) struct StubCell {
    /// The cell's place in reading order. It tells the width of the cell's map when `previousMapSize` is absent.
    pub index: Option<u32>,
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}
