//! The keys of enemies, people and loot.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::Amount;

/// One kind of entity.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct EntitySettings {
    /// How many there are on the map, or on all floors together; or `[least, most]`. 1 if neither this nor `perZone` is
    /// given.
    pub count: Option<Amount>,
    /// How many there are in each zone that suits, or `[least, most]`.
    pub per_zone: Option<Amount>,
    /// The class of its objects.
    pub class: String,
    /// Properties for its objects.
    pub properties: BTreeMap<String, PropertyValue>,
    /// An element of one tile, which its objects show.
    pub tile: Option<String>,
    /// The columns and rows that each takes.
    #[schemars(inner(range(min = 1, max = 32)))]
    pub size: [u8; 2],
    /// It stands only in zones with one of these roles: that of a room, the key of a spot, `square` or `lot`.
    pub roles: Vec<String>,
    /// It stands only in rooms with one of these themes.
    pub themes: Vec<String>,
    /// It stands only in one of these: a biome of the outdoors, `road`, or a terrain of a landscape.
    pub biomes: Vec<String>,
    /// It stands only near a copy of one of these elements.
    pub near: Vec<String>,
    /// What counts as near, in cells.
    #[schemars(range(min = 1, max = 64))]
    pub within: u8,
    /// The least and the most steps from the start.
    pub distance: Option<[u32; 2]>,
    /// Likewise, from 0 at the start to 1 at the farthest cell.
    #[schemars(inner(range(min = 0, max = 1)))]
    pub progress: Option<[f64; 2]>,
    /// It stands only in rooms with one door, and at the ends of blind passages.
    pub dead_ends: bool,
    /// How many stand together, or `[least, most]`.
    pub group: Amount,
    /// The free cells between two of its groups.
    #[schemars(range(max = 256))]
    pub spacing: u16,
    /// No warning is given if fewer find a place than are asked for.
    pub optional: bool,
}

impl Default for EntitySettings {
    fn default() -> Self {
        Self {
            count: None,
            per_zone: None,
            class: "entity".to_owned(),
            properties: BTreeMap::new(),
            tile: None,
            size: [1, 1],
            roles: Vec::new(),
            themes: Vec::new(),
            biomes: Vec::new(),
            near: Vec::new(),
            within: 3,
            distance: None,
            progress: None,
            dead_ends: false,
            group: Amount::Exactly(1),
            spacing: 0,
            optional: false,
        }
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum PropertyValue {
    Bool(bool),
    Int(i32),
    Float(f64),
    Text(String),
}
