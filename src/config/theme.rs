//! The keys that say how a kind of room is furnished.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Amount, Names};

/// One kind of room.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct ThemeSettings {
    /// The least columns and rows of a room that gives no size itself.
    #[schemars(inner(range(min = 3, max = 1024)))]
    pub size: Option<[u16; 2]>,
    /// What lies over the floor.
    pub floor: Vec<CoverSettings>,
    /// In the order of placing. The first is the main feature, and the others are placed as far as they fit.
    pub pieces: Vec<PieceSettings>,
}

/// A terrain over the floor of a room.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct CoverSettings {
    /// The colour of a corner Wang set, or a list of which each room draws one.
    pub tiles: Names,
    /// All of the room, a rectangle in its middle, a strip from north to south, or ragged patches.
    pub shape: CoverShape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum CoverShape {
    Whole,
    Rug,
    Aisle,
    Pools,
}

/// One kind of furniture.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct PieceSettings {
    /// An element, or a list of which each copy draws one.
    pub element: Names,
    /// If absent, `back` for an element with `backWall`, `walls` for a solid one, and else `anywhere`.
    pub place: Option<Place>,
    /// The copies, or `[least, most]`; 1 if absent. A large number fills the place.
    pub count: Option<Amount>,
    /// The cells between copies in `rows`, at the `sides` and at the `back`.
    #[schemars(range(max = 16))]
    pub gap: Option<u8>,
    /// What stands beside each copy.
    #[serde(default)]
    pub with: Vec<CompanionSettings>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Place {
    Middle,
    Back,
    OuterWall,
    Sides,
    Walls,
    Corner,
    Rows,
    Doors,
    Anywhere,
}

/// Something that stands beside a piece.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct CompanionSettings {
    /// An element, or a list of which each copy draws one.
    pub element: Names,
    /// The side of the piece. `flanks` is both west and east.
    pub side: CompanionSide,
    /// The copies on that side, or `[least, most]`; 1 if absent.
    pub count: Option<Amount>,
    /// The cells between it and the piece.
    #[serde(default)]
    #[schemars(range(max = 16))]
    pub gap: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum CompanionSide {
    North,
    South,
    East,
    West,
    Flanks,
}
