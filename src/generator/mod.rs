//! The composition root: the one place that builds the stages and wires them.

mod job;
mod overworld;
mod proof;

use std::fmt;

use self::job::Job;
use crate::assets::{Assets, Files, Memory};
use crate::bundle::Bundle;
use crate::config::{self, Config};
use crate::error::Result;
use crate::limits::Limits;
use crate::options::Options;
use crate::pack::PackCache;

/// Turns configs into maps. It keeps prepared art between jobs, so keep it, and share it between threads.
#[must_use]
pub struct Generator {
    assets: Box<dyn Assets>,
    limits: Limits,
    own_presets: bool,
    packs: PackCache,
}

impl Generator {
    /// A generator with only the built-in art.
    pub fn new() -> Self {
        Self::with_assets(Memory::new())
    }

    /// A generator that finds the files that configs name in `assets`. The built-in presets work as well.
    pub fn with_assets(assets: impl Assets + 'static) -> Self {
        let packs = PackCache::new(256 << 20);
        Self { assets: Box::new(assets), limits: Limits::default(), own_presets: false, packs }
    }

    /// Refuses jobs that go past `limits`.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Keeps prepared art of about this many bytes; 256 MiB by default.
    pub fn cache_bytes(self, bytes: usize) -> Self {
        Self { packs: PackCache::new(bytes), ..self }
    }

    /// Lets a config among the assets, `<name>.json`, serve as the preset `<name>`, before a built-in one of that name.
    pub fn presets_from_assets(self) -> Self {
        Self { own_presets: true, ..self }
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
        let config = config::resolve(config, files, self.own_presets)?;
        Job::new(&config, files, &self.packs, options)?.run()
    }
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
