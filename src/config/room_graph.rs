//! The keys of a graph of rooms. The manifest gives a graph back in this form.

use std::collections::BTreeMap;
use std::ops::Not;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Names;

#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default)]
pub(crate) struct GraphSettings {
    /// The rooms, by names of your choice.
    pub rooms: BTreeMap<String, RoomSettings>,
    /// Each is the names of two rooms, or an object with `between`.
    pub links: Vec<LinkSetting>,
}

/// One room.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default)]
pub(crate) struct RoomSettings {
    /// `start` has the spawn and `boss` the goal. Any other text is passed on to the marker and to `entities`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<String>,
    /// Exactly this many walkable columns and rows. If absent, it suits the theme and the space.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(inner(range(min = 3, max = 1024)))]
    pub size: Option<[u16; 2]>,
    /// If absent, a rectangle if it has a theme or a size, and else any that its doors allow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shape: Option<RoomShape>,
    /// An element that is the whole room. It is entered at the tiles of its `path` layer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub template: Option<String>,
    /// The entry of `themes` that furnishes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
    /// In a dungeon, from 1 downward. In a house, 0 is the ground floor, 1 lies above it and -1 below.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub floor: Option<i16>,
    /// The lock, or the locks, whose key lies here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<Names>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum RoomShape {
    Rectangle,
    Octagon,
    Cross,
    #[serde(rename = "L")]
    L,
    #[serde(rename = "T")]
    T,
}

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum LinkSetting {
    Plain([String; 2]),
    Special(LinkSettings),
}

/// A link with more to say.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LinkSettings {
    /// The names of its two rooms.
    pub between: [String; 2],
    /// It is shut until the key of this name is held.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lock: Option<String>,
    /// It is marked as hidden from the first room.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub secret: bool,
    /// It leads only from the first room to the second.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub one_way: bool,
    /// Only a wall lies between the rooms, and no corridor.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub doorway: bool,
}

impl LinkSetting {
    pub fn in_full(&self) -> LinkSettings {
        match self {
            Self::Plain(between) => LinkSettings { between: between.clone(), ..LinkSettings::default() },
            Self::Special(link) => link.clone(),
        }
    }
}

/// The rooms of one kind of house.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct HouseSettings {
    /// The elements whose doors may lead into it. Of several houses for one element, each door draws one.
    #[serde(rename = "for")]
    pub elements: Vec<String>,
    /// As in `graph`. The front door is in the south wall of the `start`.
    pub rooms: BTreeMap<String, RoomSettings>,
    /// As in `graph`.
    pub links: Vec<LinkSetting>,
}
