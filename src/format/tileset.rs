//! Tilesets, with their tiles' extra data and their Wang sets.

use std::collections::BTreeMap;

use super::{Extras, Object, Properties};
use crate::error::Error;
use crate::grid::{Rect, Size};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tileset {
    pub name: String,
    /// The asset path of the file that held the tileset. Image paths are relative to it. Never written.
    pub file: String,
    /// In pixels.
    pub tile_size: Size,
    pub margin: i32,
    pub spacing: i32,
    pub columns: u32,
    pub tile_count: u32,
    /// In pixels.
    pub tile_offset: (i32, i32),
    /// The sheet; none for an image collection.
    pub image: Option<ImageRef>,
    pub transformations: Transformations,
    pub properties: Properties,
    /// The tiles that have extra data, by local id.
    pub tiles: BTreeMap<u32, Tile>,
    pub wang_sets: Vec<WangSet>,
    pub extras: Extras,
    /// Why the file could not be read, if this is only a placeholder for it.
    pub missing: Option<Error>,
}

impl Tileset {
    /// How many gids the tileset takes up. An image collection has gaps, so that may be more than its tiles.
    pub fn span(&self) -> u32 {
        self.tile_count.max(self.tiles.last_key_value().map_or(1, |(id, _)| id + 1))
    }

    /// Its sheet, or the pictures of an image collection.
    pub fn images(&self) -> impl Iterator<Item = &ImageRef> {
        self.image.iter().chain(self.tiles.values().filter_map(|tile| tile.image.as_ref()))
    }

    /// The columns and rows of tiles that Tiled finds on a sheet of `pixels`.
    pub fn grid_on(&self, pixels: Size) -> Size {
        let count = |side: i32, tile: i32| {
            let room = i64::from(side) - i64::from(self.margin) + i64::from(self.spacing);
            room.checked_div(i64::from(tile) + i64::from(self.spacing)).unwrap_or(0).max(0) as i32
        };
        Size::new(count(pixels.width, self.tile_size.width), count(pixels.height, self.tile_size.height))
    }

    /// Where the tile `id` lies on a sheet of `pixels`, if the sheet has it.
    pub fn area_on(&self, pixels: Size, id: u32) -> Option<Rect> {
        let grid = self.grid_on(pixels);
        let cell = ((id as usize) < grid.area()).then(|| grid.cell(id as usize))?;
        let x = self.margin + cell.x * (self.tile_size.width + self.spacing);
        let y = self.margin + cell.y * (self.tile_size.height + self.spacing);
        Some(Rect::new(x, y, self.tile_size.width, self.tile_size.height))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ImageRef {
    /// The path as the file gives it, or a `data:` URL if the file holds the picture itself.
    pub source: String,
    /// In pixels, as the file states it; 0 if it does not.
    pub size: Size,
    pub transparent_colour: Option<[u8; 3]>,
}

/// How the terrain brush may turn tiles to get shapes that the set lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Transformations {
    pub flip_horizontally: bool,
    pub flip_vertically: bool,
    pub rotate: bool,
    pub prefer_untransformed: bool,
}

impl Transformations {
    /// Each setting under Tiled's name for it.
    pub fn by_name(self) -> [(&'static str, bool); 4] {
        [
            ("hflip", self.flip_horizontally),
            ("vflip", self.flip_vertically),
            ("rotate", self.rotate),
            ("preferuntransformed", self.prefer_untransformed),
        ]
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tile {
    pub class: String,
    /// Tiled takes 1 if absent.
    pub probability: Option<f64>,
    pub properties: Properties,
    pub animation: Vec<Frame>,
    /// Collision shapes.
    pub shapes: Vec<Object>,
    /// The class of the layer that holds `shapes`.
    pub shape_class: String,
    /// The properties of the layer that holds `shapes`.
    pub shape_properties: Properties,
    /// The tile's own picture, in an image collection.
    pub image: Option<ImageRef>,
    /// The part of `image` that is the tile, in pixels; all of it if absent.
    pub image_area: Option<Rect>,
}

impl Tile {
    pub fn has_shape_layer(&self) -> bool {
        !self.shapes.is_empty() || !self.shape_class.is_empty() || !self.shape_properties.0.is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub tile: u32,
    pub milliseconds: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct WangSet {
    pub name: String,
    pub class: String,
    pub kind: WangKind,
    pub icon: Option<u32>,
    pub colours: Vec<WangColour>,
    /// In the order of the file.
    pub tiles: Vec<WangTile>,
    pub properties: Properties,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum WangKind {
    Corner,
    Edge,
    #[default]
    Mixed,
}

impl WangKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Corner => "corner",
            Self::Edge => "edge",
            Self::Mixed => "mixed",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WangColour {
    pub name: String,
    pub class: String,
    /// As `#rrggbb`.
    pub colour: String,
    pub icon: Option<u32>,
    pub probability: f64,
    pub properties: Properties,
}

impl Default for WangColour {
    fn default() -> Self {
        let (name, class, colour) = (String::new(), String::new(), "#000000".to_owned());
        Self { name, class, colour, icon: None, probability: 1.0, properties: Properties::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WangTile {
    pub tile: u32,
    /// Colours from 1, clockwise from the top edge; 0 is unset.
    pub id: [u8; 8],
}

impl WangTile {
    /// The colours at the top left, top right, bottom left and bottom right.
    pub fn corners(self) -> [u8; 4] {
        [self.id[7], self.id[1], self.id[5], self.id[3]]
    }

    pub fn of_corners(tile: u32, [top_left, top_right, bottom_left, bottom_right]: [u8; 4]) -> Self {
        Self { tile, id: [0, top_right, 0, bottom_right, 0, bottom_left, 0, top_left] }
    }
}
