//! The keys of a world without edges.

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct EndlessSettings {
    /// The cells along a side of a chunk. It only says how the world is cut, and changes no tile of it.
    #[schemars(range(min = 16, max = 256))]
    pub chunk_size: u16,
    /// About the share of the world that is sea; 0.3 if absent and the art has water.
    #[schemars(range(min = 0, max = 0.7))]
    pub sea: Option<f64>,
    /// The share of the districts on land, each of 128x128 cells, that have a village.
    #[schemars(range(min = 0, max = 1))]
    pub villages: f64,
    /// For each copy in `landmarks`, the chance that a district without a village has it.
    #[schemars(range(min = 0, max = 1))]
    pub landmarks: f64,
}

impl Default for EndlessSettings {
    fn default() -> Self {
        Self { chunk_size: 64, sea: None, villages: 0.25, landmarks: 0.45 }
    }
}
