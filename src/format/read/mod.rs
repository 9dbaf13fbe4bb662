//! Reads every form in which Tiled saves maps and tilesets.
//!
//! [`json`] and [`xml`] parse text into one kind of tree, and the other modules build the model from that.

mod data;
mod extent;
mod extras;
mod file;
mod json;
mod links;
mod map;
mod map_tilesets;
mod node;
mod object;
mod project;
mod property;
mod text;
mod tileset;
mod wang;
mod xml;

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::sync::Arc;

use file::{KnownTilesets, TiledFile};
pub(crate) use links::{FileLink, FileLinks};
use node::FileNode;
use project::Projects;
pub(crate) use text::decode_text;

use super::{Map, Tileset};
use crate::assets::{Files, path};
use crate::control::Control;
use crate::error::{Code, Result};

/// Like [`Reader::map`], but an external tileset that cannot be read becomes a placeholder, as it does in Tiled:
/// see `TilesetRef::missing`. An object whose template cannot be read has only its own fields.
pub(crate) fn read_map_leniently(files: Files<'_>, file: &str) -> Result<Map> {
    Reader::new(files).map_leniently(file)
}

/// Reads several files of one job, and each tileset that they share only once.
pub(crate) struct Reader<'a> {
    files: Files<'a>,
    control: Control,
    tilesets: KnownTilesets,
    projects: Projects,
    links: Option<RefCell<FileLinks>>,
}

impl<'a> Reader<'a> {
    pub fn new(files: Files<'a>) -> Self {
        Self {
            files,
            control: Control::default(),
            tilesets: KnownTilesets::default(),
            projects: Projects::default(),
            links: None,
        }
    }

    /// Lets `control` stop it.
    pub fn until(self, control: &Control) -> Self {
        Self { control: control.latched(), ..self }
    }

    /// Makes the relative path of every `file` property an asset path.
    pub fn resolving_links(self) -> Self {
        Self { links: Some(RefCell::default()), ..self }
    }

    /// Those that were resolved.
    pub fn into_links(self) -> FileLinks {
        self.links.unwrap_or_default().into_inner()
    }

    /// Reads the map in `file`, with its external tilesets and templates.
    pub fn map(&self, file: &str) -> Result<Map> {
        self.with(file, |source| source.open(|root, _| map::read_whole(root, source)))
    }

    /// See [`read_map_leniently`].
    pub fn map_leniently(&self, file: &str) -> Result<Map> {
        self.with(file, |source| source.open(|root, _| map::read_whole(root, TiledFile { lenient: true, ..source })))
    }

    pub fn tileset(&self, file: &str) -> Result<Arc<Tileset>> {
        self.with("", |source| tileset::external(source, &path::normalise(file)))
    }

    /// The tileset in `file`, or if that is a map, all of its tilesets.
    pub fn tilesets(&self, file: &str) -> Result<Vec<Arc<Tileset>>> {
        self.tileset(file).map(|tileset| vec![tileset]).or_else(|error| match self.map(&path::normalise(file)) {
            Ok(map) => Ok(map.tilesets.into_iter().map(|used| used.tileset).collect()),
            Err(of_map) => Err(if of_map.is(Code::NotATiledFile) { error } else { of_map }),
        })
    }

    /// Reads a map that a config holds inline. Paths in it are relative to the config.
    pub fn inline_map(&self, map: &serde_json::Value) -> Result<Map> {
        self.with("", |source| map::read_whole(&json::tree(map, &source.budget())?, source))
    }

    /// Reads a bare `layers` array as a map with no tilesets and no tile size, as large as its largest layer.
    pub fn inline_layers(&self, layers: &serde_json::Value) -> Result<Map> {
        self.with("", |source| {
            map::read(&FileNode::Record(vec![("layers".into(), json::tree(layers, &source.budget())?)]), source)
        })
    }

    /// The classes, met in JSON since the last call, whose members have no types because no project defines them.
    pub fn take_undefined_classes(&self) -> BTreeSet<String> {
        self.projects.undefined.take()
    }

    fn with<T>(&self, file: &str, read: impl FnOnce(TiledFile<'_>) -> Result<T>) -> Result<T> {
        let (files, known_tilesets) = (self.files, &self.tilesets);
        let outcome = read(TiledFile {
            files,
            control: &self.control,
            file,
            known_tilesets,
            projects: &self.projects,
            links: self.links.as_ref(),
            lenient: false,
            template_bytes: &Cell::new(0),
        });
        self.control.check().and(outcome)
    }
}
