//! Elements as their files draw them, before their tiles have a place in the sheet.

use std::collections::BTreeMap;

use super::library::{Slice, TileId};
use super::packer::Packer;
use super::{Element, ElementLayer, ElementRules};
use crate::error::Result;
use crate::format::{Cells, Gid, Object, Properties, Shape, Tile};
use crate::grid::{Cell, Rect};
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
}

/// The objects of one layer.
pub(super) struct DrawnObjects {
    pub name: String,
    pub objects: Vec<DrawnObject>,
    /// The cells on which its tile objects show.
    pub shown: Option<Rect>,
}

pub(super) struct DrawnObject {
    /// In the pixels of the library's grid. A tile hangs from its bottom left.
    pub object: Object,
    pub slice: Option<FlippedSlice>,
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
        let parts = self.objects.iter().filter_map(|layer| layer.shown).chain(of_tiles).chain(self.canvas);
        let area = parts.reduce(Rect::union).unwrap_or_default().grown(self.padding);
        let fits = limits.check_map(area.width as u64, area.height as u64);
        fits.map_err(|error| error.in_part(format!("element \"{}\"", self.name)).in_file(&self.file))?;

        let layers = self.layers.into_iter().map(|DrawnLayer { name, tiles, properties }| {
            let mut tiles: Vec<_> =
                tiles.into_iter().map(|(cell, tile)| (cell - area.origin(), gid(packer, tile))).collect();
            tiles.sort_by_key(|(cell, _)| (cell.y, cell.x));
            ElementLayer { name, tiles, properties }
        });
        let mut element = Element::new(&self.name, area.size(), layers.collect());
        // Of several path layers, the upper one shows.
        element.path_tiles = Cells::sparse(area.size(), element.path_tiles).tiles().collect();

        let (mut objects, mut positions) = (Vec::<(String, Vec<Object>)>::new(), BTreeMap::new());
        for layer in self.objects {
            let position = *positions.entry(layer.name.clone()).or_insert_with(|| {
                objects.push((layer.name, Vec::new()));
                objects.len() - 1
            });
            objects[position].1.extend(layer.objects.into_iter().map(|drawn| drawn.finish(packer, area.origin())));
        }
        Ok(Element { file: self.file, objects, rules: self.rules, ..element })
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
