//! Towns, spots, interiors and landscapes. A job that succeeds has passed the validators, so these tests look for what
//! those do not know of.

mod bulk;
mod hard_cases;
mod ignored_keys;
mod landscapes;
mod links;
mod random_configs;
mod refusals;
mod spots;
mod towns;

use serde_json::{Value, json};

use crate::reading::with;

/// A few houses and trees in the built-in art, with none of the `town` settings, and `keys` on top.
pub fn hamlet(keys: Value) -> Value {
    let base = json!({
        "layout": "overworld", "seed": 1, "mapName": "hamlet",
        "tilesets": ["builtin:tilesets/outdoor.tsj"],
        "terrain": {"ground": "grass", "path": "road"},
        "layerElementsFiles": {
            "cottage": "builtin:town/cottage.tmj", "inn": "builtin:town/inn.tmj",
            "oak": "builtin:town/oak.tmj", "signpost": "builtin:town/signpost.tmj",
        },
        "elementsQuantity": {"cottage": 2, "inn": 1, "oak": 4},
        "minimumElementsFreeSpaceAround": 1, "freeSpaceTilesQuantity": 3, "mainPathSize": 3, "blockMapBorder": true,
    });
    with(base, keys)
}

/// The keys that furnish the interiors behind the built-in houses' doors.
pub fn interiors() -> Value {
    json!({"associationsProperties": {"applyMapBorderInnerWalls": true, "minimumDistanceFromBorders": 0, "mapSize": null, "groundSpots": null}})
}
