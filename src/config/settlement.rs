//! The keys of what is built outdoors: a settlement, and landmarks.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct SettlementSettings {
    /// The street plan, or a list from which the seed draws one. If absent, any that the art and the land allow.
    pub plan: Option<Plans>,
    /// By the name of an element, or by a name of your choice with `elements`.
    pub buildings: BTreeMap<String, StructureSettings>,
    /// The number of buildings in all, besides optional ones. The counts then only give the mix.
    #[schemars(range(min = 1, max = 100_000))]
    pub total: Option<u32>,
    /// Elements of which one stands in the middle of a square.
    pub centerpiece: Vec<String>,
    /// Elements of which one stands on a village green.
    pub on_green: Vec<String>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum Plans {
    One(Plan),
    AnyOf(#[schemars(length(min = 1))] Vec<Plan>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Plan {
    Crossroads,
    Green,
    Street,
    Waterside,
    Walled,
}

impl Plan {
    /// With fewer, it would be mostly empty.
    pub fn fewest_buildings(self) -> u32 {
        match self {
            Self::Walled => 12,
            Self::Green => 6,
            Self::Crossroads | Self::Street | Self::Waterside => 0,
        }
    }
    pub const ALL: [Self; 5] = [Self::Crossroads, Self::Green, Self::Street, Self::Waterside, Self::Walled];

    pub fn name(self) -> &'static str {
        match self {
            Self::Crossroads => "crossroads",
            Self::Green => "green",
            Self::Street => "street",
            Self::Waterside => "waterside",
            Self::Walled => "walled",
        }
    }
}

/// One kind of building or landmark.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct StructureSettings {
    /// The number of copies.
    pub count: u32,
    /// The elements of which each copy is one. If absent, the one that has the entry's name.
    pub elements: Vec<String>,
    /// Where it belongs. `water` is for a dock: its path anchor lies on the bank, and its tiles can be walked.
    #[serde(rename = "where")]
    pub wish: Wish,
    /// What lies around it, as far as there is room.
    pub lot: LotKind,
    /// It is left out, without a warning, where the land has no such place.
    pub optional: bool,
}

impl Default for StructureSettings {
    fn default() -> Self {
        Self { count: 1, elements: Vec::new(), wish: Wish::Anywhere, lot: LotKind::None, optional: false }
    }
}

impl StructureSettings {
    pub fn element_names<'a>(&'a self, key: &'a String) -> &'a [String] {
        if self.elements.is_empty() { std::slice::from_ref(key) } else { &self.elements }
    }
}

// In the order of building: scarce places first, and farms last, so that one more of them moves no house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Wish {
    Water,
    Shore,
    Cliff,
    Plateau,
    Square,
    Forest,
    Anywhere,
    Outskirts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum LotKind {
    None,
    Garden,
    Yard,
    Field,
}
