//! Layer names. Keywords match anywhere in a name, and combine.

/// Keyword: every tile blocks.
pub(crate) const COLLISIONS: &str = "collisions";
/// Keyword: the tiles are doors. In a map for Reldens, also the name of the one layer that holds them all.
pub(crate) const CHANGE_POINTS: &str = "change-points";
/// Keyword, in an element: the first tile is where a player comes out of its door.
pub(crate) const RETURN_POINT: &str = "return-point";
/// Keyword: the tiles are drawn over a player, who can walk behind them.
pub(crate) const OVER_PLAYER: &str = "over-player";
/// Keyword: Reldens finds paths only over the tiles. In a map for it, also the name of the one layer that has it.
pub(crate) const PATHFINDER: &str = "pathfinder";
/// Keyword: Reldens lets creatures appear and walk on the tiles.
pub(crate) const RESPAWN_AREA: &str = "respawn-area";
/// The keywords that change how a game treats a layer.
pub(crate) const GAME_KEYWORDS: [&str; 6] =
    [COLLISIONS, CHANGE_POINTS, OVER_PLAYER, "below-player", RESPAWN_AREA, PATHFINDER];

pub(crate) const GROUND: &str = "ground";
pub(crate) const GROUND_VARIATIONS: &str = "ground-variations";
pub(crate) const PATH: &str = "path";
pub(crate) const PATH_BORDERS: &str = "path-borders";
/// The walls of a dungeon.
pub(crate) const WALLS: &str = "collisions-walls";
pub(crate) const FRAME: &str = "collisions-map-border";
pub(crate) const FRAME_WALLS: &str = "map-border-inner-walls";
/// What Reldens' map editor calls the frame.
pub(crate) const BORDERS: &str = "borders";
/// What `change-points` becomes in the name of a door's art for Reldens, which takes only one layer with that keyword.
pub(crate) const DOORS: &str = "doors";
/// What `pathfinder` becomes in the name of an element's layer for Reldens, which would close the rest of the map.
pub(crate) const WALKABLE: &str = "walkable";
/// The start of the names of the layers that carry the further cells of wide doors for Reldens.
pub(crate) const DOOR_CELLS: &str = "door-cells";
/// The start of the names of merged layers.
pub(crate) const MERGED: &str = "merge-";
/// The object layer of spawns, doors and other markers.
pub(crate) const MARKERS: &str = "markers";
/// The object layer of enemies, people and loot.
pub(crate) const ENTITIES: &str = "entities";

/// A bool layer property, in maps with markers: the layer holds only the tiles and objects of elements, so those inside
/// an `element` marker belong to that copy.
pub(crate) const HOLDS_ELEMENTS: &str = "elements";

/// The name of a copy's own layer: `tree`, 0 and `tree-base` or `base` give `tree0-base`.
pub(crate) fn of_copy(element: &str, number: u32, layer: &str) -> String {
    match layer.strip_prefix(element) {
        Some(role) if role.is_empty() || role.starts_with('-') => format!("{element}{number}{role}"),
        _ => format!("{element}{number}-{layer}"),
    }
}
