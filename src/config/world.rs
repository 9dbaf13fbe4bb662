//! The keys of a world of linked maps, and the config of each map in it.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::Side;
use super::document::Keys;

/// The keys of a world's config that are not handed on to its maps.
const OF_THE_WORLD: [&str; 12] = [
    "$schema",
    "preset",
    "layout",
    "world",
    "mapName",
    "mapTitle",
    "mapNames",
    "mapsInformation",
    "mapFileName",
    "rootFolder",
    "generatedFolder",
    "generatorType",
];

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct WorldSettings {
    /// The map on which play starts. If absent, the first that a link names.
    pub start: Option<String>,
    /// By name: a whole config, which may have a `preset` and a `seed`, or `{"file": path}` for a map drawn in Tiled.
    pub maps: BTreeMap<String, Keys>,
    /// Each joins two ports.
    pub links: Vec<WorldLinkSettings>,
}

/// A way between two maps.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct WorldLinkSettings {
    /// `map:port`. A port is a side, an element with a door, `entrance` or `exit` or a room of a dungeon, or the name of a
    /// `door` object in a drawn map.
    pub from: String,
    /// Likewise.
    pub to: String,
    /// It leads only from `from` to `to`.
    #[serde(default)]
    pub one_way: bool,
    /// It is shut until the key of this name is held.
    pub lock: Option<String>,
    /// Where that key lies: a map, or `map:place` with a room of a graph or an element.
    pub key: Option<String>,
}

impl WorldSettings {
    pub fn links_a_side_of(&self, map: &str) -> bool {
        let mut ports = self
            .links
            .iter()
            .flat_map(|link| [&link.from, &link.to])
            .filter_map(|place| place.strip_prefix(map)?.strip_prefix(':'));
        ports.any(|port| Side::ALL.iter().any(|side| side.name() == port))
    }
}

/// Whether the maps of a world get its key `key`, unless they have their own.
pub(super) fn is_shared(key: &str) -> bool {
    !OF_THE_WORLD.contains(&key)
}

/// Lays `own` over `shared`. A `null` stays, since it is meant for the map's preset.
pub(super) fn overlay(shared: &mut Keys, own: &Keys) {
    for (key, value) in own {
        match (shared.get_mut(key), value) {
            (Some(Value::Object(shared)), Value::Object(own)) => overlay(shared, own),
            _ => _ = shared.insert(key.clone(), value.clone()),
        }
    }
}
