//! The keys of scenery by the acre.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

/// One kind of scenery.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct ScatterSettings {
    /// The elements of which each copy is one: a list, or a weight for each.
    pub elements: Weighted,
    /// From 0 to 1: about the share of the suitable ground that it would cover if nothing else stood there.
    #[schemars(range(min = 0, max = 1))]
    pub density: f64,
    /// Where it stands. In `forest`, crowns overlap. `water` is lakes and rivers.
    pub biomes: Vec<Biome>,
    /// It stands only near one of these.
    pub near: Vec<Feature>,
    /// What counts as near, in cells.
    #[schemars(range(min = 1, max = 16))]
    pub within: u8,
    /// It stands only on plateaus, or only below them.
    pub height: Option<Height>,
    /// It stands only in one of these. All of a map with edges is `mild`.
    pub climates: Vec<Climate>,
    /// From 0, evenly, to 1, in a few clumps.
    #[schemars(range(min = 0, max = 1))]
    pub clumping: f64,
}

impl Default for ScatterSettings {
    fn default() -> Self {
        let (elements, biomes) = (Weighted::List(Vec::new()), vec![Biome::Meadow]);
        Self {
            elements,
            density: 0.1,
            biomes,
            near: Vec::new(),
            within: 2,
            height: None,
            climates: Vec::new(),
            clumping: 0.0,
        }
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum Weighted {
    List(Vec<String>),
    Weights(
        #[schemars(extend("additionalProperties" = {"type": "number", "minimum": 0, "maximum": 1000}))]
        BTreeMap<String, f64>,
    ),
}

impl Weighted {
    pub fn entries(&self) -> Vec<(&str, f64)> {
        match self {
            Self::List(names) => names.iter().map(|name| (name.as_str(), 1.0)).collect(),
            Self::Weights(weights) => weights.iter().map(|(name, &weight)| (name.as_str(), weight)).collect(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Biome {
    Meadow,
    Forest,
    Beach,
    Desert,
    Water,
    Sea,
    Garden,
    Yard,
    Field,
    Green,
    Square,
}

impl Biome {
    pub const NAMES: [&str; 11] =
        ["meadow", "forest", "beach", "desert", "water", "sea", "garden", "yard", "field", "green", "square"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Feature {
    Water,
    Land,
    Forest,
    Cliff,
    Road,
    Junction,
    Centerpiece,
    Gate,
    Square,
    Wall,
    Building,
    Dock,
    Landmark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Height {
    Low,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Climate {
    Mild,
    Cold,
    Warm,
    Marshy,
}
