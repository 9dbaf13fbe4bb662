//! Configs: their keys, presets, and checking against the schema.

mod art;
mod battle_grid;
mod dungeon;
mod frame;
mod paths;
mod placement;
mod settings;
mod spot;
mod terrain;
mod town;
mod word_board;

pub(crate) use art::ArtSettings;
pub(crate) use frame::FrameSettings;
pub(crate) use paths::{PathSettings, StubCell};
pub(crate) use placement::{MapSize, PlacementOrder, PlacementSettings, RejectResolver, SizeSettings};
pub(crate) use settings::{ElementLayers, GroundSettings, Layout, MapInformation, OutputSettings, Settings, Target};
pub(crate) use spot::{Depth, SpotSettings};
pub(crate) use terrain::TerrainSettings;
pub(crate) use town::TownSettings;

use serde_json::Value;

use crate::assets::Files;
use crate::error::{Result, Warning};
use crate::format::Properties;
use crate::random::Seed;

/// What to generate: one JSON object. It is checked when it is used.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Config {
    keys: serde_json::Map<String, Value>,
}

impl Config {
    /// Parses a config from the bytes or text of a JSON file.
    pub fn from_json(_json: impl AsRef<[u8]>) -> Result<Self> {
        todo!()
    }

    /// The config that only names a preset.
    pub fn preset(name: &str) -> Self {
        Self::default().with("preset", name)
    }

    /// Sets a key. Dots lead into nested objects, as in `dungeon.rooms`.
    #[must_use]
    pub fn with(self, _key: &str, _value: impl Into<Value>) -> Self {
        todo!()
    }
}

/// A config with its preset applied, its mode settled and every key checked.
#[derive(Clone, Debug)]
pub(crate) struct Resolved {
    pub settings: Settings,
    /// Absent if the config gives none.
    pub seed: Option<Seed>,
    pub target: Target,
    /// The top-level maps, in order. Empty for one map that the config does not name.
    pub maps: Vec<MapInformation>,
    /// Whether doors get interiors.
    pub interiors: bool,
    pub warnings: Vec<Warning>,
}

/// With `own_presets`, a preset is first looked for as `<name>.json` among the user's assets.
pub(crate) fn resolve(_config: &Config, _files: Files<'_>, _own_presets: bool) -> Result<Resolved> {
    todo!()
}

impl Resolved {
    /// The config of the interior drawn from the file `composite`, behind a door whose layer has `door` as properties.
    pub fn interior(&self, _composite: &str, _door: &Properties) -> Result<Self> {
        todo!()
    }
}
