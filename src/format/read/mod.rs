//! Reads every form in which Tiled saves maps and tilesets.

use std::borrow::Cow;

use super::{Map, Tileset};
use crate::assets::Files;
use crate::error::Result;

/// Reads the map at `path`, with its external tilesets and templates.
pub(crate) fn read_map(_files: Files<'_>, _path: &str) -> Result<Map> {
    todo!()
}

pub(crate) fn read_tileset(_files: Files<'_>, _path: &str) -> Result<Tileset> {
    todo!()
}

/// A file's text, whatever byte-order mark and encoding an editor gave it.
pub(crate) fn decode_text(_bytes: &[u8]) -> Result<Cow<'_, str>> {
    todo!()
}

/// Reads a map that a config holds inline. Paths in it are relative to the config.
pub(crate) fn read_inline_map(_files: Files<'_>, _map: &serde_json::Value) -> Result<Map> {
    todo!()
}

/// Reads a bare `layers` array as a map with no tilesets and no tile size, as large as its largest layer.
pub(crate) fn read_inline_layers(_files: Files<'_>, _layers: &serde_json::Value) -> Result<Map> {
    todo!()
}

/// Like [`read_map`], but an external tileset that cannot be read becomes a placeholder (see
/// `TilesetRef::missing`), as it does in Tiled.
pub(crate) fn read_map_leniently(_files: Files<'_>, _file: &str) -> Result<Map> {
    todo!()
}
