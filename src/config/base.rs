//! The keys for generating into a map that exists.

use schemars::JsonSchema;
use serde::Deserialize;

use super::document::Keys;
use crate::error::{Code, Warning};

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct BaseSettings {
    /// For the layouts `outdoors` and `dungeon`: a Tiled map to generate into, as a file or as a config with its seed.
    pub base_map: Option<BaseSource>,
    /// With `baseMap`: the only cells that may change. Each may have config keys of its own, `seed` among them. If absent,
    /// the map's objects of the class `generate`; without those, all its empty or bare ground. An empty list
    /// changes nothing.
    #[schemars(length(max = 1024))]
    pub areas: Vec<AreaSettings>,
    /// With `baseMap`: what stays of all that lies wholly inside an area. If absent, `unknown`; without areas, `all`.
    pub keep: Option<Keep>,
    /// With `baseMap`: `copy` puts its tilesets and pictures beside the result, and `keep` names them as the base does.
    pub base_paths: BasePaths,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum BaseSource {
    File(String),
    Config(Keys),
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[schemars(extend("additionalProperties" = true))]
pub(crate) struct AreaSettings {
    /// Its first column.
    #[schemars(range(min = -1_000_000, max = 1_000_000))]
    pub x: i32,
    /// Its first row.
    #[schemars(range(min = -1_000_000, max = 1_000_000))]
    pub y: i32,
    /// In cells.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub width: i32,
    /// In cells.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub height: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Keep {
    All,
    Unknown,
    Nothing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum BasePaths {
    #[default]
    Copy,
    Keep,
}

pub(super) fn gives(keys: &Keys, key: &str) -> bool {
    keys.get(key).is_some_and(|value| !value.is_null())
}

/// A warning for each of `keys` that does nothing without `baseMap`.
pub(super) fn idle_keys(keys: &Keys, settings: &BaseSettings, is_area: bool) -> Vec<Warning> {
    let idle = ["areas", "keep", "basePaths"].into_iter().filter(|key| gives(keys, key));
    let warning = |key| Warning::new(Code::IgnoredKey, "ignored, because there is no baseMap").at(format!("/{key}"));
    idle.filter(|_| settings.base_map.is_none() && !is_area).map(warning).collect()
}
