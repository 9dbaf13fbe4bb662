//! Maps, layers and objects.

use std::sync::Arc;

use super::{Cells, Gid, ImageRef, Properties, Tileset};
use crate::error::Error;
use crate::grid::Size;

/// A finite, orthogonal map. Every tile layer in it has the map's size.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Map {
    /// In cells.
    pub size: Size,
    /// In pixels.
    pub tile_size: Size,
    /// What is written as `type`; `map` if absent.
    pub kind: Option<String>,
    /// What is written as `version`; `1.10` if absent.
    pub version: Option<String>,
    pub background: Option<String>,
    pub compression_level: i32,
    pub properties: Properties,
    /// In ascending order of `first_gid`.
    pub tilesets: Vec<TilesetRef>,
    /// Bottom to top.
    pub layers: Vec<Layer>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TilesetRef {
    pub first_gid: u32,
    /// The file that an external tileset came from, as the map names it. Without it, the tileset is written embedded.
    pub source: Option<String>,
    pub tileset: Arc<Tileset>,
}

impl TilesetRef {
    /// Why the external tileset could not be read, if this is only a placeholder for it.
    pub fn missing(&self) -> Option<&Error> {
        self.tileset.missing.as_ref()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layer {
    pub id: u32,
    pub name: String,
    pub visible: bool,
    pub opacity: f64,
    /// In pixels.
    pub offset: (f64, f64),
    pub properties: Properties,
    pub content: LayerContent,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LayerContent {
    Tiles(Cells),
    Objects(Vec<Object>),
    Image(Option<ImageRef>),
    Group(Vec<Layer>),
}

impl Layer {
    pub fn new(name: impl Into<String>, content: LayerContent) -> Self {
        let (name, properties) = (name.into(), Properties::default());
        Self { id: 0, name, visible: true, opacity: 1.0, offset: (0.0, 0.0), properties, content }
    }

    pub fn of_tiles(name: impl Into<String>, cells: Cells) -> Self {
        Self::new(name, LayerContent::Tiles(cells))
    }

    pub fn cells(&self) -> Option<&Cells> {
        match &self.content {
            LayerContent::Tiles(cells) => Some(cells),
            _ => None,
        }
    }
}

/// Something on an object layer. Its position and size are in pixels.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Object {
    pub id: u32,
    pub name: String,
    /// Tiled's `type`, or `class` in version 1.9.
    pub class: String,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub rotation: f64,
    pub visible: bool,
    pub shape: Shape,
    pub properties: Properties,
}

impl Default for Object {
    fn default() -> Self {
        Self {
            id: 0,
            name: String::new(),
            class: String::new(),
            x: 0.0,
            y: 0.0,
            width: 0.0,
            height: 0.0,
            rotation: 0.0,
            visible: true,
            shape: Shape::Rectangle,
            properties: Properties::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Rectangle,
    Ellipse,
    Point,
    Polygon(Vec<(f64, f64)>),
    Polyline(Vec<(f64, f64)>),
    Tile(Gid),
    /// The text and its style, under the keys of Tiled's JSON form.
    Text(serde_json::Map<String, serde_json::Value>),
}

impl Map {
    /// Every layer that is not a group, bottom to top, with groups entered.
    pub fn leaves(&self) -> impl Iterator<Item = &Layer> {
        let mut levels = vec![self.layers.iter()];
        std::iter::from_fn(move || {
            loop {
                match levels.last_mut()?.next() {
                    Some(Layer { content: LayerContent::Group(children), .. }) => levels.push(children.iter()),
                    Some(leaf) => return Some(leaf),
                    None => drop(levels.pop()),
                }
            }
        })
    }

    /// Every tile layer with its tiles, bottom to top, with groups entered.
    pub fn tile_layers(&self) -> impl Iterator<Item = (&Layer, &Cells)> {
        self.leaves().filter_map(|layer| Some((layer, layer.cells()?)))
    }

    /// The position in `tilesets` of the tileset that owns `gid`, and the tile's id there.
    pub fn locate(&self, gid: Gid) -> Option<(usize, u32)> {
        let owner = self.tilesets.iter().rposition(|tileset| tileset.first_gid <= gid.number())?;
        Some((owner, gid.number() - self.tilesets[owner].first_gid))
    }
}
