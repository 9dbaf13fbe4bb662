//! The library's entry point.

use std::fmt;

use super::base::BaseJob;
use super::endless::DistrictCache;
use super::job::Job;
use super::parts::{Check, Parts};
use crate::assets::{Assets, Files, Memory};
use crate::bundle::Bundle;
use crate::compose::MapLayersComposer;
use crate::config::{self, Config};
use crate::error::Result;
use crate::layouts::custom::Layout;
use crate::limits::Limits;
use crate::map::TileMap;
use crate::options::Options;
use crate::pack::PackCache;
use crate::stages::{MapGridBuilder, PathConnector, PositionFinder, SpotGenerator, WallsGenerator};

/// Turns configs into maps. It keeps prepared art between jobs, so keep it, and share it between threads.
#[must_use]
pub struct Generator {
    assets: Box<dyn Assets>,
    limits: Limits,
    own_presets: bool,
    packs: PackCache,
    districts: DistrictCache,
    parts: Parts,
}

impl Generator {
    /// A generator with only the built-in art.
    pub fn new() -> Self {
        Self::with_assets(Memory::new())
    }

    /// A generator that finds the files that configs name in `assets`. The built-in presets work as well.
    pub fn with_assets(assets: impl Assets + 'static) -> Self {
        let (packs, districts) = caches(256 << 20);
        Self {
            assets: Box::new(assets),
            limits: Limits::default(),
            own_presets: false,
            packs,
            districts,
            parts: Parts::default(),
        }
    }

    /// Refuses jobs that go past `limits`.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Keeps prepared art of about this many bytes; 256 MiB by default. Parts of endless worlds take up to a quarter as
    /// much again.
    pub fn cache_bytes(self, bytes: usize) -> Self {
        let (packs, districts) = caches(bytes);
        Self { packs, districts, ..self }
    }

    /// Lets a config among the assets, `<name>.json`, serve as the preset `<name>`, before a built-in one of that name.
    pub fn presets_from_assets(self) -> Self {
        Self { own_presets: true, ..self }
    }

    /// Replaces the stage that chooses the size of maps.
    pub fn map_grid_builder(mut self, stage: impl MapGridBuilder + 'static) -> Self {
        self.parts_mut().grid = Box::new(stage);
        self.parts.replaced.insert("MapGridBuilder");
        self
    }

    /// Replaces the stage that proposes places for elements and spots.
    pub fn position_finder(mut self, stage: impl PositionFinder + 'static) -> Self {
        self.parts_mut().positions = Box::new(stage);
        self.parts.replaced.insert("PositionFinder");
        self
    }

    /// Replaces the stage that routes roads.
    pub fn path_connector(mut self, stage: impl PathConnector + 'static) -> Self {
        self.parts_mut().roads = Some(Box::new(stage));
        self.parts.replaced.insert("PathConnector");
        self
    }

    /// Replaces the stage that gives spots their outlines.
    pub fn spot_generator(mut self, stage: impl SpotGenerator + 'static) -> Self {
        self.parts_mut().spots = Box::new(stage);
        self.parts.replaced.insert("SpotGenerator");
        self
    }

    /// Replaces the stage that decides where walls stand.
    pub fn walls_generator(mut self, stage: impl WallsGenerator + 'static) -> Self {
        self.parts_mut().walls = Box::new(stage);
        self.parts.replaced.insert("WallsGenerator");
        self
    }

    /// Replaces the stage that orders, merges and names layers.
    pub fn map_layers_composer(mut self, stage: impl MapLayersComposer + 'static) -> Self {
        self.parts_mut().composer = Box::new(stage);
        self.parts.replaced.insert("MapLayersComposer");
        self
    }

    /// Adds a layout, which a config chooses with `"layout": name`. It comes before any other of that name, also
    /// before one that a later release builds in.
    pub fn layout(mut self, name: impl Into<String>, layout: impl Layout + 'static) -> Self {
        self.parts.layouts.insert(0, (name.into(), Box::new(layout)));
        self
    }

    /// Adds a test that every map must pass after the validators, interiors and floors too. If it gives a reason
    /// instead, the map is laid out anew. When the tries run out, the job is refused with `code` and the last reason.
    pub fn check(
        mut self,
        code: &'static str,
        test: impl Fn(&TileMap) -> Result<(), String> + Send + Sync + 'static,
    ) -> Self {
        self.parts_mut().checks.push(Check { code, test: Box::new(test) });
        self
    }

    /// Lays a map out at most this many times, and at least once, while it has a fault or fails a check. The default
    /// is 128 for small maps, and falls to 6 for very large ones.
    pub fn tries(mut self, tries: u32) -> Self {
        self.parts_mut().tries = Some(tries);
        self
    }

    /// Generates and validates the maps of `config`.
    pub fn generate(&self, config: &Config) -> Result<Bundle> {
        self.generate_with(config, &Options::new())
    }

    /// Like [`Generator::generate`], with options.
    pub fn generate_with(&self, config: &Config, options: &Options) -> Result<Bundle> {
        self.generate_from(&*self.assets, config, options)
    }

    /// `assets` must hold the same files as the generator's own, since art prepared from either serves both.
    pub(crate) fn generate_from(&self, assets: &dyn Assets, config: &Config, options: &Options) -> Result<Bundle> {
        let files = Files { assets, limits: &self.limits };
        let layouts: Vec<&str> = self.parts.layouts.iter().map(|(name, _)| name.as_str()).collect();
        let resolved = config::resolve_with_layouts(config, files, self.own_presets, &layouts)?;
        let outcome = match resolved.base_order(config)? {
            Some(order) => {
                let job = BaseJob { order: &order, files, packs: &self.packs, parts: &self.parts, options };
                job.run(&|inner, options| self.generate_from(assets, inner, options))
            }
            None => Job::new(&resolved, files, &self.packs, options).run(&self.parts, &self.districts),
        };
        outcome.map_err(|error| self.parts.share_the_blame(error))
    }

    /// What was made with other stages or checks no longer holds.
    fn parts_mut(&mut self) -> &mut Parts {
        self.districts.clear();
        &mut self.parts
    }
}

fn caches(bytes: usize) -> (PackCache, DistrictCache) {
    (PackCache::new(bytes), DistrictCache::new(bytes / 4))
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator").field("limits", &self.limits).finish_non_exhaustive()
    }
}

impl Default for Generator {
    fn default() -> Self {
        Self::new()
    }
}
