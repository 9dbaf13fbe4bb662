//! The keys that make a town look planned.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct TownSettings {
    /// The side of the square in the middle of the town, in cells; 0 for none.
    pub square: u16,
    /// A Wang colour with which the square is paved, over the road.
    pub paving: Option<String>,
    /// An element whose first copy stands in the middle of the square.
    pub centerpiece: Option<String>,
    /// Elements with a path anchor line the roads.
    pub streets: bool,
    /// Elements that stand around the square, as far as there is room.
    pub around_square: Vec<String>,
    /// Elements that stand beside the roads, as far as there is room.
    pub roadside: Vec<String>,
    /// Elements that stand beside the buildings, as far as there is room.
    pub yards: Vec<String>,
    /// For each element, the share of its copies, from 0 to 1, that grow in groves.
    #[schemars(extend("additionalProperties" = {"type": "number", "minimum": 0, "maximum": 1}))]
    pub groves: BTreeMap<String, f64>,
}
