//! Validates maps from anywhere: files, folders or bytes.

use std::path::Path;

use super::report::Report;
use super::{Subject, inspect};
use crate::assets::{Assets, Files, Memory};
use crate::config::Config;
use crate::error::Result;
use crate::format::read_map;
use crate::limits::Limits;

/// Checks any finished map, such as one that was edited in Tiled or made by another tool.
#[derive(Default)]
#[must_use]
pub struct Validator {
    limits: Limits,
    config: Option<(Config, Box<dyn Assets>)>,
}

impl Validator {
    /// A validator that knows nothing but the maps.
    pub fn new() -> Self {
        Self::default()
    }

    /// Refuses files that go past `limits`.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Also holds the maps to what `config` asks for. The files that it names are found in `assets`.
    pub fn config(self, config: Config, assets: impl Assets + 'static) -> Self {
        Self { config: Some((config, Box::new(assets))), ..self }
    }

    /// Checks map files, and the maps in folders, together. A map's name is that of its file without the extension.
    ///
    /// A door to a map that is not among them is a fault only if a folder is.
    pub fn check_paths(&self, _paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Report> {
        todo!()
    }

    /// Checks one map, given as the bytes of a JSON or TMX file. It reads no other file.
    pub fn check_bytes(&self, name: &str, bytes: &[u8]) -> Result<Report> {
        let assets = Memory::new().with("map", bytes);
        let map = read_map(Files { assets: &assets, limits: &self.limits }, "map")?;
        Ok(Report::new(inspect(&[Subject { name, map: &map, claims: None }], false, |_, _| ())))
    }
}
