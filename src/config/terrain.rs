//! The keys of terrain painted from Wang colours, and of landscapes.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct TerrainSettings {
    /// The Wang colour of the ground, in place of `groundTile`. In a landscape, the band that roads like best.
    pub ground: Option<String>,
    /// The Wang colour of roads, in place of `pathTile` and its edge tiles.
    pub path: Option<String>,
    /// The terrains of a landscape, from low to high. All are colours of one Wang set.
    #[schemars(length(max = 32))]
    pub bands: Vec<Band>,
    /// The cells from one hill to the next; a third of the map's longer side if absent.
    #[schemars(range(min = 2))]
    pub scale: Option<u16>,
    /// How strongly the land sinks toward the map's edge, from 0 to 1; true is 1.
    pub island: Strength,
    /// The number of rivers.
    pub rivers: u16,
    /// The band that rivers are made of. If absent, the highest of the unwalkable bands at the low end.
    pub river: Option<String>,
    /// A Wang colour or an element on which roads cross rivers. Without it they go round.
    pub bridge: Option<String>,
    /// For an element or a spot, the bands on which it may stand; any walkable band if absent.
    pub habitats: BTreeMap<String, Vec<String>>,
}

/// One terrain of a landscape.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Band {
    /// Its Wang colour.
    pub name: String,
    /// Its share of the map. Shares that do not add up to 1 are scaled until they do.
    #[schemars(range(min = 0, max = 1))]
    pub share: f64,
    /// If false, it collides.
    #[serde(default = "yes")]
    pub walkable: bool,
}

fn yes() -> bool {
    true
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum Strength {
    Switch(bool),
    Share(#[schemars(range(min = 0, max = 1))] f64),
}

impl Default for Strength {
    fn default() -> Self {
        Self::Switch(false)
    }
}

impl Strength {
    pub fn share(self) -> f32 {
        match self {
            Self::Switch(on) => u8::from(on).into(),
            Self::Share(share) => share as f32,
        }
    }
}
