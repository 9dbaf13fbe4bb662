//! Keys of `@reldens/tile-map-generator` that are accepted and change nothing.

use schemars::JsonSchema;
use serde_json::Value;

use super::document::Keys;
use crate::error::{Code, Warning, pointer_to};

#[derive(JsonSchema)]
#[serde(rename_all = "camelCase")]
#[expect(dead_code, reason = "it only describes keys for the schema")]
pub(super) struct LegacyKeys {
    /// No effect; true gives a warning.
    write_cropped_elements_files: Option<bool>,
    /// No effect; false gives a warning.
    remove_optimized_map_files_after_generation: Option<bool>,
    /// No effect; true gives a warning.
    debug_paths_grid: Option<bool>,
    /// No effect; true gives a warning.
    should_debug_adjacent_spots: Option<bool>,
    /// No effect: the frame's corners come from `bordersTiles`.
    border_corners_tiles: Option<Value>,
    /// No effect: see `cleanPathBorderTilesFromElements`.
    clean_path_tiles_from_elements: Option<Value>,
    /// No effect: each tileset's own transparent colour counts.
    transparent_color: Option<Value>,
    /// No effect: see `extrude`.
    automatically_extrude_maps: Option<Value>,
    /// No effect.
    associated_maps_config: Option<Value>,
    /// No effect.
    previous_floor_data: Option<Value>,
    /// No effect.
    ground_spots_properties_mappers: Option<Value>,
    /// No effect.
    optimized_map_first_tileset: Option<Value>,
}

/// A warning for each key that asks for debug or intermediate files.
pub(super) fn unmet_requests(keys: &Keys) -> impl Iterator<Item = Warning> {
    let requests = [
        ("debugPathsGrid", true),
        ("removeOptimizedMapFilesAfterGeneration", false),
        ("shouldDebugAdjacentSpots", true),
        ("writeCroppedElementsFiles", true),
    ];
    requests.into_iter().filter(|&(key, asking)| keys.get(key) == Some(&Value::Bool(asking))).map(|(key, _)| {
        Warning::new(
            Code::IgnoredKey,
            "no debug or intermediate files are written; the preview picture shows the layout",
        )
        .at(pointer_to("", key))
    })
}
