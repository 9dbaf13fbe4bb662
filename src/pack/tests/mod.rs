//! Packs built from art held in memory. Each tile of a test sheet has one colour, which tells which tile it is.

mod cache;
mod composites;
mod elements;
mod given;
mod stops;
mod terrains;

use std::sync::Arc;

use serde_json::{Value, json};

use super::*;
use crate::assets::{Assets, Files, Memory};
use crate::config::{Config, resolve};
use crate::control::Control;
use crate::error::Result;
use crate::format::{Gid, Image};
use crate::grid::{Cell, Size};
use crate::limits::Limits;

/// The side of a tile, in pixels.
const SIDE: i32 = 2;

fn picture(width: i32, height: i32, pixel: impl Fn(Cell) -> [u8; 4]) -> Vec<u8> {
    let size = Size::new(width, height);
    Image { size, pixels: size.rect().cells().map(pixel).collect() }.to_png(&Control::default()).unwrap()
}

/// Four by five tiles. Their red is `red`, and their green their id.
fn sheet(red: u8) -> Vec<u8> {
    picture(4 * SIDE, 5 * SIDE, |at| [red, (at.y / SIDE * 4 + at.x / SIDE) as u8, 0, 255])
}

/// `a.png` with red 1, and `b.png` with red 2.
fn sheets() -> Memory {
    Memory::new().with("a.png", sheet(1)).with("b.png", sheet(2))
}

fn with(mut object: Value, more: Value) -> Value {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

/// The tileset of `<name>.png`.
fn tileset(name: &str, first_gid: u32) -> Value {
    json!({"firstgid": first_gid, "name": name, "image": format!("{name}.png"), "tilewidth": SIDE, "tileheight": SIDE})
}

fn tags(tags: &[(u32, &str)]) -> Value {
    let tile =
        |&(id, tag): &(u32, &str)| json!({"id": id, "properties": [{"name": "key", "type": "string", "value": tag}]});
    json!({"tiles": tags.iter().map(tile).collect::<Vec<_>>()})
}

/// A layer three cells wide and two high.
fn layer(name: &str, data: [u32; 6]) -> Value {
    json!({"type": "tilelayer", "name": name, "width": 3, "height": 2, "data": data})
}

fn map(tilesets: impl Into<Value>, layers: impl Into<Value>) -> Value {
    json!({
        "type": "map", "orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": SIDE, "tileheight": SIDE,
        "tilesets": tilesets.into(), "layers": layers.into(),
    })
}

fn pack_in(cache: &PackCache, assets: &dyn Assets, config: &Value) -> Result<Arc<Pack>> {
    let files = Files { assets, limits: &Limits::default() };
    cache.pack(&resolve(&Config::from_json(config.to_string())?, files, false)?, files, &Control::default())
}

fn pack(assets: &Memory, config: Value) -> Result<Arc<Pack>> {
    pack_in(&PackCache::new(0), assets, &config)
}

/// The pack of one element, `e`, for the target `tiled`.
fn pack_element(assets: Memory, element: Value, config: Value) -> Result<Arc<Pack>> {
    let config = with(json!({"layout": "overworld", "layerElementsFiles": {"e": "e.tmj"}}), config);
    pack(&assets.with("e.tmj", element.to_string()), config)
}

/// The top left pixel of a tile in the PNG that is handed out.
fn pixel(pack: &Pack, gid: Gid) -> [u8; 4] {
    let image =
        Image::decode(pack.sheet.png(&Control::default()).unwrap(), &Limits::default(), &Control::default()).unwrap();
    image.pixels[image.size.index(pack.sheet.tileset.area_on(image.size, gid.number() - 1).unwrap().origin())]
}

/// The red of a tile's sheet and its id there.
fn look(pack: &Pack, gid: Gid) -> (u8, u8) {
    let [red, green, ..] = pixel(pack, gid);
    (red, green)
}

fn looks(pack: &Pack, layer: &ElementLayer) -> Vec<(u8, u8)> {
    layer.tiles.iter().map(|&(_, gid)| look(pack, gid)).collect()
}

fn layer_names(element: &Element) -> Vec<&str> {
    element.layers.iter().map(|layer| layer.name.as_str()).collect()
}

fn codes(pack: &Pack) -> Vec<&str> {
    pack.warnings.iter().map(|warning| warning.code).collect()
}
