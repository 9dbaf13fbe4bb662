//! The parts of a generator that a library user can replace or add to.

use std::collections::BTreeSet;

use crate::compose::MapLayersComposer;
use crate::error::{Code, Error};
use crate::layouts::custom::Layout;
use crate::map::TileMap;
use crate::stages::{MapGridBuilder, PathConnector, PositionFinder, SpotGenerator, Standard, WallsGenerator};

pub(super) struct Parts {
    pub grid: Box<dyn MapGridBuilder>,
    pub positions: Box<dyn PositionFinder>,
    /// None leaves it to each layout.
    pub roads: Option<Box<dyn PathConnector>>,
    pub spots: Box<dyn SpotGenerator>,
    pub walls: Box<dyn WallsGenerator>,
    pub composer: Box<dyn MapLayersComposer>,
    /// The names of the stages that are the user's own.
    pub replaced: BTreeSet<&'static str>,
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

impl Parts {
    /// The hint of a map that could not be laid out speaks of the config. This adds the user's own stages to it.
    pub fn share_the_blame(&self, error: Error) -> Error {
        let of_layouts =
            [Code::MapTooSmall, Code::UnreachableAnchor, Code::Unplayable, Code::RoomsNotJoined, Code::LimitExceeded];
        if self.replaced.is_empty() || !of_layouts.into_iter().any(|code| error.is(code)) {
            return error;
        }
        let stages = Vec::from_iter(self.replaced.iter().copied()).join(" or ");
        let hint = format!(
            "the cause may be this program's own {stages}{}",
            error.hint().map_or(String::new(), |hint| format!("; else {hint}"))
        );
        error.with_hint(hint)
    }

    pub fn roads_or<'a>(&'a self, usual: &'a dyn PathConnector) -> &'a dyn PathConnector {
        self.roads.as_deref().unwrap_or(usual)
    }
}

impl Default for Parts {
    fn default() -> Self {
        Self {
            grid: Box::new(Standard),
            positions: Box::new(Standard),
            roads: None,
            spots: Box::new(Standard),
            walls: Box::new(Standard),
            composer: Box::new(Standard),
            replaced: BTreeSet::new(),
            layouts: Vec::new(),
            checks: Vec::new(),
            tries: None,
        }
    }
}
