//! Reads every form in which Tiled saves maps and tilesets.
//!
//! [`json`] and [`xml`] parse text into one kind of tree, and the other modules build the model from that.

mod data;
mod extent;
mod extras;
mod json;
mod map;
mod node;
mod object;
mod property;
mod text;
mod tileset;
mod wang;
mod xml;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::Arc;

use node::Node;
pub(crate) use text::decode_text;

use super::{Map, Tileset};
use crate::assets::{Files, path};
use crate::error::{Code, Error, ErrorKind, Result};
use crate::limits::within;

/// Like [`Reader::map`], but an external tileset that cannot be read becomes a placeholder, as it does in Tiled:
/// see `TilesetRef::missing`. An object whose template cannot be read has only its own fields.
pub(crate) fn read_map_leniently(files: Files<'_>, file: &str) -> Result<Map> {
    Reader::new(files).map_leniently(file)
}

/// Reads several files of one job, and each tileset that they share only once.
pub(crate) struct Reader<'a> {
    files: Files<'a>,
    tilesets: Shelf,
}

/// Tilesets by their files.
type Shelf = RefCell<BTreeMap<String, Arc<Tileset>>>;

impl<'a> Reader<'a> {
    pub fn new(files: Files<'a>) -> Self {
        Self { files, tilesets: Shelf::default() }
    }

    /// Reads the map in `file`, with its external tilesets and templates.
    pub fn map(&self, file: &str) -> Result<Map> {
        self.with(file, |source| source.open(|root, _| map::read_whole(root, source)))
    }

    /// See [`read_map_leniently`].
    pub fn map_leniently(&self, file: &str) -> Result<Map> {
        self.with(file, |source| source.open(|root, _| map::read_whole(root, Source { lenient: true, ..source })))
    }

    pub fn tileset(&self, file: &str) -> Result<Arc<Tileset>> {
        self.with("", |source| tileset::external(source, &path::normalise(file)))
    }

    fn with<T>(&self, file: &str, read: impl FnOnce(Source<'_>) -> T) -> T {
        let (files, shelf) = (self.files, &self.tilesets);
        read(Source { files, file, shelf, lenient: false, in_tileset: false, template_bytes: &Cell::new(0) })
    }
}

/// Reads a map that a config holds inline. Paths in it are relative to the config.
pub(crate) fn read_inline_map(files: Files<'_>, map: &serde_json::Value) -> Result<Map> {
    Reader::new(files).with("", |source| map::read_whole(&json::tree(map, files.limits)?, source))
}

/// Reads a bare `layers` array as a map with no tilesets and no tile size, as large as its largest layer.
pub(crate) fn read_inline_layers(files: Files<'_>, layers: &serde_json::Value) -> Result<Map> {
    let root = Node::Record(vec![("layers".into(), json::tree(layers, files.limits)?)]);
    Reader::new(files).with("", |source| map::read(&root, source))
}

/// The file that is being read, and how to treat the files that it names.
#[derive(Clone, Copy)]
struct Source<'a> {
    files: Files<'a>,
    file: &'a str,
    lenient: bool,
    in_tileset: bool,
    shelf: &'a Shelf,
    /// What the templates would add to the map's file if every instance spelled its template out.
    template_bytes: &'a Cell<u64>,
}

impl Source<'_> {
    /// Counts one more instance of a template, so that two small files cannot multiply into a huge map.
    fn count_instance(self, bytes: u64) -> Result<()> {
        self.template_bytes.update(|sum| sum.saturating_add(bytes));
        within("bytes of templates' instances", self.template_bytes.get(), self.files.limits.file_bytes)
    }

    /// Parses the file and hands its tree and its length to `build`. The content tells the format, not the name.
    fn open<T>(self, build: impl FnOnce(&Node<'_>, u64) -> Result<T>) -> Result<T> {
        let bytes = self.files.read(self.file)?;
        let built = decode_text(&bytes).and_then(|text| match text.trim_start().as_bytes().first() {
            Some(b'<') => build(&xml::parse(&text, self.files.limits)?, bytes.len() as u64),
            Some(b'{' | b'[') => build(&json::parse(&text, self.files.limits)?, bytes.len() as u64),
            Some(b'/') => {
                Err(Error::unreadable(Code::BadJson, "the file starts with a comment, which JSON cannot have")
                    .with_hint("remove it"))
            }
            Some(_) => Err(not_tiled("this is neither JSON nor XML".to_owned())),
            None => Err(not_tiled("the file is empty".to_owned())),
        });
        built.map_err(|error| error.in_file(self.file))
    }

    /// Hands back, as `Ok`, the fault of a named file that reading can go on without.
    fn forgive(self, error: Error) -> Result<Error> {
        if self.lenient && error.kind() != ErrorKind::Limit { Ok(error) } else { Err(error) }
    }
}

fn wrong_kind(root: &Node<'_>, wanted: &str) -> Error {
    not_tiled(match root.get("type").and_then(Node::as_text).as_deref() {
        Some(found @ ("map" | "tileset" | "template" | "world")) if found != wanted => {
            format!("this is a Tiled {found}, not a {wanted}")
        }
        _ => format!("this is not a Tiled {wanted}"),
    })
}

fn not_tiled(message: String) -> Error {
    Error::unreadable(Code::NotATiledFile, message)
        .with_hint("maps are .tmj, .json or .tmx files, and tilesets .tsj, .json or .tsx files")
}
