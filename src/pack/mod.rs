//! Art made ready: elements, terrains and one sheet. A pack does not depend on the seed, so it is built once and shared.
//!
//! Every gid in a pack refers to its sheet, which is the only tileset of the maps made from it.

mod art;
mod attachments;
mod build;
mod cache;
mod composite;
mod drawing;
mod drawn;
mod element;
mod flat;
mod given;
mod interiors;
mod library;
mod line_brush;
mod merged_tiles;
mod object_layer;
mod packer;
mod palette;
mod palette_builder;
mod picture;
mod prepared;
mod reading;
mod rules;
mod settings;
mod sheet;
pub(crate) mod tags;
mod terrain;
mod tile_data;
mod translation;
mod voice;
mod wang;

#[cfg(test)]
mod tests;

pub(crate) use attachments::Attachment;
pub(crate) use cache::PackCache;
pub(crate) use drawing::Drawing;
pub(crate) use element::{Element, ElementId, ElementLayer};
pub(crate) use interiors::{Houses, Interior, Interiors};
pub(crate) use line_brush::LineBrush;
pub(crate) use object_layer::{ObjectLayer, ObjectLayerKey};
pub(crate) use palette::{FaceTiles, FrameTiles, Palette, SpotArt};
pub(crate) use prepared::Pack;
pub(crate) use rules::ElementRules;
pub(crate) use sheet::Sheet;
pub(crate) use terrain::{Brush, Choice, Colour, TerrainSet};
pub(crate) use voice::Voice;
pub(crate) use wang::{flip_corners, permitted_flips};
