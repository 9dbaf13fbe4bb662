//! The keys of the map's frame and its opening.

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct FrameSettings {
    /// Makes the outermost ring of cells solid, on the layer `collisions-map-border`.
    pub block_map_border: bool,
    /// Lets elements stand on the frame. It still collides.
    pub is_border_walkable: bool,
    /// Draws two rows of wall below the top of the frame, from the Wang set `map-border-inner-walls`.
    pub apply_map_border_inner_walls: bool,
    /// Added to the name of the layer `map-border-inner-walls`.
    pub map_border_walls_layer_suffix: String,
    /// Where the frame is open: `top` or `down`, a dash, then `left`, `middle` or `right`.
    pub entry_position: String,
    /// The width of the opening in the frame.
    pub entry_position_size: u16,
    /// The map that the opening in the frame leads to.
    pub entry_position_from: String,
}

impl Default for FrameSettings {
    fn default() -> Self {
        Self {
            block_map_border: false,
            is_border_walkable: false,
            apply_map_border_inner_walls: false,
            map_border_walls_layer_suffix: "-collisions".to_owned(),
            entry_position: String::new(),
            entry_position_size: 0,
            entry_position_from: String::new(),
        }
    }
}
