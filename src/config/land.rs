//! The keys of the land of the layout `outdoors`, and of the art that draws it.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Side {
    North,
    South,
    East,
    West,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::South, Self::West, Self::East, Self::North];

    pub fn name(self) -> &'static str {
        match self {
            Self::North => "north",
            Self::South => "south",
            Self::East => "east",
            Self::West => "west",
        }
    }

    /// The way out of the map on this side.
    pub fn outward(self) -> Direction {
        match self {
            Self::North => Direction::Up,
            Self::South => Direction::Down,
            Self::East => Direction::Right,
            Self::West => Direction::Left,
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct LandSettings {
    /// If false, there is no sea, lake, river or brook. If absent: whenever the art has water.
    pub water: Option<bool>,
    /// The sides on which the sea lies. If absent, and `river` is too, the seed decides.
    #[schemars(length(max = 4))]
    pub coast: Option<Vec<Side>>,
    /// A river through the middle, as the side that it comes from and the side that it flows to; `[]` for none.
    #[schemars(length(max = 2))]
    pub river: Option<Vec<Side>>,
    /// How many brooks rise in high ground, from 0 to 1; 0.5 if absent.
    #[schemars(range(min = 0, max = 1))]
    pub brooks: Option<f64>,
    /// The share of the land that is lakes; 0.06 if absent.
    #[schemars(range(min = 0, max = 0.4))]
    pub lakes: Option<f64>,
    /// The share that is plateaus with cliffs; 0.24 if absent and the art has cliffs.
    #[schemars(range(min = 0, max = 0.6))]
    pub cliffs: Option<f64>,
    /// The share that is solid forest; 0.4 if absent and an entry of `scatter` plants the biome `forest`.
    #[schemars(range(min = 0, max = 0.9))]
    pub forest: Option<f64>,
    /// For each of `surfaces.patches`, about the share of open ground that it covers; 0.22 if absent.
    #[schemars(extend("additionalProperties" = {"type": "number", "minimum": 0, "maximum": 1}))]
    pub patches: BTreeMap<String, f64>,
    /// The cells from one hill or wood to the next; 40 if absent.
    #[schemars(range(min = 16, max = 512))]
    pub scale: Option<u16>,
    /// What the map ends in. If absent, the first of these that the art has.
    pub edge: Option<Edge>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Edge {
    Forest,
    Water,
    Cliff,
}

/// Each names a Wang colour, a Wang set or an element. If absent, the art's own of the name in brackets is taken, in
/// any letter case, and if there is none the map does without. An empty name leaves it out.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct SurfaceNames {
    /// Seas, lakes and rivers (`water`).
    pub water: Option<String>,
    /// Water far from the shore (`deep-water`).
    pub deep_water: Option<String>,
    /// The shore of the sea (`sand`).
    pub beach: Option<String>,
    /// The ground in and around forests (`forest`).
    pub forest_floor: Option<String>,
    /// The solid undergrowth of forests (`thicket`).
    pub thicket: Option<String>,
    /// The ground on plateaus (`meadow`).
    pub highland: Option<String>,
    /// Large patches on open ground (`meadow`, `clover`).
    #[schemars(length(max = 8))]
    pub patches: Option<Vec<String>>,
    /// The top of a plateau (`cliff`). Its face is the Wang set `<name>-outer-walls`.
    pub cliff: Option<String>,
    /// Elements that lead through a cliff: `<name>-south`, `-north`, `-east` and `-west` (`ramp`). Else there is a gap.
    pub ramp: Option<String>,
    /// An element that crosses water from west to east (`bridge`), and perhaps `<name>-upright`. Else roads cross on a dam.
    pub bridge: Option<String>,
    /// Footpaths, one cell wide: an edge or mixed set (`trail`). Else they are roads.
    pub trail: Option<String>,
    /// Squares, and the streets of a walled town (`cobbles`).
    pub paving: Option<String>,
    /// The ground of yards and landmarks (`dirt`).
    pub yard: Option<String>,
    /// Crops (`field`, `wheat`, `greens`).
    #[schemars(length(max = 8))]
    pub fields: Option<Vec<String>>,
    /// Edge sets around lots (`fence`, `hedge`).
    #[schemars(length(max = 8))]
    pub fences: Option<Vec<String>>,
    /// An element of one cell that stands in the gap of a garden's fence (`garden-gate`).
    pub gate: Option<String>,
    /// The edge set around a walled town (`town-wall`).
    pub wall: Option<String>,
}
