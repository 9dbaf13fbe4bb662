//! What layer names, markers and link properties mean to a game. Writers and readers of maps share only this.

pub(crate) mod chunk;
mod dialect;
pub(crate) mod layer;
mod marker;
pub(crate) mod merging;
mod names;
mod owner;
mod reading;
pub(crate) mod reldens;
mod shape;
mod words;

pub(crate) use dialect::{Dialect, LayerRole};
pub use marker::{Marker, MarkerKind};
pub(crate) use names::Names;
pub(crate) use owner::Owner;
pub(crate) use reading::{Marks, cell_of_index, cells_under};
pub(crate) use shape::cells_inside;
pub(crate) use words::Words;

/// The map property that holds the seed, as text because Tiled's `int` has 32 bits.
pub(crate) const SEED: &str = "seed";
/// The map property that holds [`crate::REVISION`].
pub(crate) const REVISION: &str = "revision";
/// The map property, on a map that is written in a game's dialect, that names the one layer which says what is solid.
pub(crate) const SOLID_LAYER: &str = "solidLayer";
/// The map property, on boards only, that names the game. Nobody walks on a board.
pub(crate) const BOARD: &str = "board";
/// The tile property that names a tile of a board's art, such as `letter-A`.
pub(crate) const BOARD_TILE: &str = "boardTile";
/// The map property that Reldens shows as the room's title.
pub(crate) const TITLE: &str = "mapTitle";
/// The map property that names a settlement's street plan.
pub(crate) const PLAN: &str = "plan";
/// The map property, on the generated maps of a world, that names the map on which play starts.
pub(crate) const WORLD_START: &str = "worldStart";
/// The elements of a composite that lead up and down between the floors of a building.
pub(crate) const STAIRS: [&str; 2] = ["stairs-up", "stairs-down"];
