//! Writes maps as Tiled JSON or TMX, and world files.

use std::io::{self, Write};

use super::Map;
use crate::grid::Rect;

pub(crate) fn write_json(_map: &Map, _out: &mut dyn Write) -> io::Result<()> {
    todo!()
}

pub(crate) fn write_tmx(_map: &Map, _out: &mut dyn Write) -> io::Result<()> {
    todo!()
}

/// Writes a `.world` file from each map's file name and its place in pixels.
pub(crate) fn write_world(_maps: &[(String, Rect)], _out: &mut dyn Write) -> io::Result<()> {
    todo!()
}
