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

use node::Node;
pub(crate) use text::decode_text;

use super::{Map, Tileset};
use crate::assets::{Files, path};
use crate::error::{Error, ErrorKind, Result};

/// Reads the map in `file`, with its external tilesets and templates.
pub(crate) fn read_map(files: Files<'_>, file: &str) -> Result<Map> {
    let source = Source::new(files, file);
    source.open(|root| map::read_whole(root, source))
}

/// Like [`read_map`], but an external tileset that cannot be read becomes a placeholder, as it does in Tiled:
/// see `TilesetRef::missing`. An object whose template cannot be read has only its own fields.
pub(crate) fn read_map_leniently(files: Files<'_>, file: &str) -> Result<Map> {
    let source = Source { lenient: true, ..Source::new(files, file) };
    source.open(|root| map::read_whole(root, source))
}

pub(crate) fn read_tileset(files: Files<'_>, file: &str) -> Result<Tileset> {
    tileset::read_file(Source::new(files, &path::normalise(file)))
}

/// Reads a map that a config holds inline. Paths in it are relative to the config.
pub(crate) fn read_inline_map(files: Files<'_>, map: &serde_json::Value) -> Result<Map> {
    map::read_whole(&json::convert(map)?, Source::new(files, ""))
}

/// Reads a bare `layers` array as a map with no tilesets and no tile size, as large as its largest layer.
pub(crate) fn read_inline_layers(files: Files<'_>, layers: &serde_json::Value) -> Result<Map> {
    map::read(&Node::Record(vec![("layers".into(), json::convert(layers)?)]), Source::new(files, ""))
}

/// The file that is being read, and how to treat the files that it names.
#[derive(Clone, Copy)]
struct Source<'a> {
    files: Files<'a>,
    file: &'a str,
    lenient: bool,
    in_tileset: bool,
}

impl<'a> Source<'a> {
    fn new(files: Files<'a>, file: &'a str) -> Self {
        Self { files, file, lenient: false, in_tileset: false }
    }

    /// Parses the file and hands its tree to `build`. The content tells the format; the extension is not asked.
    fn open<T>(self, build: impl FnOnce(&Node<'_>) -> Result<T>) -> Result<T> {
        let bytes = self.files.read(self.file)?;
        let built = decode_text(&bytes).and_then(|text| match text.trim_start().as_bytes().first() {
            Some(b'<') => build(&xml::parse(&text)?),
            Some(b'{' | b'[') => build(&json::parse(&text)?),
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
    Error::unreadable("not-a-tiled-file", message)
        .with_hint("maps are .tmj, .json or .tmx files, and tilesets .tsj, .json or .tsx files")
}
