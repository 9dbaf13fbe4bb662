//! Which keys each layout reads.

use std::sync::LazyLock;

use super::document::Keys;
use super::{FrameSettings, GroundSettings, LayoutKind, PathSettings, PlacementSettings, SizeSettings, schema};
use crate::error::{Code, Warning, pointer_to};

/// The keys of the groups that only the overworld's stages are given.
static OF_OVERWORLD: LazyLock<Vec<String>> = LazyLock::new(|| {
    let (frame, size) = (schema::keys_of::<FrameSettings>(), schema::keys_of::<SizeSettings>());
    let (paths, placement) = (schema::keys_of::<PathSettings>(), schema::keys_of::<PlacementSettings>());
    [frame, size, paths, placement, schema::keys_of::<GroundSettings>()].concat()
});

fn reads(layout: LayoutKind, key: &str) -> bool {
    match key {
        "world" => layout == LayoutKind::World,
        // It hands them on to its maps.
        _ if layout == LayoutKind::World => true,
        "dungeon" | "themes" => layout == LayoutKind::Dungeon,
        "wordBoard" => layout == LayoutKind::WordBoard,
        "battleGrid" => layout == LayoutKind::BattleGrid,
        "mapSize" | "entities" => !matches!(layout, LayoutKind::WordBoard | LayoutKind::BattleGrid),
        "layoutSettings" => matches!(layout, LayoutKind::Custom(_)),
        "terrain" => matches!(layout, LayoutKind::Overworld | LayoutKind::Outdoors | LayoutKind::Custom(_)),
        "land" | "endless" | "exits" | "settlement" | "landmarks" | "scatter" | "surfaces" => {
            layout == LayoutKind::Outdoors
        }
        "associationsProperties" | "interiors" | "pins" | "variableTilesPercentage" => {
            matches!(layout, LayoutKind::Overworld | LayoutKind::Outdoors)
        }
        "town" | "groundSpots" | "spotLayers" | "chainMainPaths" => layout == LayoutKind::Overworld,
        // Presets and their usual changes have only these, and so are spared deriving the list.
        "preset" | "seed" | "layout" | "mapName" | "tilesets" | "layerElementsFiles" => true,
        _ => layout == LayoutKind::Overworld || !OF_OVERWORLD.iter().any(|own| own == key),
    }
}

/// A warning for each of `keys` that is for another layout.
pub(super) fn of_other_layouts(keys: &Keys, layout: LayoutKind) -> impl Iterator<Item = Warning> {
    let idle = keys.iter().filter(move |(key, value)| !value.is_null() && !reads(layout, key));
    idle.map(|(key, _)| {
        Warning::new(Code::IgnoredKey, "ignored, because it is for another `layout`").at(pointer_to("", key))
    })
}
