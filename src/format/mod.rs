//! The Tiled document: one model, and the readers and writers that settle the format's oddities.

mod cells;
mod extras;
mod footprint;
mod gid;
mod image;
mod inheritance;
mod map;
mod object;
mod order;
mod placement;
mod property;
mod read;
#[cfg(test)]
mod tests;
mod tileset;
mod visit;
mod write;

pub(crate) use cells::Cells;
pub(crate) use extras::{Extra, Extras};
pub(crate) use gid::{Gid, flipped, unflipped};
pub(crate) use image::{Image, Tint, UNTINTED, tinted};
pub(crate) use map::{Encoding, Layer, LayerContent, Map, TilesetRef};
pub(crate) use object::{Object, Shape, Template};
pub(crate) use placement::PixelBox;
pub(crate) use property::{Properties, Property, Value};
pub(crate) use read::{FileLink, FileLinks, Reader, decode_text, read_map_leniently};
pub(crate) use tileset::{Frame, ImageRef, Tile, Tileset, Transformations, WangColour, WangKind, WangSet, WangTile};
pub(crate) use write::{write_json, write_tmx, write_world};
