//! Reads an element's object layers.
//!
//! The sheet has one alignment and holds only cells, so tile objects are restated in those terms.

use super::reader::{ElementReader, MOST_TILES, SHAPES_LEFT_OUT};
use crate::error::{Code, Result};
use crate::format::{Gid, Object, Shape, Tile, Tileset, flipped};
use crate::grid::{Rect, Size};
use crate::limits::within;
use crate::pack::drawn::{DrawnObject, DrawnObjects};
use crate::pack::flat::FlatLayer;
use crate::pack::library::Slice;

/// The objects of a layer so far, and what could not be kept.
#[derive(Default)]
struct Restated {
    objects: Vec<DrawnObject>,
    loses_shapes: bool,
    loses_rotation: bool,
}

impl ElementReader<'_> {
    pub(super) fn read_objects(
        &mut self,
        element: &str,
        flat: &FlatLayer<'_>,
        objects: &[Object],
    ) -> Result<DrawnObjects> {
        let (grid, (x, y), mut restated) = (self.library.grid, flat.offset(), Restated::default());
        for object in objects {
            let mut object = Object { x: object.x + x, y: object.y + y, template: None, ..object.clone() };
            object.rescale(self.tile_size, grid);
            match object.shape {
                Shape::Tile(gid) => self.read_tile_object(object, gid, &mut restated)?,
                _ => restated.objects.push(DrawnObject { object, slice: None, inherited: None }),
            }
            within("objects in one element", restated.objects.len() as u64, MOST_TILES)?;
        }
        if restated.loses_rotation {
            self.warn(
                element,
                flat,
                Code::ObjectRotation,
                "has a large tile object that is turned; it is drawn upright",
            );
        }
        if restated.loses_shapes {
            self.warn(element, flat, Code::ShapesLeftOut, SHAPES_LEFT_OUT);
        }
        let shown = restated.objects.iter().filter_map(|drawn| cells_shown(drawn, grid)).reduce(Rect::union);
        Ok(DrawnObjects { name: flat.name.clone(), objects: restated.objects, shown })
    }

    fn read_tile_object(&self, mut object: Object, gid: Gid, restated: &mut Restated) -> Result<()> {
        let (library, tile) = (self.library, self.numbering.tile(gid)?);
        // The library takes tilesets with one picture as one, so the file's own is asked first.
        let (tileset, id) = self.map.tile_of(&object).unwrap_or((&library.sources[tile.source].tileset, tile.id));
        let (own, picture) = (tileset.tiles.get(&id), flipped(library.size_of(tile)?, gid.flips()));
        if library.is_one_cell(tile)? {
            hang_from_bottom_left(&mut object, tileset, picture);
            let inherited = own.map(|Tile { class, properties, .. }| {
                Box::new(Tile { class: class.clone(), properties: properties.clone(), ..Tile::default() })
            });
            restated.objects.push(DrawnObject { object, slice: Some((Slice::Whole(tile), gid.flips())), inherited });
            return Ok(());
        }

        // A larger picture becomes an object for each of its cells, and a rectangle that stands for the whole.
        restated.loses_rotation |= std::mem::take(&mut object.rotation) != 0.0;
        hang_from_bottom_left(&mut object, tileset, picture);
        (object.width, object.height) = size_of(&object, picture);
        let stretched = |length: f64, side: i32, cell: i32| length / f64::from(side.max(1)) * f64::from(cell);
        let width = stretched(object.width, picture.width, library.grid.width);
        let height = stretched(object.height, picture.height, library.grid.height);
        let slices = library.slices_of_object(tile, gid.flips())?;
        restated.loses_shapes |= self.loses_shapes(&slices);
        for (cell, slice, flips) in slices {
            let (x, y) = (object.x + f64::from(cell.x) * width, object.y + f64::from(cell.y) * height);
            let (visible, extras) = (object.visible, object.extras.clone());
            let object = Object { x, y, width, height, visible, extras, ..Object::default() };
            restated.objects.push(DrawnObject { object, slice: Some((slice, flips)), inherited: None });
        }
        own.into_iter().chain(library.data(tile)).for_each(|data| object.inherit(data, None));
        let object = Object { y: object.y - object.height, shape: Shape::Rectangle, ..object };
        restated.objects.push(DrawnObject { object, slice: None, inherited: None });
        Ok(())
    }
}

/// A tile object that states no size has that of its picture.
fn size_of(object: &Object, picture: Size) -> (f64, f64) {
    let side = |stated: f64, own: i32| if stated > 0.0 { stated } else { own.into() };
    (side(object.width, picture.width), side(object.height, picture.height))
}

/// Gives a tile object the place and size at which it looks the same without its tileset's alignment and fill mode.
fn hang_from_bottom_left(object: &mut Object, tileset: &Tileset, picture: Size) {
    let ((width, height), (across, down)) = (size_of(object, picture), tileset.object_anchor());
    let mut drawn = (width, height);
    if tileset.keeps_aspect() {
        let (stretch, _) = tileset.stretch(picture, drawn);
        drawn = (stretch * f64::from(picture.width), stretch * f64::from(picture.height));
    }
    let corner = ((width - drawn.0) / 2.0 - across * width, (1.0 - down) * height - (height - drawn.1) / 2.0);
    if corner != (0.0, 0.0) || drawn != (width, height) {
        (object.x, object.y) = object.turned(corner);
        (object.width, object.height) = drawn;
    }
}

fn cells_shown(drawn: &DrawnObject, grid: Size) -> Option<Rect> {
    let object = Some(&drawn.object).filter(|object| object.visible && drawn.slice.is_some())?;
    let ((width, height), &Object { x, y, rotation, .. }) = (size_of(object, grid), object);
    let tile = Object { x, y, width, height, rotation, shape: Shape::Tile(Gid::EMPTY), ..Object::default() };
    Some(tile.bounds(Object::USUAL_ANCHOR).cells(grid)).filter(|cells| !cells.is_empty())
}
