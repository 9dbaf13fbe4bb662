//! The parts of a generator that a library user can replace or add to.

use crate::compose::MapLayersComposer;
use crate::layouts::custom::Layout;
use crate::map::TileMap;
use crate::stages::{MapGridBuilder, PathConnector, PositionFinder, SpotGenerator, Standard, WallsGenerator};

pub(super) struct Parts {
    pub grid: Box<dyn MapGridBuilder>,
    pub positions: Box<dyn PositionFinder>,
    pub roads: Box<dyn PathConnector>,
    pub spots: Box<dyn SpotGenerator>,
    pub walls: Box<dyn WallsGenerator>,
    pub composer: Box<dyn MapLayersComposer>,
    pub layouts: Vec<(String, Box<dyn Layout>)>,
    pub checks: Vec<Check>,
    /// The most tries for a set of maps; by their size if none.
    pub tries: Option<u32>,
}

/// A user's own test of a finished map.
pub(super) struct Check {
    pub code: &'static str,
    pub test: Box<Test>,
}

type Test = dyn Fn(&TileMap) -> Result<(), String> + Send + Sync;

impl Default for Parts {
    fn default() -> Self {
        Self {
            grid: Box::new(Standard),
            positions: Box::new(Standard),
            roads: Box::new(Standard),
            spots: Box::new(Standard),
            walls: Box::new(Standard),
            composer: Box::new(Standard),
            layouts: Vec::new(),
            checks: Vec::new(),
            tries: None,
        }
    }
}
