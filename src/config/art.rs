//! The keys that name art and tiles.

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct ArtSettings {
    /// Tileset files whose tags and Wang sets may be used.
    pub tilesets: Vec<String>,
    /// The Tiled map that holds all elements and palettes.
    pub composite_elements_file: Option<String>,
}
