//! Elements as their files draw them, before their tiles have a place in the sheet.

use std::collections::BTreeMap;

use super::library::{Slice, TileId};
use super::packer::Packer;
use super::{Element, ElementLayer, ElementRules, ObjectLayer};
use crate::error::Result;
use crate::format::{Cells, Extras, Gid, Object, PixelBox, Properties, Shape, Tile};
use crate::grid::{Cell, Rect, Size};
use crate::limits::Limits;

/// A slice and the flips of its gid.
pub(super) type FlippedSlice = (Slice, u32);

#[derive(Default)]
pub(super) struct DrawnElement {
    pub name: String,
    pub file: String,
    /// The cells of its file that it takes, at least.
    pub canvas: Option<Rect>,
    pub padding: i32,
    pub rules: ElementRules,
    pub layers: Vec<DrawnLayer>,
    pub objects: Vec<DrawnObjects>,
}

pub(super) struct DrawnLayer {
    pub name: String,
    pub tiles: BTreeMap<Cell, FlippedSlice>,
    pub properties: Properties,
    pub extras: Extras,
}

/// The objects of one layer.
pub(super) struct DrawnObjects {
    /// Without its objects.
    pub layer: ObjectLayer,
    pub objects: Vec<DrawnObject>,
}

pub(super) struct DrawnObject {
    /// In the pixels of the library's grid. A tile hangs from its bottom left.
    pub object: Object,
    pub slice: Option<FlippedSlice>,
    /// The pixels that the tile covers, if it is visible.
    pub picture: Option<PixelBox>,
    /// The `y` that it had in its file, by which Tiled draws objects from the top down.
    pub depth: f64,
    /// The class and properties of that tile in the element's own file.
    pub inherited: Option<Box<Tile>>,
}

impl DrawnElement {
    pub fn has_tiles(&self) -> bool {
        !self.layers.is_empty()
    }

    pub fn slices(&self) -> impl Iterator<Item = Slice> + '_ {
        let of_objects = self.objects.iter().flat_map(|layer| &layer.objects).filter_map(|drawn| drawn.slice.as_ref());
        self.layers.iter().flat_map(|layer| layer.tiles.values()).chain(of_objects).map(|&(slice, _)| slice)
    }

    pub fn tiles_on_layers(&self) -> impl Iterator<Item = TileId> + '_ {
        self.layers.iter().flat_map(|layer| layer.tiles.values()).map(|(slice, _)| slice.tile())
    }

    pub fn finish(self, packer: &Packer<'_>, limits: &Limits) -> Result<Element> {
        let of_tiles = Rect::around(self.layers.iter().flat_map(|layer| layer.tiles.keys().copied()));
        let parts = self.objects.iter().flat_map(|layer| layer.shown(packer.grid())).chain(of_tiles).chain(self.canvas);
        let area = parts.reduce(Rect::union).unwrap_or_default().grown(self.padding);
        let fits = limits.check_map(area.width as u64, area.height as u64);
        fits.map_err(|error| error.in_part(format!("element \"{}\"", self.name)).in_file(&self.file))?;

        let layers = self.layers.into_iter().map(|DrawnLayer { name, tiles, properties, extras }| {
            let mut tiles: Vec<_> =
                tiles.into_iter().map(|(cell, tile)| (cell - area.origin(), gid(packer, tile))).collect();
            tiles.sort_by_key(|(cell, _)| (cell.y, cell.x));
            ElementLayer { name, tiles, properties, extras }
        });
        let mut element = Element::new(&self.name, area.size(), layers.collect());
        // Of several path layers, the upper one shows.
        element.path_tiles = Cells::sparse(area.size(), element.path_tiles).tiles().collect();

        let objects = self.objects.into_iter().map(|DrawnObjects { layer, objects }| ObjectLayer {
            objects: objects.into_iter().map(|drawn| drawn.finish(packer, area.origin())).collect(),
            ..layer
        });
        Ok(Element { file: self.file, objects: objects.collect(), rules: self.rules, ..element })
    }
}

impl DrawnObjects {
    /// For each tile object that is seen, the cells on which it shows.
    pub fn shown(&self, grid: Size) -> impl Iterator<Item = Rect> {
        self.objects.iter().filter_map(move |drawn| Some(drawn.picture?.cells(grid))).filter(|cells| !cells.is_empty())
    }
}

impl DrawnObject {
    /// In the sheet's pixels, from the cell `origin`.
    fn finish(self, packer: &Packer<'_>, origin: Cell) -> Object {
        let (mut object, grid) = (self.object, packer.grid());
        object.x -= f64::from(origin.x) * f64::from(grid.width);
        object.y -= f64::from(origin.y) * f64::from(grid.height);
        object.rescale(grid, packer.tile_size);
        if let Some(tile) = self.slice {
            object.shape = Shape::Tile(gid(packer, tile));
            // Tiles that look the same share a gid, which has the class and properties of only one of them.
            self.inherited.iter().for_each(|own| object.inherit(own, packer.data_in_place_of(tile.0)));
        }
        object
    }
}

fn gid(packer: &Packer<'_>, (slice, flips): FlippedSlice) -> Gid {
    Gid(packer.gid(slice).0 | flips)
}
