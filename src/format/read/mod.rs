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
