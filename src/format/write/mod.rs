//! Writes maps as Tiled JSON or TMX, and world files.

mod buffer;
mod json;
mod json_text;
mod stated;
mod tmx;
mod xml_text;

use std::io::{self, Write};

use buffer::TextBuffer;
use json_text::{Spacing, record};

use super::Map;
use crate::grid::Rect;

/// Writes in blocks, so `destination` needs no buffer of its own.
pub(crate) fn write_json(map: &Map, destination: &mut dyn Write) -> io::Result<()> {
    let mut out = TextBuffer::new(destination);
    json::write(&mut out, map);
    out.finish()
}

/// Fails with [`io::ErrorKind::InvalidData`] on text with a control character, which XML cannot hold.
pub(crate) fn write_tmx(map: &Map, destination: &mut dyn Write) -> io::Result<()> {
    let mut out = TextBuffer::new(destination);
    tmx::write(&mut out, map);
    out.finish()
}

/// Writes a `.world` file from each map's file name and its place in pixels.
pub(crate) fn write_world(maps: &[(String, Rect)], destination: &mut dyn Write) -> io::Result<()> {
    let mut out = TextBuffer::new(destination);
    record(&mut out, Spacing::Lines(0), |json| {
        json.put("type", "world");
        json.put("onlyShowAdjacentMaps", false);
        json.rows("maps", maps, |json, (file, place)| {
            json.put("fileName", file);
            json.put("x", place.x);
            json.put("y", place.y);
            json.put("width", place.width);
            json.put("height", place.height);
        });
    });
    out.raw("\n");
    out.finish()
}
