//! Tests of reading and writing, on the files of `tests/data/tiled` and on small maps made here.

mod forms;
mod pictures;
mod refusals;
mod round_trips;

use std::io::{self, Write};

use base64::Engine;
use serde_json::json;

use super::{Gid, Map};
use crate::assets::{Files, Memory};
use crate::error::Result;
use crate::limits::Limits;

static DATA: include_dir::Dir<'_> = include_dir::include_dir!("$CARGO_MANIFEST_DIR/tests/data/tiled");

fn sample(name: &str) -> &'static [u8] {
    DATA.get_file(name).unwrap().contents()
}

fn samples() -> Memory {
    DATA.files().fold(Memory::new(), |memory, file| memory.with(file.path().to_str().unwrap(), file.contents()))
}

fn using<T>(assets: &Memory, read: impl FnOnce(Files<'_>) -> T) -> T {
    read(Files { assets, limits: &Limits::default() })
}

fn read_map(files: Files<'_>, file: &str) -> Result<Map> {
    super::Reader::new(files).map(file)
}

/// Reads a map that lies beside the samples.
fn read(file: impl Into<Vec<u8>>) -> Result<Map> {
    read_within(file, &Limits::default())
}

fn read_within(file: impl Into<Vec<u8>>, limits: &Limits) -> Result<Map> {
    read_map(Files { assets: &samples().with("map", file), limits }, "map")
}

fn written(map: &Map, write: fn(&Map, &mut dyn Write) -> io::Result<()>) -> Vec<u8> {
    let mut file = Vec::new();
    write(map, &mut file).unwrap();
    file
}

/// A JSON map of 3x2 cells, with the keys of `changes` added or replaced.
fn json_map(changes: serde_json::Value) -> String {
    let mut map = json!({"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 6, "tileheight": 4});
    map.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    map.to_string()
}

/// A JSON map with one tile layer, which has the keys of `layer`.
fn json_layer(mut layer: serde_json::Value) -> String {
    (layer["type"], layer["name"]) = ("tilelayer".into(), "ground".into());
    json_map(json!({"layers": [layer]}))
}

fn tmx_map(content: &str) -> String {
    format!(r#"<map orientation="orthogonal" width="3" height="2" tilewidth="6" tileheight="4">{content}</map>"#)
}

fn tmx_layer(data: &str) -> String {
    tmx_map(&format!(r#"<layer name="ground" width="3" height="2">{data}</layer>"#))
}

/// `gids` as base64, packed here rather than by the writer under test.
fn packed(gids: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let (mut file, level) = (Vec::new(), flate2::Compression::fast());
    match compression {
        "zlib" => flate2::write::ZlibEncoder::new(&mut file, level).write_all(&bytes).unwrap(),
        "gzip" => flate2::write::GzEncoder::new(&mut file, level).write_all(&bytes).unwrap(),
        "zstd" => ruzstd::encoding::compress(&bytes[..], &mut file, ruzstd::encoding::CompressionLevel::Fastest),
        _ => file = bytes,
    }
    base64::engine::general_purpose::STANDARD.encode(file)
}

/// Every cell of the first tile layer.
fn gids(map: &Map) -> Vec<u32> {
    let (_, cells) = map.tile_layers().next().unwrap();
    map.size.rect().cells().map(|cell| cells.get(cell)).map(|Gid(gid)| gid).collect()
}
