//! Maps and layers.

use std::sync::Arc;

use super::{Cells, Extras, Gid, ImageRef, Object, Properties, Tileset};
use crate::error::Error;
use crate::grid::{Cell, Size};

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
    /// The file's counters. What is written is raised above every id in use.
    pub next_layer_id: u32,
    pub next_object_id: u32,
    /// If the file held an infinite map: the cell of it that is now the top left. It is written back finite.
    pub infinite_origin: Option<Cell>,
    pub extras: Extras,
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
    /// Red, green, blue and alpha, by which the layer's pixels are multiplied.
    pub tint: Option<[u8; 4]>,
    pub encoding: Encoding,
    pub extras: Extras,
}

/// How a file holds a layer's tiles. All but the first are base64.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Encoding {
    #[default]
    Csv,
    Base64,
    Zlib,
    Gzip,
    Zstd,
}

impl Encoding {
    /// Tiled's name for the compression; empty if there is none.
    pub fn compression(self) -> &'static str {
        match self {
            Self::Csv | Self::Base64 => "",
            Self::Zlib => "zlib",
            Self::Gzip => "gzip",
            Self::Zstd => "zstd",
        }
    }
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
        Self {
            id: 0,
            name: name.into(),
            visible: true,
            opacity: 1.0,
            offset: (0.0, 0.0),
            properties: Properties::default(),
            content,
            tint: None,
            encoding: Encoding::Csv,
            extras: Extras::default(),
        }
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

    /// Cells times tile layers, which [`Limits::layer_cells`](crate::Limits::layer_cells) bounds.
    pub fn layer_cells(&self) -> u64 {
        self.size.area() as u64 * self.tile_layers().count() as u64
    }

    /// The position in `tilesets` of the tileset that owns `gid`, and the tile's id there.
    pub fn locate(&self, gid: Gid) -> Option<(usize, u32)> {
        let owner = self.tilesets.partition_point(|tileset| tileset.first_gid <= gid.number()).checked_sub(1)?;
        Some((owner, gid.number() - self.tilesets[owner].first_gid))
    }
}
