//! The keys of terrain painted from Wang colours.

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct TerrainSettings {
    /// The Wang colour of the ground, in place of `groundTile`.
    pub ground: Option<String>,
    /// The Wang colour of roads, in place of `pathTile` and its edge tiles.
    pub path: Option<String>,
}
