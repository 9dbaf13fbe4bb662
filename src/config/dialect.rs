//! The keys for how the user's game says things.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::conventions::Words;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct DialectSettings {
    #[serde(flatten)]
    pub words: Words,
    /// If given, maps for the target `tiled` are written in this way too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output: Option<DialectOutput>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct DialectOutput {
    /// The names of the layers, bottom to top. Each holds tiles, but for `solidLayer` and `doorLayer`.
    #[schemars(length(max = 64))]
    pub layers: Vec<String>,
    /// The one layer that says what is solid.
    pub solid_layer: String,
    /// How it does: by hidden `tiles`, by rectangles (`objects`), or by clear tiles with the `property` or with `shapes`.
    pub solid_as: SolidAs,
    /// For `objects`: their class.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub solid_class: String,
    /// For `tiles`: a tileset file that has the tile to mark with. Else one is added.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solid_tileset: Option<String>,
    /// The id of that tile there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solid_tile: Option<u32>,
    /// An object layer that gets a rectangle for each door.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub door_layer: Option<String>,
    /// The class of those.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub door_class: String,
    /// Their property that names the map behind the door, if there is one; `map` if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub door_property: Option<String>,
}

impl Default for DialectOutput {
    fn default() -> Self {
        Self {
            layers: Vec::new(),
            solid_layer: "collisions".to_owned(),
            solid_as: SolidAs::Tiles,
            solid_class: String::new(),
            solid_tileset: None,
            solid_tile: None,
            door_layer: None,
            door_class: String::new(),
            door_property: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum SolidAs {
    Tiles,
    Objects,
    Property,
    Shapes,
}
